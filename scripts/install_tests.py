"""Installs the package outside the checkout, on each Python, and checks that all give the same bytes with no network.

python3 scripts/run.py python scripts/install_tests.py

The first Python takes it from a local git URL, and the others from a wheel.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VERSIONS = "3.11", "3.12", "3.13"
BUILD = "--cases", "96", "--tokens", "16000", "--withheld", "0.1", "--workers", "2"
# Every process of the environment, workers too, loses its sockets.
NO_NETWORK = (
    "import sys; sys.addaudithook(lambda event, _: event in ('socket.connect', 'socket.getaddrinfo') "
    "and sys.modules['os']._exit(99))\n"
)
EXTRAS = {
    "serve": ["serve", "cohort"],
    "mcp": ["mcp", "cohort", "--role", "nurse"],
    "dask": ["build", "other", "--scheduler", "tcp://127.0.0.1:1"],
    "dense": ["recall", "cohort", "--retriever", "dense"],
    "nlp": ["narrate", "cohort", "--model", "gpt-5.5", "--out", "other"],
}


def python(version: str, spare: Path) -> str:
    """From pyenv, the PATH, or failing those conda-forge."""
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    for candidate in (*sorted(pyenv.glob(f"versions/{version}.*/bin/python")), shutil.which(f"python{version}")):
        if candidate and not subprocess.run([candidate, "-V"], capture_output=True, check=False).returncode:
            return str(candidate)
    if not shutil.which("micromamba"):
        sys.exit(f"Python {version} is not on the PATH, and pyenv does not have it. Install it, or micromamba.")
    subprocess.run(["micromamba", "create", "-qy", "-p", spare, "-c", "conda-forge", f"python={version}"], check=True)
    return str(spare / "bin" / "python")


def repository(folder: Path) -> str:
    """The URL of a git repository that holds the checkout as it is now."""
    git = "git", "--git-dir", folder, "--work-tree", ROOT, "-c", "user.name=test", "-c", "user.email=test@localhost"
    subprocess.run(["git", "init", "--quiet", "--bare", folder], check=True)
    for arguments in (["add", "--all"], ["commit", "--quiet", "--no-gpg-sign", "--message", "The checkout"]):
        subprocess.run([*git, *arguments], cwd=ROOT, check=True)
    return folder.as_uri()


def uv(*arguments: object) -> None:
    subprocess.run([sys.executable, "-m", "uv", "--quiet", *map(str, arguments)], check=True)


def installed(version: str, source: str, home: Path) -> Path:
    uv("venv", "--python", python(version, home.with_name("python")), home)
    uv("pip", "install", "--python", home, "--constraint", ROOT / "constraints.txt", source)
    (next(home.glob("lib/*/site-packages")) / "no_network.pth").write_text(NO_NETWORK)
    return home / "bin" / "longitude"


def tried(command: Path, folder: Path, whole: bool) -> str:
    """The manifests of what it built. If `whole`, it is also asked for each extra."""

    def run(*arguments: str, check: bool = True) -> subprocess.CompletedProcess[str]:
        bare = {"PATH": os.defpath, "HOME": str(folder)}
        done = subprocess.run([command, *arguments], cwd=folder, env=bare, capture_output=True, text=True, check=False)
        if check and done.returncode:
            sys.exit(
                f"longitude {arguments[0]} ended with {done.returncode} (99 is a use of the network):\n{done.stderr}"
            )
        return done

    run("build", "cohort", *BUILD)
    run("build", "small", "--cases", "2", "--tokens", "150000", "--workers", "1")
    run("verify", "small")
    with (folder / "replies.jsonl").open("w") as file:
        for gold in map(json.loads, (folder / "cohort/gold/answers.jsonl").read_bytes().splitlines()):
            print(json.dumps({"id": gold["id"], "response": json.dumps({"answer": gold["answer"]})}), file=file)
    if json.loads(run("score", "cohort", "replies.jsonl", "--json").stdout)["accuracy"] != 1:
        sys.exit("The gold does not score 1.")
    for extra, arguments in EXTRAS.items() if whole else ():
        if f'pip install "longitude[{extra}]"' not in (said := run(*arguments, check=False).stderr):
            sys.exit(f"longitude {arguments[0]} does not name the {extra} extra:\n{said}")
    run("view", "small", "0", "--out", "case.html")
    return "".join((folder / name / "manifest.json").read_text() for name in ("cohort", "small"))


def main(scratch: Path) -> None:
    uv("build", "--wheel", "--out-dir", scratch, ROOT)
    sources = [
        f"longitude @ git+{repository(scratch / 'repository.git')}",
        *[str(next(scratch.glob("*.whl")))] * (len(VERSIONS) - 1),
    ]
    manifests = set()
    for version, source in zip(VERSIONS, sources, strict=True):
        (folder := scratch / version).mkdir()
        manifests.add(tried(installed(version, source, folder / "env"), folder, whole=version == VERSIONS[0]))
        print(f"Python {version}: built, verified and scored", flush=True)
        if len(manifests) > 1:
            sys.exit(f"Python {version} builds other bytes than {VERSIONS[0]}.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
