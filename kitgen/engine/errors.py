"""What an engine raises."""


class Refused(Exception):
    """The move breaks `rule`."""

    def __init__(self, rule: str, message: str) -> None:
        super().__init__(rule, message)
        self.rule = rule
        self.message = message

    def __str__(self) -> str:
        return self.message


class Malformed(Refused):
    """The text is no move of this game. `rule` is the one that says what a turn may be."""


class Impossible(Exception):
    """No game can stand in this position. `rule` is the one that it contradicts, where one does."""

    def __init__(self, message: str, rule: str | None = None) -> None:
        super().__init__(message, rule)
        self.message = message
        self.rule = rule

    def __str__(self) -> str:
        return self.message
