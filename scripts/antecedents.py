"""Labels for the coreference models: which of our mentions a corpus's chains put together."""

from collections.abc import Iterable, Sequence

from impar.documents import Sentence
from impar.probability import Calibration
from impar.stages.coreference import Coreference
from impar.stages.coreference.entities import EntityMention, EntityTracker
from impar.stages.coreference.mentions import PARTIES, Mention, Place, find_mentions, holds_conjunct
from impar.syntax import Tree
from impar.training.calibration import calibration_from
from scripts.chains import ChainedDocument

# The workplace texts are nearest to what users have.
CORPUS_WEIGHTS = {"workplace": 1.2, "wikinews": 1.0, "litbank": 0.7, "gum": 0.5}
# GUM alone links "a bank" in "Acme is a bank", and generic nouns. A feature absorbs that.
TAGGED_CORPUS = "gum"
_HOPELESS = 0.2  # Links of less confidence name nothing, and would only bend the calibration.


class Chains:
    """The chains of one document, by the places of our mentions."""

    def __init__(self, document: ChainedDocument, sentences: Sequence[Sentence]) -> None:
        self._coverage = document.coverage
        self._chains: dict[Place, int] = {}
        self._inside: set[tuple[int, int]] = set()  # the tokens of marked phrases
        self.words: dict[int, set[str]] = {}  # of each chain, in lower case
        self._heads: dict[int, set[str]] = {}
        heads = [find_mentions(sentence[Tree]).keys() for sentence in sentences]
        spans = [(span, chain) for chain, own in enumerate(document.chains) for span in own]
        # Of two spans with one head, the shorter comes last, and wins.
        for (number, start, end), chain in sorted(spans, key=lambda s: s[0].start - s[0].end):
            tree, index = sentences[number][Tree], sentences[number].index
            if start >= end:
                continue
            head = tree.span_head(start, end)
            if head not in heads[number]:
                head = next((t for t in reversed(range(start, end)) if t in heads[number]), head)
            self._chains[Place(index, head, holds_conjunct(tree, head, end))] = chain
            self._inside.update((index, token) for token in range(start, end))
            self._heads.setdefault(chain, set()).add(tree.forms[head].lower())
            self.words.setdefault(chain, set()).update(map(str.lower, tree.forms[start:end]))

    def of(self, place: Place) -> int | None:
        return self._chains.get(place)

    def judges(self, mention: Mention) -> bool:
        """Whether the corpus says what this mention refers back to, if to anything."""
        coverage = self._coverage
        if coverage.types is not None and "thing" not in coverage.types and mention.word == "it":
            return False  # The few that are marked would teach that "it" is a place.
        if mention.relation == "apposition" and not coverage.appositions:
            return False
        if mention.place in self._chains:
            return True
        if self._is_passed_over(mention):
            return False
        if coverage.types is None or mention.semantic_kind in coverage.types:
            return True
        return "thing" in coverage.types and mention.semantic_kind not in ("act", "time")

    def corefer(self, anaphor: Mention, antecedent: Mention) -> bool | None:
        """None if the corpus does not say."""
        chain = self.of(antecedent.place)
        if chain is None:
            return None if self._is_passed_over(antecedent) else False
        return chain == self.of(anaphor.place)

    def is_worded(self, anaphor: Mention, antecedent: Mention) -> bool:
        """Whether the anaphor's chain has the antecedent's head word, which names it as well."""
        chain, word = self.of(anaphor.place), antecedent.tree.forms[antecedent.head].lower()
        return chain is not None and word in self._heads[chain]

    def labels(self, anaphor: Mention, antecedents: Sequence[EntityMention]) -> list[bool | None]:
        """An earlier "we" is no antecedent of "we" where its name could be had instead."""
        labels = [self.corefer(anaphor, each) for each in antecedents]
        if anaphor.word not in PARTIES:
            return labels
        pairs = list(zip(antecedents, labels, strict=True))
        known = [label and each.detail > 0 for each, label in pairs]
        return known if any(known) else labels

    def _is_passed_over(self, mention: Mention) -> bool:
        if mention.relation == "possessor" and not self._coverage.possessives:
            return True
        return not self._coverage.nested and (
            mention.is_coordination or (mention.sentence, mention.head) in self._inside
        )


def calibrated(texts: Iterable[tuple[str, Iterable[Sentence], Chains]]) -> Calibration:
    """From texts with uncalibrated links, each with the name of its corpus."""
    cases = [
        (confidence, is_right)
        for corpus, sentences, chains in texts
        if corpus != TAGGED_CORPUS
        for confidence, is_right in _judged(chains, sentences) * round(CORPUS_WEIGHTS[corpus])
        if confidence >= _HOPELESS
    ]
    return calibration_from(cases, Calibration(), ceiling=1)


def _judged(chains: Chains, sentences: Iterable[Sentence]) -> list[tuple[float, bool]]:
    """For each link that would give a mention other words, its confidence and whether it holds."""
    tracker, found = EntityTracker(), []
    firsts: dict[tuple[object, int], Mention] = {}
    for sentence in sentences:
        mentions = tracker.follow(sentence.index, sentence[Coreference])
        for mention in (*tracker.coordinations.values(), *mentions.values()):
            first, link = firsts.setdefault((mention.entity, mention.detail), mention), mention.link
            if not (link and link.antecedent and link.confidence) or first.kind == "pronoun":
                continue
            is_renamed = mention.kind == "pronoun" or first.kind == "name"
            is_other = first.word != mention.word or first.is_coordination
            is_right = chains.is_worded(mention, first) or chains.corefer(mention, first)
            is_judged = chains.judges(mention) and chains.judges(first)
            if is_renamed and is_other and is_judged and is_right is not None:
                found.append((link.confidence, is_right))
    return found
