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

SUITE_HEADER = "thumbcade_suite.dir/cmake_pch"


def is_ours(file: Path, build: Path) -> bool:
    return build not in file.parents or (file.parent.name == "Unity" and "bytecode" not in file.name)


def precompile(unit: dict[str, str], flags: list[str], output: Path) -> None:
    """Builds with Clang the header that GCC precompiles in the given unit."""
    words = shlex.split(unit["command"])
    subprocess.run(["clang++-22", *flags, *words[1:words.index("-o")], "-fpch-instantiate-templates",
                    "-Wno-ignored-gch", unit["file"], "-o", output], cwd=unit["directory"], check=True)


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    everything = json.loads((build / "compile_commands.json").read_text("utf-8"))
    units = [unit for unit in everything if is_ours(Path(unit["file"]), build)]

    # Clang must read the standard library of the GCC that builds, which need not be the system's.
    compiler = shlex.split(units[0]["command"])[0]
    libgcc = subprocess.check_output([compiler, "-print-libgcc-file-name"], text=True)
    library = f"--gcc-install-dir={Path(libgcc).parent.resolve()}"
    tidy = ["clang-tidy-22", "--quiet", "--config-file=.clang-tidy", f"--extra-arg={library}"]

    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        # Clang cannot read GCC's precompiled headers. The suites get one of its own, for speed; the
        # rest goes without, so that a missing include shows.
        header = Path(scratch, "suites.pch")
        precompile(next(unit for unit in everything if SUITE_HEADER in unit["file"]), [library], header)
        for unit in units:
            own = f"-include-pch {header}" if SUITE_HEADER in unit["command"] else ""
            unit["command"] = re.sub(r"-Winvalid-pch -include .*cmake_pch\.hxx\S*", own, unit["command"])
        Path(scratch, "compile_commands.json").write_text(json.dumps(units), "utf-8")

        def fails(file: str) -> bool:
            run = subprocess.run([*tidy, "-p", scratch, file], capture_output=True, text=True)
            print(run.stdout + (run.stderr if run.returncode else ""), end="", flush=True)
            return run.returncode != 0

        return any(list(pool.map(fails, [unit["file"] for unit in units])))


if __name__ == "__main__":
    sys.exit(main())
