"""Two sentences in each format, and ways to read them."""

import pytest

from impar.documents import InputChains, InputRoles, InputSpans, Predicate
from impar.errors import ImparError
from impar.readers import ReadOptions, read_documents


def tabs(text):
    """Rows typed with spaces, as a file with tabs. `~` is a space within a cell."""
    lines = (line.strip() for line in text.strip().splitlines())
    rows = (line if line.startswith("#") else "\t".join(line.split()) for line in lines)
    return "\n".join(rows).replace("~", " ") + "\n\n"


CONLL2008 = tabs("""
    1 Anna  anna NNP NNP Anna  anna NNP 2 SBJ  _       A0
    2 sold  sell VBD VBD sold  sell VBD 0 ROOT sell.01 _
    3 boats boat NNS NNS boats boat NNS 2 OBJ  _       A1

    1 Good good JJ JJ Good good JJ 2 NMOD _
    2 news news NN NN news news NN 0 ROOT _
""")
CONLL2009 = tabs("""
    1 Anna  anna anna NNP NNP _ _ 2 2 SBJ  SBJ  _ _       A0
    2 sold  sell sell VBD VBD _ _ 0 0 ROOT ROOT Y sell.01 _
    3 boats boat boat NNS NNS _ _ 2 2 OBJ  OBJ  _ _       A1

    1 Good good good JJ JJ _ _ 2 2 NMOD NMOD _ _
    2 news news news NN NN _ _ 0 0 ROOT ROOT _ _
""")
CONLLU = tabs("""
    1 Anna  Anna PROPN NNP _ 2 nsubj _ _ _       ARG0
    2 sold  sell VERB  VBD _ 0 root  _ _ sell.01 V
    3 boats boat NOUN  NNS _ 2 obj   _ _ _       ARG1

    1 Good good ADJ  JJ _ 2 amod _ _ _
    2 news news NOUN NN _ 0 root _ _ _
""")
CONLLUP = tabs("""
    # global.columns = ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL UP:PRED UP:ARGHEADS UP:ARGSPANS
    1 Anna  Anna PROPN NNP _ 2 nsubj _       _         _
    2 sold  sell VERB  VBD _ 0 root  sell.01 A1:3|A0:1 A1:3-3|A0:1-1
    3 boats boat NOUN  NNS _ 2 obj   _       _         _

    1 Good good ADJ  JJ _ 2 amod _ _ _
    2 news news NOUN NN _ 0 root _ _ _
""")
FORMATS = {"conll2008": CONLL2008, "conll2009": CONLL2009, "conllu": CONLLU, "conllup": CONLLUP}
SELL = Predicate(1, "sell.01", [("A0", 0), ("A1", 2)])


class Files:
    """Saves text in a folder, and reads it."""

    def __init__(self, folder):
        self.folder = folder

    def save(self, content, name="doc.conll"):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def documents(self, content, name="doc.conll", on_skip=None, **options):
        documents = read_documents(self.save(content, name), ReadOptions(**options), on_skip)
        return [(document.name, list(document.sentences)) for document in documents]

    def sentences(self, content, name="doc.conll", **options):
        documents = self.documents(content, name, **options)
        return [sentence for _, sentences in documents for sentence in sentences]

    def error(self, content, name="doc.conll", **options):
        with pytest.raises(ImparError) as caught:
            self.sentences(content, name, **options)
        assert caught.value.remedy
        return caught.value


def sentences_of(path, **options):
    documents = read_documents(path, ReadOptions(**options))
    return [sentence for document in documents for sentence in document.sentences]


def is_unlabelled(sentence):
    return InputRoles not in sentence and InputSpans not in sentence


def chains_of(sentence):
    """The input's own mentions, or None if it has no coreference."""
    return sentence[InputChains].mentions if InputChains in sentence else None


def propositions_of(sentence):
    return sentence[InputSpans].propositions if InputSpans in sentence else ()
