# Generated from the Rust types by `cargo run -p generate`.
from typing import Literal, TypeAlias, TypedDict


Seat: TypeAlias = Literal[1, 2, 3, 4]
"""A player's place at a game."""


Ending: TypeAlias = Literal["won", "lost", "drawn", "surrendered", "slam"]
"""What ended a game."""


Unit: TypeAlias = Literal["seconds", "points", "shots", "turns"]
"""What a game's scores count."""


class Score(TypedDict):
    """One seat's result, as a score table takes it."""

    seat: Seat
    """Whose result it is."""
    player: str | None
    """That player's name, in a game that knows names."""
    value: float
    """The result. In every game the lowest is best."""
    unit: Unit
    """What the value counts."""


class Outcome(TypedDict):
    """How a game ended."""

    winners: list[Seat]
    """Who won. Nobody has after a draw, or when a lone player loses."""
    ending: Ending
    """What ended it, for a frontend that words the result itself."""
    summary: str
    """The result as a phrase, such as `won with 3 guesses in 96.3 s`."""
    category: str | None
    """The options that set this game's table apart from others, such as a board's size."""
    scores: list[Score]
    """The results that may enter a score table, best first. A lost or surrendered game has none."""


class Replay(TypedDict):
    """What the rules make of a record. Nothing in it is taken on the record's word but the time and the names."""

    game: Literal["4digits", "pig", "planefight", "sudoku", "tralihs"]
    """The game's name: `4digits`, `pig`, `planefight`, `sudoku` or `tralihs`."""
    outcome: Outcome | None
    """How it ended, or `None` if it is unfinished."""
    unit: Unit
    """What the outcome's values count."""
    hints: int | None
    """How many hints were used, in a game that gives them."""
    record: str
    """The record as the engine writes it, without any field that the engine does not know."""


Seed: TypeAlias = str | int
"""256 secret bits as 64 hexadecimal digits, or a number for a game that is to be repeated."""
