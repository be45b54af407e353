"""Reads the help desks that the encoder and the word senses are tuned on. docs/fitting.md has the format."""
import dataclasses
from pathlib import Path

ROOT = Path(__file__).parents[2]
PUBLIC = ("hwu64", "dstc11-insurance")


@dataclasses.dataclass
class Topic:
    heading: str = ""
    keys: str = ""
    text: str = ""
    questions: list = dataclasses.field(default_factory=list)
    near_misses: list = dataclasses.field(default_factory=list)


def lines(path):
    return [line for line in map(str.strip, path.read_text(encoding="utf-8").splitlines()) if line and line[0] != "#"]


def read_desk(path):
    topics = []
    for line in lines(path):
        if line[0] == "=":
            topics.append(Topic(*map(str.strip, line[1:].split("|", 2))))
        elif line[0] == "~":
            topics[-1].near_misses.append(line[1:].strip())
        else:
            topics[-1].questions.append(line)
    return topics


def own_desks():
    return [read_desk(path) for path in sorted(ROOT.glob("testdata/desks/tuning/*.txt"))]


def public_desks(folder):
    return [read_desk(Path(folder) / f"{name}.txt") for name in PUBLIC]


def common_questions():
    topics = []
    for line in lines(ROOT / "data/words/intents.txt"):
        if line[0] in "=!":
            topics.append(Topic(keys=line[2:].replace(";", ",")))
        else:
            topics[-1].questions.append(line)
    return topics
