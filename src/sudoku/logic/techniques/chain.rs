//! Chains and cycles: if one mark is false, another is true, which makes a third false, and so on.
//!
//! A chain that leads from "`start` is false" to "`end` is true" shows that one of the two holds. Whatever rules
//! out both can go. If they also rule out each other, the chain closes into a cycle.

use super::with_bonus;
use crate::sudoku::logic::board::Board;
use crate::sudoku::logic::findings::{Effect, Findings, Peak, Reason};
use crate::sudoku::logic::marks::{Mark, Marks};
use crate::sudoku::logic::sets::{Cells, PEERS, Set, bit};
use crate::sudoku::logic::{Statement, Technique, names};

/// The links that a chain may use, and its prices before the bonus for length.
struct Kind {
    /// Which of a mark's groups count when they have two members: see [`Mark::groups`].
    strong: std::ops::Range<usize>,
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
        if !out.wants(kind.cycle, 0) {
            continue;
        }
        let links = Links::new(board, kind);
        let mut search = Search { board, kind, reached: Vec::new() };
        let mut seen_from = [usize::MAX; Mark::COUNT];
        for (number, node) in links.nodes.iter().enumerate() {
            search.reached.clear();
            let mut reach = |reached: &mut Vec<Reached>, link: Link, from| {
                if std::mem::replace(&mut seen_from[usize::from(link.to)], number) != number {
                    reached.push(Reached { link, mark: links.nodes[usize::from(link.to)].mark, from });
                }
            };
            for &to in node.partners() {
                reach(&mut search.reached, Link { through: node.mark, to }, None);
            }
            // Breadth first, so each end is reached by a shortest chain. `length` counts its statements.
            let (mut level, mut length) = (0..search.reached.len(), 4);
            while !level.is_empty() && out.wants(with_bonus(kind.cycle, length), length) {
                for at in level.clone() {
                    for &link in links.after(search.reached[at].link.to) {
                        reach(&mut search.reached, link, Some(at as u16));
                    }
                }
                level = level.end..search.reached.len();
                // A chain reads both ways, so one direction is enough.
                for at in level.clone().filter(|&at| usize::from(search.reached[at].link.to) >= number) {
                    search.conclude(node.mark, at, length, out);
                }
                length += 2;
            }
        }
    }
}

/// A mark that is in a group of two.
struct Node {
    mark: Mark,
    /// The nodes that are true if this one is false.
    partners: [u16; 4],
    partner_count: usize,
}

impl Node {
    fn partners(&self) -> &[u16] {
        &self.partners[..self.partner_count]
    }
}

/// `through` is false, and therefore the node `to` is true.
#[derive(Clone, Copy)]
struct Link {
    through: Mark,
    to: u16,
}

/// For each node, what follows at once if it is true.
struct Links {
    nodes: Vec<Node>,
    links: Vec<Link>,
    starts: Vec<usize>,
}

impl Links {
    fn new(board: &Board, kind: &Kind) -> Self {
        let mut nodes: Vec<Node> = Vec::with_capacity(256);
        let mut node_of: [Option<u16>; Mark::COUNT] = [None; Mark::COUNT];
        for group in board.pairs().filter(|group| kind.strong.contains(&group.kind())) {
            let left = board.left(group);
            let ends = [left.first(), (left & (left - 1)).first()].map(|position| {
                let mark = group.mark(position);
                *node_of[mark.index()].get_or_insert_with(|| {
                    nodes.push(Node { mark, partners: [0; 4], partner_count: 0 });
                    nodes.len() as u16 - 1
                })
            });
            for (one, other) in [(ends[0], ends[1]), (ends[1], ends[0])] {
                let node = &mut nodes[usize::from(one)];
                if !node.partners().contains(&other) {
                    node.partners[node.partner_count] = other;
                    node.partner_count += 1;
                }
            }
        }
        let linked: Marks = nodes.iter().map(|node| node.mark).collect();
        let (mut links, mut starts) = (Vec::with_capacity(1024), Vec::with_capacity(nodes.len() + 1));
        for (number, node) in (0..).zip(&nodes) {
            starts.push(links.len());
            let (cell, digit) = (node.mark.cell(), node.mark.digit());
            let in_cell = if kind.clears_cell { board.options(cell) & !(1 << digit) } else { 0 };
            let in_cell = in_cell.members().map(|other| Mark::new(cell, other));
            let in_houses = (PEERS[cell] & linked.0[digit]).members().map(|peer| Mark::new(peer, digit));
            in_cell.chain(in_houses).for_each(|through| {
                let partners =
                    node_of[through.index()].map_or(&[][..], |rival| nodes[usize::from(rival)].partners());
                links.extend(partners.iter().filter(|&&to| to != number).map(|&to| Link { through, to }));
            });
        }
        starts.push(links.len());
        Self { nodes, links, starts }
    }

    fn after(&self, node: u16) -> &[Link] {
        &self.links[self.starts[usize::from(node)]..self.starts[usize::from(node) + 1]]
    }
}

/// A mark found true, and the one before it in the chain.
#[derive(Clone, Copy)]
struct Reached {
    link: Link,
    mark: Mark,
    from: Option<u16>,
}

struct Search<'a> {
    board: &'a Board,
    kind: &'a Kind,
    reached: Vec<Reached>,
}

impl Search<'_> {
    /// Offers what follows from the chain of `length` statements between `start` and the mark reached `at`.
    #[inline]
    fn conclude(&self, start: Mark, at: usize, length: usize, out: &mut Findings) {
        let (board, end) = (self.board, self.reached[at].mark);
        let is_near = PEERS[start.cell()].has(end.cell());
        let mut excluded = Marks::default();
        if start == end {
            return self.offer_placement(start, at, length, out);
        } else if start.digit() == end.digit() {
            if is_near {
                self.offer_cycle(at, length, out);
            }
            let cells = PEERS[start.cell()] & PEERS[end.cell()] & board.places(end.digit());
            if cells == 0 {
                return;
            }
            excluded.0[end.digit()] = cells;
        } else if start.cell() == end.cell() {
            excluded = board.marks_in(bit(end.cell()), !(1 << start.digit() | 1 << end.digit()));
        } else if is_near {
            let crossed = [Mark::new(start.cell(), end.digit()), Mark::new(end.cell(), start.digit())];
            crossed.into_iter().filter(|&mark| board.has(mark)).for_each(|mark| excluded.insert(mark));
        } else {
            return;
        }
        // The mark that goes adds two statements: that it is true, and that it is then false.
        self.offer(self.kind.open, at, length + 2, Effect::Remove(excluded), out, |chain| {
            let (start, end) = (names::placement(start), names::placement(end));
            format!("Either {start}, or else {end} ({chain})")
        });
    }

    fn offer_placement(&self, mark: Mark, at: usize, length: usize, out: &mut Findings) {
        self.offer(self.kind.open, at, length, Effect::Place(mark), out, |chain| {
            let (cell, digit) = (names::cell(mark.cell()), names::digit(mark.digit()));
            format!("If {cell} were not {digit}, it would have to be ({chain})")
        });
    }

    /// Outside a cycle's cells, a mark goes that sees both a true and a false statement of its digit.
    fn offer_cycle(&self, at: usize, length: usize, out: &mut Findings) {
        let (mut sees_true, mut sees_false): ([Cells; 9], [Cells; 9]) = Default::default();
        let mut cells = 0;
        for Reached { link, mark, .. } in self.back_from(at) {
            sees_true[mark.digit()] |= PEERS[mark.cell()];
            sees_false[link.through.digit()] |= PEERS[link.through.cell()];
            cells |= bit(mark.cell()) | bit(link.through.cell());
        }
        let excluded = std::array::from_fn(|d| sees_true[d] & sees_false[d] & self.board.places(d) & !cells);
        self.offer(Some(self.kind.cycle), at, length, Effect::Remove(Marks(excluded)), out, |chain| {
            format!("The statements of the loop {chain} are either all true or all false")
        });
    }

    #[inline]
    fn offer(
        &self,
        base: Option<Peak>,
        at: usize,
        length: usize,
        effect: Effect,
        out: &mut Findings,
        premise: impl FnOnce(String) -> String,
    ) {
        let Some(base) = base else { return };
        out.offer(with_bonus(base, length), length, effect, || {
            let pair = |step: Reached| [(step.mark, true), (step.link.through, false)];
            let statements =
                self.back_from(at).flat_map(pair).map(|(mark, holds)| names::statement(mark, holds));
            let mut chain: Vec<Statement> = statements.collect();
            chain.reverse();
            let premise = premise(names::joined(&chain, " → "));
            Reason::of_chains(vec![chain], premise)
        });
    }

    fn back_from(&self, at: usize) -> impl Iterator<Item = Reached> {
        std::iter::successors(Some(self.reached[at]), |step| {
            step.from.map(|at| self.reached[usize::from(at)])
        })
    }
}
