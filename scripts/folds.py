"""Fits the default profile once for each fold of the labelled documents, into build/folds/."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property

from impar.annotations.files import read_gold
from impar.annotations.gold import Gold
from impar.pipeline.documents import load_documents
from impar.profiles.loading import load_profile
from impar.profiles.protocol import Profile, resolve_document
from impar.profiles.ranker.fitting import fit_profile, labelled_documents
from impar.profiles.ranker.fitting.examples import Texts
from impar.profiles.ranker.profile import RankerProfile
from impar.records import Document, Filler
from scripts.corpora import BENCHMARK, Corpora
from scripts.figures import CHECKOUT
from scripts.labelled import OLDER_SETS

FOLDS = 5
_FOLDER = CHECKOUT / "build/folds"


@dataclass(frozen=True)
class Labelled:
    """The sets `ten`, `noun`, `verb` and `web`, with their documents."""

    corpora: Corpora

    @cached_property
    def sets(self) -> dict[str, Gold]:
        return {name: read_gold(BENCHMARK / f"{name}.jsonl.gz") for name in OLDER_SETS}

    @cached_property
    def gold(self) -> Gold:
        return Gold.merged(list(self.sets.values()))

    @cached_property
    def texts(self) -> Texts:
        files = [*self.corpora.wsj_files(labelled=True), self.corpora.folder / "ewt/dev.conllu.gz"]
        return labelled_documents(load_documents(files), self.gold)

    def split(self, fold: int) -> tuple[Texts, Texts]:
        """The documents to fit on, and those held out: every fifth in the order of their names."""
        held_out = set(sorted(self.gold.documents)[fold::FOLDS])
        return (
            {name: text for name, text in self.texts.items() if name not in held_out},
            {name: text for name, text in self.texts.items() if name in held_out},
        )


@cache
def fold_profiles() -> list[RankerProfile]:
    profiles = [load_profile(_FOLDER / f"{fold}.yaml") for fold in range(FOLDS)]
    return [profile for profile in profiles if isinstance(profile, RankerProfile)]


def unseen_profile(document: str) -> RankerProfile:
    """The default profile as fitted without this document."""
    return next(profile for profile in fold_profiles() if document not in profile.fitted_on)


def fillers(document: Document, profile: Profile, min_confidence: float | None) -> Iterator[Filler]:
    for resolved in resolve_document(document, profile, min_confidence):
        for instance in resolved.instances:
            yield from instance.fillers


def main() -> None:
    labelled = Labelled(Corpora.from_command_line(__doc__))
    _FOLDER.mkdir(parents=True, exist_ok=True)
    for fold in range(FOLDS):
        profile = fit_profile(labelled.split(fold)[0], labelled.gold, RankerProfile())
        (_FOLDER / f"{fold}.yaml").write_text(profile.text(), encoding="utf-8")


if __name__ == "__main__":
    main()
