//! What a technique reports, and which of its reports are taken.

use super::board::Board;
use super::marks::{Mark, Marks};
use super::sets::{Cells, Set};
use super::{Statement, Step, Technique, names};

/// How hard a finding is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::sudoku) struct Peak {
    /// Tenths on the ladder.
    pub(in crate::sudoku) price: u8,
    pub(in crate::sudoku) technique: Technique,
}

impl Peak {
    pub(super) const FLOOR: Self = Technique::LastCell.at(10);

    /// Of two techniques at one price the earlier is preferred, whichever way the grid is turned.
    #[inline]
    fn order(self, length: usize) -> Bar {
        (self.price, self.technique as u8, length)
    }

    /// Rises to `other` if that is dearer.
    pub(super) fn raise(&mut self, other: Self) {
        if other.price > self.price {
            *self = other;
        }
    }
}

/// A price, a technique and the length of a chain. Less is better.
type Bar = (u8, u8, usize);

impl Technique {
    pub(super) const fn at(self, price: u8) -> Peak {
        Peak { price, technique: self }
    }
}

/// What a finding does to the board.
#[derive(Clone, Copy)]
pub(super) enum Effect {
    Place(Mark),
    Remove(Marks),
}

/// Why a finding holds. It is worked out only when steps are wanted.
pub(super) struct Reason {
    cells: Cells,
    chains: Vec<Vec<Statement>>,
    /// A sentence that ", so r1c1 is 5." completes.
    premise: String,
}

impl Reason {
    pub(super) fn new(cells: Cells, premise: String) -> Self {
        Self { cells, chains: Vec::new(), premise }
    }

    pub(super) fn of_chains(chains: Vec<Vec<Statement>>, premise: String) -> Self {
        let cells = chains.iter().flatten().fold(0, |cells, link| cells | 1 << link.cell.index());
        Self { cells, chains, premise }
    }
}

/// How much is taken in one pass.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pace {
    /// The cheapest finding, and the shortest of those.
    OneByOne,
    /// All that cost no more than this price, which is already paid; failing that, all of the cheapest.
    AllUpTo(u8),
}

/// The best findings of one pass.
pub(super) struct Findings {
    pace: Pace,
    /// What a finding has to match or beat.
    bar: Bar,
    peak: Option<Peak>,
    placed: Marks,
    removed: Marks,
    explained: Option<Vec<(Peak, Effect, Reason)>>,
}

impl Findings {
    pub(super) fn new(pace: Pace, explain: bool) -> Self {
        let (placed, removed) = Default::default();
        Self { pace, bar: (u8::MAX, 0, 0), peak: None, placed, removed, explained: explain.then(Vec::new) }
    }

    /// The dearest finding held, if there is any.
    pub(super) fn peak(&self) -> Option<Peak> {
        self.peak
    }

    /// Whether such a finding, with a chain of this length, would be taken.
    #[inline]
    pub(super) fn wants(&self, peak: Peak, length: usize) -> bool {
        match self.pace {
            Pace::OneByOne => peak.order(length) < self.bar,
            Pace::AllUpTo(_) => peak.price <= self.bar.0,
        }
    }

    #[inline]
    pub(super) fn place(&mut self, peak: Peak, mark: Mark, reason: impl FnOnce() -> Reason) {
        self.offer(peak, 0, Effect::Place(mark), reason);
    }

    /// Does nothing if there is nothing to remove.
    #[inline]
    pub(super) fn remove(&mut self, peak: Peak, marks: Marks, reason: impl FnOnce() -> Reason) {
        self.offer(peak, 0, Effect::Remove(marks), reason);
    }

    #[inline]
    pub(super) fn offer(
        &mut self,
        peak: Peak,
        length: usize,
        effect: Effect,
        reason: impl FnOnce() -> Reason,
    ) {
        if !self.wants(peak, length) || matches!(&effect, Effect::Remove(marks) if marks.is_empty()) {
            return;
        }
        let bar = match self.pace {
            Pace::OneByOne => peak.order(length),
            Pace::AllUpTo(paid) => (peak.price.max(paid), 0, 0),
        };
        if bar < self.bar {
            *self = Self { bar, ..Self::new(self.pace, self.explained.is_some()) };
        }
        let rank = |peak: Peak| (peak.price, std::cmp::Reverse(peak.technique as u8));
        if self.peak.is_none_or(|held| rank(peak) > rank(held)) {
            self.peak = Some(peak);
        }
        match effect {
            Effect::Place(mark) => self.placed.insert(mark),
            Effect::Remove(marks) => self.removed |= marks,
        }
        if let Some(explained) = &mut self.explained {
            explained.push((peak, effect, reason()));
        }
    }

    /// Changes the board, and adds to `steps` each explained finding that still has something to do.
    pub(super) fn apply(&mut self, board: &mut Board, steps: &mut Vec<Step>) {
        let Some(mut explained) = self.explained.take() else {
            self.removed.iter().for_each(|mark| board.remove(mark));
            return self.placed.iter().for_each(|mark| board.place(mark));
        };
        explained.sort_by_key(|(peak, ..)| peak.order(0));
        steps.extend(
            explained.into_iter().filter_map(|(peak, effect, why)| take_step(board, peak, effect, why)),
        );
    }
}

fn take_step(board: &mut Board, peak: Peak, effect: Effect, reason: Reason) -> Option<Step> {
    let (mut placements, mut eliminations) = (Vec::new(), Vec::new());
    let result = match effect {
        Effect::Place(mark) if board.has(mark) => {
            board.place(mark);
            placements.push(names::candidate(mark));
            names::placement(mark)
        }
        Effect::Remove(marks) if marks.iter().any(|mark| board.has(mark)) => {
            let marks: Marks = marks.iter().filter(|&mark| board.has(mark)).collect();
            marks.iter().for_each(|mark| board.remove(mark));
            eliminations.extend(marks.iter().map(names::candidate));
            eliminations.sort_unstable();
            names::removals(&marks)
        }
        _ => return None,
    };
    Some(Step {
        technique: peak.technique,
        ladder: f64::from(peak.price) / 10.0,
        placements,
        eliminations,
        cells: reason.cells.members().map(names::cell).collect(),
        chains: reason.chains,
        text: format!("{}, so {result}.", reason.premise),
    })
}
