//! What a step's picture points out: the candidates of its pattern, and what leads to what in its chains.

use std::collections::HashSet;

use super::position::{Position, groups};
use crate::sudoku::{Candidate, Cell, Statement, Step, Technique};

pub(super) fn candidate(statement: Statement) -> Candidate {
    Candidate { cell: statement.cell, digit: statement.digit }
}

/// Each statement of the step's chains after each of its causes, with no pair twice.
pub(super) fn links(step: &Step) -> Vec<[Statement; 2]> {
    let mut all = step.causes.clone();
    let is_closed = matches!(step.technique, Technique::XCycle | Technique::YCycle | Technique::Cycle);
    for chain in step.chains.iter().filter(|_| step.causes.is_empty()) {
        let effects = chain.iter().skip(1).chain(chain.first().filter(|_| is_closed));
        all.extend(chain.iter().zip(effects).map(|(&cause, &effect)| [cause, effect]));
    }
    let mut seen = HashSet::new();
    all.retain(|&link| seen.insert(link));
    all
}

/// The candidates that make the pattern of a step with no chains.
pub(super) fn pattern(step: &Step, position: &Position) -> Vec<Candidate> {
    use Technique::*;
    if !step.grounds.is_empty() {
        return step
            .grounds
            .iter()
            .copied()
            .filter(|&it| position.has(it) && !step.eliminations.contains(&it))
            .collect();
    }
    let Some(result) = step.placements.iter().chain(&step.eliminations).next() else { return Vec::new() };
    let cells: Vec<Cell> = step
        .cells
        .iter()
        .copied()
        .filter(|&cell| step.placements.iter().all(|placed| placed.cell != cell))
        .collect();
    let is_confined = |member: Candidate| {
        let is_inside = |place: &Candidate| cells.contains(&place.cell);
        groups(member)[1..].iter().any(|house| {
            house.iter().filter(|place| is_inside(place)).count() == cells.len()
                && house.iter().any(|place| place.cell == result.cell)
                && house.iter().all(|place| is_inside(place) || !position.has(*place))
        })
    };
    let counts = |&member: &Candidate| match step.technique {
        _ if !step.chains.is_empty() || step.eliminations.contains(&member) => false,
        LastCell | HiddenSingle | NakedSingle | Trial => false,
        DirectPointing | DirectClaiming | Pointing | Claiming | XWing | Swordfish | Jellyfish => {
            member.digit == result.digit
        }
        DirectHiddenPair | DirectHiddenTriple => is_confined(member),
        _ => true,
    };
    cells.iter().flat_map(|&cell| position.candidates_in(cell)).filter(counts).collect()
}
