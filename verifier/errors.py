"""The exception raised for invalid input."""


class InputError(ValueError):
    """Invalid input. The message states the cause in terms that a user understands."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line

    def __reduce__(self) -> tuple[type, tuple[str, int | None]]:
        return InputError, (str(self), self.line)

    def add_location(self, source: str) -> InputError:
        """Return a copy of this error with `source` and the line number before the message."""
        location = f"{source}:{self.line}" if self.line else source
        return InputError(f"{location}: {self}", self.line)
