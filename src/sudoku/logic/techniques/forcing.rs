//! Forcing chains: a supposition contradicts itself, or all of some alternatives lead to the same conclusion.

use super::supposition::{Claim, Follower, Reach, Trail};
use super::with_bonus;
use crate::sudoku::logic::board::Board;
use crate::sudoku::logic::findings::{Effect, Findings, Peak, Reason};
use crate::sudoku::logic::marks::{Group, Mark};
use crate::sudoku::logic::sets::Set;
use crate::sudoku::logic::{Technique, names};

pub(super) fn nishio(board: &Board, out: &mut Findings) {
    let mut follower = Follower::new(board, Reach::OneDigit);
    for mark in board.marks() {
        for supposition in [Claim::new(mark, true), Claim::new(mark, false)] {
            refute(supposition, follower.follow(supposition), Technique::Nishio.at(75), out);
        }
    }
}

pub(super) fn multiple(board: &Board, out: &mut Findings) {
    let trails = Trails::new(board, Reach::Static);
    // Two alternatives make a plain chain, which a lower rung has looked for.
    for group in Group::all().filter(|&group| board.left(group).size() > 2) {
        let technique =
            group.house().map_or(Technique::CellForcingChains, |_| Technique::RegionForcingChains);
        trails.converge(group, technique.at(80), out);
    }
}

pub(super) fn dynamic(board: &Board, reach: Reach, base: Peak, out: &mut Findings) {
    let trails = Trails::new(board, reach);
    let mut follower = Follower::new(board, reach);
    for mark in board.marks() {
        let (if_true, if_false) = (trails.of(mark), follower.follow(Claim::new(mark, false)));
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

/// What follows from each mark being true.
struct Trails<'a> {
    board: &'a Board,
    trails: Vec<Trail>,
    number_of: [u16; Mark::COUNT],
}

impl<'a> Trails<'a> {
    fn new(board: &'a Board, reach: Reach) -> Self {
        let mut follower = Follower::new(board, reach);
        let (mut trails, mut number_of) = (Vec::with_capacity(256), [0; Mark::COUNT]);
        for mark in board.marks() {
            number_of[mark.index()] = trails.len() as u16;
            trails.push(follower.follow(Claim::new(mark, true)).clone());
        }
        Self { board, trails, number_of }
    }

    fn of(&self, mark: Mark) -> &Trail {
        &self.trails[usize::from(self.number_of[mark.index()])]
    }

    /// Offers what follows from every member of `group`.
    fn converge(&self, group: Group, base: Peak, out: &mut Findings) {
        let branches = group.marks(self.board.left(group)).map(|mark| self.of(mark));
        agree(branches, base, out, || match group.house() {
            None => format!("Whichever digit {} holds", names::cell(group.mark(0).cell())),
            Some(house) => {
                format!("Wherever {} is in {}", names::digit(group.mark(0).digit()), names::house(house))
            }
        });
    }
}

fn refute(supposition: Claim, trail: &Trail, base: Peak, out: &mut Findings) {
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
    base: Peak,
    out: &mut Findings,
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
    base: Peak,
    out: &mut Findings,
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
    });
}
