//! Keeps a build's valid puzzles, and decides which of them ship now.

use std::collections::{BTreeMap, HashMap};

use super::BuildOptions;
use super::log::{BuildLog, Fate, Placement};
use crate::Result;
use crate::diagnostic::Diagnostic;
use crate::publish::analyser::{Analysed, Analyser};
use crate::publish::credits::ATTRIBUTION;
use crate::spp::Puzzle;
use crate::sudoku::{Grid, Rating, normal_form};

/// A valid puzzle, with its file and its row in the log.
#[derive(Debug)]
pub(super) struct Kept {
    pub puzzle: Puzzle,
    pub file: usize,
    row: usize,
}

/// The puzzles that a build keeps.
#[derive(Debug, Default)]
pub(super) struct Allotment {
    /// In the order in which they are taken.
    pub puzzles: Vec<Kept>,
    /// The indexes of those that ship, by their ratings.
    pub shipped: BTreeMap<Rating, Vec<usize>>,
    /// The indexes of those that wait for a later edition.
    pub saved: Vec<usize>,
    /// Those of `saved` that this edition shipped when it was last built.
    pub withdrawn: Vec<usize>,
}

#[derive(Default)]
pub(super) struct Sorter {
    /// How many files were excluded. The analyser saw them first.
    pub exclusions: u32,
    pub log: BuildLog,
    /// Whether the file being read is one that an earlier build left.
    pub is_carrying: bool,
    kept: Vec<Kept>,
    /// The repeats, whose credits the copy that is kept may lack.
    copies: Vec<Kept>,
    /// The normal forms of the puzzles that earlier builds left, each with its place in the queue.
    queue: HashMap<Grid, usize>,
    /// How many at the head of the queue come from this edition's own record.
    recorded: usize,
}

impl Sorter {
    /// Notes that the puzzles carried so far are those that this edition shipped before.
    pub fn end_record(&mut self) {
        self.recorded = self.queue.len();
    }

    pub fn sort(
        &mut self,
        analyser: &Analyser,
        analysed: Analysed,
        report: &mut dyn FnMut(Diagnostic) -> Result<()>,
    ) -> Result<()> {
        let (mut found, repeat, analysis) = match analysed {
            Analysed::Valid(found, repeat, analysis) => (found, repeat, analysis),
            Analysed::Rejected(errors, _) => return self.reject(errors, report),
            Analysed::Warning(warning) => return report(warning),
        };
        let (place, number, file, row) =
            (found.place, found.number, self.log.files.len() - 1, self.log.rows.len());
        if self.is_carrying {
            let last = self.queue.len();
            self.queue.entry(normal_form(&found.puzzle.grid)).or_insert(last);
        }
        let outcome = match (repeat, analysis.and_then(|analysis| Some((analysis.rating?, analysis)))) {
            (Some(repeat), _) => {
                let fate = if repeat.first.file < self.exclusions { Fate::HeldBack } else { Fate::Repeated };
                let placement = Placement::left(fate, analyser.repeat(&found, repeat));
                self.copies.push(Kept { puzzle: found.puzzle, file, row });
                // A puzzle that waited, and is still among the inputs, is the same one and no repeat.
                if self.is_carrying && fate == Fate::Repeated {
                    return Ok(());
                }
                placement
            }
            (None, Some((rating, analysis))) => {
                if let Some(warning) = analyser.same_solution(&found, Some(analysis)) {
                    self.log.same_solutions.insert(row, warning.message.as_str().into());
                    report(warning.with_help("it ships unless you remove it"))?;
                }
                let stated = found.puzzle.rating.replace(rating).filter(|_| !self.is_carrying);
                self.kept.push(Kept { puzzle: found.puzzle, file, row });
                self.log.carried += u64::from(self.is_carrying);
                Placement::Saved { rating: Some(rating).filter(|_| analysis.has_level), stated }
            }
            (None, None) => unreachable!("a build has every valid puzzle rated"),
        };
        self.log.enter(Some(place), Some(number), outcome);
        Ok(())
    }

    pub fn reject(
        &mut self,
        errors: Vec<Diagnostic>,
        report: &mut dyn FnMut(Diagnostic) -> Result<()>,
    ) -> Result<()> {
        if let Some(first) = errors.first() {
            self.log.enter(first.place, first.puzzle, Placement::left(Fate::Rejected, first.clone()));
        }
        errors.into_iter().try_for_each(report)
    }

    /// Ships the first puzzles of each level, as many as `options` ask for. Those that have waited come first.
    pub fn finish(mut self, options: &BuildOptions) -> (BuildLog, Allotment) {
        self.credit_from_copies();
        let Self { mut log, mut kept, queue, recorded, .. } = self;
        let place = |kept: &Kept| queue.get(&normal_form(&kept.puzzle.grid)).map_or(usize::MAX, |&at| at);
        let mut shipped_before = 0;
        if !queue.is_empty() {
            kept.sort_by_cached_key(place);
            shipped_before = kept.partition_point(|kept| place(kept) < recorded);
        }
        let (mut allotment, mut taken) = (Allotment::default(), HashMap::new());
        for (at, Kept { row, .. }) in kept.iter().enumerate() {
            if let Placement::Saved { rating: Some(rating), stated } = log.rows[*row].outcome
                && let so_far = taken.entry(options.level_name(rating)).or_insert(0)
                && options.wanted(rating).is_none_or(|wanted| *so_far < wanted)
            {
                *so_far += 1;
                let level = allotment.shipped.entry(rating).or_default();
                log.ship(*row, Placement::Shipped { rating, stated, index: level.len() });
                level.push(at);
            } else {
                log.same_solutions.remove(row);
                allotment.saved.push(at);
                allotment.withdrawn.extend((at < shipped_before).then_some(at));
            }
        }
        (log, Allotment { puzzles: kept, ..allotment })
    }

    /// An anonymous copy that happens to come first must not make someone's puzzle the publisher's own.
    fn credit_from_copies(&mut self) {
        let Self { copies, kept, log: BuildLog { files, conflicting_credits, .. }, .. } = self;
        let attribution = |Kept { puzzle, file, .. }: &Kept| {
            ATTRIBUTION.map(|property| files[*file].input.covering(&puzzle.credits, property).to_vec())
        };
        copies.retain(|copy| attribution(copy).iter().any(|values| !values.is_empty()));
        let firsts = kept.iter_mut().take_while(|_| !copies.is_empty());
        let mut by_form: HashMap<_, _> =
            firsts.map(|first| (normal_form(&first.puzzle.grid), first)).collect();
        for copy in copies.iter() {
            let Some(first) = by_form.get_mut(&normal_form(&copy.puzzle.grid)) else { continue };
            let pairs: Vec<_> = attribution(first).into_iter().zip(attribution(copy)).collect();
            if pairs.iter().any(|(known, new)| !known.is_empty() && !new.is_empty() && known != new) {
                *conflicting_credits += 1;
                continue;
            }
            for (property, (_, new)) in
                ATTRIBUTION.into_iter().zip(pairs).filter(|(_, (known, _))| known.is_empty())
            {
                new.iter().for_each(|value| first.puzzle.credits.add(property, value));
            }
        }
    }
}
