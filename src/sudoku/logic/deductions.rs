//! What a technique reports, and which of its reports are taken.

use super::bitboards::Bitboards;
use super::board::Board;
use super::marks::{Mark, Marks};
use super::sets::{Cells, Set};
use super::{Statement, Step, Technique, names};

/// How hard a deduction is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::sudoku) struct Difficulty {
    /// Tenths on the ladder.
    pub(in crate::sudoku) price: u8,
    pub(in crate::sudoku) technique: Technique,
}

impl Difficulty {
    pub(in crate::sudoku) const LEAST: Self = Technique::LastCell.at(10);

    /// Of two techniques at one price the earlier is preferred, whichever way the grid is turned.
    #[inline]
    fn order(self, length: usize) -> Bar {
        (self.price, self.technique as u8, length)
    }

    /// Rises to `other` if that is harder.
    pub(super) fn raise(&mut self, other: Self) {
        if other.price > self.price {
            *self = other;
        }
    }
}

/// A price, a technique and the length of a chain. Less is better.
type Bar = (u8, u8, usize);

impl Technique {
    pub(in crate::sudoku) const fn at(self, price: u8) -> Difficulty {
        Difficulty { price, technique: self }
    }
}

/// What a deduction does to the board.
#[derive(Clone, Copy)]
pub(super) enum Effect {
    Place(Mark),
    Remove(Marks),
}

/// Why a deduction holds. It is worked out only when steps are wanted.
pub(super) struct Reason {
    cells: Cells,
    chains: Vec<Vec<Statement>>,
    causes: Vec<[Statement; 2]>,
    grounds: Marks,
    /// A sentence that ", so r1c1 is 5." completes.
    premise: String,
}

impl Reason {
    pub(super) fn new(cells: Cells, premise: String) -> Self {
        Self { cells, chains: Vec::new(), causes: Vec::new(), grounds: Marks::default(), premise }
    }

    pub(super) fn of_chains(chains: Vec<Vec<Statement>>, premise: String) -> Self {
        let cells = chains.iter().flatten().fold(0, |cells, link| cells | 1 << link.cell.index());
        Self { chains, ..Self::new(cells, premise) }
    }

    pub(super) fn with_causes(self, causes: Vec<[Statement; 2]>) -> Self {
        Self { causes, ..self }
    }

    pub(super) fn resting_on(self, grounds: Marks) -> Self {
        Self { grounds, ..self }
    }
}

/// How much is taken in one pass.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pace {
    /// The cheapest deduction, and the shortest of those.
    OneByOne,
    /// All that cost no more than this price, which is already paid; failing that, all of the cheapest.
    AllUpTo(u8),
    /// Some that cost no more than this price. A search may stop at the first.
    SomeUpTo(u8),
}

/// The best deductions of one pass.
pub(super) struct Deductions {
    pace: Pace,
    /// What a deduction has to match or beat.
    bar: Bar,
    hardest: Option<Difficulty>,
    placed: Marks,
    removed: Marks,
    explained: Option<Vec<(Difficulty, Effect, Reason)>>,
}

impl Deductions {
    pub(super) fn new(pace: Pace, explain: bool) -> Self {
        let (placed, removed) = Default::default();
        let most = if let Pace::SomeUpTo(most) = pace { most } else { u8::MAX };
        Self { pace, bar: (most, 0, 0), hardest: None, placed, removed, explained: explain.then(Vec::new) }
    }

    /// The hardest deduction held, if there is any.
    pub(super) fn hardest(&self) -> Option<Difficulty> {
        self.hardest
    }

    /// Whether a search may stop here.
    #[inline]
    pub(super) fn has_enough(&self) -> bool {
        matches!(self.pace, Pace::SomeUpTo(_)) && self.hardest.is_some()
    }

    /// Whether steps are wanted, so that the order of the deductions matters.
    pub(super) fn explains(&self) -> bool {
        self.explained.is_some()
    }

    /// Whether such a deduction, with a chain of this length, would be taken.
    #[inline]
    pub(super) fn wants(&self, difficulty: Difficulty, length: usize) -> bool {
        match self.pace {
            Pace::OneByOne => difficulty.order(length) < self.bar,
            Pace::AllUpTo(_) | Pace::SomeUpTo(_) => difficulty.price <= self.bar.0,
        }
    }

    #[inline]
    pub(super) fn place(&mut self, difficulty: Difficulty, mark: Mark, reason: impl FnOnce() -> Reason) {
        self.offer(difficulty, 0, Effect::Place(mark), reason);
    }

    /// Does nothing if there is nothing to remove.
    #[inline]
    pub(super) fn remove(&mut self, difficulty: Difficulty, marks: Marks, reason: impl FnOnce() -> Reason) {
        self.offer(difficulty, 0, Effect::Remove(marks), reason);
    }

    #[inline]
    pub(super) fn offer(
        &mut self,
        difficulty: Difficulty,
        length: usize,
        effect: Effect,
        reason: impl FnOnce() -> Reason,
    ) {
        if !self.wants(difficulty, length) || matches!(&effect, Effect::Remove(marks) if marks.is_empty()) {
            return;
        }
        let bar = match self.pace {
            Pace::OneByOne => difficulty.order(length),
            Pace::AllUpTo(paid) | Pace::SomeUpTo(paid) => (difficulty.price.max(paid), 0, 0),
        };
        if bar < self.bar {
            *self = Self { bar, ..Self::new(self.pace, self.explained.is_some()) };
        }
        let rank = |difficulty: Difficulty| (difficulty.price, std::cmp::Reverse(difficulty.technique as u8));
        if self.hardest.is_none_or(|held| rank(difficulty) > rank(held)) {
            self.hardest = Some(difficulty);
        }
        match effect {
            Effect::Place(mark) => self.placed.insert(mark),
            Effect::Remove(marks) => self.removed |= marks,
        }
        if let Some(explained) = &mut self.explained {
            explained.push((difficulty, effect, reason()));
        }
    }

    /// Makes the deductions, without their reasons.
    pub(super) fn apply(&self, board: &mut Bitboards) {
        board.remove(&self.removed);
        if !self.placed.is_empty() {
            board.fill(self.placed.0.iter().fold(0, |all, cells| all | cells));
        }
    }

    /// Makes each explained deduction that still has something to do, and adds it to `steps`.
    pub(super) fn take_steps(self, board: &mut Board, steps: &mut Vec<Step>) {
        let mut explained = self.explained.unwrap_or_default();
        explained.sort_by_key(|(difficulty, ..)| difficulty.order(0));
        steps.extend(
            explained
                .into_iter()
                .filter_map(|(difficulty, effect, why)| take_step(board, difficulty, effect, why)),
        );
    }
}

fn take_step(board: &mut Board, difficulty: Difficulty, effect: Effect, reason: Reason) -> Option<Step> {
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
        technique: difficulty.technique,
        ladder: f64::from(difficulty.price) / 10.0,
        placements,
        eliminations,
        cells: reason.cells.members().map(names::cell).collect(),
        chains: reason.chains,
        causes: reason.causes,
        grounds: reason.grounds.iter().map(names::candidate).collect(),
        text: format!("{}, so {result}.", reason.premise),
    })
}
