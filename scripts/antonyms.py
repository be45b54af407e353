"""Prints data/words/antonyms.txt from Debian's `wordnet-base` package.

A line is a word of the lexicon and then its opposites, in byte order.
"""
import collections
from pathlib import Path

WORDNET = Path("/usr/share/wordnet")
LEXICON = Path(__file__).parent.parent / "data/words/lexicon.txt"
ANTONYM = "!"


def synsets(part):
    """Yields each synset's offset, words and pointers."""
    for line in (WORDNET / f"data.{part}").read_text(encoding="utf-8").splitlines():
        if not line.startswith(" "):
            fields = line.split(" | ")[0].split()
            end = 4 + 2 * int(fields[3], 16)
            pointers = [fields[at : at + 4] for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4)]
            yield fields[0], [word.split("(")[0] for word in fields[4:end:2]], pointers


def main():
    known = {line.split()[0] for line in LEXICON.read_text(encoding="utf-8").splitlines()}
    opposites = collections.defaultdict(set)
    for part in ("noun", "verb", "adj", "adv"):
        every = list(synsets(part))
        words = {offset: members for offset, members, _ in every}
        for _, members, pointers in every:
            for symbol, target, _, ends in pointers:
                if symbol == ANTONYM and target in words:
                    word, opposite = members[int(ends[:2], 16) - 1], words[target][int(ends[2:], 16) - 1]
                    if word in known and opposite in known:
                        opposites[word].add(opposite)
                        opposites[opposite].add(word)
    for word in sorted(opposites):
        print(word, *sorted(opposites[word]))


if __name__ == "__main__":
    main()
