# Generated from the Rust types by `cargo run -p generate`.
from collections.abc import Sequence
from typing import Literal, NotRequired, TypeAlias, TypedDict
from . import diagnostic as _diagnostic
from . import decks as _decks


Order: TypeAlias = Literal["lowest", "highest"]
"""Which values rank first."""


Unit: TypeAlias = str
"""What a table's values measure: a time, or a count of points, turns or anything else."""


class Settings(TypedDict):
    """The game that a table is for, and how it ranks."""

    game: str
    """The game's name."""
    category: str | None
    """A board size, level or pack. Tables of different categories don't mix."""
    order: Order
    """Which values rank first."""
    unit: Unit
    """What the values measure."""
    top: int
    """How many places are shown. The table keeps every entry."""


EntryId: TypeAlias = str
"""The name of an entry in every copy of its table."""


class Added(TypedDict):
    """Where a new score landed."""

    id: EntryId
    """The new entry."""
    rank: int
    """Its place among all entries, from 1."""
    in_top: bool
    """Whether that is one of the places shown."""
    personal_best: bool
    """Whether the player has no entry that ranks ahead of it."""


Date: TypeAlias = str
"""ISO 8601: a day, a local time, or a time with its zone."""


class Row(TypedDict):
    """One line of the `Standings`."""

    rank: int
    """The place, from 1."""
    id: EntryId
    """The entry's name in every copy of the table."""
    player: str | None
    """Who played, if that is known."""
    value: float
    """A count, or a time."""
    unit: str
    """What the value counts, such as `points`. A time is in `milliseconds`, or in Python in `seconds`."""
    date: Date | None
    """When it was played, if that is known."""
    text: str
    """The value for display, written like those of the other rows."""
    verified: bool
    """Whether the entry's record has just been replayed, gave this value, and is no copy of another's."""
    hints: int | None
    """The hints that a game of Sudoku used, if its record replays."""
    highlighted: bool
    """Whether this is the entry that the view marks."""
    signer: _decks.Player | None
    """Who signed the entry, if its signature holds. Anyone can issue a registration, so mind the `standing`."""
    broken_signature: bool
    """Whether the entry has a signature that does not hold."""


class Standings(TypedDict):
    """A table as a `View` shows it."""

    game: str
    """The game's name."""
    category: str | None
    """A board size, level or pack."""
    order: Order
    """Which values rank first."""
    unit: str
    """What the entries' values count, such as `points`. A time is in `milliseconds`, or in Python in `seconds`."""
    top: int
    """How many places are shown."""
    total: int
    """How many entries the view chooses from."""
    removed: int
    """How many entries the table has removed."""
    entries: list[Row]
    """The entries shown, best first."""


class Marked(TypedDict):
    """What a removal or a restoration did."""

    id: EntryId
    """Its name in every copy of the table."""
    player: str | None
    """Who played, if that is known."""
    value: float
    """A count, or a time."""
    unit: str
    """What the value counts, such as `points`. A time is in `milliseconds`, or in Python in `seconds`."""
    text: str
    """The result for display."""
    date: Date | None
    """When it was played, if that is known."""
    entries: int
    """How many entries the table shows now."""
    local_only: bool
    """Whether tables that merge this one will not follow, since this is unsigned and overrules a signature."""


ChangeKind: TypeAlias = Literal["removed", "restored", "changed", "copy", "disputed", "removal-refused", "restoration-refused"]
"""A kind of `Change`."""


class Change(TypedDict):
    """What a merge did to one entry."""

    change: ChangeKind
    """The kind of change."""
    message: str
    """The same in words, to follow the entry's name."""
    id: EntryId
    """Its name in every copy of the table."""
    player: str | None
    """Who played, if that is known."""
    value: float
    """A count, or a time."""
    unit: str
    """What the value counts, such as `points`. A time is in `milliseconds`, or in Python in `seconds`."""
    text: str
    """The result for display."""
    date: Date | None
    """When it was played, if that is known."""


class Merged(TypedDict):
    """What a merge did."""

    entries: int
    """How many entries the union shows."""
    added: int
    """How many of those are new to the table."""
    changes: list[Change]
    """Each entry that the merge hid, brought back or changed, and each removal or restoration that it refused."""


ImportFormat: TypeAlias = Literal["4digits", "gnome", "gnome-history", "kde", "csv"]
"""A kind of score file that can be imported."""


class Imported(TypedDict):
    """What an import did."""

    format: ImportFormat
    """The file's format."""
    added: int
    """How many results are new."""
    known: int
    """How many were in the table already, or are removed there."""
    skipped: int
    """How many lines could not be read."""
    diagnostics: list[_diagnostic.Diagnostic]
    """A warning for each of those lines, and for anything else that was left out or is in doubt, up to 10,000."""


class Audit(TypedDict):
    """What checking every entry of a table found."""

    game: str
    """The table's game."""
    entries: int
    """How many entries there are."""
    verified: int
    """How many of them their records bear out."""
    signed: int
    """How many have a signature that holds."""
    diagnostics: list[_diagnostic.Diagnostic]
    """An error for each record or signature that does not hold, and a warning for each signer whose issuer is not trusted. An entry with neither a record nor a signature is no fault."""


class LeagueRow(TypedDict):
    """One player's season."""

    rank: int
    """The place, from 1. Equal totals share it."""
    player: str
    """The name, as the player spelled it last."""
    value: float
    """A count, or a time."""
    unit: str
    """What the value counts, such as `points`. A time is in `milliseconds`, or in Python in `seconds`."""
    text: str
    """The total for display, written like those of the other rows."""
    games: int
    """How many of the player's results fall in the season."""
    counted: int
    """How many rounds, or results, went into the total."""
    wins: int | None
    """How many rounds the player won, alone or not. A league of best results has no rounds."""


class League(TypedDict):
    """A season's players, ranked across tables and dates."""

    title: str
    """The season's name."""
    summary: str
    """What was counted, in words: `4 players, 12 results, 7 Mar 2031 to 21 Mar 2031`."""
    scoring: str
    """How it was scored, in words."""
    heading: str
    """What the totals are: `Points`, `Best 3`."""
    players: list[LeagueRow]
    """The players, best first."""
    diagnostics: list[_diagnostic.Diagnostic]
    """A warning for whatever was left out or joined."""


class PartialSettings(TypedDict):
    """Settings of which any may be missing: what a user has typed, or what a foreign file tells."""

    category: NotRequired[str | None]
    """The category. An empty one says that there is none."""
    game: NotRequired[str | None]
    """The game's name."""
    order: NotRequired[Order | None]
    """Which values rank first."""
    top: NotRequired[int | None]
    """How many places are shown."""
    unit: NotRequired[Unit | None]
    """What the values measure."""


class View(TypedDict):
    """Which entries to show. The default is the table's top places."""

    all: NotRequired[bool]
    """Every place, not only the top ones."""
    best_per_player: NotRequired[bool]
    """Only each player's best entry. Ranks then count players."""
    highlight: NotRequired[EntryId | None]
    """An entry to mark, such as the one just added. It is shown after the top places if it is not among them."""
    removed: NotRequired[bool]
    """The removed entries in place of the others."""


DateOrder: TypeAlias = Literal["day-first", "month-first"]
"""How to read a date such as `03/04/2031`."""


DecimalMark: TypeAlias = Literal["point", "comma"]
"""What stands between a number's whole part and its fraction."""


EqualRows: TypeAlias = Literal["new", "known"]
"""What a row is that equals a result from another file."""


class ImportOptions(TypedDict):
    """What to tell an import that the file may leave open."""

    date_column: NotRequired[str | None]
    """CSV: the heading of the dates' column."""
    date_order: NotRequired[DateOrder | None]
    """CSV: how to read `03/04/2031`."""
    decimal_mark: NotRequired[DecimalMark | None]
    """CSV: how to read `1,234`."""
    encoding: NotRequired[_diagnostic.Encoding]
    """The encoding of a file that has no byte order mark."""
    equal_rows: NotRequired[EqualRows | None]
    """Settles whether rows that equal earlier results are new, where the files do not."""
    file_name: NotRequired[str | None]
    """The file's name without its folder. It tells two files with equal undated rows apart, and is a GNOME file's category."""
    format: NotRequired[ImportFormat | None]
    """The file's format, if its content is not to decide."""
    group: NotRequired[str | None]
    """Which of a file's categories to take, if not the table's own. `*` takes every row of a CSV file."""
    player_column: NotRequired[str | None]
    """CSV: the heading of the players' column."""
    value_column: NotRequired[str | None]
    """CSV: the heading of the values' column."""


ExportFormat: TypeAlias = Literal["4digits", "csv", "markdown", "html"]
"""A form in which a table can be exported."""


class Alias(TypedDict):
    """Another name under which someone has played. As text it is `Annie=Ann`."""

    alias: str
    """The name in a table."""
    player: str
    """The name in the league."""


Round: TypeAlias = Literal["table", "month", "week", "day", "game"]
"""The results of one table that compete with each other for places."""


class LeagueOptions(TypedDict):
    """How a season is scored. By default each table is a round, whose first eight places earn points."""

    aliases: NotRequired[Sequence[Alias]]
    """Other names under which people have played."""
    best: NotRequired[int | None]
    """Ranks by the sum of each player's best so many results, and not by points."""
    points: NotRequired[Sequence[int] | None]
    """The points for first place, second place and so on; by default 10, 8, 6, 5, 4, 3, 2, 1."""
    round: NotRequired[Round]
    """Which results compete with each other for those places."""
    since: NotRequired[Date | None]
    """The first day that counts."""
    title: NotRequired[str | None]
    """The season's name; by default its games."""
    until: NotRequired[Date | None]
    """The last day that counts."""
