"""Prints data/words/lexicon.txt from Debian's `scowl` and `wordnet-base` packages.

A line is a word, a space, how rare it is (1 to 4) and its usual part of speech:
n noun, v verb, b both, a adjective, r adverb, p proper name, x none of these.
"""
import collections
import re
import unicodedata
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
WORDNET = Path("/usr/share/wordnet")
RARITY = {10: 1, 20: 2, 35: 3, 40: 4, 50: 4}  # by SCOWL list size
PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
ENDINGS = {
    "n": [("s", ""), ("es", ""), ("ies", "y")],
    "v": [("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e")],
    "a": [("er", ""), ("er", "e"), ("est", ""), ("est", "e")],
    "r": [],
}


def rows(path):
    return [line.split() for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith(" ")]


def usage():
    """How often each lemma serves as each part of speech: tagged uses, plus a little for each sense."""
    counts = collections.Counter()
    for part, name in PARTS.items():
        for lemma, _, senses, *_ in rows(WORDNET / f"index.{name}"):
            counts[lemma, part] += int(senses) / 2
    for key, _, uses in rows(WORDNET / "cntlist.rev"):
        lemma, sense = key.split("%")
        counts[lemma, "nvara"[int(sense[0]) - 1]] += int(uses)
    return counts


def part_of_speech(word, counts, irregular):
    weights = {}
    for part, endings in ENDINGS.items():
        lemmas = [word, *irregular[part].get(word, [])]
        lemmas += [word.removesuffix(end) + base for end, base in endings if word.endswith(end) and len(word) > 3]
        weights[part] = max(counts[lemma, part] for lemma in lemmas)
    best = max(weights, key=weights.get)
    if not weights[best]:
        return "x"
    participle = word.endswith(("ed", "ing"))
    if best in "nv" and not participle and min(weights["n"], weights["v"]) >= weights[best] / 8:
        return "b"
    return best


def listed(kind):
    rarity = {}
    for size in sorted(RARITY, reverse=True):
        for dialect in ("english", "american", "british"):
            for path in SCOWL.glob(f"{dialect}-{kind}.{size}"):
                for (word,) in rows(path):
                    plain = unicodedata.normalize("NFKD", word).encode("ascii", "ignore").decode().lower()
                    if re.fullmatch("[a-z]{2,}", plain):
                        rarity[plain] = RARITY[size]
    return rarity


def main():
    counts = usage()
    irregular = {part: {row[0]: row[1:] for row in rows(WORDNET / f"{name}.exc")} for part, name in PARTS.items()}
    entries = {word: "4p" for word in listed("upper")}
    for word, rarity in listed("words").items():
        entries[word] = f"{rarity}{part_of_speech(word, counts, irregular)}"
    for word in sorted(entries):
        print(word, entries[word])


if __name__ == "__main__":
    main()
