"""Tunes the meaning model on near misses, and writes meaning/tuning.safetensors. About half an hour on two cores.

    tune.py PUBLIC_DESKS

Each step draws a small board, and asks it questions that it answers and questions that only sound so.
Only a change of low rank to each linear layer is learnt, so that it is small enough to be part of the program.
"""
import hashlib
import math
import random
import sys

import torch
from safetensors.torch import save_file
from torch import nn
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

import desks

MODEL = "sentence-transformers/all-mpnet-base-v2"
RANK, STEPS, RATE, TOPICS, QUESTIONS = 8, 2000, 7e-4, 10, 3
SHARPNESS, BAR = 16, 0.52  # a similarity above BAR should mean an answer
KEPT = 0.8  # of the change. The whole of it forgets some of what the published model knows.


class Tuned(nn.Module):
    def __init__(self, linear):
        super().__init__()
        self.linear = linear
        self.directions = nn.Parameter(torch.randn(RANK, linear.in_features) / math.sqrt(linear.in_features))
        self.mix = nn.Parameter(torch.zeros(linear.out_features, RANK))

    def forward(self, x):
        return self.linear(x) + functional.linear(functional.linear(x, self.directions.bfloat16()), self.mix.bfloat16())


class Encoder:
    def __init__(self):
        self.tokenizer = AutoTokenizer.from_pretrained(MODEL)
        self.model = AutoModel.from_pretrained(MODEL, dtype=torch.bfloat16).eval().requires_grad_(False)
        for name, module in list(self.model.named_modules()):
            if isinstance(module, nn.Linear) and name.startswith("encoder."):
                self.model.set_submodule(name, Tuned(module))
        self.learnt = {name: value for name, value in self.model.named_parameters() if value.requires_grad}

    def __call__(self, texts):
        """Embeds texts of like length together, so that little is padding."""
        tokens = self.tokenizer(texts, truncation=True, max_length=56)["input_ids"]
        order = torch.tensor([len(each) for each in tokens]).argsort()
        vectors = []
        for part in order.split(16):
            batch = self.tokenizer.pad({"input_ids": [tokens[i] for i in part]}, return_tensors="pt")
            states = self.model(**batch)[0].float() * batch["attention_mask"][..., None]
            vectors.append(functional.normalize(states.sum(1)))
        return torch.cat(vectors)[order.argsort()]

    def save(self, path):
        tensors = {}
        for name, value in self.learnt.items():
            layer, part = name.rsplit(".", 1)
            tensors[f"{layer}.weight.{part}"] = (value.data * (KEPT if part == "mix" else 1)).bfloat16()
        save_file(tensors, path)


def passages(topic, form, examples):
    """A fact's passages, in one of the forms that sysops write, each with its share of the similarity."""
    if form == "examples":
        return [(example, 0.5) for example in examples]
    if form == "bare":
        return [(topic.text, 1)]
    if form == "heading":
        return [(topic.heading, 0.75), (topic.text, 0.25)]
    return [(topic.keys, 0.6), (f"{topic.keys}. {topic.text}", 0.4)] if topic.text else [(topic.keys, 1)]


def forms(topic):
    if not topic.keys:
        return ["examples"]
    if not topic.heading:
        return ["keys", "examples"]
    if len(topic.near_misses) >= 3:  # these ask about what the text has and lacks
        return ["keys", "keys", "keys", "heading", "bare"]
    return ["keys", "heading", "examples"] + ["examples"] * (len(topic.questions) >= 8)


def draw(desk):
    """Neighbouring topics as facts, and questions with the number of the fact that answers each, or -1."""
    start, form = random.randrange(len(desk)), random.choice(forms(desk[0]))
    facts, asked = [], []
    for number, topic in enumerate((desk + desk)[start : start + min(TOPICS, len(desk))]):
        questions = random.sample(topic.questions, len(topic.questions))
        facts.append(passages(topic, form, questions[-2:]))
        asked += [(question, number) for question in (questions[:-2] if form == "examples" else questions)[:QUESTIONS]]
        misses = random.sample(topic.near_misses, len(topic.near_misses))
        asked += [(question, -1) for question in misses[: 1 if form == "examples" else 2]]
    return facts, asked


def loss_of(encoder, facts, asked):
    vectors = encoder([text for text, _ in asked] + [text for fact in facts for text, _ in fact])
    questions, wanted = vectors[: len(asked)], torch.tensor([number for _, number in asked])
    shares = torch.tensor([[share for _, share in fact] for fact in facts], dtype=torch.float)
    similarity = ((questions @ vectors[len(asked) :].T).view(len(asked), *shares.shape) * shares).sum(2)

    answerable, own = wanted >= 0, wanted[:, None] == torch.arange(len(facts))
    odds = SHARPNESS * (similarity - BAR)
    others = functional.softplus(odds.masked_fill(own, -1e4).logsumexp(1))
    loss = functional.softplus(others[answerable] - odds[own]).mean() + 0.5 * others[answerable].mean()
    if not answerable.all():
        loss = loss + 0.5 * others[~answerable].mean()

    # Wordings of one question belong together too, so that teaching one helps the others.
    pairs = 20 * (questions @ questions.T)[answerable]
    same = (wanted[:, None] == wanted)[answerable]
    itself = torch.eye(len(asked), dtype=bool)[answerable]
    apart = functional.softplus(pairs.masked_fill(same, -1e4).logsumexp(1, keepdim=True) - pairs)[same & ~itself].mean()
    return loss + 0.5 * functional.cross_entropy(20 * similarity[answerable], wanted[answerable]) + 0.3 * apart


def windows(topics, size, stride):
    return [topics[start : start + size] for start in range(0, len(topics) - size // 2, stride)]


def main(public):
    random.seed(0)
    torch.manual_seed(0)
    every = desks.own_desks() + windows(desks.common_questions(), 20, 14)
    every += [window for desk in desks.public_desks(public) for window in windows(desk, 16, 3)]
    encoder, queue = Encoder(), []
    optimiser = torch.optim.AdamW(encoder.learnt.values(), RATE, weight_decay=0.02, fused=True)
    for step in range(STEPS):
        optimiser.param_groups[0]["lr"] = RATE * min((step + 1) / 20, 1 - step / STEPS)
        queue = queue or random.sample(every, len(every))
        loss_of(encoder, *draw(queue.pop())).backward()
        nn.utils.clip_grad_norm_(encoder.learnt.values(), 1)
        optimiser.step()
        optimiser.zero_grad()
        print(f"\rstep {step + 1} of {STEPS}", end="", file=sys.stderr)
    path = desks.ROOT / "meaning/tuning.safetensors"
    encoder.save(path)
    print(f"\nSet meaning.Version to {hashlib.sha256(path.read_bytes()).hexdigest()[:8]}, pull the model again, and run scripts/fit.")


if __name__ == "__main__":
    main(sys.argv[1])
