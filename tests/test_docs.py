"""The manual against the product. scripts/doc_examples.py runs its examples."""

import dataclasses
import inspect
import re
import shlex
import tomllib
from functools import cache
from urllib.parse import urlsplit

import pytest
from markdown_it import MarkdownIt

import longitude
from longitude import authoring
from longitude.chart_text import papers
from scripts.doc_examples import COMMANDS, PAGES, ROOT, examples, parse

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))


def read(name):
    return (ROOT / name).read_text("utf-8")


@cache
def blocks(page):
    return MarkdownIt().enable("table").parse(read(page))


def anchor(heading):
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def anchors(page):
    return {anchor(blocks(page)[n + 1].content) for n, each in enumerate(blocks(page)) if each.type == "heading_open"}


def inline(page, kind):
    return [child for block in blocks(page) for child in block.children or () if child.type == kind]


def sections(name):
    return {anchor(each.partition("\n")[0]): each for each in read(name).split("\n## ")[1:]}


def flags(text):
    return set(re.findall(r"(?<![\w-])--[a-z][a-z-]*", text))


def flags_of(command):
    return flags(" ".join(name for each in command.params for name in (*each.opts, *each.secondary_opts)))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_examples_parse(page):
    for link in (urlsplit(each.attrs["href"]) for each in inline(page, "link_open")):
        if not link.scheme:
            target = (page.parent / link.path).resolve() if link.path else page
            assert target.exists(), link.path
            assert not link.fragment or link.fragment in anchors(target), link.geturl()
    assert not inline(page, "image"), "reading a page must fetch nothing"
    for example in examples(page):
        if "--version" not in example.text and "$" not in example.text:  # the one exits, and the other needs a value
            parse(example)


def test_the_readme_leads_to_every_page():
    assert {each.attrs["href"].partition("#")[0] for each in inline(PAGES[0], "link_open")} >= {
        f"docs/{page.name}" for page in PAGES[1:]
    }


def test_the_readmes_case_is_what_its_command_builds():
    readme = read("README.md")
    position, arguments = re.search(r"case (\d+) of `longitude build (.+?)`", readme).groups()
    given = COMMANDS["build"].make_context("build", shlex.split(arguments)).params
    case = longitude.Cohort.generate(given["cases"], given["seed"], tokens=int(given["tokens"]))[int(position)]
    chart = {paper.id: paper for paper in papers(case.record.text)}
    assert f"\n> {case.question}\n" in readme
    hops = [(str(chart[group[0].document].day), group[0].quote) for group in case.gold.evidence]
    assert re.findall(r"\| hop \| (\S+) \| (.+) \|", readme) == sorted(hops)
    [(day, quote)] = re.findall(r"\| distractor \| (\S+) \| (.+) \|", readme)
    [wrong] = [
        each.answer
        for each in case.gold.distractors
        if any(str(chart[key].day) == day and quote in chart[key].text for key in each.documents)
    ]
    assert re.search(r"The gold is \*\*(.+?)\*\*.* gives \*\*(.+?)\*\*", readme).groups() == (case.gold.answer, wrong)


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_is_listed_with_its_options_and_no_others(name):
    parts = sections("docs/commands.md")
    text = parts[name] + "".join(parts[each] for each in re.findall(r"\(#(\w+-options)\)", parts[name]))
    assert flags(text) == flags_of(COMMANDS[name])


@pytest.mark.parametrize("module", [longitude, authoring], ids=lambda module: module.__name__)
def test_every_public_name_is_listed(module):
    first, _, second = read("docs/api.md").partition("\n## longitude.authoring")
    assert set(module.__all__) - set(re.findall(r"`(\w+)[`(.]", first if module is longitude else second)) == set()


def test_what_the_public_classes_and_results_offer_is_listed():
    from longitude.authoring.narration import Narration
    from longitude.authoring.vignettes.importing import Imported
    from longitude.cohort.case import Record
    from longitude.cohort.verification import Verification
    from longitude.evaluate.runs.api import Estimate, Run

    listed = set(re.findall(r"\w+", " ".join(each.content for each in inline(ROOT / "docs/api.md", "code_inline"))))
    public = filter(inspect.isclass, (getattr(longitude, name) for name in longitude.__all__))
    for kind in (*public, Estimate, Imported, Narration, Record, Run, Verification):
        fields = [each.name for each in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
        assert {name for name in (*vars(kind), *fields) if name[0] != "_"} - listed == set(), kind


def test_the_layers_are_those_of_the_contract():
    rows = re.findall(r"(?m)^\| (`.+?`) \|", sections("docs/architecture.md")["layers"])
    [contract] = PROJECT["tool"]["importlinter"]["contracts"]
    assert [row.replace("`", "").replace(",", " |") for row in rows] == contract["layers"]


def test_every_extra_is_listed():
    rows = re.findall(r"(?m)^\| (`.+?`) \|", sections("docs/tutorial.md")["extras"])
    assert set(re.findall(r"\w+", " ".join(rows))) == set(PROJECT["project"]["optional-dependencies"])
