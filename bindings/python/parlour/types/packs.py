# Generated from the Rust types by `cargo run -p generate`.
from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypeAlias, TypedDict
from . import diagnostic as _diagnostic
from . import sudoku as _sudoku


class Credits(TypedDict):
    """Dublin Core properties, each with its values."""

    contributor: NotRequired[list[str]]
    coverage: NotRequired[list[str]]
    creator: NotRequired[list[str]]
    date: NotRequired[list[str]]
    description: NotRequired[list[str]]
    format: NotRequired[list[str]]
    identifier: NotRequired[list[str]]
    language: NotRequired[list[str]]
    publisher: NotRequired[list[str]]
    relation: NotRequired[list[str]]
    rights: NotRequired[list[str]]
    source: NotRequired[list[str]]
    subject: NotRequired[list[str]]
    title: NotRequired[list[str]]
    type: NotRequired[list[str]]


class Puzzle(TypedDict):
    """One puzzle of a pack."""

    grid: _sudoku.Grid
    """The clues."""
    rating: _sudoku.Rating | None
    """The rating of its group, if the pack gives one."""
    credits: Credits
    """Who made this puzzle, where the pack credits it apart."""


class Pack(TypedDict):
    """A whole pack in memory."""

    puzzles: list[Puzzle]
    """The puzzles, in the order in which they are played."""
    credits: Credits
    """Who made the pack."""


class GeneratedPack(TypedDict):
    """A `Generation` that is a pack too, for a frontend that keeps the puzzles in memory."""

    ok: bool
    """Whether all went well."""
    puzzles: list[Puzzle]
    """The puzzles, in the order in which they are played."""
    credits: Credits
    """Who made the pack."""
    seed: int
    """The seed that gives them again."""
    attempts: int
    """The work done: each puzzle dug, whatever its rating, and each step of a search."""
    histogram: _sudoku.Histogram
    """How many have each rating."""
    excluded: int
    """How many puzzles were dropped because they were excluded."""
    error: NotRequired[_diagnostic.FileDiagnostic]
    """The first failure."""


class Example(TypedDict):
    """A small pack that shows a rule."""

    name: str
    """The file's name."""
    text: str
    """Its content."""


class Rule(TypedDict):
    """One kind of problem that a pack can have."""

    code: str
    """The code of its diagnostics. A code is never reused."""
    severity: _diagnostic.Severity
    """Whether breaking it makes a pack invalid."""
    deep: bool
    """Whether only a deep check applies it."""
    summary: str
    """The rule in one sentence."""
    explanation: str
    """What counts as breaking it, why that matters, and what to do."""
    wrong: Example | None
    """A pack that breaks it; a rule for archives has none."""
    right: Example | None
    """The same file, fixed."""
    action: NotRequired[_diagnostic.Action]
    """The step that helps, if the library has one."""


Format: TypeAlias = Literal["spp", "lines", "sdm", "grid", "sdk", "ss", "sdx", "csv", "json", "opensudoku", "ksudoku", "hodoku", "xml", "fpuzzles", "sudokupad", "ipuz", "solo", "gnome", "libresudoku", "xlsx", "ods", "links"]
"""A way to store puzzles."""


class Found(TypedDict):
    """A puzzle, and where it stands in its file."""

    grid: _sudoku.Grid
    """The clues."""
    rating: _sudoku.Rating | None
    """The rating of its group, if the pack gives one."""
    credits: Credits
    """Who made this puzzle, where the pack credits it apart."""
    number: int
    """Its position among the file's puzzles, from 1. Rejected ones count."""
    line: int
    """The line, from 1. LF, CRLF and a lone CR each end a line."""
    column: int
    """The column, from 1, counted in characters."""


class Contents(TypedDict):
    """All that a file holds. Its puzzles have the right shape, and have not been solved."""

    format: Format
    """The file's format."""
    puzzles: list[Found]
    """Its puzzles, in their order."""
    credits: Credits
    """The credits of the whole file."""
    diagnostics: list[_diagnostic.Diagnostic]
    """An error for each puzzle that was rejected, and the warnings."""


Service: TypeAlias = Literal["kdp", "lulu", "ingram", "other"]
"""A printer of paperbacks."""


class Binding(TypedDict):
    """The measures of a book, in inches."""

    service: Service
    """Whose rules it meets."""
    trim: list[float]
    """The width and height of a page."""
    inside_margin: float
    """The margin next to the spine."""
    spine_text: bool
    """Whether that cover has the title on its spine."""
    cover: NotRequired[list[float]]
    """The width and height of the cover with its bleed, if one was written."""
    spine: NotRequired[float]
    """The width of the spine, unless only the printer knows it."""


class Printed(TypedDict):
    """What a booklet or a book came to."""

    puzzles: int
    """How many puzzles it holds."""
    pages: int
    """How many pages it has. A booklet's cover counts, and a book's does not."""
    per_page: int
    """How many puzzles share a page."""
    language: str
    """The tag of the language of its headings and rules."""
    warnings: list[_diagnostic.Diagnostic]
    """Where it is not as was asked: `text-shortened`, `unknown-language` and `no-level`."""
    book: NotRequired[Binding]
    """A book's measures."""


class RowVerdict(TypedDict):
    """What checking one row came to. In a file that is no table, each puzzle is a row."""

    line: int
    """The line on which it starts, or its row in a sheet."""
    puzzle: int | None
    """Its puzzle's number in the file, unless it holds none."""
    ok: bool
    """Whether it holds a puzzle that has no error."""
    verdict: str
    """The code of its first error, or else of its first warning, or else `valid`."""


class PackReport(TypedDict):
    """What checking one file came to. A damaged archive is a pack with one error."""

    path: str
    """The file's name. A pack in an archive has its installed name under the archive's."""
    format: Format
    """The format that it was checked as."""
    ok: bool
    """Whether it is valid."""
    puzzles: int
    """Its puzzles, valid or not."""
    errors: int
    """How many errors it has."""
    warnings: int
    """How many warnings it has."""
    diagnostics: list[_diagnostic.Diagnostic]
    """Its problems in the order of the file, up to the limit."""
    rows: NotRequired[list[RowVerdict]]
    """For a file that is no pack, the verdict of each row up to the limit."""


class FormatInfo(TypedDict):
    """What a menu of formats shows."""

    name: Format
    """The format."""
    description: str
    """What a message calls such a file, with its article."""
    writable: bool
    """Whether it is written as well as read."""


class Location(TypedDict):
    """Where a puzzle stands in its text, so that an editor can show it. A faulty puzzle has one too."""

    number: int
    """Its position among the file's puzzles, from 1."""
    line: int
    """The line, from 1. LF, CRLF and a lone CR each end a line."""
    column: int
    """The column, from 1, counted in characters."""
    grid: _sudoku.Grid | None
    """Its clues, if they can be read."""
    rating: _sudoku.Rating | None
    """The rating that the file gives it."""
    length: NotRequired[int]
    """The characters of its cells, if they stand there as one word. It is 81 unless the puzzle is faulty."""


class Inspection(TypedDict):
    """What is wrong with a text, and where its puzzles stand."""

    format: FormatInfo | None
    """Its format, unless nothing in it tells."""
    is_pack: bool
    """Whether it is a pack, or was meant as one."""
    puzzles: list[Location]
    """Each puzzle in order, the faulty ones too."""
    credits: Credits
    """The credits of the whole text."""
    errors: int
    """How many errors it has."""
    warnings: int
    """How many warnings it has."""
    diagnostics: list[_diagnostic.Diagnostic]
    """The errors and then the warnings, each up to the limit."""


class NamedPack(TypedDict):
    """A pack, with the name of its file."""

    name: str
    """Such as `Acme-Easy.spp`, without its folder or archive."""
    puzzles: list[Puzzle]
    """The puzzles, in the order in which they are played."""
    credits: Credits
    """Who made the pack."""


class NamedText(TypedDict):
    """A file as text."""

    name: str
    """Its name, without its folder or archive. That of a workbook now ends in `.csv`."""
    text: str
    """Its text, ready to be saved as UTF-8: an XML declaration now says so."""


class FileFormat(TypedDict):
    """A file that was read."""

    path: str
    """Its name."""
    format: Format
    """The format that it was read as."""


class Overview(TypedDict):
    """What files hold, found without solving their puzzles."""

    files: list[FileFormat]
    """The files that hold puzzles."""
    puzzles: int
    """How many puzzles they have."""
    ratings: dict[str, int]
    """How many have each rating."""
    unrated: int
    """How many have no rating."""
    fewest_clues: int
    """The fewest clues in a puzzle."""
    most_clues: int
    """The most clues in a puzzle."""
    mean_clues: float
    """The mean number of clues."""
    credits: Credits
    """The credits on which all the files agree."""
    credited_puzzles: int
    """How many puzzles have credits of their own."""
    levels: NotRequired[dict[str, str]]
    """The publisher's own name for each rating that has one, from the first pack that gives it."""


class Formatted(TypedDict):
    """What the standard layout does to a pack."""

    changed: bool
    """Whether any byte differs."""
    mended: int
    """How many problems it fixes."""


Property: TypeAlias = Literal["title", "creator", "contributor", "publisher", "date", "rights", "description", "source", "language", "identifier", "subject", "type", "format", "relation", "coverage"]
"""One of the fifteen Dublin Core properties."""


class Dropped(TypedDict):
    """The ratings and credits that a file was given, and does not hold."""

    ratings: int
    """How many puzzles lost their rating."""
    credits: list[Property]
    """Each property of which a value was lost."""
    levels: NotRequired[list[str]]
    """The names of publishers' own levels that were lost, though the ratings stayed."""


class Conversion(TypedDict):
    """What a conversion came to."""

    format: Format
    """The format of the output."""
    files: list[FileFormat]
    """The files that were read."""
    read: int
    """The puzzles met, valid or not."""
    written: int
    """Those in the output."""
    faulty: int
    """Those in the output that are faulty, each beside its verdict."""
    rejected: int
    """Those left out."""
    ratings: list[_sudoku.Rating] | None
    """The lowest and the highest rating in the output."""
    credits: Credits
    """The credits that the files give to all their puzzles alike."""
    dropped: Dropped
    """The ratings and credits that the output has no room for."""


class Added(TypedDict):
    """What adding puzzles came to."""

    added: int
    """The new puzzles."""
    repeated: int
    """Those that were there already, perhaps in disguise."""
    rejected: int
    """Those that are faulty."""
    puzzles: int
    """The puzzles that the pack holds with the new ones."""
    moved_credits: list[Property]
    """The pack's credits that do not hold for the new puzzles, and so move to each old one."""


class Volume(TypedDict):
    """One pack of a `Collection`."""

    name: str
    """Its file name, such as `Acme-Easy-1.spp`."""
    rating: _sudoku.Rating
    """The rating of all its puzzles."""
    level: str
    """The name of their level."""
    puzzles: int
    """How many puzzles it holds."""


class LevelTotals(TypedDict):
    """What became of the puzzles of one level."""

    name: str
    """The level's name."""
    wanted: int | None
    """How many were to ship, unless all were."""
    shipped: int
    """How many are in a pack."""
    saved: int
    """How many wait for a later edition."""


class Built(TypedDict):
    """What a build came to."""

    ok: bool
    """Whether all went well."""
    read: int
    """The puzzles met, valid or not."""
    shipped: int
    """Those in a pack."""
    saved: int
    """Those that wait for a later edition, since their level is full or they fit none."""
    rejected: int
    """Those that are faulty."""
    repeated: int
    """Those that came before, perhaps in disguise."""
    held_back: int
    """Those that were excluded."""
    volumes: list[Volume]
    """The packs, easiest first."""
    levels: list[LevelTotals]
    """What became of each level's puzzles, easiest first."""
    no_level: int
    """How many of the saved puzzles fit no level."""
    carried: int
    """How many puzzles came from earlier builds in the folder, and are not among the inputs."""
    passed_over: list[str]
    """The files that hold no puzzle."""
    same_solution: int
    """How many shipped puzzles have the solution of an earlier or excluded one."""
    rerated: int
    """How many shipped puzzles have another rating than their file gave them."""
    own_credits: dict[str, int]
    """For each author, licence or the like in the options, how many shipped puzzles keep another of their own."""
    conflicting_credits: int
    """How many repeats name another author or licence than the copy that ships."""
    packs: list[str]
    """The names of the packs, or their paths once they are saved."""
    package: str | None
    """The path of the archive that was saved with them."""
    report: str
    """The name or path of the table of every puzzle's fate."""
    rest: str | None
    """The name or path of the file of the saved puzzles, if there is any."""
    record: str | None
    """The name or path of an edition's record of its puzzles, which later editions leave out."""
    removed: list[str]
    """The files of an earlier build that were removed."""
    error: NotRequired[_diagnostic.FileDiagnostic]
    """The first failure."""


class Rewritten(TypedDict):
    """A pack that was to get our ratings."""

    path: str
    """Its name."""
    changed: int
    """How many ratings changed."""


class Ratings(TypedDict):
    """What rating came to."""

    ok: bool
    """Whether all went well."""
    histogram: _sudoku.Histogram
    """How many puzzles have each rating."""
    error: NotRequired[_diagnostic.FileDiagnostic]
    """The first failure."""
    written: NotRequired[list[Rewritten]]
    """The packs that were to get the ratings."""


class RatedPuzzle(TypedDict):
    """A puzzle of a file, with its grade."""

    path: str
    """Its file."""
    puzzle: _sudoku.Grid
    """Its clues."""
    rating: _sudoku.Rating
    """The level from 1 to 10, which follows from `ladder` and `effort`."""
    ladder: float
    """The hardest step that the puzzle needs, on Sudoku Explainer's scale: 1.0 or more, in tenths."""
    effort: float
    """An estimate of the seconds that a person takes, in tenths."""
    hardest: _sudoku.Technique
    """The technique of the hardest step. `Technique::Trial` means that the puzzle is beyond the ladder."""
    number: int
    """Its position among the file's puzzles, from 1."""
    line: int
    """The line, from 1. LF, CRLF and a lone CR each end a line."""
    column: int
    """The column, from 1, counted in characters."""
    stated: NotRequired[_sudoku.Rating]
    """The rating that the file gives it."""
    steps: NotRequired[list[_sudoku.Step]]
    """The way through it, if that was asked for."""


class Fixes(TypedDict):
    """What fixing one pack came to."""

    fixed: int
    """How many problems were fixed."""
    unsafe_fixes: list[str]
    """What each unsafe fix did. Puzzles have the numbers that they had before."""
    moved_from: NotRequired[int]
    """The first position that holds another puzzle now, since repeats were dropped. Players resume by position."""


class Removal(TypedDict):
    """What removing puzzles came to."""

    removed: int
    """How many puzzles were removed."""
    puzzles: int
    """How many the pack holds now."""
    moved: int
    """How many of those have a lower number than before. Players resume by that number."""
    moved_from: int | None
    """The first number that now belongs to another puzzle, if any does."""


class Replaced(TypedDict):
    """What replacing a puzzle came to. No puzzle's number changes."""

    number: int
    """The number of the puzzle."""
    puzzles: int
    """How many puzzles the pack holds."""
    puzzle: _sudoku.Grid
    """The new clues."""
    old_puzzle: _sudoku.Grid | None
    """The old clues, if they could be read."""
    rating: _sudoku.Rating | None
    """The new puzzle's rating."""
    old_rating: _sudoku.Rating | None
    """The old puzzle's rating."""
    is_correction: bool
    """Whether it is the old puzzle with a few clues changed, and so keeps its credits and rating."""
    credits_removed: bool
    """Whether the old puzzle had credits of its own, which went with it."""
    moved_credits: list[Property]
    """The pack's credits that do not hold for the new puzzle, and so move to each other one."""


class Selected(TypedDict):
    """What selecting puzzles came to."""

    puzzles: int
    """How many puzzles the files hold."""
    format: Format
    """The format of the output."""
    files: list[FileFormat]
    """The files that were read."""
    read: int
    """The puzzles met, valid or not."""
    written: int
    """Those in the output."""
    faulty: int
    """Those in the output that are faulty, each beside its verdict."""
    rejected: int
    """Those left out."""
    ratings: list[_sudoku.Rating] | None
    """The lowest and the highest rating in the output."""
    credits: Credits
    """The credits that the files give to all their puzzles alike."""
    dropped: Dropped
    """The ratings and credits that the output has no room for."""


class Comparison(TypedDict):
    """How many differences of each kind two editions have."""

    ok: bool
    """Whether they have none."""
    old_puzzles: int
    """The puzzles of the old edition."""
    new_puzzles: int
    """The puzzles of the new edition."""
    added: int
    """Puzzles that only the new edition has."""
    removed: int
    """Puzzles that only the old edition has."""
    moved: int
    """Puzzles that have left their places among the others."""
    changed: int
    """Puzzles with other clues."""
    rerated: int
    """Puzzles with other ratings."""
    credits: int
    """Properties with other values, for the whole edition or for one puzzle."""
    renumbered: int
    """Puzzles that have another number, whether they moved or only shifted. Players resume by that number."""


class DifferenceRemoved(TypedDict):
    """Only the old edition has this puzzle."""

    kind: Literal["removed"]
    old: int
    puzzle: _sudoku.Grid | None


class DifferenceAdded(TypedDict):
    """Only the new edition has this puzzle."""

    kind: Literal["added"]
    new: int
    puzzle: _sudoku.Grid | None


class DifferenceMoved(TypedDict):
    """The puzzle has left its place among the others. One that only shifts with its neighbours has not."""

    kind: Literal["moved"]
    old: int
    new: int


DifferenceChanged = TypedDict("DifferenceChanged", {
    "kind": Literal["changed"],
    "old": int,
    "new": int,
    "from": _sudoku.Grid | None,
    "to": _sudoku.Grid | None,
    "cells": list[_sudoku.Cell],
})
"""The puzzle has other clues in these `cells`, and keeps most."""


DifferenceRerated = TypedDict("DifferenceRerated", {
    "kind": Literal["rerated"],
    "old": int,
    "new": int,
    "from": _sudoku.Rating | None,
    "to": _sudoku.Rating | None,
})
"""The puzzle has another rating."""


DifferenceCredits = TypedDict("DifferenceCredits", {
    "kind": Literal["credits"],
    "old": int | None,
    "new": int | None,
    "property": Property,
    "from": list[str],
    "to": list[str],
})
"""A property has other values for the puzzle, or with no numbers for the whole edition."""


Difference: TypeAlias = DifferenceRemoved | DifferenceAdded | DifferenceMoved | DifferenceChanged | DifferenceRerated | DifferenceCredits
"""One way in which two editions differ. `old` and `new` are a puzzle's numbers in them, counted from 1. Clues that cannot be read are `null`."""


PictureFormat: TypeAlias = Literal["svg", "png", "pdf"]
"""A kind of picture file."""


class Drawn(TypedDict):
    """One picture of a `Drawing`."""

    path: str
    """A name for its file, such as `puzzle-007.svg`; or its path, once it is on the disk."""
    number: int
    """The number of its puzzle."""
    puzzle: _sudoku.Grid
    """The clues."""
    rating: _sudoku.Rating | None
    """The rating that the file gives the puzzle."""
    credits: Credits
    """All the credits that cover the puzzle."""
    step: NotRequired[int]
    """The number of the step that it shows."""
    technique: NotRequired[_sudoku.Technique]
    """That step's technique."""
    text: NotRequired[str]
    """That step's sentence, for a caption."""


class Drawing(TypedDict):
    """Pictures that are ready to be written."""

    format: PictureFormat
    """Their format."""
    pictures: list[Drawn]
    """In the order of their puzzles. There is at least one."""
    rejected: int
    """How many faulty puzzles were left out."""


class FeedDay(TypedDict):
    """One day of a feed."""

    date: str
    """The day."""
    puzzle: _sudoku.Grid
    """The clues of its puzzle."""
    rating: _sudoku.Rating
    """The rating that the puzzle's file gave it, or else ours."""
    credits: Credits
    """All the credits that cover the puzzle."""
    picture: str
    """The name of the puzzle's picture."""
    previous_solution: str | None
    """The name of the picture of the previous day's solution, if that day is in the feed."""


class Feed(TypedDict):
    """The days of a feed that are ready to be written."""

    format: PictureFormat
    """The format of the pictures."""
    days: list[FeedDay]
    """The days from the start on. There is at least one."""
    kept: int
    """How many of them were published before, and keep their puzzles."""
    replaced: int
    """How many of them were published before, and have other puzzles now."""
    next: str
    """The day after the last, which has the last solution."""
    left_over: list[int]
    """The numbers of the puzzles that no day has."""
    used_before: list[int]
    """The numbers of those that other days of the feed have already."""
    repeated: list[int]
    """The numbers of those that were left out as repeats."""
    rejected: int
    """How many faulty puzzles were left out."""


class NewCredits(TypedDict):
    """Dublin Core properties, each with its values."""

    contributor: NotRequired[Sequence[str]]
    coverage: NotRequired[Sequence[str]]
    creator: NotRequired[Sequence[str]]
    date: NotRequired[Sequence[str]]
    description: NotRequired[Sequence[str]]
    format: NotRequired[Sequence[str]]
    identifier: NotRequired[Sequence[str]]
    language: NotRequired[Sequence[str]]
    publisher: NotRequired[Sequence[str]]
    relation: NotRequired[Sequence[str]]
    rights: NotRequired[Sequence[str]]
    source: NotRequired[Sequence[str]]
    subject: NotRequired[Sequence[str]]
    title: NotRequired[Sequence[str]]
    type: NotRequired[Sequence[str]]


class NewPuzzle(TypedDict):
    """One puzzle of a pack."""

    grid: _sudoku.Grid
    """The clues."""
    credits: NotRequired[NewCredits]
    """Who made this puzzle, where the pack credits it apart."""
    rating: NotRequired[_sudoku.Rating | None]
    """The rating of its group, if the pack gives one."""


class NewPack(TypedDict):
    """A whole pack in memory."""

    puzzles: Sequence[NewPuzzle]
    """The puzzles, in the order in which they are played."""
    credits: NotRequired[NewCredits]
    """Who made the pack."""


class Changes(TypedDict):
    """What a rewrite changes. Puzzles are counted from 1."""

    append: NotRequired[Sequence[NewPuzzle]]
    """Puzzles to add after the last one."""
    credits: NotRequired[Mapping[str, Sequence[str]]]
    """The pack's credits. Each property given is replaced, and an empty list removes it."""
    encoding: NotRequired[_diagnostic.Encoding]
    """The encoding of a pack that does not state its own."""
    grids: NotRequired[Mapping[int, _sudoku.Grid]]
    """Other clues, by the puzzle's number."""
    puzzle_credits: NotRequired[Mapping[int, Mapping[str, Sequence[str]]]]
    """The same for single puzzles, by their numbers."""
    ratings: NotRequired[Sequence[_sudoku.Rating | None]]
    """A rating for each puzzle in turn; `null` keeps its own."""


class ReadOptions(TypedDict):
    """How to read a file whose content does not say enough."""

    encoding: NotRequired[_diagnostic.Encoding]
    """The encoding of a file that has neither a byte order mark nor an XML declaration."""
    format: NotRequired[Format | None]
    """The format to take the file for, in place of the one that its content shows."""


class ValidateOptions(TypedDict):
    """How packs are checked."""

    all_fixes: NotRequired[bool]
    """Whether to work out the deferred fixes too, which is much slower and holds each pack in memory."""
    allow: NotRequired[Sequence[str]]
    """The codes of the warnings to leave out."""
    any_format: NotRequired[bool]
    """Whether a file is checked row by row if it is in another format and its name does not end in `.spp`. Otherwise it is a pack with one error."""
    deep: NotRequired[bool]
    """Whether to look for equivalent puzzles and shared solutions, and to rate each puzzle, which is much slower."""
    encoding: NotRequired[_diagnostic.Encoding]
    """The encoding of such a file, and of the names in an archive. A pack must state its own, unless it is UTF-8."""
    limit: NotRequired[int | None]
    """How many errors, how many warnings and how many rows the report lists for each file. By default it lists all."""
    strict: NotRequired[bool]
    """Whether a warning other than `same-solution` makes a pack invalid."""
    threads: NotRequired[int]
    """How many threads solve; 0 means one for each core. The results do not depend on it."""


Column: TypeAlias = Literal["solution", "verdict", "rating"]
"""A column that a conversion can add to CSV output."""


Site: TypeAlias = str
"""The address of a copy of parlour's site."""


class ConvertOptions(TypedDict):
    """How files are converted. The default writes a pack."""

    add_columns: NotRequired[Sequence[Column]]
    """The columns to add to CSV output. With `verdict` among them, faulty rows stay and are no failure."""
    check: NotRequired[bool]
    """Whether to solve each puzzle though the output is no pack. A pack's puzzles always are."""
    encoding: NotRequired[_diagnostic.Encoding]
    """The encoding of a file that does not state its own."""
    from_: NotRequired[Format | None]
    """The format to read, if the content should not decide."""
    keep_columns: NotRequired[bool]
    """Whether CSV output has the rows and columns of the one input, which must be CSV or a list of lines."""
    plain: NotRequired[bool]
    """Whether a pack has its credits in comments, for the oldest readers."""
    rating: NotRequired[_sudoku.Rating | None]
    """The rating of every puzzle. Without it each keeps its own, and in a pack one that has none gets ours."""
    site: NotRequired[Site | None]
    """The copy of parlour's site that links lead to. Without it they lead to SudokuPad."""
    skip_invalid: NotRequired[bool]
    """Whether to leave faulty puzzles out, rather than fail."""
    threads: NotRequired[int]
    """How many threads solve; 0 means one for each core. The output does not depend on it."""
    to: NotRequired[Format]
    """The format to write."""


class AddOptions(TypedDict):
    """How puzzles are added to a pack."""

    credits: NotRequired[NewCredits]
    """Credits for the new puzzles. A puzzle's own values for a property come first."""
    encoding: NotRequired[_diagnostic.Encoding]
    """The encoding of a file that does not state its own."""
    from_: NotRequired[Format | None]
    """The format to read, if the content should not decide."""
    numbers_as_in_pack: NotRequired[bool]
    """Whether messages number the puzzles on from the pack's last, as suits one that is typed."""
    rating: NotRequired[_sudoku.Rating | None]
    """The rating of the new puzzles. By default it is that of the pack's last puzzle; in a pack that has none, each gets its stated rating or else ours."""
    skip_invalid: NotRequired[bool]
    """Whether to leave faulty puzzles out, rather than fail."""
    threads: NotRequired[int]
    """How many threads solve; 0 means one for each core."""


class BuildOptions(TypedDict):
    """How packs are built. The publisher must be set."""

    credits: NotRequired[NewCredits]
    """Credits for the packs. A title is followed by each pack's level and number. A puzzle that has its own values for a property, such as an author or a licence, keeps those instead."""
    edition: NotRequired[str | None]
    """The edition's name, such as `February`. It goes into the names of the files, the titles and the installer."""
    encoding: NotRequired[_diagnostic.Encoding]
    """The encoding of a file that does not state its own."""
    levels: NotRequired[_sudoku.Levels | None]
    """The publisher's own levels, in place of our ratings and their names."""
    per_level: NotRequired[int | None]
    """The most puzzles of each level to ship, whatever `levels` say. The rest are saved."""
    per_pack: NotRequired[int]
    """The most puzzles in one pack; by default 1,000."""
    plain: NotRequired[bool]
    """Whether the packs have their credits in comments, for the oldest readers."""
    publisher: NotRequired[str]
    """Who publishes the packs. Their names start with it."""
    strict: NotRequired[bool]
    """Whether a faulty puzzle stops the build, rather than being left out."""
    threads: NotRequired[int]
    """How many threads solve and rate; 0 means one for each core. The packs do not depend on it."""


class RateOptions(TypedDict):
    """How puzzles are rated."""

    encoding: NotRequired[_diagnostic.Encoding]
    """The encoding of a file that does not state its own."""
    from_: NotRequired[Format | None]
    """The format to read, if the content should not decide."""
    only: NotRequired[int | None]
    """The number of the one puzzle to rate in each file, counted from 1. By default all are rated."""
    steps: NotRequired[bool]
    """Whether to give each puzzle's steps too."""
    threads: NotRequired[int]
    """How many threads to work on; 0 means one for each core."""


Language: TypeAlias = str
"""A built-in language's tag or name, such as `de`, or the text of a language file."""


Paper: TypeAlias = str
"""`a4`, `a5`, `letter`, or a width and height such as `6x9` or `170x240mm`."""


PerPage: TypeAlias = Literal[1, 2, 4, 6]
"""How many puzzles share a page."""


class BookletOptions(TypedDict):
    """How the pages of a booklet or a book are laid out."""

    cover: NotRequired[bool]
    """Whether a cover and a page of contents and credits come first, as they do by default. A book needs them."""
    language: NotRequired[Language | None]
    """The language of headings and rules. By default that of the credits, or else English."""
    large_print: NotRequired[bool]
    """Whether all type is bold, without serifs, and of at least 18 points."""
    levels: NotRequired[_sudoku.Levels | None]
    """The publisher's own levels, which then name and rate each puzzle."""
    paper: NotRequired[Paper]
    """The size of a page; A4 by default."""
    per_page: NotRequired[PerPage | None]
    """How many puzzles share a page. By default as many as leave room to write, up to four."""
    solutions: NotRequired[bool]
    """Whether the solutions come last, as they do by default."""


class PrintOptions(TypedDict):
    """How files become a booklet or a book."""

    encoding: NotRequired[_diagnostic.Encoding]
    """The encoding of a file that does not state its own."""
    from_: NotRequired[Format | None]
    """The format to read, if the content should not decide."""
    layout: NotRequired[BookletOptions]
    """How the pages are laid out."""
    skip_invalid: NotRequired[bool]
    """Whether to leave faulty puzzles out, rather than fail."""
    threads: NotRequired[int]
    """How many threads solve and rate; 0 means one for each core."""
    title: NotRequired[str | None]
    """Its title. By default that of the series or the credits, or else the name of the only file."""


Length: TypeAlias = str
"""Such as `0.45in` or `11.4mm`. A bare number is in inches."""


Stock: TypeAlias = Literal["white", "cream", "standard-colour", "premium-colour"]
"""The kind of paper inside a book."""


class BookOptions(TypedDict):
    """Who prints a book, and on what."""

    service: NotRequired[Service]
    """Whose rules the book must meet; KDP's by default."""
    spine: NotRequired[Length | None]
    """The width of the spine, in place of the one that follows from the service, the stock and the pages."""
    stock: NotRequired[Stock]
    """The kind of paper; white by default."""


class FixOptions(TypedDict):
    """What a `Fixer` may change. Start from the default, and set what you need."""

    allow: NotRequired[Sequence[str]]
    """The codes of the warnings to leave as they are."""
    threads: NotRequired[int]
    """How many threads solve; 0 means one for each core. The results do not depend on it."""
    unsafe_fixes: NotRequired[bool]
    """Whether to apply the unsafe fixes too, which add and correct clues and drop repeats."""


class ReplaceOptions(TypedDict):
    """How a puzzle is replaced."""

    credits: NotRequired[NewCredits]
    """Credits for the new puzzle. Its own values for a property come first."""
    encoding: NotRequired[_diagnostic.Encoding]
    """The encoding of a file that does not state its own."""
    from_: NotRequired[Format | None]
    """The format of the new puzzle's file, if the content should not decide."""
    rating: NotRequired[_sudoku.Rating | None]
    """The new puzzle's rating. By default it is the one that its file states; or else the old puzzle's, unless this is another puzzle and our rating of it is 3 or more away, which it then gets."""


PuzzleList: TypeAlias = str
"""Puzzle numbers and ranges, counted from 1, such as `2,4-9`. `20-` runs to the last puzzle."""


class FilterRatings(TypedDict):
    start: _sudoku.Rating
    end: _sudoku.Rating


class Filter(TypedDict):
    """Which puzzles to take. A puzzle must meet every condition that is set, so the default takes all."""

    clues: NotRequired[_sudoku.ClueRange | None]
    """How many clues a puzzle has."""
    limit: NotRequired[int | None]
    """How many puzzles to take at most, from the first that meet the other conditions."""
    puzzles: NotRequired[PuzzleList | None]
    """Their numbers, counted from 1 through all the files."""
    ratings: NotRequired[FilterRatings | None]
    """The rating that a puzzle's file gives it, or else ours."""
    techniques: NotRequired[Sequence[_sudoku.Technique]]
    """The techniques of which one must be that of a puzzle's hardest step. If there are none, any will do."""


PuzzleChoice = TypedDict("PuzzleChoice", {
    "encoding": NotRequired[_diagnostic.Encoding],
    "from": NotRequired[Format | None],
    "puzzles": NotRequired[PuzzleList | None],
    "skip_invalid": NotRequired[bool],
})
"""Which puzzles of some files are drawn."""


Size: TypeAlias = str
"""The side of a picture, such as `600px`, `80mm`, `8.5cm` or `3.25in`."""


class PictureOptions(TypedDict):
    """How a picture is drawn."""

    dpi: NotRequired[int | None]
    """Pixels to the inch. By default 300 for a size on paper, and 96 for one in pixels."""
    format: NotRequired[PictureFormat]
    """The kind of file; SVG by default."""
    grey: NotRequired[bool]
    """Whether a step is marked in grey. Puzzles and solutions never have colour."""
    size: NotRequired[Size]
    """Its side; 10 cm by default."""


class SubjectStep(TypedDict):
    """The step with this number, from 1."""

    step: int


Subject: TypeAlias = Literal["puzzle", "unchecked-puzzle", "solution", "hardest-step", "all-steps"] | SubjectStep
"""What is drawn of each puzzle."""


class DrawOptions(TypedDict):
    """How files become pictures."""

    choice: NotRequired[PuzzleChoice]
    """Which puzzles are drawn."""
    picture: NotRequired[PictureOptions]
    """The format and size."""
    subject: NotRequired[Subject]
    """What is drawn of each."""
    threads: NotRequired[int]
    """How many threads to work on; 0 leaves it to the library."""


class FeedPictures(TypedDict):
    """How a feed's pictures are drawn. What is left open is as in the feed that it continues, or else as for any picture."""

    dpi: NotRequired[int | None]
    """Pixels to the inch."""
    format: NotRequired[PictureFormat | None]
    """The kind of file. A feed has only one."""
    size: NotRequired[Size | None]
    """The side of each."""


class FeedOptions(TypedDict):
    """How files become a feed."""

    choice: NotRequired[PuzzleChoice]
    """Which puzzles may be used."""
    days: NotRequired[int | None]
    """How many days to fill. By default the feed runs until every puzzle is used."""
    picture: NotRequired[FeedPictures]
    """The format and size of the pictures."""
    replace: NotRequired[bool]
    """Whether a published day may lose its puzzle, if that is none of these."""
    threads: NotRequired[int]
    """How many threads to work on; 0 leaves it to the library."""
