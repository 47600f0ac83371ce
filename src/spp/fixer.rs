//! Applies the fixes of a pack's diagnostics until none is left.

use std::io::Read;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::chunk::{Note, ParseDiagnostic};
use super::deferred::{self, Searches};
use super::parser::{Parser, USUAL_CHUNK};
use super::xml::Saved;
use super::{CheckOptions, Validator};
use crate::diagnostic::{Code, DeferredFix, Diagnostic, Fix, Patch, Safety};
use crate::{Encoding, Result};

/// One fix may uncover another fault. Real packs settle within a few rounds.
const MOST_ROUNDS: usize = 100;

/// What a [`Fixer`] may change. Start from the default, and set what you need.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct FixOptions {
    /// Whether to apply the unsafe fixes too, which add and correct clues and drop repeats.
    pub unsafe_fixes: bool,
    /// The codes of the warnings to leave as they are.
    pub allow: Vec<String>,
    /// How many threads solve; 0 means one for each core. The results do not depend on it.
    pub threads: usize,
}

/// What fixing one pack came to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Fixes {
    /// How many problems were fixed.
    pub fixed: u64,
    /// What each unsafe fix did. Puzzles have the numbers that they had before.
    pub unsafe_fixes: Vec<String>,
    /// The first position that holds another puzzle now, since repeats were dropped. Players resume by position.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moved_from: Option<u64>,
}

/// Fixes packs in memory, and changes nothing else in them. It remembers their puzzles to drop repeats between them.
///
/// ```
/// let typed = "1 <PuzzlePack>\n2   <puzzles rating=“1”></Puzzles>\n3 <puzzlePack>\n";
/// let (text, _fixes) = parlour::spp::Fixer::default().fix_text(typed);
/// assert_eq!(text, "<puzzlePack>\n  <puzzles rating=\"1\"></puzzles>\n</puzzlePack>\n");
/// ```
#[derive(Debug, Default)]
pub struct Fixer {
    options: FixOptions,
    validator: Validator,
}

type SavedAs = Option<&'static encoding_rs::Encoding>;

impl Fixer {
    /// A fixer that has seen no puzzle yet.
    ///
    /// # Errors
    /// `usage` if a code to allow is not that of a warning.
    pub fn new(options: FixOptions) -> Result<Self> {
        let FixOptions { allow, threads, .. } = options.clone();
        Ok(Self {
            validator: Validator::new(CheckOptions { allow, threads, ..Default::default() })?,
            options,
        })
    }

    /// The pack in `bytes` with every fix applied. It keeps its encoding, byte order mark and line ends.
    ///
    /// # Errors
    /// `encoding` if bytes that do not decode could not be kept.
    pub fn fix(&mut self, bytes: &[u8]) -> Result<(Vec<u8>, Fixes)> {
        self.fix_with(None, bytes, Encoding::default())
    }

    /// The same for a pack that is in `encoding` unless it states its own. Later packs' fixes call it by its `name`.
    pub(crate) fn fix_with(
        &mut self,
        name: Option<&Path>,
        bytes: &[u8],
        encoding: Encoding,
    ) -> Result<(Vec<u8>, Fixes)> {
        let saved = Saved::new(bytes, encoding);
        let (fixed, fixes) = self.settle(name, &saved.text, Some(saved.encoding));
        Ok((fixed.map_or_else(|| Ok(bytes.to_vec()), |text| saved.with_text(text))?, fixes))
    }

    /// The same for an editor's text, which is decoded already. The encoding that it declares is left as it is.
    pub fn fix_text(&mut self, text: &str) -> (String, Fixes) {
        let (fixed, fixes) = self.settle(None, text, None);
        (fixed.unwrap_or_else(|| text.to_owned()), fixes)
    }

    /// Whether fixing might change the pack in `source`, which need not be held in memory to tell.
    pub(crate) fn may_change(&self, source: &mut dyn Read) -> Result<bool> {
        let parser = Parser::new(Box::new(source) as Box<dyn Read>, USUAL_CHUNK);
        Ok(self.options.unsafe_fixes
            || first_problem(parser, |problem| self.is_safely_fixed(&problem.diagnostic))?.is_some())
    }

    fn is_safely_fixed(&self, diagnostic: &Diagnostic) -> bool {
        diagnostic.fix_safety() == Some(Safety::Safe) && !self.validator.allows(diagnostic.code)
    }

    /// The fixed text, if anything was fixed. An unsafe fix waits until no safe one is left, since that may cure it.
    fn settle(&mut self, name: Option<&Path>, original: &str, saved_as: SavedAs) -> (Option<String>, Fixes) {
        let (mut fixed, mut fixes) = (None::<String>, Fixes::default());
        for _ in 0..MOST_ROUNDS {
            let text = fixed.as_deref().unwrap_or(original);
            let mut round = self.safe_round(text, saved_as);
            if round.patch.is_empty() && self.options.unsafe_fixes {
                round = self.unsafe_round(name, text);
            }
            if round.patch.is_empty() {
                break;
            }
            let edited = round.patch.apply(text);
            debug_assert!(edited.is_ok(), "a fix names a place outside its text");
            let Ok(edited) = edited else { break };
            fixed = Some(edited);
            fixes.fixed += round.fixes.fixed;
            fixes.unsafe_fixes.extend(round.fixes.unsafe_fixes);
            fixes.moved_from = fixes.moved_from.or(round.fixes.moved_from);
        }
        (fixed, fixes)
    }

    /// No safe fix depends on a puzzle's solutions, so nothing is solved.
    fn safe_round(&self, text: &str, saved_as: SavedAs) -> Round {
        let mut round = Round::default();
        let chunks = Parser::of_text(text, saved_as, USUAL_CHUNK).map_while(Result::ok);
        for (_, note) in chunks.flat_map(|chunk| chunk.notes) {
            if let Note::Diagnostic(problem) = note
                && self.is_safely_fixed(&problem.diagnostic)
            {
                round.extend(deferred::with_safe_fix(problem.diagnostic, text).fix.map(|fix| *fix));
            }
        }
        round
    }

    /// Repeats go last, so that every other fix can name its puzzle by the number that it had.
    fn unsafe_round(&mut self, name: Option<&Path>, text: &str) -> Round {
        let (mut round, mut searches) = (Round::default(), Searches::default());
        let (mut repeats, mut empty_groups, mut has_strays) = (Vec::new(), Vec::new(), false);
        let checked = self.validator.check_text(name, text, |diagnostic| {
            searches.add(&diagnostic);
            has_strays |= diagnostic.code == Code::MisplacedElement;
            if matches!(diagnostic.deferred_fix, Some(DeferredFix::DropRepeat { .. })) {
                repeats.push(format!("Drop a repeat: {}", diagnostic.message));
            }
            match diagnostic.code == Code::EmptyGroup {
                true => empty_groups.extend(diagnostic.fix),
                false => round.extend(diagnostic.fix.map(|fix| *fix)),
            }
            Ok(())
        });
        // A group that closes too early has the rating of the puzzles below it.
        round.extend(empty_groups.into_iter().filter(|_| !has_strays).map(|fix| *fix));
        let puzzles = checked.map_or(0, |summary| summary.puzzles);
        let repairs = deferred::clue_fixes(text, &searches.faulty, self.options.threads);
        round.extend(repairs.into_iter().map(|(_, fix)| fix));
        if round.patch.is_empty()
            // Of two editions of one pack, either may be the one to keep.
            && !self.validator.last_pack_has_a_copy()
            && let Some(fix) = deferred::dropping(text, &searches.repeats)
        {
            let (first, dropped) = (searches.repeats[0], searches.repeats.len() as u64);
            round.patch.add(fix);
            round.fixes = Fixes {
                fixed: dropped,
                unsafe_fixes: repeats,
                moved_from: (first + dropped <= puzzles).then_some(first),
            };
        }
        if !round.patch.is_empty() {
            self.validator.forget_last_pack();
        }
        round
    }
}

/// The fixes that are applied together. One that is in another's way comes up again in the next round.
#[derive(Default)]
struct Round {
    patch: Patch,
    fixes: Fixes,
}

impl Round {
    fn extend(&mut self, fixes: impl IntoIterator<Item = Fix>) {
        for fix in fixes {
            let title = (fix.safety == Safety::Unsafe).then(|| fix.title.clone());
            if self.patch.add(fix) {
                self.fixes.fixed += 1;
                self.fixes.unsafe_fixes.extend(title);
            }
        }
    }
}

/// Whether the pack in `source` has a safe fix for a fault that a rewrite does not simply read past.
pub(crate) fn needs_fixing(source: &mut dyn Read, encoding: Encoding) -> Result<bool> {
    let parser = Parser::reading(Box::new(source) as Box<dyn Read>, encoding);
    let needs_it = |problem: &ParseDiagnostic| {
        !problem.is_tolerated && problem.diagnostic.fix_safety() == Some(Safety::Safe)
    };
    Ok(first_problem(parser, needs_it)?.is_some())
}

/// The `unfixed` problem of a pack that was fixed in memory, as it stands in the `original` bytes.
pub(crate) fn placed_in_original(unfixed: Diagnostic, mut original: &[u8], encoding: Encoding) -> Diagnostic {
    let parser = Parser::keeping_markup(Box::new(&mut original) as Box<dyn Read>, encoding);
    let is_same = |problem: &ParseDiagnostic| {
        let found = &problem.diagnostic;
        found.message == unfixed.message && found.fix_safety() != Some(Safety::Safe)
    };
    let found = first_problem(parser, is_same).ok().flatten();
    found.unwrap_or(Diagnostic { place: None, excerpt: None, ..unfixed.with_fix(None) })
}

fn first_problem(
    parser: Parser<Box<dyn Read + '_>>,
    is_wanted: impl Fn(&ParseDiagnostic) -> bool,
) -> Result<Option<Diagnostic>> {
    for chunk in parser {
        for (_, note) in chunk?.notes {
            match note {
                Note::Diagnostic(problem) if is_wanted(&problem) => return Ok(Some(problem.diagnostic)),
                _ => {}
            }
        }
    }
    Ok(None)
}
