//! A step on its grid. Each mark differs from the others in shape, so that colour only helps.

use std::collections::BTreeMap;

use super::implications::{candidate, links, pattern};
use super::paths::{Arrow, Point, tile};
use super::position::Position;
use crate::print::diagram::{Diagram, Style};
use crate::print::surface::{BLACK, Ink, Segment, Surface, WHITE};
use crate::sudoku::{Candidate, Cell, Digit, Grid, Statement, Step};

/// The strip for the numbers of the rows and columns, as a part of the picture's side.
const MARGIN: f32 = 0.042;
// These are parts of a cell's side.
const CANDIDATE_PITCH: f32 = 0.305;
const CANDIDATE_TYPE: f32 = 0.235;
const MARK_RADIUS: f32 = 0.145;
const LINE: f32 = 0.024;

const PLAIN: Ink = Ink::Grey(0.4);
const PLACED_EARLIER: Ink = Ink::Grey(0.5);

struct Palette {
    /// Behind the cells of the pattern.
    tint: Ink,
    reason: Ink,
    placed: Ink,
    removed: Ink,
    /// Behind a candidate that is removed.
    removed_tint: Ink,
}

const COLOURS: Palette = Palette {
    tint: Ink::Colour(0xFC_EC_BE),
    reason: Ink::Colour(0x1B_4F_9C),
    placed: Ink::Colour(0x14_70_45),
    removed: Ink::Colour(0xE0_32_28),
    removed_tint: Ink::Colour(0xFF_DE_DA),
};
const GREYS: Palette = Palette {
    tint: Ink::Grey(0.89),
    reason: Ink::Grey(0.2),
    placed: BLACK,
    removed: Ink::Grey(0.4),
    removed_tint: Ink::Grey(0.85),
};

/// The parts that a candidate plays in a step.
#[derive(Clone, Copy, Default)]
struct Roles {
    /// It is in the pattern, or a chain says that it is true.
    holds: bool,
    /// A chain says that it is false.
    fails: bool,
    starts: bool,
    is_placed: bool,
    is_removed: bool,
}

/// A digit that arrows keep clear of.
struct Obstacle {
    at: Point,
    /// As a part of a cell's side.
    reach: f32,
    /// How much it matters.
    weight: f32,
}

pub(super) fn draw(
    surface: &mut dyn Surface,
    side: f32,
    style: Style,
    grey: bool,
    puzzle: &Grid,
    position: &Position,
    step: &Step,
) {
    let margin = MARGIN * side;
    let diagram = Diagram::new(margin, margin, side - margin, style);
    let mut painter = Painter { surface, diagram, palette: if grey { &GREYS } else { &COLOURS } };
    diagram.shade(painter.surface, step.cells.iter().copied(), painter.palette.tint);
    diagram.puzzle(painter.surface, puzzle);
    let mut placed = position.digits;
    Cell::all().filter(|&cell| puzzle.get(cell).is_some()).for_each(|cell| placed.set(cell, None));
    diagram.digits(painter.surface, &placed, PLACED_EARLIER);
    painter.rulers(margin);

    let marked = roles(step, position);
    // Without chains nothing points at a candidate, so the digit can fill its cell.
    let filled = step.placements.first().filter(|_| step.chains.is_empty());
    let open = Cell::all().filter(|&cell| filled.is_none_or(|placed| placed.cell != cell));
    let candidates: Vec<Candidate> = open.flat_map(|cell| position.candidates_in(cell)).collect();
    let small = candidates.iter().map(|&candidate| Obstacle {
        at: painter.spot(candidate),
        reach: 1.3 * MARK_RADIUS,
        weight: if marked.contains_key(&candidate) { 6.0 } else { 1.0 },
    });
    let large = Cell::all().filter(|&cell| position.digits.get(cell).is_some());
    let large = large.map(|cell| Obstacle { at: painter.centre(cell), reach: 0.27, weight: 0.5 });
    let obstacles: Vec<Obstacle> = small.chain(large).collect();
    links(step).into_iter().for_each(|link| painter.arrow(link, &obstacles));
    for candidate in candidates {
        match marked.get(&candidate) {
            Some(&roles) => painter.mark(candidate, roles),
            None => painter.digit(candidate.digit, painter.spot(candidate), CANDIDATE_TYPE, PLAIN),
        }
    }
    filled.into_iter().for_each(|&placed| painter.placement(placed));
}

fn roles(step: &Step, position: &Position) -> BTreeMap<Candidate, Roles> {
    let mut all = BTreeMap::<Candidate, Roles>::new();
    pattern(step, position).into_iter().for_each(|member| all.entry(member).or_default().holds = true);
    for (index, &statement) in step.chains.iter().flat_map(|chain| chain.iter().enumerate()) {
        let roles = all.entry(candidate(statement)).or_default();
        roles.holds |= statement.holds;
        roles.fails |= !statement.holds;
        roles.starts |= index == 0;
    }
    step.placements.iter().for_each(|&placed| all.entry(placed).or_default().is_placed = true);
    step.eliminations.iter().for_each(|&gone| all.entry(gone).or_default().is_removed = true);
    all
}

struct Painter<'a> {
    surface: &'a mut dyn Surface,
    diagram: Diagram,
    palette: &'static Palette,
}

impl Painter<'_> {
    fn centre(&self, cell: Cell) -> Point {
        self.diagram.corner(cell).map(|edge| edge + self.diagram.cell / 2.0)
    }

    /// Candidates stand as on a telephone's keys.
    fn spot(&self, Candidate { cell, digit }: Candidate) -> Point {
        let ([x, y], index) = (self.centre(cell), digit.get() - 1);
        let offset = |place: u8| (f32::from(place) - 1.0) * CANDIDATE_PITCH * self.diagram.cell;
        [x + offset(index % 3), y + offset(index / 3)]
    }

    fn digit(&mut self, digit: Digit, [x, y]: Point, size: f32, ink: Ink) {
        let size = size * self.diagram.cell;
        self.surface.digits(&[Some(digit)], x - size / 2.0, y - size / 2.0, size, size, ink);
    }

    /// Numbers the rows and columns, since a step's sentence names its cells by them.
    fn rulers(&mut self, margin: f32) {
        for (digit, cell) in Digit::all().zip(Cell::all().step_by(10)) {
            let [x, y] = self.centre(cell);
            for at in [[x, 0.5 * margin], [0.5 * margin, y]] {
                self.digit(digit, at, CANDIDATE_TYPE, PLAIN);
            }
        }
    }

    fn placement(&mut self, Candidate { cell, digit }: Candidate) {
        let (centre, radius) = (self.centre(cell), 0.41 * self.diagram.cell);
        self.surface.fill(&tile(centre, radius, radius), self.palette.placed);
        self.digit(digit, centre, 0.6, WHITE);
    }

    fn mark(&mut self, candidate: Candidate, roles: Roles) {
        let (at, cell, palette) = (self.spot(candidate), self.diagram.cell, self.palette);
        let (radius, line) = (MARK_RADIUS * cell, LINE * cell);
        let shape = |half: f32| tile(at, half, if roles.starts { 0.25 * half } else { half });
        let ink = if roles.is_placed { palette.placed } else { palette.reason };
        let mut digit = (CANDIDATE_TYPE, WHITE);
        if roles.is_removed {
            self.surface.fill(&shape(radius), palette.removed_tint);
            self.surface.stroke(&shape(radius - 0.4 * line), 0.8 * line, palette.removed);
            // Falling, since a rising stroke would be lost in a 2, a 4 or a 7.
            let [from, to] = [-1.05, 1.05].map(|reach| at.map(|axis| axis + reach * radius));
            self.surface.stroke(&[Segment::Move(from), Segment::Line(to)], 1.3 * line, palette.removed);
            digit.1 = BLACK;
        } else if roles.fails && !roles.is_placed {
            self.surface.fill(&shape(radius), WHITE);
            self.surface.stroke(&shape(radius - 0.4 * line), 0.8 * line, ink);
            if roles.holds {
                self.surface.fill(&shape(radius - 1.5 * line), ink);
                digit.0 *= 0.82;
            } else {
                digit.1 = ink;
            }
        } else {
            self.surface.fill(&shape(radius), ink);
        }
        if roles.is_placed {
            self.surface.stroke(&tile(self.centre(candidate.cell), 0.5 * cell - line, 0.0), 2.5 * line, ink);
        }
        self.digit(candidate.digit, at, digit.0, digit.1);
    }

    /// Takes the bend that keeps it clearest of the `obstacles`.
    fn arrow(&mut self, [cause, effect]: [Statement; 2], obstacles: &[Obstacle]) {
        let cell = self.diagram.cell;
        let (from, to) = (self.spot(candidate(cause)), self.spot(candidate(effect)));
        let (radius, head) = (MARK_RADIUS * cell, 0.13 * cell);
        let straight = Arrow::new(from, to, 0.0).length();
        // Marks that touch need no arrow.
        if straight < 2.0 * radius + head {
            return;
        }
        let cost = |arrow: &Arrow| {
            let others = obstacles.iter().filter(|obstacle| ![from, to].contains(&obstacle.at));
            let overlap = |it: &Obstacle| it.weight * (it.reach * cell - arrow.gap(it.at)).max(0.0);
            others.map(overlap).sum::<f32>() + 0.25 * (arrow.length() - straight)
        };
        let stays_inside = |arrow: &Arrow| {
            let offsets = [0, 1].map(|axis| (arrow.middle()[axis] - self.diagram.origin[axis]) / cell);
            offsets.iter().all(|offset| (0.06..8.94).contains(offset))
        };
        let unit = (0.07 * straight).min(0.16 * cell);
        let choices = [0.0, 1.0, -1.0, 2.0, -2.0, 3.0, -3.0].map(|steps| Arrow::new(from, to, steps * unit));
        let costed = choices.into_iter().filter(stays_inside).map(|arrow| (cost(&arrow), arrow));
        let Some((_, arrow)) = costed.min_by(|one, other| one.0.total_cmp(&other.0)) else { return };

        let (tip, ink) = (arrow.length() - 1.05 * radius, self.palette.reason);
        let (start, end) = (0.9 * radius, tip - 0.9 * head);
        let shaft = if cause.holds {
            arrow.dashes(start, end, 0.13 * cell)
        } else {
            arrow.stretch(start, end).to_vec()
        };
        self.surface.stroke(&shaft, LINE * cell, ink);
        self.surface.fill(&arrow.head(tip - head, tip), ink);
    }
}
