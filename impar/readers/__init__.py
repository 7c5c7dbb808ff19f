"""Temporary reader for clean files."""
import gzip
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from impar.document import Document, Predicate, Sentence


from impar.readers.options import ReadOptions


def document_names(path, options):
    return [d.name for d in read_documents(path)]


def read_documents(source, options=ReadOptions(), on_skip=None) -> Iterator[Document]:
    path = Path(source)
    text = (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8").read()
    name, index, found = path.name.split(".")[0], 0, []
    for block in text.split("\n\n"):
        rows = []
        for line in block.splitlines():
            if line.startswith("# newdoc id = "):
                name, index = line[14:], 0
            elif line.split("\t")[0].isdigit():
                rows.append(line.rstrip("\t").split("\t"))
        if rows:
            found.append((name, _sentence(index, list(zip(*rows)), "conllu" in path.name)))
            index += 1
    for name, group in groupby(found, lambda pair: pair[0]):
        yield Document(name, (sentence for _, sentence in group))


def _sentence(index, c, ud):
    f, l, t, h, d = (1, 2, 4, 6, 7) if ud else (5, 6, 7, 8, 9)
    s = Sentence(index, c[f], [x.lower() for x in c[l]], c[t], [int(x) - 1 for x in c[h]], c[d], "ud" if ud else "conll2008")
    s.inventory = "unified" if ud else "conll2008"
    if len(c) > 10:
        for (i, r), col in zip([(i, r) for i, r in enumerate(c[10]) if r != "_"], c[11:]):
            if not r.endswith(".SU"):
                s.predicates.append(Predicate(i, r, [(a.replace("ARG", "A"), j) for j, a in enumerate(col) if a not in ("_", "V", "C-V")]))
    return s
