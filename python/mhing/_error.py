"""The one exception."""

Row = int | tuple[int, ...] | None


class Error(ValueError):
    """Bad input. The message names the value at fault, and may be reworded."""

    __module__ = "mhing"

    kind: str
    """For programs, such as `hand-size`. The kinds are those of the command, C and JavaScript, and more may come."""
    row: Row
    """In a batch, the index of the first bad row: a tuple if the rows have several dimensions."""

    def __init__(self, message: str = "", kind: str = "request", row: Row = None) -> None:
        super().__init__(message)
        self.kind, self.row = kind, row
