"""What the commands say on stderr, and the statuses that they end with."""

import sys
from enum import IntEnum

import click

from impar.files.terminal import escape_controls
from impar.report import Report, counted

_EXAMPLES = 3


class ExitStatus(IntEnum):
    """Exit statuses. Click ends with 2 after a wrong option; the last three are a shell's."""

    FAILED = 1
    INCOMPLETE = 3  # ran to the end, but left out sentences, records, documents or files
    BUG = 70
    INTERRUPTED = 130
    READER_LEFT = 141
    TERMINATED = 143


def say(message: str) -> None:
    """Write one line to stderr."""
    click.echo(f"impar: {escape_controls(' '.join(message.splitlines()))}", err=True)


def warn(message: str) -> None:
    """Write a warning. Give this to a `Report`."""
    say(f"warning: {message}")


def conclude(report: Report, quiet: bool = False, summarise: bool = False) -> None:
    """Say what the user should know of a finished run, and exit if anything was left out."""
    if not quiet:
        for notice in _notices(report):
            say(notice)
        if summarise and sys.stderr and sys.stderr.isatty():
            say(
                f"{counted(report.documents, 'document')}, "
                f"{counted(report.predicates, 'predicate')}, {counted(report.fillers, 'filler')}"
            )
    if report.missed_targets:
        warn(f"{counted(report.missed_targets, 'target')} matched no predicate of the input")
    if report.unselected_predicates and not report.predicates:
        warn("no predicate is left by --predicates, --lemma, --event, --status and --targets")
    if report.skipped_sentences:
        warn(f"skipped {counted(report.skipped_sentences, 'bad sentence')}")
    if report.skipped_records:
        warn(f"skipped {counted(report.skipped_records, 'bad record')}")
    if report.skipped_documents:
        documents = counted(report.skipped_documents, "document")
        warn(f"skipped {documents} in another language; impar knows only English")
    for failure in report.failures:
        say(f"error: {failure}")
    if report.failures and not (report.documents or report.resumed_files):
        sys.exit(ExitStatus.FAILED)
    if report.failures or report.is_incomplete:
        sys.exit(ExitStatus.INCOMPLETE)


def _notices(report: Report) -> list[str]:
    notices = []
    if report.parsed_sentences:
        sentences = counted(report.parsed_sentences, "sentence")
        notices.append(f"{sentences} had no dependency parse, so spaCy added one, with lemmas")
    if report.chosen_rolesets:
        predicates = counted(report.chosen_rolesets, "predicate")
        notices.append(f"{predicates} had no usable roleset, so impar chose the sense")
    if report.added_predicates:
        notices.append(f"added {counted(report.added_predicates, 'predicate')} to the input's own")
    if report.inputs_without_nouns and not report.added_predicates:
        notices.append(
            f"the predicates of {counted(report.inputs_without_nouns, 'input')} are verbs, but "
            "most implicit arguments belong to nouns; --add-predicates labels those too"
        )
    if report.labelled_sentences:
        sentences = counted(report.labelled_sentences, "sentence")
        notices.append(f"{sentences} had no explicit roles, so impar labelled them itself")
    if unknown := report.unknown_rolesets:
        commonest = sorted(unknown, key=lambda name: (-unknown[name], name))
        examples = ", ".join(commonest[:_EXAMPLES]) + (", ..." if commonest[_EXAMPLES:] else "")
        predicates = counted(unknown.total(), "predicate")
        notices.append(f"{predicates} with an unknown roleset got no fillers ({examples})")
    if report.skipped_files:
        notices.append(f"skipped {counted(report.skipped_files, 'file')} as not input")
    if report.resumed_files:
        notices.append(f"kept {counted(report.resumed_files, 'finished file')} of an earlier run")
    return notices
