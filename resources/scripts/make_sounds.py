#!/usr/bin/env python3
"""Writes resources/sounds from the recipes in scores/: all of them, or the folders named."""

import importlib
import sys
from pathlib import Path

import synth

HERE = Path(__file__).resolve().parent


def main() -> None:
    folders = sys.argv[1:] or [path.stem for path in sorted(HERE.glob("scores/[a-z]*.py"))]
    for folder in folders:
        for name, (peak, signal) in importlib.import_module(f"scores.{folder}").sounds().items():
            synth.write(HERE.parent / "sounds" / folder / f"{name}.wav", signal, peak)


if __name__ == "__main__":
    main()
