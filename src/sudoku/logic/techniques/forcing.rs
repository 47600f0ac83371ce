//! Forcing chains: a supposition contradicts itself, or all of some alternatives lead to the same conclusion.

use super::links::{Links, Nodes, Pairs, WIDEST};
use super::supposition::{Claim, Propagator, Reach, Trail};
use super::with_bonus;
use crate::sudoku::logic::board::Board;
use crate::sudoku::logic::deductions::{Deductions, Difficulty, Effect, Reason};
use crate::sudoku::logic::marks::{Group, Mark, Marks};
use crate::sudoku::logic::sets::Set;
use crate::sudoku::logic::{Technique, names};

pub(super) fn nishio(board: &Board, out: &mut Deductions) {
    let mut propagator = Propagator::new(board, Reach::OneDigit);
    for mark in board.marks() {
        // Only a wrong supposition can contradict itself.
        let supposition = Claim::new(mark, !board.is_right(mark));
        refute(supposition, propagator.follow(supposition), Technique::Nishio.at(75), out);
    }
}

pub(super) fn multiple(board: &Board, out: &mut Deductions) {
    let pairs = Pairs::with_all_marks(board);
    let groups = match pairs.nodes.len() {
        ..=256 => converging::<2>(board, &pairs),
        _ => converging::<WIDEST>(board, &pairs),
    };
    let members: Marks = groups.iter().flat_map(|&group| group.marks(board.left(group))).collect();
    let trails = Trails::new(board, Reach::Static, members.iter());
    for group in groups {
        let technique =
            group.house().map_or(Technique::CellForcingChains, |_| Technique::RegionForcingChains);
        trails.converge(group, technique.at(80), out);
    }
}

/// The groups whose members all rule out some one mark. Trails cost far more than this, so only these get them.
fn converging<const WORDS: usize>(board: &Board, pairs: &Pairs) -> Vec<Group> {
    let links = Links::<WORDS>::all(pairs, true);
    let mut common = [!Nodes::NONE; Group::COUNT];
    for (node, mark) in pairs.nodes.iter().enumerate() {
        let ruled_out = Links::ruled_out_by(&links, node);
        mark.groups().iter().for_each(|(group, _)| common[group.index()] = common[group.index()] & ruled_out);
    }
    // Two alternatives make a plain chain, which a lower rung has looked for.
    Group::all()
        .filter(|&group| board.left(group).size() > 2 && common[group.index()] != Nodes::NONE)
        .collect()
}

pub(super) fn dynamic(board: &Board, reach: Reach, base: Difficulty, out: &mut Deductions) {
    let trails = Trails::new(board, reach, board.marks());
    let mut propagator = Propagator::new(board, reach);
    for mark in board.marks() {
        let (if_true, if_false) = (trails.of(mark), propagator.follow(Claim::new(mark, false)));
        refute(Claim::new(mark, true), if_true, base, out);
        refute(Claim::new(mark, false), if_false, base, out);
        agree([if_true, if_false].into_iter(), base, out, || {
            format!("Whether or not {}", names::placement(mark))
        });
    }
    for group in Group::all().filter(|&group| board.left(group) != 0) {
        trails.converge(group, base, out);
    }
}

/// What follows from each of some marks being true.
struct Trails<'a> {
    board: &'a Board,
    trails: Vec<Trail>,
    number_of: [u16; Mark::COUNT],
}

impl<'a> Trails<'a> {
    fn new(board: &'a Board, reach: Reach, marks: impl Iterator<Item = Mark>) -> Self {
        let mut propagator = Propagator::new(board, reach);
        let (mut trails, mut number_of) = (Vec::with_capacity(256), [0; Mark::COUNT]);
        for mark in marks {
            number_of[mark.index()] = trails.len() as u16;
            trails.push(propagator.follow(Claim::new(mark, true)).clone());
        }
        Self { board, trails, number_of }
    }

    fn of(&self, mark: Mark) -> &Trail {
        &self.trails[usize::from(self.number_of[mark.index()])]
    }

    /// Offers what follows from every member of `group`.
    fn converge(&self, group: Group, base: Difficulty, out: &mut Deductions) {
        let branches = group.marks(self.board.left(group)).map(|mark| self.of(mark));
        agree(branches, base, out, || match group.house() {
            None => format!("Whichever digit {} holds", names::cell(group.mark(0).cell())),
            Some(house) => {
                format!("Wherever {} is in {}", names::digit(group.mark(0).digit()), names::house(house))
            }
        });
    }
}

fn refute(supposition: Claim, trail: &Trail, base: Difficulty, out: &mut Deductions) {
    if let Some(clash) = trail.contradiction {
        let ends = [clash.opposite(), clash].map(|claim| (trail, trail.find(claim)));
        offer(supposition.opposite(), &ends, base, out, |chains| {
            let (supposition, cell) = (supposition.statement(), clash.statement().cell);
            format!("Supposing {supposition} gives a contradiction at {cell} ({chains})")
        });
    }
}

/// Offers what all `branches` lead to, one of which must be true.
fn agree<'a>(
    branches: impl Iterator<Item = &'a Trail> + Clone,
    base: Difficulty,
    out: &mut Deductions,
    alternatives: impl Fn() -> String,
) {
    let mut others = branches.clone();
    let Some(mut common) = others.next().map(|trail| trail.claims) else { return };
    others.for_each(|trail| common.keep(&trail.claims));
    let mut ends = Vec::new();
    for claim in common.iter() {
        ends.clear();
        ends.extend(branches.clone().map(|trail| (trail, trail.find(claim))));
        offer(claim, &ends, base, out, |chains| format!("{}, the same follows ({chains})", alternatives()));
    }
}

/// Offers `conclusion`, which rests on some statements of some trails.
fn offer(
    conclusion: Claim,
    ends: &[(&Trail, usize)],
    base: Difficulty,
    out: &mut Deductions,
    premise: impl FnOnce(String) -> String,
) {
    let at_least = ends.iter().map(|&(trail, at)| trail.depth(at)).sum();
    if !out.wants(with_bonus(base, at_least), at_least) {
        return;
    }
    let length = ends.iter().map(|&(trail, at)| trail.length(at)).sum();
    let mark = conclusion.mark();
    let effect =
        if conclusion.holds() { Effect::Place(mark) } else { Effect::Remove([mark].into_iter().collect()) };
    out.offer(with_bonus(base, length), length, effect, || {
        let outlines: Vec<String> =
            ends.iter().map(|&(trail, at)| names::joined(&trail.outline(at), ", ")).collect();
        Reason::of_chains(
            ends.iter().map(|&(trail, at)| trail.chain(at)).collect(),
            premise(outlines.join("; ")),
        )
        .with_causes(ends.iter().flat_map(|&(trail, at)| trail.links(at)).collect())
    });
}
