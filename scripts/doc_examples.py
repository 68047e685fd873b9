"""Runs the examples in README.md and docs/*.md, or in the pages that are named.

python3 scripts/run.py python scripts/doc_examples.py [PAGE]...

A page's `python` and `sh` blocks run in order, in a scratch folder that holds what the page takes for granted.

- A cohort of more than 10 cases, or of records over 16,000 tokens, is built as 4 cases of 16,000.
- Models are answered by tests/provider.py. A server takes a free port, and no process may reach beyond loopback.
- Commands use one worker, and lines that install or set up are passed over.
- A block after `<!-- not run: REASON -->` is only parsed.
"""

import io
import json
import multiprocessing
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
import traceback
import urllib.request
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, chdir, redirect_stderr, redirect_stdout
from functools import partial
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import typer
from markdown_it import MarkdownIt

from longitude import Cohort, Task
from longitude.cli import authoring, cohorts, ehr, narration, runs, tasks, viewing  # noqa: F401 (they add commands)
from longitude.cli.app import app
from longitude.cohort.recipe import Recipe

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from tests import exports, in_process  # noqa: E402
from tests.provider import KEY, KEYS, provider  # noqa: E402

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
COMMANDS = typer.main.get_command(app).commands
MOST_CASES, MOST_TOKENS, SHRUNK_CASES = 10, 16_000, 4
SET_UP = re.compile(r"(pip install|export|python3 -m venv|python3 scripts/run\.py pytest)\b")
REPLY = '{"answer": "none", "evidence": []}'
DIAGNOSES = {34: "migraine", 47: "pneumonia", 58: "gout", 69: "cellulitis"}  # by the age of a vignette's patient
LOOPBACK_ONLY = """
import sys

def refuse(event, arguments):
    address = arguments[1] if event == "socket.connect" else arguments if event == "socket.getaddrinfo" else None
    if isinstance(address, tuple) and address[0] not in ("127.0.0.1", "::1", "localhost", None):
        raise RuntimeError(f"An example tried to reach {address[0]}.")

sys.addaudithook(refuse)
"""


class Example(NamedTuple):
    """A Python block, or one command. `excuse` says why it cannot run."""

    line: int
    language: str
    text: str
    excuse: str


def examples(page: Path) -> list[Example]:
    found, before = [], ""
    for block in MarkdownIt().parse(page.read_text("utf-8")):
        excuse = marked[1] if (marked := re.match("<!-- not run: (.+) -->", before)) else ""
        before = block.content
        if block.type not in ("fence", "code_block"):
            continue
        first = block.map[0] + 1 + (block.type == "fence")
        if block.info == "python":
            found.append(Example(first, "python", block.content, excuse))
        elif block.info in ("sh", ""):
            for line in re.finditer(r"(?:.*\\\n)*.+", block.content):
                if not SET_UP.match(line[0]):
                    text = line[0].replace("\\\n", "").removeprefix("python3 scripts/run.py ")
                    found.append(Example(first + block.content.count("\n", 0, line.start()), "sh", text, excuse))
    return found


def words_of(command: str) -> tuple[list[str], str | None]:
    """With the file that its output goes to, if any."""
    words = shlex.split(os.path.expandvars(command), comments=True)
    return (words[:-2], words[-1]) if words[-2:-1] == [">"] else (words, None)


def parse(example: Example) -> None:
    if example.language == "python":
        compile(example.text, "example", "exec")
    elif (words := words_of(example.text)[0])[0] == "longitude":
        COMMANDS[words[1]].make_context(words[1], words[2:])


def shrunk(*options, of=Recipe.of, **more) -> Recipe:
    recipe = of(*options, **more)
    if recipe.cases <= MOST_CASES and recipe.tokens[1] <= MOST_TOKENS:
        return recipe
    return recipe.model_copy(update={"cases": SHRUNK_CASES, "tokens": (MOST_TOKENS, MOST_TOKENS), "ladder": ()})


def answer(request) -> str:
    """A vignette's diagnosis, a note's statements as they were, or one stock reply."""
    if "case vignette" in request.texts[0]:
        named = [name for name in DIAGNOSES.values() if name in request.texts[-1]]
        return json.dumps({"items": [{"type": "diagnosis", "name": name, "quote": name} for name in named]})
    if "You edit the notes" in request.texts[0]:
        passages = [json.loads(line) for line in request.texts[1].splitlines() if line.startswith("[")]
        return json.dumps({n: " ".join(each) for n, each in enumerate(passages, start=1)})
    return REPLY


def command(text: str, servers: ExitStack) -> None:
    words, output = words_of(text)
    if words[:2] == ["longitude", "serve"]:
        serve(words, servers)
        return
    if words[0] == "longitude":  # in this process, which saves seconds of imports each time
        alone = ["--workers", "1"] * (words[1] in ("build", "verify", "audit"))  # the other core has a page too
        done = in_process.run(*words[1:], *alone)
        if output:
            Path(output).write_text(done.stdout, "utf-8")
    else:
        done = subprocess.run(text, shell=True, capture_output=True, text=True, stdin=subprocess.DEVNULL, check=False)
    if done.returncode:
        raise RuntimeError(f"It exited with {done.returncode}.\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    if words[:2] == ["inspect", "eval"]:  # its log says how it ended
        from inspect_ai.log import read_eval_log

        [log] = (read_eval_log(path, header_only=True) for path in Path("logs").glob("*.eval"))
        assert log.status == "success", log.error


def serve(words: list[str], servers: ExitStack) -> None:
    """The server runs until the end of the page."""
    server = subprocess.Popen([sys.executable, "-m", *words, "--port", "0"], stderr=subprocess.PIPE, text=True)
    servers.enter_context(server)
    servers.callback(server.terminate)
    said = ""
    while not (url := re.search(r"Serving .* at (\S+/fhir)", said)):
        if not (line := server.stderr.readline()):
            raise RuntimeError(f"The server did not start.\n{said}")
        said += line
    with urllib.request.urlopen(f"{url[1]}/metadata", timeout=60) as reply:
        assert json.load(reply)["resourceType"] == "CapabilityStatement"


def write(name: str, text: str) -> None:
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, "utf-8")


def replies(name: str, task: str = "question") -> None:
    write(name, "".join(json.dumps({"id": each.id, "response": REPLY}) + "\n" for each in Task("cohort", task)))


def provide(page: Path, found: list[Example], scratch: Path, servers: ExitStack) -> None:
    """What a page takes for granted: the default cohort, unless it builds one, and the reader's own files."""
    if not any(each.text.startswith("longitude build cohort") for each in found):
        shutil.copytree(scratch / "cohort", "cohort")
    match page.stem:
        case "authoring":
            write("mine.py", found[0].text)
        case "backbones":
            born = [f"{1955 + 5 * n}-03-14" for n in range(SHRUNK_CASES)]
            exports.as_bundles(Path("output/fhir"), *(exports.usual(f"p{day}", born=day) for day in born))
        case "content":
            shutil.copytree(ROOT / "longitude/content/conditions", "longitude/content/conditions")
        case "leaderboard":
            for out, strategy in ("long", "long-context"), ("route", "self-route"):
                command(f"longitude run cohort --model gpt-5.5 --strategy {strategy} --out runs/{out}", servers)
            replies("theirs.jsonl")
        case "tasks":
            replies("replies.jsonl", "negation")
        case "viewer":
            replies("answers/saved.jsonl")
        case "vignettes":
            rows = (f"{age},A {age}-year-old woman has {name}.\n" for age, name in DIAGNOSES.items())
            write("cases.csv", "id,text\n" + "".join(rows))


def run_page(scratch: Path, page: Path) -> tuple[str, float]:
    """Its first failure, if any, since later examples build on earlier ones; and the seconds that it took."""
    started, found, names, where = time.monotonic(), examples(page), {"__name__": "__main__"}, page.name
    (folder := scratch / "pages" / page.stem).mkdir(parents=True)
    with ExitStack() as stack:
        for context in chdir(folder), patch.object(Recipe, "of", shrunk):
            stack.enter_context(context)
        for redirect in redirect_stdout, redirect_stderr:
            stack.enter_context(redirect(io.StringIO()))
        try:
            provide(page, found, scratch, stack)
            for example in found:
                where = f"{page.relative_to(ROOT)}:{example.line}: {example.text.splitlines()[0]}"
                if example.excuse:
                    parse(example)
                elif example.language == "sh":
                    command(example.text, stack)
                else:
                    exec(compile("\n" * (example.line - 1) + example.text, page, "exec"), names)
        except Exception:
            return f"{where}\n{traceback.format_exc()}", time.monotonic() - started
    return "", time.monotonic() - started


def isolate(scratch: Path, url: str) -> None:
    """Sets the environment of every process that runs an example."""
    for name in [name for name in os.environ if re.search(r"(_API_KEY|_PROXY)$", name.upper())]:
        del os.environ[name]
    (site := scratch / "site").mkdir()
    (site / "sitecustomize.py").write_text(LOOPBACK_ONLY)
    os.environ |= KEYS | {
        "OPENAI_BASE_URL": f"{url}/v1",
        "ANTHROPIC_API_BASE": url,
        "GEMINI_API_BASE": url,
        "LOCAL_BASE_URL": f"{url}/v1",
        "LOCAL_API_KEY": KEY,
        "SECRET": str(2**100),
        "HF_HUB_OFFLINE": "1",
        "HF_HOME": str(scratch / "cache"),
        "LONGITUDE_CACHE": str(scratch / "cache"),
        "XDG_DATA_HOME": str(scratch / "cache"),
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
        "PYTHONPATH": os.pathsep.join(filter(None, [str(site), os.environ.get("PYTHONPATH")])),
    }


def main() -> None:
    named = {Path(each).stem for each in sys.argv[1:]}
    if unknown := named - {page.stem for page in PAGES}:
        sys.exit(f"There is no page {min(unknown)!r}. Name one of docs/, or README.")
    found = {page: each for page in PAGES if (page.stem in named or not named) and (each := examples(page))}
    started, failed = time.monotonic(), False
    with tempfile.TemporaryDirectory() as folder, provider(answer, remembers=False) as server:
        isolate(scratch := Path(folder), server.url)
        Cohort.generate(SHRUNK_CASES, tokens=MOST_TOKENS).save(scratch / "cohort")
        with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
            for page, (failure, seconds) in zip(found, pool.map(partial(run_page, scratch), found), strict=True):
                print(f"{page.name:<18}{seconds:4.0f} s  {f'FAILED at {failure}' if failure else 'ok'}", flush=True)
                failed |= bool(failure)
    excused = [bool(example.excuse) for each in found.values() for example in each]
    print(f"{excused.count(False)} to run and {sum(excused)} only to parse, in {time.monotonic() - started:.0f} s")
    sys.exit(failed)


if __name__ == "__main__":
    main()
