//! Depth-first searches side by side, one in each lane of a vector.

use std::ops::Range;

use super::board::{Board, WORDS};
use super::cover;
use super::guess::CandidateCounts;
use super::lanes::{LaneSet, Lanes, MOST_LANES, members};
use super::sweep::sweep;
use crate::sudoku::Grid;

/// After this many guesses a puzzle goes to the search in `cover`. Very hard ones average under 100.
const MOST_GUESSES: u16 = 1024;

/// What is known of one puzzle.
#[derive(Clone, Copy, Default)]
pub(super) struct Counts {
    pub(super) solutions: u8,
    guesses: u16,
}

/// Puzzles to search, and room for the results.
pub(super) struct Job<'a> {
    pub(super) puzzles: &'a [Grid],
    /// One for each puzzle.
    pub(super) counts: &'a mut [Counts],
    /// Room for the solutions of each puzzle, or empty if they are not wanted.
    pub(super) solutions: &'a mut [[Grid; 2]],
}

impl Job<'_> {
    #[inline(always)]
    fn is_settled(&self, puzzle: usize) -> bool {
        let counts = self.counts[puzzle];
        counts.solutions >= 2 || counts.guesses >= MOST_GUESSES
    }

    /// Settles a puzzle that has used up its guesses.
    #[cold]
    fn solve_as_cover(&mut self, puzzle: usize) {
        let found = cover::solutions(&self.puzzles[puzzle]);
        self.counts[puzzle].solutions = found.len() as u8;
        if let Some(solutions) = self.solutions.get_mut(puzzle) {
            solutions[..found.len()].copy_from_slice(&found);
        }
    }
}

/// Fills in the counts of `job`.
#[inline(always)]
pub(super) fn search<V: Lanes>(job: &mut Job<'_>) {
    let mut search = Search {
        words: [V::splat(0); WORDS],
        puzzles: [0; MOST_LANES],
        depths: [0; MOST_LANES],
        untried: Vec::new(),
        busy: 0,
        waiting: 0..job.puzzles.len(),
        job,
    };
    for lane in 0..V::COUNT {
        search.start_puzzle(lane);
    }
    while search.busy != 0 {
        let outcome = sweep(&mut search.words);
        let ended = search.busy & (outcome.failed | outcome.full);
        let stuck = search.busy & outcome.stuck & !ended;
        for lane in members(ended & !outcome.failed) {
            search.count_solution(lane);
        }
        if stuck != 0 {
            let candidates = CandidateCounts::new(&search.words);
            for lane in members(stuck) {
                search.guess(lane, &candidates);
            }
        }
        for lane in members(ended) {
            search.backtrack(lane);
        }
    }
}

struct Search<'a, 'b, V> {
    job: &'a mut Job<'b>,
    /// The board that each lane is at.
    words: [V; WORDS],
    /// The puzzle that each lane is searching.
    puzzles: [usize; MOST_LANES],
    /// How many boards each lane has in `untried`.
    depths: [usize; MOST_LANES],
    /// A stack for each lane, interleaved, of the branches that it has yet to take.
    untried: Vec<Board>,
    busy: LaneSet,
    /// The puzzles that no lane has begun.
    waiting: Range<usize>,
}

impl<V: Lanes> Search<'_, '_, V> {
    #[inline(always)]
    fn read(words: &[V; WORDS], lane: usize, board: &mut Board) {
        for word in 0..WORDS {
            board.0[word] = words[word].lanes()[lane];
        }
    }

    #[inline(always)]
    fn write(words: &mut [V; WORDS], lane: usize, board: &Board) {
        for word in 0..WORDS {
            words[word].lanes_mut()[lane] = board.0[word];
        }
    }

    /// Gives `lane` the next puzzle, or leaves it idle.
    #[inline(always)]
    fn start_puzzle(&mut self, lane: usize) {
        self.depths[lane] = 0;
        match self.waiting.next() {
            Some(puzzle) => {
                self.puzzles[lane] = puzzle;
                self.busy |= 1 << lane;
                Self::write(&mut self.words, lane, &Board::new(&self.job.puzzles[puzzle]));
            }
            None => self.busy &= !(1 << lane),
        }
    }

    #[inline(always)]
    fn count_solution(&mut self, lane: usize) {
        let puzzle = self.puzzles[lane];
        if self.job.is_settled(puzzle) {
            return;
        }
        if let Some(solutions) = self.job.solutions.get_mut(puzzle) {
            let mut board = Board::BLANK;
            Self::read(&self.words, lane, &mut board);
            solutions[usize::from(self.job.counts[puzzle].solutions)] = board.to_grid();
        }
        self.job.counts[puzzle].solutions += 1;
    }

    /// Takes `lane` to its last untried branch, or else to another puzzle.
    #[inline(always)]
    fn backtrack(&mut self, lane: usize) {
        if self.depths[lane] == 0 || self.job.is_settled(self.puzzles[lane]) {
            return self.start_puzzle(lane);
        }
        self.depths[lane] -= 1;
        Self::write(&mut self.words, lane, &self.untried[self.depths[lane] * V::COUNT + lane]);
    }

    /// Places a candidate in `lane`. The board without it goes to an idle lane, or else on the stack.
    #[inline(always)]
    fn guess(&mut self, lane: usize, candidates: &CandidateCounts<V>) {
        let puzzle = self.puzzles[lane];
        if self.job.is_settled(puzzle) {
            return self.start_puzzle(lane);
        }
        self.job.counts[puzzle].guesses += 1;
        if self.job.counts[puzzle].guesses == MOST_GUESSES {
            return self.job.solve_as_cover(puzzle);
        }
        let Some(candidate) = candidates.choose(&self.words, lane) else { return };
        // Lanes are idle only when no puzzle waits, so this shares out the last puzzles, or the only one.
        let idle = self.busy.trailing_ones() as usize;
        if idle < V::COUNT {
            self.puzzles[idle] = puzzle;
            self.busy |= 1 << idle;
            for word in &mut self.words {
                word.lanes_mut()[idle] = word.lanes()[lane];
            }
            self.words[candidate.word].lanes_mut()[idle] &= !candidate.mask();
        } else {
            let slot = self.depths[lane] * V::COUNT + lane;
            if slot >= self.untried.len() {
                self.untried.resize(slot + 4 * V::COUNT, Board::BLANK);
            }
            let board = &mut self.untried[slot];
            Self::read(&self.words, lane, board);
            board.0[candidate.word] &= !candidate.mask();
            self.depths[lane] += 1;
        }
        self.words[candidate.word].lanes_mut()[lane] &= !candidate.rivals();
    }
}
