"""Writes data/words/senses.bin: a rough meaning of each common word, for boards with no meaning model. About five minutes.

    senses.py PUBLIC_DESKS

The published encoder reads each word alone. Those vectors are cut down, and then moved a little, so that a sentence's words
add up to what the encoder makes of the sentence, and wordings of one question come together.
A record is a word's CRC-32, big-endian, its weight in a byte, and its direction in WIDTH signed bytes.
"""
import collections
import re
import sys
import zlib

import torch
from sentence_transformers import SentenceTransformer
from torch.nn import functional

import desks

MODEL = "sentence-transformers/all-mpnet-base-v2"
WIDTH, STEPS, MOST_WORDS = 96, 2500, 24


def words_of(text):
    return re.findall("[a-z][a-z0-9]*", text.lower().replace("n't", " not"))


def vocabulary(sentences, encoder):
    """The desks' words and the commonest of the lexicon, without the plurals that a stem finds."""
    uses = collections.Counter(word for sentence in sentences for word in words_of(sentence))
    lexicon = dict(line.split() for line in desks.lines(desks.ROOT / "data/words/lexicon.txt"))
    pieces = encoder.tokenizer.get_vocab()
    chosen = {word for word in uses if uses[word] > 1 or word in lexicon}
    chosen |= {word for word, (rarity, part) in lexicon.items() if rarity in "12" or word in pieces and part != "p"}
    return sorted(word for word in chosen if not (word.endswith("s") and word[:-1] in lexicon and uses[word] < 3))


def centred(encoder, texts):
    vectors = encoder.encode(texts, batch_size=128, convert_to_tensor=True).float().clone()
    return functional.normalize(vectors - vectors.mean(0))


class Senses(torch.nn.Module):
    def __init__(self, alone, whole, uses):
        super().__init__()
        self.alone, self.rarity = alone, torch.log(0.003 / (0.003 + uses / uses.sum()))
        self.cut = torch.nn.Parameter(torch.linalg.svd(torch.cat([alone, whole[::2]]), full_matrices=False)[2][:WIDTH].T.clone())
        self.moves = torch.nn.Parameter(torch.zeros(len(alone), WIDTH))
        self.lifts = torch.nn.Parameter(torch.zeros(len(alone)))

    def forward(self, words):
        directions = functional.normalize(self.alone[words] @ self.cut + self.moves[words])
        return directions, torch.exp(self.rarity[words] + 3 * self.lifts[words]).clamp(max=1.5) / 1.5


def train(senses, sentences, whole, topics):
    """sentences has the numbers of each one's words, filled up with -1."""
    optimiser = torch.optim.AdamW([{"params": [senses.cut], "lr": 1e-3, "weight_decay": 0}, {"params": [senses.moves, senses.lifts], "lr": 3e-3, "weight_decay": 0.5}], fused=True)
    for _ in range(STEPS):
        batch = torch.cat([torch.arange(start, start + 128) for start in torch.randint(len(topics) - 128, (4,)).tolist()])
        words, places = sentences[batch].unique(return_inverse=True)
        directions, weights = senses(words)
        sums = functional.normalize(functional.embedding_bag(places, directions * (weights * (words >= 0))[:, None], mode="sum"))
        itself = torch.eye(len(batch), dtype=bool)
        same = (topics[batch][:, None] == topics[batch]) & ~itself
        nearness = (10 * sums @ sums.T).masked_fill(itself, -1e4).log_softmax(1)
        wanted = (10 * whole[batch] @ whole[batch].T).masked_fill(itself, -1e4).softmax(1) + same / same.sum(1, keepdim=True).clamp(min=1)
        optimiser.zero_grad()
        (-(nearness * wanted).sum(1).mean()).backward()
        optimiser.step()


def main(public):
    torch.manual_seed(0)
    every = [topic for desk in [*desks.own_desks(), *desks.public_desks(public), desks.common_questions()] for topic in desk]
    labelled = [(text, number) for number, topic in enumerate(every) for text in (topic.heading, topic.keys, *topic.questions) if text]
    texts, topics = zip(*labelled)
    encoder = SentenceTransformer(MODEL, model_kwargs={"dtype": torch.bfloat16})
    words = vocabulary(texts, encoder)
    numbers = {word: number for number, word in enumerate(words)}
    known = [[numbers[word] for word in words_of(text) if word in numbers][:MOST_WORDS] for text in texts]
    sentences = torch.tensor([each + [-1] * (MOST_WORDS - len(each)) for each in known])
    whole = centred(encoder, list(texts))
    senses = Senses(centred(encoder, words), whole, torch.bincount(sentences[sentences >= 0], minlength=len(words)))
    train(senses, sentences, whole, torch.tensor(topics))

    directions, weights = (part.detach() for part in senses(torch.arange(len(words))))
    directions = (255 * directions).round().clamp(-127, 127).to(torch.int8).numpy()
    records = {zlib.crc32(word.encode()).to_bytes(4, "big"): bytes([int(255 * weights[i])]) + directions[i].tobytes() for i, word in enumerate(words)}
    (desks.ROOT / "data/words/senses.bin").write_bytes(b"".join(key + records[key] for key in sorted(records)))


if __name__ == "__main__":
    main(sys.argv[1])
