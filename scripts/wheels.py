"""Check that what `uv run` installs resolves from wheels alone, on every supported system and Python.

Run it whenever the dependencies change. It needs the package index.
"""

import os
import subprocess
from itertools import product
from pathlib import Path

PROJECT = Path(__file__).parents[1] / "pyproject.toml"
PLATFORMS = (
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
    "x86_64-manylinux_2_34",
    "aarch64-manylinux_2_39",
)
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
OLDEST_MACOS = "14.0"


def fault(platform: str, python: str) -> str:
    """What the resolver objects to; nothing if there are wheels for all."""
    command = ["uv", "pip", "compile", "--quiet", str(PROJECT), "--group", f"{PROJECT}:dev"]
    command += ["--only-binary", ":all:", "--python-platform", platform, "--python-version", python]
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    done = subprocess.run(command, capture_output=True, text=True, env=environment)
    return done.stderr if done.returncode else ""


if __name__ == "__main__":
    faults = {target: fault(*target) for target in product(PLATFORMS, PYTHONS)}
    for (platform, python), found in faults.items():
        print(f"{platform}, Python {python}: {found or 'ok'}")
    raise SystemExit(any(faults.values()))
