import json
from pathlib import Path


def reply(answer, evidence):
    return "Some reasoning.\n" + json.dumps({"answer": answer, "evidence": evidence})


def hop_documents(case):
    return [group[0].document for group in case.gold.evidence]


def gold_reply(case):
    return reply(case.gold.answer, hop_documents(case))


def lines(run, name="predictions.jsonl"):
    return [json.loads(line) for line in (Path(run) / name).read_text().splitlines()]


def oracle(cohort):
    """A script for the provider that knows each whole chart's gold."""
    golds = {case.record.text: gold_reply(case) for case in cohort}
    return lambda request: next(golds[text] for text in request.texts if text in golds)


def said(answer):
    return "Some reasoning.\n" + json.dumps({"answer": answer})


def ideal(task):
    return {sample.id: said(sample.gold.answer) for sample in task}


def written(path, replies):
    path.write_text("".join(json.dumps({"id": key, "response": text}) + "\n" for key, text in replies.items()))
    return path
