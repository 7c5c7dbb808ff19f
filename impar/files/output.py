"""Opens outputs so that they appear whole or not at all, and never in place of someone's work."""

import errno
import io
import os
import re
import stat
import sys
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Literal, TextIO
from unicodedata import normalize

from impar.errors import ImparError

_STDIN, _STDOUT = 0, 1
_START = 1 << 16  # bytes, which show what kind of file it is
_REMEDIES = {
    errno.ENOENT: "create its folder, or choose another output",
    errno.ENOSPC: "free some space, or choose another output",
}


@contextmanager
def open_output(
    path: str | Path | None,
    inputs: Iterable[str | Path | None] = (),
    replaces: Callable[[Path], bool] | None = None,
) -> Iterator[TextIO]:
    """A UTF-8 stream to `path`, or to stdout for None and "-". Refuses to write over `inputs`.

    A file takes the place of an older one only if the block ends without an error, and only if
    `replaces`, where given, knows that one for an earlier output.
    """
    path = "-" if path is None else path
    protect(inputs, [path])
    if replaces:
        check_replaceable(path, replaces)
    if path == "-":
        opened = _open_stdout()
    elif is_channel(Path(path)):
        opened = open_text(Path(path), "a", path)
    else:
        opened = _open_whole(Path(path))
    with opened as stream:
        yield stream


@contextmanager
def open_text(path: Path, mode: Literal["w", "a"], name: str | Path) -> Iterator[TextIO]:
    """A file that gets the same bytes on every platform. Its errors call it `name`."""
    with writing(name):
        stream = path.open(mode, encoding="utf-8", newline="\n")
    with _streaming(name), stream:
        yield stream


@contextmanager
def writing(name: str | Path) -> Iterator[None]:
    """Put the output's name in the errors of writing, which name no file or a temporary one."""
    try:
        yield
    except OSError as error:
        raise _cannot_write(name, error) from None


def temporary_file_for(target: Path) -> Path:
    """A new hidden name from which a rename reaches `target`, or the file that it links to."""
    real = Path(os.path.realpath(target))
    return real.with_name(f"{_temporary_stem(real.name)}.{os.urandom(6).hex()}")


def publish(temporary_file: Path, target: Path) -> None:
    """Put a whole temporary file in its place."""
    with writing(target):
        _inherit_permissions(temporary_file, target)
        temporary_file.replace(os.path.realpath(target))


def discard_temporary_files(targets: Iterable[Path]) -> None:
    """Remove the temporary files of these outputs, those that a killed run left behind included."""
    stems = defaultdict(set)
    for target in targets:
        folder, name = os.path.split(os.path.realpath(target))
        stems[folder].add(_temporary_stem(name))
    for folder, wanted in stems.items():
        with suppress(OSError):  # This must not hide the error that led here.
            for temporary_file in Path(folder).glob(".impar-draft-*"):
                if temporary_file.stem in wanted:
                    temporary_file.unlink()


def protect(inputs: Iterable[str | Path | None], outputs: Iterable[str | Path]) -> None:
    """Refuse an output that is one of the inputs, under whatever name or redirection."""
    kept = {_identity(_STDIN if source == "-" else source) for source in inputs if source}
    kept.discard(None)
    for output in outputs:
        if _identity(_STDOUT if output == "-" else output) in kept:
            name = "stdout" if output == "-" else str(output)
            raise ImparError("this output is also an input", "choose another output", name)


def check_replaceable(output: str | Path, is_earlier_output: Callable[[Path], bool]) -> None:
    """Refuse to replace a file that holds something, unless it is an earlier output."""
    path = Path(output)
    if output == "-" or is_channel(path) or _identity(path) is None:
        return
    with writing(output):
        if path.stat().st_size and not is_earlier_output(path):
            raise ImparError(
                "this file exists, and does not look like an earlier output of this command",
                "choose another output, or give --force to replace it",
                str(output),
            )


def starts_like(pattern: str) -> Callable[[Path], bool]:
    """A test of whether a file's start matches a regular expression."""
    return lambda path: bool(re.match(pattern, start_of(path)))


def start_of(path: Path) -> str:
    with path.open("rb") as stream:
        return stream.read(_START).decode(errors="replace")


def check_distinct(outputs: Iterable[Path], folder: Path) -> None:
    """Refuse two names that are one file where `folder` lies, as A.xml and a.xml are on macOS."""
    seen: dict[str, Path] = {}
    twins = [
        (first, output)
        for output in outputs
        if (first := seen.setdefault(normalize("NFD", str(output)).casefold(), output)) != output
    ]
    for first, second in twins:
        if _is_one_name(str(first), str(second), folder):
            raise ImparError(
                f"{first} and {second} would be one file on this file system",
                "rename the input of one, or write them into different folders",
            )


def _is_one_name(first: str, second: str, folder: Path) -> bool:
    """Try the file system on a name that differs as these do: in case, in its accents, or both."""
    existing = next(filter(os.path.isdir, (folder.absolute(), *folder.absolute().parents)))
    with writing(folder), NamedTemporaryFile(prefix=".impar-\u00e9-", dir=existing) as probe:
        name = Path(probe.name).name
        if normalize("NFD", first) != normalize("NFD", second):
            name = name.replace("impar", "IMPAR")
        if first.casefold() != second.casefold():
            name = normalize("NFD", name)
        return (existing / name).exists()


def not_ours(cause: str, files: Sequence[Path]) -> ImparError:
    """The error for files in an output folder that only --force may replace."""
    others = f" (and {len(files) - 1:,} more, such as {files[1]})" if files[1:] else ""
    remedy = "choose another output folder, or give --force to replace what is there"
    return ImparError(cause + others, remedy, str(files[0]))


def is_channel(target: Path) -> bool:
    """Whether `target` is something that no rename may replace: a pipe, a device, a descriptor."""
    if str(target).startswith(("/dev/std", "/dev/fd/", "/proc/self/fd/")):
        return True
    try:
        return not stat.S_ISREG(target.stat().st_mode)
    except OSError:
        return False


@contextmanager
def _open_stdout() -> Iterator[TextIO]:
    if not sys.stdout:
        raise ImparError("stdout is closed", "name an output with -o")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="strict", newline="\n")
    with _streaming("stdout"):
        yield sys.stdout
        sys.stdout.flush()


@contextmanager
def _open_whole(target: Path) -> Iterator[TextIO]:
    discard_temporary_files([target])
    temporary_file = temporary_file_for(target)
    try:
        with open_text(temporary_file, "w", target) as stream:
            with writing(target):
                # A read-only output fails before the work.
                _inherit_permissions(temporary_file, target)
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        publish(temporary_file, target)
    finally:
        with suppress(OSError):
            temporary_file.unlink()


@contextmanager
def _streaming(name: str | Path) -> Iterator[None]:
    """Like `writing`, around code that also reads: an error that names a file is not ours."""
    try:
        yield
    except OSError as error:
        if error.filename is not None or isinstance(error, BrokenPipeError):
            raise
        raise _cannot_write(name, error) from None


def _cannot_write(name: str | Path, error: OSError) -> ImparError:
    remedy = _REMEDIES.get(error.errno or 0, "mend that, or choose another output")
    return ImparError(f"cannot write ({error.strerror or error})", remedy, str(name))


def _temporary_stem(name: str) -> str:
    """Short, even if the output's name is as long as a name can be."""
    return f".impar-draft-{zlib.crc32(os.fsencode(name)):08x}"


def _inherit_permissions(temporary_file: Path, target: Path) -> None:
    """Give a temporary file the mode of the file that it will replace. A read-only file stays."""
    if target.exists():
        target.open("a").close()
        temporary_file.chmod(stat.S_IMODE(target.stat().st_mode))


def _identity(file: str | Path | int) -> tuple[int, int] | None:
    try:
        status = os.stat(file)  # noqa: PTH116 (Path takes no descriptor)
    except OSError:
        return None
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None
