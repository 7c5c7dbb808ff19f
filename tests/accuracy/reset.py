"""Sets each floor just below today's score. Run it after a refit that is meant to stay.

python -m tests.accuracy.reset [PROFILE...]    # a new name adds a floor
python -m tests.accuracy.reset --parse         # first, after a change to the texts' words
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.accuracy.labelled_texts import FLOORS, PARSES, floors, rates, read_texts

MARGIN = 1.5  # points; about three fillers, which another machine's rounding could tip


def parse():
    import spacy
    from spacy.tokens import Doc

    nlp, lines = spacy.load("en_core_web_sm"), []
    for text in read_texts():
        lines.append(f"# newdoc id = {text.name}")
        for words in text.sentences:
            starts = [True] + [False] * (len(words) - 1)
            lines += [*map(_row, nlp(Doc(nlp.vocab, words, sent_starts=starts))), ""]
    PARSES.write_text("\n".join(lines) + "\n")


def _row(token):
    head = 0 if token.head == token else token.head.i + 1
    cells = (token.i + 1, token.text, token.lemma_, token.pos_, token.tag_, "_", head, token.dep_)
    return "\t".join(map(str, (*cells, "_", "_")))


def reset(profiles):
    new = floors()
    for profile in profiles or list(new):
        with TemporaryDirectory() as folder:
            found = rates(profile, Path(folder))
        lowered = {name: round(rate - MARGIN, 1) for name, rate in found.items()}
        print(f"{profile}: {new.get(profile)} -> {lowered}")
        new[profile] = lowered
    FLOORS.write_text(json.dumps(new, indent=2) + "\n")


if __name__ == "__main__":
    if sys.argv[1:] == ["--parse"]:
        parse()
    else:
        reset(sys.argv[1:])
