"""Tests the adapters for verifiers, which cannot share an environment with scispaCy's numpy or Inspect's openai.

python3 scripts/run.py python scripts/verifiers_tests.py [pytest's arguments]

Each version gets an environment of its own. The tests run in the project's, where they work out the scores to expect.
"""

import hashlib
import os
import re
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
HOMES = ROOT / ".venv-verifiers"
VERSIONS = "0.4.0", "0.3.1"
# 0.4 installs these for its chat program when it first runs. With their wheels at hand, the tests need no network.
CHAT_PROGRAM = "openai", "mcp==2.0.0", "httpx", "httpx2", "tenacity", "certifi"


def call(*command: str | Path) -> None:
    if subprocess.run(command, check=False).returncode:
        sys.exit("The packages could not be installed. See the message above.")


def prepare(version: str) -> None:
    home, pins = HOMES / version, (ROOT / "constraints.txt").read_text()
    sources = bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes() + pins.encode() + Path(__file__).read_bytes()
    wanted, stamp, python = hashlib.sha256(sources).hexdigest(), home / "installed", home / "bin" / "python"
    if stamp.is_file() and stamp.read_text() == wanted:
        return
    print(f"Setting up {home}.", file=sys.stderr)
    pin = {name: f"{name}=={number}" for name, number in re.findall(r"^(\S+)==(\S+)", pins, re.MULTILINE)}
    venv.create(home, clear=True, symlinks=True)
    pip = sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"
    call(*pip, "--python", python, "install", "uv")
    install = home / "bin" / "uv", "pip", "install", "--quiet", "--python", python
    call(*install, "-e", f"{ROOT}[verifiers]", f"verifiers=={version}", pin["spacy"], pin["negspacy"])
    call(*install, "--no-deps", pin["scispacy"])
    if version != "0.3.1":
        call(*pip, "download", "--dest", home / "wheels", *CHAT_PROGRAM)
    stamp.write_text(wanted)


def main() -> None:
    for version in VERSIONS:
        prepare(version)
    tests = [sys.executable, "-m", "pytest", "-n0", "tests/integrations/test_verifiers.py", *sys.argv[1:]]
    sys.exit(subprocess.call(tests, cwd=ROOT, env=os.environ | {"LONGITUDE_VERIFIERS": str(HOMES)}))


if __name__ == "__main__":
    main()
