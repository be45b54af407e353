"""Writes public sets of people's questions as desk files, for `go run ./cmd/fit` and tune.py.

    public_desks.py CLONES OUT

CLONES holds a clone of each repository in SOURCES, in a folder named OWNER+NAME. docs/fitting.md has their licences.
"""
import collections
import csv
import json
import random
import re
import sys
from pathlib import Path

import yaml

MOST_QUESTIONS, FEWEST_QUESTIONS = 40, 10


def named(intent):
    """A topic of a set that has only labels. Its first questions become its examples."""
    plain = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", intent).lower()
    return f" |  | See the page on {plain}."


def hwu64(clone):
    for path in sorted(clone.glob("CrossValidation/autoGeneFromRealAnno/*/CrossValidation/KFold_1/trainset/*.csv")):
        with path.open(encoding="utf-8") as file:
            for row in csv.DictReader(file, delimiter=";"):
                if row["scenario"] not in ("general", "qa"):  # these are catch-alls, not topics
                    yield named(path.stem), row["answer_from_anno"]


def vira(clone):
    with (clone / "intent_dataset/train.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            yield f"{row['label']} |  | See page {row['label_idx']} of the leaflet.", row["sentence"]


def dstc11(part):
    def read(clone):
        for line in (clone / "dstc11" / part / "test-utterances.jsonl").read_text(encoding="utf-8").splitlines():
            row = json.loads(line)
            yield named(row["intent"]), row["utterance"]

    return read


def sara(clone):
    answers = yaml.safe_load((clone / "data/nlu/responses/responses.yml").read_text(encoding="utf-8"))["responses"]
    for block in yaml.safe_load((clone / "data/nlu/faq.yml").read_text(encoding="utf-8"))["nlu"]:
        for line in block["examples"].splitlines():
            yield " |  | " + unlinked(answers["utter_" + block["intent"]][0]["text"]).replace("|", "/"), unlinked(line[2:])


def unlinked(text):
    return re.sub(r"\[([^]]*)\](\([^)]*\)|\{[^}]*\})", r"\1", text)


SOURCES = {
    "hwu64": ("xliuhw+NLU-Evaluation-Data", hwu64),
    "vira": ("IBM+vira-intent-classification", vira),
    "dstc11-insurance": ("amazon-science+dstc11-track2-intent-induction", dstc11("development")),
    "dstc11-finance": ("amazon-science+dstc11-track2-intent-induction", dstc11("test-finance")),
    "dstc11-bank": ("amazon-science+dstc11-track2-intent-induction", dstc11("test-banking")),
    "sara": ("RasaHQ+rasa-demo", sara),
}


def write(rows, path):
    topics = collections.defaultdict(dict)
    for head, question in rows:
        question = " ".join(question.split())
        if question and question[0] not in "=#":
            topics[" ".join(head.split())].setdefault(question.lower(), question)
    blocks = []
    for head, questions in topics.items():
        questions = list(questions.values())
        random.Random(head).shuffle(questions)
        if len(questions) >= FEWEST_QUESTIONS:
            blocks.append("\n".join(["= " + head, *questions[:MOST_QUESTIONS]]))
    path.write_text("\n\n".join(blocks) + "\n", encoding="utf-8")


if __name__ == "__main__":
    clones, out = map(Path, sys.argv[1:])
    out.mkdir(parents=True, exist_ok=True)
    for name, (clone, read) in SOURCES.items():
        write(read(clones / clone), out / f"{name}.txt")
