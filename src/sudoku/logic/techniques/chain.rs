//! Chains and cycles: if one mark is false, another is true, which makes a third false, and so on.
//!
//! A chain that leads from "`start` is false" to "`end` is true" shows that one of the two holds. Whatever rules
//! out both can go. If they also rule out each other, the chain closes into a cycle.

use std::ops::Range;

use super::links::{Links, Nodes, Pairs};
use super::with_bonus;
use crate::sudoku::logic::board::Board;
use crate::sudoku::logic::findings::{Effect, Findings, Peak, Reason};
use crate::sudoku::logic::marks::{Mark, Marks};
use crate::sudoku::logic::sets::{Cells, PEERS, Set, bit};
use crate::sudoku::logic::{Statement, Technique, names};

/// The links that a chain may use, and its prices before the bonus for length.
struct Kind {
    /// Which of a mark's groups count when they have two members: see [`Mark::groups`].
    strong: Range<usize>,
    /// Whether a true mark also clears the others of its cell.
    clears_cell: bool,
    cycle: Peak,
    open: Option<Peak>,
}

const KINDS: [Kind; 3] = [
    Kind {
        strong: 1..4,
        clears_cell: false,
        cycle: Technique::XCycle.at(65),
        open: Some(Technique::XChain.at(66)),
    },
    Kind { strong: 0..1, clears_cell: false, cycle: Technique::YCycle.at(65), open: None },
    Kind {
        strong: 0..4,
        clears_cell: true,
        cycle: Technique::Cycle.at(70),
        open: Some(Technique::ForcingChain.at(70)),
    },
];

pub(super) fn find(board: &Board, out: &mut Findings) {
    for kind in &KINDS {
        if out.wants(kind.cycle, 0) {
            let pairs = Pairs::new(board, &kind.strong);
            // Narrow sets are much faster, and nearly always wide enough.
            match pairs.nodes.len() {
                ..=128 => Search::<2>::run(board, kind, &pairs, out),
                129..=256 => Search::<4>::run(board, kind, &pairs, out),
                _ => Search::<{ Mark::COUNT.div_ceil(64) }>::run(board, kind, &pairs, out),
            }
        }
    }
}

/// A search from one start. It goes breadth first, so each end is reached by a shortest chain.
struct Search<'a, const WORDS: usize> {
    board: &'a Board,
    kind: &'a Kind,
    links: Vec<Links<WORDS>>,
    start: usize,
    /// The nodes first found true after two statements, after four, and so on. The ends are in the next level.
    levels: Vec<Nodes<WORDS>>,
}

impl<'a, const WORDS: usize> Search<'a, WORDS> {
    fn run(board: &'a Board, kind: &'a Kind, pairs: &Pairs, out: &mut Findings) {
        let links = Links::all(pairs, kind.clears_cell);
        let mut search = Self { board, kind, links, start: 0, levels: Vec::with_capacity(16) };
        // A chain reads both ways, so an earlier start need not be an end.
        let mut ends = !Nodes::NONE;
        for start in 0..search.links.len() {
            let Links { partners, related, .. } = search.links[start];
            let (mut level, mut seen) = (partners, partners);
            search.start = start;
            search.levels.clear();
            while level != Nodes::NONE {
                search.levels.push(level);
                if !out.wants(with_bonus(kind.cycle, search.length()), search.length()) {
                    break;
                }
                level = level.union_of(|node| search.links[node].next) & !seen;
                seen = seen | level;
                (level & related & ends).members().for_each(|end| search.conclude(end, out));
            }
            ends.remove(start);
        }
    }

    /// The statements in a chain to an end.
    #[inline]
    fn length(&self) -> usize {
        2 * self.levels.len() + 2
    }

    /// Offers what follows from the chain to the node `last`.
    fn conclude(&self, last: usize, out: &mut Findings) {
        let (board, start, end) = (self.board, self.links[self.start].mark, self.links[last].mark);
        let mut excluded = Marks::default();
        if start == end {
            return self.offer(self.kind.open, last, self.length(), Effect::Place(end), out, |chain| {
                let (cell, digit) = (names::cell(end.cell()), names::digit(end.digit()));
                format!("If {cell} were not {digit}, it would have to be ({chain})")
            });
        } else if start.digit() == end.digit() {
            let cells = PEERS[start.cell()] & PEERS[end.cell()] & board.places(end.digit());
            if PEERS[start.cell()].has(end.cell()) {
                self.offer_cycle(last, out);
            }
            if cells == 0 {
                return;
            }
            excluded.0[end.digit()] = cells;
        } else if start.cell() == end.cell() {
            excluded = board.marks_in(bit(end.cell()), !(1 << start.digit() | 1 << end.digit()));
        } else {
            let crossed = [Mark::new(start.cell(), end.digit()), Mark::new(end.cell(), start.digit())];
            if !(board.has(crossed[0]) | board.has(crossed[1])) {
                return;
            }
            crossed.into_iter().filter(|&mark| board.has(mark)).for_each(|mark| excluded.insert(mark));
        }
        // The mark that goes adds two statements: that it is true, and that it is then false.
        self.offer(self.kind.open, last, self.length() + 2, Effect::Remove(excluded), out, |chain| {
            let (start, end) = (names::placement(start), names::placement(end));
            format!("Either {start}, or else {end} ({chain})")
        });
    }

    /// Outside a cycle's cells, a mark goes that sees both a true and a false statement of its digit.
    fn offer_cycle(&self, last: usize, out: &mut Findings) {
        let (mut sees_true, mut sees_false): ([Cells; 9], [Cells; 9]) = Default::default();
        let mut cells = 0;
        for [true_mark, false_mark] in self.back_from(last) {
            sees_true[true_mark.digit()] |= PEERS[true_mark.cell()];
            sees_false[false_mark.digit()] |= PEERS[false_mark.cell()];
            cells |= bit(true_mark.cell()) | bit(false_mark.cell());
        }
        let excluded = std::array::from_fn(|d| sees_true[d] & sees_false[d] & self.board.places(d) & !cells);
        self.offer(
            Some(self.kind.cycle),
            last,
            self.length(),
            Effect::Remove(Marks(excluded)),
            out,
            |chain| format!("The statements of the loop {chain} are either all true or all false"),
        );
    }

    #[inline]
    fn offer(
        &self,
        base: Option<Peak>,
        last: usize,
        length: usize,
        effect: Effect,
        out: &mut Findings,
        premise: impl FnOnce(String) -> String,
    ) {
        let Some(base) = base else { return };
        out.offer(with_bonus(base, length), length, effect, || {
            let statements =
                |[holds, fails]: [Mark; 2]| [names::statement(holds, true), names::statement(fails, false)];
            let mut chain: Vec<Statement> = self.back_from(last).flat_map(statements).collect();
            chain.reverse();
            let premise = premise(names::joined(&chain, " → "));
            Reason::of_chains(vec![chain], premise)
        });
    }

    /// The chain to `last`, backwards: each true mark with the false one that makes it so.
    fn back_from(&self, last: usize) -> impl Iterator<Item = [Mark; 2]> {
        let mut node = last;
        let mut earlier = self.levels.iter().rev();
        (0..=self.levels.len()).map(move |_| {
            let Links { mark, partners, .. } = self.links[node];
            let cause = earlier.next().and_then(|level| {
                let before = level.members().find(|&before| self.links[before].next.has(node))?;
                Some((before, (self.links[before].rivals & partners).members().next()?))
            });
            let (before, through) = cause.unwrap_or((self.start, self.start));
            node = before;
            [mark, self.links[through].mark]
        })
    }
}
