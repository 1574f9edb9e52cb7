#!/usr/bin/python3
"""Runs clang-tidy over our own code, in the units that the given build folder compiles."""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def is_ours(file: Path, build: Path) -> bool:
    return build not in file.parents or (file.parent.name == "Unity" and "bytecode" not in file.name)


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    units = [unit for unit in json.loads((build / "compile_commands.json").read_text("utf-8"))
             if is_ours(Path(unit["file"]), build)]
    for unit in units:
        # Clang cannot read GCC's precompiled headers, and without them a missing include shows.
        unit["command"] = re.sub(r"-Winvalid-pch -include .*cmake_pch\.hxx\S*", "", unit["command"])

    # Clang must read the standard library of the GCC that builds, which need not be the system's.
    compiler = shlex.split(units[0]["command"])[0]
    libgcc = subprocess.check_output([compiler, "-print-libgcc-file-name"], text=True)
    tidy = ["clang-tidy-22", "--quiet", "--config-file=.clang-tidy",
            f"--extra-arg=--gcc-install-dir={Path(libgcc).parent.resolve()}"]

    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        Path(scratch, "compile_commands.json").write_text(json.dumps(units), "utf-8")

        def fails(file: str) -> bool:
            run = subprocess.run([*tidy, "-p", scratch, file], capture_output=True, text=True)
            print(run.stdout + (run.stderr if run.returncode else ""), end="", flush=True)
            return run.returncode != 0

        return any(list(pool.map(fails, [unit["file"] for unit in units])))


if __name__ == "__main__":
    sys.exit(main())
