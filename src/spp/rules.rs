//! Each rule for a pack, declared once. docs/rules.md is made from this table.

use serde::Serialize;

use crate::diagnostic::{Action, Code, Diagnostic, Severity};
use crate::words::{nearest, quoted};
use crate::{Error, Result};

/// A rating this far from ours is reported.
pub(crate) const FAR_RATING: u8 = 3;

/// One kind of problem that a pack can have.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Rule {
    /// The code of its diagnostics. A code is never reused.
    pub code: &'static str,
    #[serde(skip)]
    kind: Code,
    /// Whether breaking it makes a pack invalid.
    pub severity: Severity,
    /// Whether only a deep check applies it.
    pub deep: bool,
    /// The rule in one sentence.
    pub summary: &'static str,
    /// What counts as breaking it, why that matters, and what to do.
    pub explanation: &'static str,
    /// The step that helps, if the library has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub action: Option<Action>,
    /// A pack that breaks it; a rule for archives has none.
    pub wrong: Option<Example>,
    /// The same file, fixed.
    pub right: Option<Example>,
}

/// A small pack that shows a rule.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Example {
    /// The file's name.
    pub name: &'static str,
    /// Its content.
    pub text: &'static str,
}

impl Rule {
    /// Every rule, errors first.
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        ALL.iter().copied()
    }

    /// The rule whose code is `code`, in any letter case.
    ///
    /// # Errors
    /// `usage`, with the nearest code, if there is none.
    pub fn named(code: &str) -> Result<&'static Self> {
        Self::all().find(|rule| rule.code.eq_ignore_ascii_case(code)).ok_or_else(|| {
            let containing =
                || Self::all().map(|rule| rule.code).find(|known| code.len() > 3 && known.contains(code));
            let error = Error::usage(format!("no rule has the code {}", quoted(code)));
            match nearest(code, Self::all().map(|rule| rule.code)).or_else(containing) {
                Some(meant) => error.with_help(format!("did you mean `{meant}`?")),
                None => {
                    error.suggesting(Action::ListRules, "the manual has the codes that are not about packs")
                }
            }
        })
    }

    pub(crate) fn report(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(self.severity, self.kind, message)
    }
}

macro_rules! optional {
    () => {
        None
    };
    ($value:expr) => {
        Some($value)
    };
}

macro_rules! rules {
    ($($name:ident: $severity:ident $code:ident $(=> $action:ident)?, deep: $deep:literal,
       $summary:literal, $explanation:literal $(, wrong: $wrong:expr, right: $right:expr)?;)*) => {
        $(pub(crate) static $name: Rule = Rule {
            code: Code::$code.name(),
            kind: Code::$code,
            severity: Severity::$severity,
            deep: $deep,
            summary: $summary,
            explanation: $explanation,
            action: optional!($(Action::$action)?),
            wrong: optional!($($wrong)?),
            right: optional!($($right)?),
        };)*
        static ALL: &[&Rule] = &[$(&$name),*];
    };
}

const fn file(text: &'static str) -> Example {
    Example { name: "Acme-Easy.spp", text }
}

/// A root element around lines.
macro_rules! pack {
    ($($line:expr),*) => { concat!("<puzzlePack>\n", $("   ", $line, "\n",)* "</puzzlePack>\n") };
}

/// A group with the given attributes around puzzles.
macro_rules! group {
    ($attributes:literal $(, $cells:expr)*) => {
        concat!("<puzzles", $attributes, ">\n", $("      <puzzle>", $cells, "</puzzle>\n",)* "   </puzzles>")
    };
}

/// A pack of one group, rated 1.
macro_rules! holding {
    ($($cells:expr),*) => { file(pack!(group!(r#" rating="1""# $(, $cells)*))) };
}

/// A valid puzzle whose first row is given, if another is wanted.
macro_rules! first {
    () => {
        first!(".65..7.4.")
    };
    ($row:literal) => {
        concat!($row, "7.41....9.92..6..7.4.2.3.966.95.48.221.7.9.5.8..4..96.4....57.8.5.6..42.")
    };
}

macro_rules! second {
    () => {
        "..5.4.6..7.4.83..56891.7..4.7.594.83.........91.278.5.3..8.95474..73.8.1..7.1.2.."
    };
}

macro_rules! credited {
    ($date:literal) => {
        file(pack!(
            group!(r#" rating="1""#, first!()),
            r#"<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:dc="http://purl.org/dc/elements/1.1/">"#,
            concat!(r#"   <rdf:Description rdf:about=""><dc:date>"#, $date, "</dc:date></rdf:Description>"),
            "</rdf:RDF>"
        ))
    };
}

const VALID: Example = holding!(first!());
const VALID_PAIR: Example = holding!(first!(), second!());

rules! {
    XML_SYNTAX: Error XmlSyntax => Convert, deep: false,
    "The file must be well-formed XML.",
    "No XML reader opens a file that breaks XML's grammar. The usual causes are a missing or misspelled end tag, \
     curly quotes from a word processor, line numbers pasted with the text, a bare `&`, a file that was cut off, \
     and a file in another format. Such a file can be converted to a pack.",
    wrong: file(pack!(group!(" rating=“1”", first!()))), right: VALID;

    MERGE_CONFLICT: Error MergeConflict, deep: false,
    "A pack must hold no markers of a merge conflict.",
    "Version control writes `<<<<<<<`, `=======` and `>>>>>>>` around the lines that two people have changed in \
     different ways. Keep the lines that you want, and delete the markers. The puzzles of both sides are checked, \
     but nothing after the first marker is fixed, since only you know which side is right.",
    wrong: file(concat!(
        "<puzzlePack>\n   <puzzles rating=\"1\">\n<<<<<<< HEAD\n      <puzzle>", first!(), "</puzzle>\n=======\n      <puzzle>",
        second!(), "</puzzle>\n>>>>>>> winter\n   </puzzles>\n</puzzlePack>\n"
    )),
    right: VALID_PAIR;

    ENCODING: Error Encoding, deep: false,
    "The bytes must be in the encoding that the file declares.",
    "A file with no declaration and no byte order mark is UTF-8. An editor that saves as ANSI writes letters such \
     as `é` in bytes that UTF-8 does not have. Save the file as UTF-8, or declare what it really is, such as \
     `windows-1252`.",
    wrong: file(concat!("<?xml version=\"1.0\" encoding=\"utf-16\"?>\n", pack!(group!(r#" rating="1""#, first!())))),
    right: file(concat!("<?xml version=\"1.0\" encoding=\"utf-8\"?>\n", pack!(group!(r#" rating="1""#, first!()))));

    WRONG_ROOT: Error WrongRoot => Convert, deep: false,
    "The root element must be `<puzzlePack>`.",
    "Letter case matters in XML. If the file is another program's XML, convert it to a pack.",
    wrong: file(concat!("<puzzlepack>\n   ", group!(r#" rating="1""#, first!()), "\n</puzzlepack>\n")), right: VALID;

    MISPLACED_ELEMENT: Error MisplacedElement, deep: false,
    "`<puzzlePack>` holds `<puzzles>` groups, a group holds `<puzzle>` elements, and a puzzle holds only its cells.",
    "A game would miss a puzzle that stands anywhere else, has a misspelled tag, or has no tag at all. Such a \
     puzzle is still checked where that is possible.",
    wrong: file(pack!(concat!("<puzzle>", first!(), "</puzzle>"))), right: VALID;

    NO_PUZZLES: Error NoPuzzles, deep: false,
    "A pack must hold at least one puzzle.",
    "The game's manual requires it. An archive or a folder with no pack in it is reported in the same way.",
    wrong: file(pack!()), right: VALID;

    WRONG_EXTENSION: Error WrongExtension, deep: false,
    "A pack's file name must end in `.spp`.",
    "The game's manual requires it; letter case is free. Windows hides known extensions, so a file that shows as \
     `Easy.spp` may really be `Easy.spp.txt`, and such a file counts among a folder's packs. Standard input has no \
     name to check.",
    wrong: Example { name: "Acme-Easy.spp.txt", ..VALID }, right: VALID;

    BAD_RATING: Error BadRating, deep: false,
    "A rating is a whole number from 1 (easiest) to 10.",
    "The number is the publisher's choice.",
    wrong: file(pack!(group!(r#" rating="easy""#, first!()))), right: VALID;

    PUZZLE_LENGTH: Error PuzzleLength, deep: false,
    "A puzzle has 81 characters.",
    "They run row by row from the top left, and empty cells count. White space is not counted, and has a warning \
     of its own.",
    wrong: holding!(first!("65..7.4.")), right: VALID;

    PUZZLE_CHARACTER: Error PuzzleCharacter => Fix, deep: false,
    "A cell is `1` to `9` for a clue, or `.` if it is empty.",
    "Many programs write `0` for an empty cell, and word processors join three dots into `…`. Each has only one \
     meaning, so the puzzle is still checked.",
    wrong: holding!(first!("065007040")), right: VALID;

    CLUE_CLASH: Error ClueClash, deep: false,
    "No digit may be given twice in a row, a column or a box.",
    "One of the marked clues is usually a typing slip, or has slid into the next cell.",
    wrong: holding!(first!(".65..7.46")), right: VALID;

    NO_SOLUTION: Error NoSolution, deep: false,
    "A puzzle must have a solution.",
    "No two clues clash, yet the grid cannot be completed, so at least one clue is wrong. For the first few such \
     puzzles, the help names the clues whose removal would leave a solution.",
    wrong: holding!(first!("165..7.4.")), right: VALID;

    MULTIPLE_SOLUTIONS: Error MultipleSolutions, deep: false,
    "A puzzle must have only one solution.",
    "Otherwise a player has to guess, and a game may refuse a right answer. The message names a cell in which two \
     solutions differ. Add a clue there, and check again: there may be more than two.",
    wrong: holding!(first!(".65..7...")), right: VALID;

    LIMIT_EXCEEDED: Error LimitExceeded, deep: false,
    "A pack must stay within the limits that keep reading it quick and safe.",
    "Nesting, the length of a name, an id, a text or a tag, and what an archive expands to each have a limit, which \
     the message names. Entities may not be defined, and nothing is ever fetched. The number of puzzles has no limit.",
    wrong: file(concat!("<!DOCTYPE puzzlePack [<!ENTITY level \"1\">]>\n", pack!(group!(r#" rating="&level;""#, first!())))),
    right: VALID;

    DAMAGED_ARCHIVE: Error DamagedArchive, deep: false,
    "A cabinet or zip must be whole, and agree with itself.",
    "It is cut off, a checksum is wrong, or an installer's lists contradict its members. Get it again, or make it \
     again.";

    UNSUPPORTED_ARCHIVE: Error UnsupportedArchive, deep: false,
    "An archive must be stored or deflated, in one piece and without a password.",
    "Cabinets packed with LZX or Quantum, split archives and encrypted zips cannot be read here. Unpack it with the \
     program that made it, and check the folder.";

    UNSAFE_NAME: Error UnsafeName, deep: false,
    "Each name in an archive must stay inside the folder that it is unpacked to.",
    "A name that climbs out with `..` or starts at a drive or the root could overwrite other files, so the whole \
     archive is refused.";

    MISSING_RATING: Warning MissingRating => Rate, deep: false,
    "Each group should have a rating.",
    "Players choose packs by it.",
    wrong: file(pack!(group!("", first!()))), right: VALID;

    MIXED_RATINGS: Warning MixedRatings => Build, deep: false,
    "A pack should hold a single level.",
    "The game's manual advises it. It is reported once for each pack.",
    wrong: file(pack!(group!(r#" rating="1""#, first!()), group!(r#" rating="2""#, second!()))), right: VALID_PAIR;

    NAME_LACKS_DIFFICULTY: Warning NameLacksDifficulty, deep: false,
    "A pack's file name should say how hard it is.",
    "The game's manual advises it. The usual words count, such as Easy, Medium, Hard, Expert and Fiendish, in \
     English, German, French, Spanish, Italian, Portuguese and Dutch; so does a number after Level or Rating.",
    wrong: Example { name: "Acme.spp", ..VALID }, right: VALID;

    EMPTY_GROUP: Warning EmptyGroup, deep: false,
    "A group should hold a puzzle.",
    "An empty one is usually left over from editing.",
    wrong: file(pack!(group!(r#" rating="1""#, first!()), r#"<puzzles rating="1"/>"#)), right: VALID;

    PUZZLE_WHITESPACE: Warning PuzzleWhitespace => Fix, deep: false,
    "A puzzle should have no spaces or line breaks in or around it.",
    "A game may count them as cells. The puzzle is checked without them.",
    wrong: holding!(concat!(" ", first!())), right: VALID;

    DUPLICATE_PUZZLE: Warning DuplicatePuzzle, deep: false,
    "A puzzle should not appear twice.",
    "All files of one run count together, so a whole series can be checked at once. The message points to the \
     first appearance.",
    wrong: holding!(first!(), first!()), right: VALID_PAIR;

    UNKNOWN_ELEMENT: Warning UnknownElement, deep: false,
    "A pack should hold only its three elements and credits.",
    "Another element is kept when the pack is rewritten, but the game may not expect it. A comment is safe.",
    wrong: file(pack!("<draft/>", group!(r#" rating="1""#, first!()))),
    right: file(pack!("<!-- draft -->", group!(r#" rating="1""#, first!())));

    UNKNOWN_ATTRIBUTE: Warning UnknownAttribute, deep: false,
    "The only attributes should be a group's `rating` and a puzzle's `id`.",
    "Another attribute is kept when the pack is rewritten, but the game may not expect it. Declarations of prefixes, \
     `xml:` attributes and a schema's location pass without a warning.",
    wrong: file(pack!(group!(r#" rating="1" theme="winter""#, first!()))), right: VALID;

    BAD_CREDITS: Warning BadCredits => EditCredits, deep: false,
    "Credits should be Dublin Core in RDF/XML.",
    "A date is `YYYY`, `YYYY-MM` or `YYYY-MM-DD`, a language is a tag such as `de-CH`, and no value holds markup. \
     Each prefix is declared. A puzzle's `id` is unique and starts with a letter, and each credited id belongs to a \
     puzzle.",
    wrong: credited!("9/3/2024"), right: credited!("2024-03-09");

    EQUIVALENT_PUZZLE: Warning EquivalentPuzzle => Build, deep: true,
    "A puzzle should not be another one in disguise.",
    "Turning a grid, shuffling its rows, columns or bands, and swapping its digits leave the solving just the same.",
    wrong: holding!(first!(), ".24..6.5.8.75....4.69..4..8.5.9.7.122.84.59.669.3.2.4.7..6..29.9....14.7.4.7..56."), right: VALID_PAIR;

    SAME_SOLUTION: Warning SameSolution, deep: true,
    "Two puzzles should not have the same solution.",
    "Their clues differ, but a player who has solved one can copy the other, and a booklet prints the same answer \
     twice. All files of one run count together. They are still two puzzles, so a build reports them and ships \
     both, and this warning alone does not fail a strict check.",
    wrong: holding!(first!(), first!("365..7.4.")), right: VALID_PAIR;

    RATING_MISMATCH: Warning RatingMismatch => Rate, deep: true,
    "A rating should be near the puzzle's difficulty.",
    "It is reported when the group's rating is 3 or more away from the puzzle's own. No standard exists, so a \
     publisher with a scale of their own may allow this warning.",
    wrong: file(pack!(group!(r#" rating="9""#, first!()))), right: VALID;
}
