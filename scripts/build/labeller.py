"""Rebuilds resources/labeller/, the tables of the role labeller. Needs the lexicon and spaCy."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from impar.analysis.labeller.arguments import argument_choices
from impar.analysis.labeller.choices import FOLDER, LOG_ODDS_UNIT, NONE, Choice
from impar.analysis.labeller.predicates import PREDICATE, possible_predicates, predicate_choice
from impar.analysis.labeller.senses import sense_choice
from impar.analysis.labeller.words import Word
from impar.lexicon import Roleset
from impar.readers import read_documents
from scripts.build.choice_training import Trainer
from scripts.build.role_lessons import EXAMPLES, Argument, Lesson, corpus_lessons, example_lessons
from scripts.build.role_tables import Table, count_usage, list_irregular_forms, list_nominalisations
from scripts.corpora import Corpora

# Chosen on a fifth of the training documents, held out for the purpose.
_EPOCHS, _RATE, _PENALTY = 6, 0.15, 1.0
_SMALLEST_WEIGHT = 2
# Features with this prefix soak up the habits of one corpus, and are then thrown away.
_HABIT = "habit "


def main() -> None:
    corpora = Corpora.from_command_line(__doc__)
    write_table("usage", "predicate and slot\tcount of each role", count_usage(corpora))
    write_table("nominalisations", "noun\tNOMLEX type", list_nominalisations(corpora))
    write_table("irregular", "form\tlemma", list_irregular_forms(corpora))
    weights = fit_weights(_lessons(corpora))
    write_table("weights", "feature\tweight for each option", weights)


def write_table(name: str, header: str, table: Table) -> None:
    lines = [
        f"{key}\t{' '.join(f'{label}={number}' for label, number in sorted(numbers.items()))}"
        for key, numbers in sorted(table.items())
    ]
    (FOLDER / f"{name}.tsv").write_bytes("".join(f"{line}\n" for line in (header, *lines)).encode())


def fit_weights(lessons: Iterable[Lesson]) -> Table:
    trainer = Trainer()
    for lesson in lessons:
        for choice, answer in _questions(lesson):
            trainer.add(choice, answer)
    table: Table = defaultdict(dict)
    for feature, option, weight in trainer.fit(epochs=_EPOCHS, rate=_RATE, penalty=_PENALTY):
        units = round(weight / LOG_ODDS_UNIT)
        if abs(units) >= _SMALLEST_WEIGHT and not feature.startswith(_HABIT):
            table[feature][option] = units
    return table


def _lessons(corpora: Corpora) -> Iterator[Lesson]:
    masc = {path.stem for path in (corpora.folder / "masc").iterdir()}
    for document in corpora.role_documents():
        yield from corpus_lessons(list(document.sentences), "masc" if document.name in masc else "")
    held_out = [*corpora.wsj_files(labelled=True), corpora.folder / "ewt/dev.conllu.gz"]
    documents = (document for path in held_out for document in read_documents(path))
    yield from example_lessons(corpora, (s for document in documents for s in document.sentences))


def _questions(lesson: Lesson) -> Iterator[tuple[Choice, str]]:
    inventory = lesson.tree.sentence.inventory
    for word, rolesets in possible_predicates(lesson.tree, inventory):
        if inventory == "unified" and rolesets[0].source != "unified":
            continue  # its annotators had no frame for this word
        name, arguments = lesson.answers.get(word.token, ("", []))
        # An example marks only one of its predicates, and MASC marks "be" where PropBank does not.
        if lesson.corpus != EXAMPLES and (lesson.corpus, word.lemma) != ("masc", "be"):
            yield predicate_choice(word, rolesets), PREDICATE if name else NONE
        if roleset := next((roleset for roleset in rolesets if roleset.name == name), None):
            if len(rolesets) > 1:
                yield _sense_question(word, rolesets, lesson.corpus), name
            yield from _argument_questions(word, roleset, arguments, lesson.corpus)


def _sense_question(word: Word, rolesets: list[Roleset], corpus: str) -> Choice:
    """Examples show a rare sense as often as a common one, so they must not teach how common."""
    choice = sense_choice(word, rolesets)
    if corpus != EXAMPLES:
        return choice
    options = {
        name: [f"{_HABIT}{name}", *(f for f in own if not f.startswith("prior "))]
        for name, own in choice.options.items()
    }
    return Choice((), options)


def _argument_questions(
    word: Word, roleset: Roleset, arguments: list[Argument], corpus: str
) -> Iterator[tuple[Choice, str]]:
    holders = [_holder(word, argument) for argument in arguments]
    if corpus == EXAMPLES and None in holders:
        return  # the parse is wrong
    roles = dict(zip(holders, (argument.role for argument in arguments), strict=True))
    for candidate, choice in zip(word.candidates, argument_choices(word, roleset), strict=True):
        answer = roles.get(candidate.head, NONE)
        habit = f"{_HABIT}{corpus} {word.part_of_speech} {candidate.path} {candidate.slot}"
        if answer in choice.options and len(choice.options) > 1:
            yield choice._replace(shared=[*choice.shared, habit]) if corpus else choice, answer


def _holder(word: Word, argument: Argument) -> int | None:
    """The candidate that is the argument's head or, failing that, is the top of its span."""
    governors, span = word.tree.governors, argument.span
    places = {
        token: candidate.head
        for candidate in word.candidates
        for token in (candidate.head, candidate.site)
    }
    if argument.head in places:
        return places[argument.head]
    return next((places[t] for t in span if t in places and governors[t] not in span), None)


if __name__ == "__main__":
    main()
