//! The links that chains are made of, as bit sets over the marks that can be in a chain: the nodes.

use std::ops::{BitAnd, BitOr, Not};

use crate::sudoku::logic::board::Board;
use crate::sudoku::logic::marks::{Group, Mark};
use crate::sudoku::logic::sets::{Set, houses_of};

/// Enough words for a set of any marks.
pub(super) const WIDEST: usize = Mark::COUNT.div_ceil(128);

/// The marks that are in a group of two, and those groups.
pub(super) struct Pairs {
    pub(super) nodes: Vec<Mark>,
    pairs: Vec<[u16; 2]>,
}

impl Pairs {
    /// Each of `groups` must have two members.
    pub(super) fn new(board: &Board, groups: &[Group]) -> Self {
        const NO_NODE: u16 = u16::MAX;
        let (mut nodes, mut count) = (vec![Mark::default(); 2 * groups.len()], 0);
        let mut node_of = [NO_NODE; Mark::COUNT];
        let mut number = |mark: Mark| {
            let node = node_of[mark.index()].min(count);
            (node_of[mark.index()], nodes[usize::from(node)]) = (node, mark);
            count += u16::from(node == count);
            node
        };
        let members = |&group: &Group| {
            let left = board.left(group);
            [number(group.mark(left.first())), number(group.mark(left.ilog2() as usize))]
        };
        let pairs = groups.iter().map(members).collect();
        nodes.truncate(count.into());
        Self { nodes, pairs }
    }

    /// All groups of two, with the other marks as further nodes.
    pub(super) fn with_all_marks(board: &Board) -> Self {
        let mut all = Self::new(board, &board.pairs());
        all.nodes.extend(
            board.marks().filter(|mark| !mark.groups().iter().any(|&(group, _)| board.left(group).is_pair())),
        );
        all
    }
}

/// What one node has to do with the others.
#[derive(Clone, Copy)]
pub(super) struct Links<const WORDS: usize> {
    pub(super) mark: Mark,
    /// They are true if it is false.
    pub(super) partners: Nodes<WORDS>,
    /// They are false if it is true.
    pub(super) rivals: Nodes<WORDS>,
    /// The partners of its rivals: they are true if it is.
    pub(super) next: Nodes<WORDS>,
    /// Those that share its digit or a house. A chain to any other proves nothing.
    pub(super) related: Nodes<WORDS>,
}

impl<const WORDS: usize> Links<WORDS> {
    /// The links of each node. With `clears_cell`, the other marks of a cell are rivals too.
    pub(super) fn all(Pairs { nodes, pairs }: &Pairs, clears_cell: bool) -> Vec<Self> {
        let (mut of_digit, mut in_house) = ([Nodes::NONE; 9], [Nodes::NONE; 27]);
        for (node, mark) in nodes.iter().enumerate() {
            of_digit[mark.digit()].insert(node);
            houses_of(mark.cell()).into_iter().for_each(|house| in_house[house].insert(node));
        }
        let without_partners = |(node, &mark): (usize, &Mark)| {
            let [row, column, block] = houses_of(mark.cell()).map(|house| in_house[house]);
            let (near, alike) = (row | column | block, of_digit[mark.digit()]);
            let mut rivals = near & alike | if clears_cell { row & column } else { Nodes::NONE };
            rivals.remove(node);
            Self { mark, partners: Nodes::NONE, rivals, next: Nodes::NONE, related: near | alike }
        };
        let mut links: Vec<Self> = nodes.iter().enumerate().map(without_partners).collect();
        for [one, other] in pairs.iter().map(|pair| pair.map(usize::from)) {
            links[one].partners.insert(other);
            links[other].partners.insert(one);
        }
        for node in 0..links.len() {
            links[node].next = links[node].rivals.union_of(|rival| links[rival].partners);
        }
        links
    }

    /// The nodes that are false by some chain if `node` is true.
    pub(super) fn ruled_out_by(links: &[Self], node: usize) -> Nodes<WORDS> {
        let (mut pending, mut seen, mut ruled_out) = (Nodes::only(node), Nodes::NONE, Nodes::NONE);
        while let Some(node) = pending.pop_first() {
            seen.insert(node);
            pending = pending | links[node].next & !seen;
            ruled_out = ruled_out | links[node].rivals;
        }
        ruled_out
    }
}

/// A set of nodes, of which there are at most 128 for each word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Nodes<const WORDS: usize>([u128; WORDS]);

impl<const WORDS: usize> Nodes<WORDS> {
    pub(super) const NONE: Self = Self([0; WORDS]);

    /// The set of one node. A table is quicker than a shift of 128 bits.
    #[inline]
    pub(super) fn only(node: usize) -> Self {
        static BITS: [u128; 128] = {
            let mut table = [1; 128];
            let mut at = 0;
            while at < 128 {
                table[at] <<= at;
                at += 1;
            }
            table
        };
        Self(std::array::from_fn(|word| if WORDS == 1 || word == node / 128 { BITS[node % 128] } else { 0 }))
    }

    /// `node` and all after it.
    #[inline]
    pub(super) fn starting_at(node: usize) -> Self {
        Self(std::array::from_fn(|word| {
            u128::MAX.checked_shl(node.saturating_sub(128 * word) as u32).unwrap_or(0)
        }))
    }

    #[inline]
    pub(super) fn insert(&mut self, node: usize) {
        *self = *self | Self::only(node);
    }

    #[inline]
    pub(super) fn remove(&mut self, node: usize) {
        *self = *self & !Self::only(node);
    }

    #[inline]
    pub(super) fn has(&self, node: usize) -> bool {
        *self & Self::only(node) != Self::NONE
    }

    #[inline]
    pub(super) fn members(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || self.pop_first())
    }

    #[inline]
    pub(super) fn pop_first(&mut self) -> Option<usize> {
        let (word, bits) = self.0.iter_mut().enumerate().find(|(_, bits)| **bits != 0)?;
        let first = word * 128 + bits.first();
        *bits &= *bits - 1;
        Some(first)
    }

    #[inline]
    pub(super) fn union_of(self, each: impl Fn(usize) -> Self) -> Self {
        self.members().fold(Self::NONE, |union, node| union | each(node))
    }
}

impl<const WORDS: usize> BitOr for Nodes<WORDS> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const WORDS: usize> BitAnd for Nodes<WORDS> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const WORDS: usize> Not for Nodes<WORDS> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}
