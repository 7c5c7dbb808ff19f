"""The one exception that users are meant to see."""


class ImparError(Exception):
    """A fault that the user can mend. Its text is one line: place, cause and remedy."""

    def __init__(
        self, cause: str, remedy: str = "", source: str | None = None, line: int | None = None
    ) -> None:
        # Passing every field on lets the error cross a process boundary.
        super().__init__(cause, remedy, source, line)
        self.cause = cause
        self.remedy = remedy
        self.source = source
        self.line = line

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.source, self.line) if part is not None)
        message = f"{self.cause}; {self.remedy}" if self.remedy else self.cause
        return " ".join((f"{place}: {message}" if place else message).splitlines())


class RecordError(ImparError):
    """A fault in one record of a collection, which leaves the others readable."""


def out_of_memory(source: str | None = None) -> ImparError:
    remedy = "give it more, run fewer --jobs, or split the input into smaller documents"
    return ImparError("impar ran out of memory", remedy, source)


def missing_extra(purpose: str, extra: str) -> ImparError:
    """The error for work that needs an optional group of packages."""
    return ImparError(
        f"{purpose} needs the '{extra}' extra",
        f'in a clone of impar, run: pip install ".[{extra}]"',
    )


def check_choice(name: str, value: object, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise ImparError(f"{name} cannot be {value!r}", f"choose from {', '.join(choices)}")


def check_confidence(confidence: float | None) -> None:
    if confidence is not None and not 0 <= confidence <= 1:
        raise ImparError(f"a confidence cannot be {confidence}", "give a number from 0 to 1")
