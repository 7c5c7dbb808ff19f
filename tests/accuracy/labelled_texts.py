"""The marks of texts.txt as gold, and each profile's score on the stored parses."""

import json
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

import impar
from impar.documents import Parse
from impar.readers import read_documents

HERE = Path(__file__).parent
PARSES = HERE / "parses.conllu"
FLOORS = HERE / "floors.json"


@dataclass
class Text:
    name: str
    sentences: list = field(default_factory=list)  # of words
    mentions: dict = field(default_factory=lambda: defaultdict(list))  # (sentence, start, end)
    targets: list = field(default_factory=list)  # (sentence, word, {role: participant})

    def add(self, line):
        number, words, begun = len(self.sentences), [], []
        pieces = iter(line.replace("]", " ]").replace("}", " }").split())
        for piece in pieces:
            if piece.startswith("["):
                begun.append((piece[1:], len(words)))
            elif piece == "]":
                participant, start = begun.pop()
                self.mentions[participant].append((number, start, len(words)))
            elif piece.startswith("{"):
                roles = dict(role.split("=") for role in iter(pieces.__next__, "}"))
                self.targets.append((number, len(words), roles))
                words.append(piece[1:])
            else:
                words.append(piece)
        self.sentences.append(words)


def read_texts():
    texts = []
    for line in (HERE / "texts.txt").read_text().splitlines():
        if line.startswith("= "):
            texts.append(Text(line[2:]))
        elif line and not line.startswith("#"):
            texts[-1].add(line)
    return texts


def write_gold(folder):
    """Write gold.txt and targets.txt. A mention counts if it is no later than its predicate."""
    gold, targets = [], []
    for text, document in zip(read_texts(), read_documents(PARSES), strict=True):
        parsed = list(document.sentences)
        assert [list(sentence.forms) for sentence in parsed] == text.sentences, "parse them again"
        for number, word, roles in text.targets:
            target = f"{text.name}:{number}:{word}:0 {parsed[number][Parse].lemmas[word]}"
            targets.append(target)
            for role, participant in roles.items():
                mentions = [each for each in text.mentions[participant] if each[0] <= number]
                assert mentions, target
                gold += [f"{target} {role} {_pointers(text.name, parsed, *m)}" for m in mentions]
    for name, lines in (("gold.txt", gold), ("targets.txt", targets)):
        (folder / name).write_text("".join(f"{line}\n" for line in lines))


def _pointers(name, parsed, number, start, end):
    words = range(start, end)
    heads = [word for word in words if parsed[number][Parse].heads[word] not in words]
    pointers = {word: f"{name}:{number}:{word}:0" for word in words}
    return " ".join(["#".join(pointers[head] for head in heads), *pointers.values()])


def rates(profile, folder):
    """Precision and recall, under the open protocol, at the profile's own threshold."""
    write_gold(folder)
    found, targets = folder / "found.lines", folder / "targets.txt"
    impar.resolve(PARSES, profile=profile).write(found, format="lines")
    score = impar.score(found, gold=folder / "gold.txt", targets=targets)
    return {"precision": score.precision, "recall": score.recall}


def floors():
    return json.loads(FLOORS.read_text())
