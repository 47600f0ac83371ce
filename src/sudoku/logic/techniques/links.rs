//! The links that chains are made of, as bit sets over the marks that can be in a chain: the nodes.

use std::ops::{BitAnd, BitOr, Not, Range};

use crate::sudoku::logic::board::Board;
use crate::sudoku::logic::marks::Mark;
use crate::sudoku::logic::sets::{Set, houses_of};

/// The marks that are in a group of two, and those groups.
pub(super) struct Pairs {
    pub(super) nodes: Vec<Mark>,
    pairs: Vec<[u16; 2]>,
}

impl Pairs {
    /// Only groups of these `kinds` count: see [`Mark::groups`].
    pub(super) fn new(board: &Board, kinds: &Range<usize>) -> Self {
        const NO_NODE: u16 = u16::MAX;
        let (mut nodes, mut pairs) = (Vec::with_capacity(256), Vec::with_capacity(128));
        let mut node_of = [NO_NODE; Mark::COUNT];
        for group in board.pairs().filter(|group| kinds.contains(&group.kind())) {
            let left = board.left(group);
            pairs.push([left.first(), left.ilog2() as usize].map(|position| {
                let mark = group.mark(position);
                if node_of[mark.index()] == NO_NODE {
                    node_of[mark.index()] = nodes.len() as u16;
                    nodes.push(mark);
                }
                node_of[mark.index()]
            }));
        }
        Self { nodes, pairs }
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
}

/// A set of nodes, of which there are at most 64 for each word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Nodes<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Nodes<WORDS> {
    pub(super) const NONE: Self = Self([0; WORDS]);

    #[inline]
    pub(super) fn insert(&mut self, node: usize) {
        self.0[node / 64] |= 1 << (node % 64);
    }

    #[inline]
    pub(super) fn remove(&mut self, node: usize) {
        self.0[node / 64] &= !(1 << (node % 64));
    }

    #[inline]
    pub(super) fn has(&self, node: usize) -> bool {
        self.0[node / 64].has(node % 64)
    }

    #[inline]
    pub(super) fn members(self) -> impl Iterator<Item = usize> {
        (0..WORDS).flat_map(move |word| self.0[word].members().map(move |at| word * 64 + at))
    }

    #[inline]
    pub(super) fn union_of(self, each: impl Fn(usize) -> Self) -> Self {
        let mut union = Self::NONE;
        for (word, bits) in self.0.into_iter().enumerate() {
            for at in bits.members() {
                union = union | each(word * 64 + at);
            }
        }
        union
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
