//! Checks packs against every rule.

mod chunks;
mod known;
mod listed;
mod name;
mod repeats;
mod solutions;
mod sources;

use std::collections::HashMap;
use std::fmt;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::chunks::{CheckedChunk, ChunkChecker, DeepDigests};
pub(crate) use self::known::KnownPuzzles;
pub(crate) use self::listed::Listed;
pub(crate) use self::repeats::{Digest, Digester, Repeats};
pub(crate) use self::solutions::name_suspects;
pub(crate) use self::solutions::{InvalidPuzzle, only_solution, why_invalid};
use super::chunk::{Chunk, Item, Note, PuzzleSource, Subject};
use super::parser::{Parser, USUAL_CHUNK};
use super::{Credits, Location, Rule, rules};
use crate::diagnostic::{Action, Code, DeferredFix, Diagnostic, EXPLANATIONS, Severity};
use crate::sudoku::Solver;
use crate::support::pipeline;
use crate::words::printable;
use crate::{Error, Result};

/// Rating is slow enough that small chunks share it out better.
const DEEP_CHUNK: usize = 128;
/// How many puzzles with no solution get a search for their wrong clue, in one run.
const SEARCHES_FOR_WRONG_CLUES: u32 = 20;

/// Everything that is wrong with the pack in `bytes`, in the order of the file.
///
/// ```
/// let found = parlour::spp::validate(br#"<puzzlePack><puzzles rating="11"/></puzzlePack>"#);
/// let codes: Vec<_> = found.iter().map(|diagnostic| diagnostic.code).collect();
/// assert_eq!(codes, ["bad-rating", "empty-group", "no-puzzles"]);
/// ```
pub fn validate(bytes: &[u8]) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    let checked = Validator::default().check(None, bytes, |diagnostic| {
        found.push(diagnostic);
        Ok(())
    });
    found.extend(checked.err().map(Error::into_diagnostic));
    found
}

/// How a [`Validator`] checks. Start from the default, and set what you need.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CheckOptions {
    /// Whether a warning other than `same-solution` makes a pack invalid.
    pub strict: bool,
    /// Whether to look for equivalent puzzles and shared solutions, and to rate each puzzle, which is much slower.
    pub deep: bool,
    /// The codes of the warnings to leave out.
    pub allow: Vec<String>,
    /// How many threads solve; 0 means one for each core. The results do not depend on it.
    pub threads: usize,
    /// Whether to work out the deferred fixes too, which is much slower and holds each pack in memory.
    pub all_fixes: bool,
    /// Whether to gather `Summary::locations`.
    #[serde(skip)]
    pub(crate) locate: bool,
    /// The puzzles that need no solving, unless the check is deep. It adds to them.
    #[serde(skip)]
    pub(crate) known: Option<Arc<KnownPuzzles>>,
}

/// What checking one pack came to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Summary {
    /// Whether it has no error and, in a strict check, no warning but `same-solution`.
    pub ok: bool,
    /// Its puzzles, valid or not.
    pub puzzles: u64,
    /// The errors reported.
    pub errors: u64,
    /// The warnings reported.
    pub warnings: u64,
    /// The pack's own credits.
    #[serde(skip)]
    pub credits: Credits,
    /// Whether the pack or any puzzle is credited.
    #[serde(skip)]
    pub has_credits: bool,
    /// Where each puzzle stands, if the options ask for that.
    #[serde(skip)]
    pub(crate) locations: Vec<Location>,
    /// Whether a puzzle has an `id`.
    #[serde(skip)]
    pub(crate) has_ids: bool,
}

/// Checks packs of any size, and remembers their puzzles to find repeats between them.
#[derive(Default)]
pub struct Validator {
    options: CheckOptions,
    repeats: Repeats<Origin>,
    /// The same for normal forms. It takes the digests of `repeats`.
    equivalents: Repeats<Origin>,
    /// And for solutions.
    solutions: Repeats<Origin>,
    /// Each file so far, with the number of puzzles before it.
    files: Vec<(u64, String)>,
    puzzles: u64,
    /// How many puzzles of the last pack repeat one of each file, by that file's index.
    repeats_by_file: HashMap<usize, u64>,
    wrong_clue_searches: u32,
}

/// With the type of reader that all jobs share, so that it is compiled once.
type AnyParser<'a> = Parser<Box<dyn Read + 'a>>;
type Report<'a> = &'a mut dyn FnMut(Diagnostic) -> Result<()>;

/// Where a puzzle was. Its halves saturate, far beyond what the index can hold.
#[derive(Clone, Copy)]
struct Origin {
    /// Counted through all files.
    puzzle: u32,
    line: u32,
}

impl Validator {
    /// A validator that has seen no puzzle yet.
    ///
    /// # Errors
    /// `usage` if a code to allow is not that of a warning.
    pub fn new(options: CheckOptions) -> Result<Self> {
        for code in &options.allow {
            let other = EXPLANATIONS.iter().find(|other| other.code == code).map(|other| other.severity);
            if other.map_or_else(|| Rule::named(code).map(|rule| rule.severity), Ok)? == Severity::Error {
                let help = "only warnings can be allowed";
                return Err(Error::usage(format!("`{code}` is an error, so it cannot be allowed"))
                    .suggesting(Action::ListRules, help));
            }
        }
        Ok(Self { options, ..Self::default() })
    }

    pub(super) fn allows(&self, code: &str) -> bool {
        is_among(code, &self.options.allow)
    }

    fn rates(&self) -> bool {
        self.options.deep && !self.allows(Code::RatingMismatch.name())
    }

    fn checker(&self) -> ChunkChecker {
        let deep = self.options.deep;
        let known = self.options.known.clone().filter(|_| !deep);
        ChunkChecker {
            solver: Solver::new(),
            digester: self.repeats.digester(),
            known,
            deep,
            rates: self.rates(),
        }
    }

    fn chunk_size(&self) -> usize {
        if self.rates() { DEEP_CHUNK } else { USUAL_CHUNK }
    }

    /// Whether most of the last pack repeats earlier ones, or it repeats most of one, as a pack and its backup do.
    pub(super) fn last_pack_has_a_copy(&self) -> bool {
        let size =
            |file: usize| self.files.get(file + 1).map_or(self.puzzles, |next| next.0) - self.files[file].0;
        let Some(last) = self.files.len().checked_sub(1) else { return false };
        let others = || self.repeats_by_file.iter().filter(|&(&file, _)| file != last);
        let is_most = |shared: u64, file| shared > 1 && 2 * shared > size(file);
        is_most(others().map(|(_, shared)| shared).sum(), last)
            || others().any(|(&file, &shared)| is_most(shared, file))
    }

    /// Forgets the puzzles of the last pack, which is about to be checked again.
    pub(super) fn forget_last_pack(&mut self) {
        let Some((before, _)) = self.files.pop() else { return };
        self.puzzles = before;
        for index in [&mut self.repeats, &mut self.equivalents, &mut self.solutions] {
            index.forget_while(|origin| u64::from(origin.puzzle) > before);
        }
    }

    fn check_parsed(
        &mut self,
        name: Option<&Path>,
        mut parser: AnyParser,
        report: Report,
    ) -> Result<Summary> {
        self.repeats_by_file.clear();
        let label = name.map_or("an earlier input".into(), Path::to_string_lossy);
        self.files.push((self.puzzles, printable(&label).into_owned()));
        let (mut reporter, checker) = (Reporter::new(&self.options, report), self.checker());
        let work = |chunk: std::io::Result<Chunk>| chunk.map(|chunk| checker.check(chunk));
        let mut name = name;
        let outcome = pipeline::in_order(self.options.threads, parser.by_ref(), work, |checked| {
            let checked = checked?;
            // The advice on the name waits for the first puzzle, whose level it offers.
            if let Some(name) = name.take() {
                let rating = checked.chunk.puzzles.first().and_then(|puzzle| puzzle.rating);
                name::check(name, rating, &checked.chunk.own_levels)
                    .into_iter()
                    .try_for_each(|diagnostic| reporter.add(diagnostic))?;
            }
            self.deliver(checked, &mut reporter)
        });
        self.puzzles += parser.puzzles;
        outcome?;
        Ok(Summary { has_ids: !parser.ids.is_empty(), ..reporter.finish(parser.puzzles) })
    }

    /// Reports a chunk's diagnostics in the order of the file, and adds those that depend on earlier puzzles.
    fn deliver(&mut self, mut checked: CheckedChunk, reporter: &mut Reporter) -> Result<()> {
        // A deep check needs to know the exact repeats even if it does not report them.
        if self.options.deep || !reporter.allows(Code::DuplicatePuzzle.name()) {
            self.find_repeats(&mut checked, reporter);
        }
        let CheckedChunk { mut chunk, mut diagnostics, .. } = checked;
        if diagnostics.is_empty() && chunk.notes.is_empty() && !self.options.locate {
            return Ok(());
        }
        diagnostics.sort_by_key(|(index, _)| *index);
        let mut diagnostics = diagnostics.into_iter().peekable();
        chunk.for_each(|_, item| match item {
            Item::Puzzle(index, grid, puzzle) => {
                if self.options.locate {
                    reporter.summary.locations.push(puzzle.location(grid));
                }
                while let Some((_, mut diagnostic)) = diagnostics.next_if(|(of, _)| *of == index) {
                    if diagnostic.code == Code::NoSolution
                        && self.wrong_clue_searches < SEARCHES_FOR_WRONG_CLUES
                    {
                        self.wrong_clue_searches += 1;
                        name_suspects(&Solver::new(), grid, &mut diagnostic);
                    }
                    reporter.add(diagnostic)?;
                }
                Ok(())
            }
            Item::Note(Note::Diagnostic(problem)) => reporter.add(problem.diagnostic),
            Item::Note(Note::Credit { about, property, value }) => {
                reporter.summary.has_credits = true;
                if about == Subject::Pack {
                    reporter.summary.credits.add(property, &value);
                }
                Ok(())
            }
            Item::Note(Note::Unreadable(location)) => {
                reporter.summary.locations.extend(self.options.locate.then_some(*location));
                Ok(())
            }
            Item::Note(Note::Markup(_)) => Ok(()),
        })
    }

    /// Remembers the puzzles of a chunk, and adds a diagnostic for each that repeats an earlier one.
    fn find_repeats(&mut self, checked: &mut CheckedChunk, reporter: &Reporter) {
        let CheckedChunk { chunk, digests, deep_digests, diagnostics } = checked;
        self.repeats.prepare(digests.iter().copied());
        self.equivalents.prepare(deep_digests.iter().flatten().map(|deep| deep.normal_form));
        self.solutions.prepare(deep_digests.iter().flatten().map(|deep| deep.solution));
        for (index, (puzzle, &digest)) in chunk.puzzles.iter().zip(&*digests).enumerate() {
            if let Some((rule, first)) = self.earlier(puzzle, digest, deep_digests.get(index))
                && !reporter.allows(rule.code)
            {
                *self.repeats_by_file.entry(self.file_of(first)).or_default() += 1;
                diagnostics.push((index, chunk.locate(puzzle, self.repeat(rule, puzzle, first), &[])));
            }
        }
    }

    /// The rule that the puzzle breaks by repeating an earlier one, and where that one was.
    #[inline]
    fn earlier(
        &mut self,
        puzzle: &PuzzleSource,
        digest: Digest,
        deep: Option<&Option<DeepDigests>>,
    ) -> Option<(&'static Rule, Origin)> {
        let narrow = |number: u64| u32::try_from(number).unwrap_or(u32::MAX);
        let origin =
            Origin { puzzle: narrow(self.puzzles + puzzle.number), line: narrow(puzzle.start.place.line) };
        if let Some(&first) = self.repeats.earlier(digest, origin) {
            return Some((&rules::DUPLICATE_PUZZLE, first));
        }
        let DeepDigests { normal_form, solution } = (*deep?)?;
        let equivalent = self.equivalents.earlier(normal_form, origin);
        let same_solution =
            self.solutions.earlier(solution, origin).map(|&first| (&rules::SAME_SOLUTION, first));
        equivalent.map(|&first| (&rules::EQUIVALENT_PUZZLE, first)).or(same_solution)
    }

    fn file_of(&self, origin: Origin) -> usize {
        self.files.partition_point(|(before, _)| *before < u64::from(origin.puzzle)).saturating_sub(1)
    }

    #[cold]
    fn repeat(&self, rule: &Rule, puzzle: &PuzzleSource, first: Origin) -> Diagnostic {
        let file = self.file_of(first);
        let (before, name) = &self.files[file];
        let elsewhere = if file + 1 == self.files.len() { String::new() } else { format!(" of {name}") };
        let first = format!(
            "puzzle {} on line {}{elsewhere}",
            u64::from(first.puzzle).saturating_sub(*before),
            first.line
        );
        let message = match rule.deep {
            false => format!("puzzle {} repeats {first}", puzzle.number),
            true if *rule == rules::SAME_SOLUTION => {
                format!("puzzle {} has the same solution as {first}", puzzle.number)
            }
            true => format!("puzzle {} is {first} turned, shuffled or relabelled", puzzle.number),
        };
        let deferred_fix = (!rule.deep).then_some(DeferredFix::DropRepeat { puzzle: puzzle.number });
        Diagnostic { deferred_fix, ..rule.report(message).with_help("remove or replace one of the two") }
    }
}

impl fmt::Debug for Validator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Validator")
            .field("options", &self.options)
            .field("puzzles", &self.puzzles)
            .finish_non_exhaustive()
    }
}

fn is_among(code: &str, codes: &[String]) -> bool {
    codes.iter().any(|other| other.eq_ignore_ascii_case(code))
}

/// Counts and passes on the diagnostics of one pack that are not allowed.
struct Reporter<'a> {
    allow: Vec<String>,
    strict: bool,
    summary: Summary,
    /// The warnings that even a strict check lets pass: a build ships such puzzles, and its packs must be valid.
    tolerated: u64,
    report: &'a mut dyn FnMut(Diagnostic) -> Result<()>,
}

impl<'a> Reporter<'a> {
    fn new(options: &CheckOptions, report: Report<'a>) -> Self {
        Self {
            allow: options.allow.clone(),
            strict: options.strict,
            summary: Summary::default(),
            tolerated: 0,
            report,
        }
    }

    fn finish(self, puzzles: u64) -> Summary {
        let Self { strict, summary, tolerated, .. } = self;
        Summary { ok: summary.errors == 0 && !(strict && summary.warnings > tolerated), puzzles, ..summary }
    }

    fn allows(&self, code: &str) -> bool {
        is_among(code, &self.allow)
    }

    fn add(&mut self, diagnostic: Diagnostic) -> Result<()> {
        if !diagnostic.is_error() && self.allows(diagnostic.code) {
            return Ok(());
        }
        *if diagnostic.is_error() { &mut self.summary.errors } else { &mut self.summary.warnings } += 1;
        self.tolerated += u64::from(diagnostic.code == Code::SameSolution);
        (self.report)(diagnostic)
    }
}
