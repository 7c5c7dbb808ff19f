"""Measures how often the built-in categories agree with SuperSenseTagger's."""

import tarfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from impar.documents import SemanticTags
from impar.lexicon.categories import category_of
from impar.lexicon.tagger import semantic_tag
from impar.readers import ReadOptions, read_documents
from impar.syntax import Tree
from scripts.corpora import Corpora
from scripts.figures import publish, table

_CLASSES = {"noun": "Common nouns", "name": "Names", "number": "Numbers"}


def main() -> None:
    corpora = Corpora.from_command_line(__doc__)
    with (
        TemporaryDirectory() as folder,
        tarfile.open(corpora.folder / "wsj-sample-tags.tar.xz") as tags,
    ):
        tags.extractall(folder, filter="data")
        counts = Counter(_comparisons(corpora, Path(folder) / "wsj-sample-tags"))
    rows = []
    for name in (*_CLASSES.values(), "All"):
        agreed, differed = counts[name, True], counts[name, False]
        rows.append((name, f"{agreed + differed:,}", 100 * agreed / (agreed + differed)))
    publish("docs/resources.md", "tagger", table(("Words", "Count", "Same category, %"), rows))


def _comparisons(corpora: Corpora, tags: Path) -> Iterator[tuple[str, bool]]:
    for path in sorted((corpora.folder / "wsj-sample").glob("*.conll")):
        for document in read_documents(path, ReadOptions(tags=tags)):
            for sentence in document.sentences:
                tagged = Tree(sentence)
                plain = Tree(sentence.without(SemanticTags))
                for token, word_class in enumerate(plain.classes):
                    theirs = category_of(semantic_tag(tagged, token))
                    if theirs and word_class in _CLASSES and plain.relations[token] != "name":
                        agrees = theirs == category_of(semantic_tag(plain, token))
                        yield from ((_CLASSES[word_class], agrees), ("All", agrees))


if __name__ == "__main__":
    main()
