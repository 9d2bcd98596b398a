"""A SQLite database's files: who may serve and write them, and whether they are still there."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from kalooki.service.ports import StorageError
from kalooki.words import Message

LOCK_SECONDS = 2


class SqliteFiles:
    def __init__(self, path: Path) -> None:
        self._path = path.resolve()
        self._server_lock, self._write_lock = (
            FileLock(f"{self._path}-{name}.lock", LOCK_SECONDS, thread_local=False)
            for name in ("server", "write")
        )
        self._identities: dict[Path, tuple[int, int] | None] = {}

    def lock_for_server(self, if_taken: str = "hosting.in-use") -> None:
        """Servers keep tables in memory, and two on one file would not hear of each other."""
        self._acquire(self._server_lock, if_taken)

    def close(self) -> None:
        self._server_lock.release()

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Keeps out other processes' writes, such as those of `kalooki prune`.

        SQLite's own write lock is released before the checkpoint that follows a commit. Before
        3.51.3, another connection's commit at that moment can be lost (the WAL-reset bug).
        """
        self._acquire(self._write_lock, "hosting.locked")
        try:
            self.check()
            yield
            self.check()
        finally:
            self._write_lock.release()

    def note_identities(self) -> None:
        """Note which files are open, for `check`."""
        files = (Path(f"{self._path}{ending}") for ending in ("", "-wal", "-shm"))
        self._identities = {file: _identity(file) for file in files}

    def check(self) -> None:
        """SQLite goes on committing to a deleted file, and all that is lost when it closes."""
        for file, identity in self._identities.items():
            if _identity(file) != identity:
                raise StorageError(Message("hosting.deleted", name=str(file)))

    def _acquire(self, lock: FileLock, if_taken: str) -> None:
        try:
            lock.acquire(poll_interval=0.002)
        except Timeout:
            raise StorageError(Message(if_taken, name=str(self._path))) from None
        except OSError as error:
            cause = error.strerror or str(error)
            raise StorageError(
                Message("hosting.failed", name=lock.lock_file, cause=cause)
            ) from None


def _identity(file: Path) -> tuple[int, int] | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino
