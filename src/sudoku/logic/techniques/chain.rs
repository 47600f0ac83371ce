//! Chains and cycles: if one mark is false, another is true, which makes a third false, and so on.
//!
//! A chain that leads from "`start` is false" to "`end` is true" shows that one of the two holds. Whatever rules
//! out both can go. If they also rule out each other, the chain closes into a cycle.

use super::links::{Links, Nodes, Pairs, WIDEST};
use super::with_bonus;
use crate::sudoku::logic::board::Board;
use crate::sudoku::logic::deductions::{Deductions, Difficulty, Effect, Reason};
use crate::sudoku::logic::marks::{Mark, Marks};
use crate::sudoku::logic::sets::{Cells, PEERS, bit};
use crate::sudoku::logic::{Statement, Technique, names};

/// The links that a chain may use, and its prices before the bonus for length.
struct Kind {
    /// Whether a cell with two marks is a link, and whether a digit with two places in a house is.
    in_cells: bool,
    in_houses: bool,
    cycle: Option<Difficulty>,
    open: Option<Difficulty>,
}

const ONE_DIGIT: Kind = Kind {
    in_cells: false,
    in_houses: true,
    cycle: Some(Technique::XCycle.at(65)),
    open: Some(Technique::XChain.at(66)),
};
const TWO_CANDIDATES: Kind =
    Kind { in_cells: true, in_houses: false, cycle: Some(Technique::YCycle.at(65)), open: None };
const MIXED: Kind = Kind {
    in_cells: true,
    in_houses: true,
    cycle: Some(Technique::Cycle.at(70)),
    open: Some(Technique::ForcingChain.at(70)),
};

pub(super) fn find(board: &Board, out: &mut Deductions) {
    find_kinds(board, &[ONE_DIGIT, TWO_CANDIDATES, MIXED], out);
}

/// Mixed chains, without the cycles.
pub(super) fn find_open(board: &Board, out: &mut Deductions) {
    find_kinds(board, &[Kind { cycle: None, ..MIXED }], out);
}

fn find_kinds(board: &Board, kinds: &[Kind], out: &mut Deductions) {
    let groups = board.pairs();
    let cells = groups.partition_point(|group| group.house().is_none());
    for kind in kinds {
        if !kind.is_wanted(0, out) {
            continue;
        }
        let used = if kind.in_cells { 0 } else { cells }..if kind.in_houses { groups.len() } else { cells };
        let pairs = Pairs::new(board, &groups[used]);
        // Narrow sets are much faster, and nearly always wide enough.
        match pairs.nodes.len() {
            ..=128 => Search::<1>::run(board, kind, &pairs, out),
            129..=256 => Search::<2>::run(board, kind, &pairs, out),
            _ => Search::<WIDEST>::run(board, kind, &pairs, out),
        }
    }
}

impl Kind {
    /// Whether the cheapest chain of this kind with `length` statements would be taken.
    #[inline]
    fn is_wanted(&self, length: usize, out: &Deductions) -> bool {
        self.cycle.or(self.open).is_some_and(|base| out.wants(with_bonus(base, length), length))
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
    fn run(board: &'a Board, kind: &'a Kind, pairs: &Pairs, out: &mut Deductions) {
        let links = Links::all(pairs, kind.in_cells && kind.in_houses);
        let mut search = Self { board, kind, links, start: 0, levels: Vec::with_capacity(16) };
        // A chain reads both ways, and one of its ends is in the solution. So unless the order of the deductions
        // matters, it is enough to start from such marks.
        let mut sorted = [Nodes::NONE; 2];
        for (node, &mark) in pairs.nodes.iter().enumerate() {
            sorted[usize::from(out.explains() | board.is_right(mark))].insert(node);
        }
        let [skipped, mut starts] = sorted;
        while let Some(start) = starts.pop_first().filter(|_| !out.has_enough()) {
            let Links { partners, rivals, related, .. } = search.links[start];
            let mut ends = if kind.open.is_some() { related } else { rivals };
            ends =
                ends & (Nodes::starting_at(start) | if skipped.has(start) { Nodes::NONE } else { skipped });
            let (mut level, mut seen) = (partners, partners);
            search.start = start;
            search.levels.clear();
            while level != Nodes::NONE {
                search.levels.push(level);
                if !kind.is_wanted(search.length(), out) {
                    break;
                }
                level = level.union_of(|node| search.links[node].next) & !seen;
                seen = seen | level;
                for end in (level & ends).members() {
                    // Of several shortest ways round a cycle, the one found from its earlier end counts.
                    if end < start && search.closes_cycle(end) {
                        starts.insert(end);
                    } else {
                        search.conclude(end, out);
                    }
                }
            }
        }
    }

    #[inline]
    fn closes_cycle(&self, last: usize) -> bool {
        let (start, end) = (&self.links[self.start], &self.links[last]);
        self.kind.cycle.is_some() & start.rivals.has(last) & (start.mark.digit() == end.mark.digit())
    }

    /// The statements in a chain to an end.
    #[inline]
    fn length(&self) -> usize {
        2 * self.levels.len() + 2
    }

    /// Offers what follows from the chain to the node `last`.
    fn conclude(&self, last: usize, out: &mut Deductions) {
        let (board, start, end) = (self.board, self.links[self.start].mark, self.links[last].mark);
        let mut excluded = Marks::default();
        if start == end {
            return self.offer(self.kind.open, last, self.length(), Effect::Place(end), out, |chain| {
                let (cell, digit) = (names::cell(end.cell()), names::digit(end.digit()));
                format!("If {cell} were not {digit}, it would have to be ({chain})")
            });
        } else if start.digit() == end.digit() {
            let cells = PEERS[start.cell()] & PEERS[end.cell()] & board.places(end.digit());
            if self.closes_cycle(last) {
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
    fn offer_cycle(&self, last: usize, out: &mut Deductions) {
        let (mut sees_true, mut sees_false): ([Cells; 9], [Cells; 9]) = Default::default();
        let mut cells = 0;
        for [true_mark, false_mark] in self.back_from(last) {
            sees_true[true_mark.digit()] |= PEERS[true_mark.cell()];
            sees_false[false_mark.digit()] |= PEERS[false_mark.cell()];
            cells |= bit(true_mark.cell()) | bit(false_mark.cell());
        }
        let excluded = std::array::from_fn(|d| sees_true[d] & sees_false[d] & self.board.places(d) & !cells);
        self.offer(self.kind.cycle, last, self.length(), Effect::Remove(Marks(excluded)), out, |chain| {
            format!("The statements of the loop {chain} are either all true or all false")
        });
    }

    #[inline]
    fn offer(
        &self,
        base: Option<Difficulty>,
        last: usize,
        length: usize,
        effect: Effect,
        out: &mut Deductions,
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
