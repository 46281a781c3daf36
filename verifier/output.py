"""Writes output files without losing existing ones."""

import gzip
import os
import secrets
import shutil
import sys
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, ExitStack, nullcontext
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO

from verifier.errors import InputError

_SPOOL_MEMORY_BYTES = 1 << 20

type FileId = tuple[int, int]


def spool_text(text: str | Iterable[str], *, compress: bool = False) -> IO[bytes]:
    """Consume `text` into a temporary UTF-8 file, which is returned rewound and open."""
    with ExitStack() as cleanup:
        spool = cleanup.enter_context(SpooledTemporaryFile(_SPOOL_MEMORY_BYTES))
        chunks = [text] if isinstance(text, str) else text
        sink = gzip.GzipFile("", "wb", fileobj=spool, mtime=0) if compress else nullcontext(spool)
        with sink as stream:
            for chunk in chunks:
                stream.write(chunk.encode())
        spool.seek(0)
        cleanup.pop_all()
        return spool


class OutputWriter:
    """Writes the files of one command, each completely or not at all.

    An existing file is replaced only with `force`. One of `inputs` (`-` is standard input), or a
    file that this writer wrote, is never replaced. Each file is committed inside `signal_guard`.
    """

    def __init__(
        self,
        *,
        force: bool = False,
        inputs: Iterable[str | Path] = (),
        signal_guard: Callable[[], AbstractContextManager[None]] = nullcontext,
    ) -> None:
        self._force = force
        self._signal_guard = signal_guard
        self._input_ids = set[FileId]()
        self._output_ids = set[FileId | None]()
        self.protect_inputs(inputs)

    def protect_inputs(self, paths: Iterable[str | Path]) -> None:
        """Add `paths` to the inputs, which are never replaced."""
        self._input_ids.update(file_id for path in paths if (file_id := _get_file_id(path)))

    def check_path(self, path: Path) -> None:
        """Raise `InputError` if `write_file` would refuse `path`, so a command can fail early."""
        if path.is_dir():
            raise InputError(f"{path} is a directory; expected a file")
        if _is_stream(path) or not os.path.lexists(path):
            return
        file_id = _get_file_id(path.absolute())
        if file_id in self._input_ids:
            raise InputError(f"{path} is an input of this command; choose another output path")
        if file_id in self._output_ids:
            raise InputError(f"{path} is the same file as another output of this command")
        if not self._force:
            raise _build_exists_error(path)

    def write_file(self, path: Path, text: str | Iterable[str]) -> None:
        """Write `text` as UTF-8, gzipped if `path` ends in `.gz`. May raise `InputError`."""
        self.check_path(path)
        with spool_text(text, compress=path.suffix.lower() == ".gz") as spool:
            try:
                if _is_stream(path):
                    with path.open("wb") as stream:
                        shutil.copyfileobj(spool, stream)
                    return
                path.parent.mkdir(parents=True, exist_ok=True)
                with self._signal_guard():
                    self._commit_file(path, spool)
            except OSError as error:
                raise InputError(f"cannot write {path}: {error.strerror}") from None
        self._output_ids.add(_get_file_id(path.absolute()))

    def _commit_file(self, path: Path, content: IO[bytes]) -> None:
        target = path.resolve()
        temporary = target.with_name(f".dcverify-{secrets.token_hex(8)}.tmp")
        try:
            with temporary.open("xb") as file:
                shutil.copyfileobj(content, file)
            if not self._force:
                path.touch(exist_ok=False)  # O_EXCL: claims the name atomically.
            elif target.exists():
                shutil.copymode(target, temporary)
            temporary.replace(target)
        except FileExistsError:
            raise _build_exists_error(path) from None
        finally:
            temporary.unlink(missing_ok=True)


class OutputDirectory:
    """An output directory in which no name is allocated twice, on any file system."""

    def __init__(self, root: Path, writer: OutputWriter) -> None:
        if root.exists() and not root.is_dir():
            raise InputError(f"{root} is a file; expected a directory")
        self.root = root
        self.writer = writer
        self._name_counts = Counter[str]()

    def allocate_name(self, name: str) -> str:
        """Return `name`, with `~2`, `~3` and so on appended if it is already allocated."""
        key = unicodedata.normalize("NFC", name).casefold()
        self._name_counts[key] += 1
        count = self._name_counts[key]
        return name if count == 1 else self.allocate_name(f"{name}~{count}")

    def save_file(self, name: str, suffix: str, text: str) -> None:
        self.writer.write_file(self.root / f"{self.allocate_name(name)}.{suffix}", text)


def _build_exists_error(path: Path) -> InputError:
    return InputError(f"{path} already exists; use --force to replace it")


def _is_stream(path: Path) -> bool:
    """Return whether `path` is a pipe or a character device, which has no content to replace."""
    return path.is_fifo() or path.is_char_device()


def _get_file_id(path: str | Path) -> FileId | None:
    """Return the device and inode, which all the paths of one file share."""
    try:
        status = os.fstat(sys.stdin.fileno()) if path == "-" and sys.stdin else Path(path).stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino
