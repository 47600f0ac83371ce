//! An estimate of the time that a person takes. Most of it goes into looking for the next digit.

use super::Grid;
use super::logic::sets::{Cells, HOUSES, PEERS, Set, bit, houses_of};

/// Seconds, to a tenth: 7.1 × ladder^(5/16) × (1 + scan)^(11/16).
///
/// Sixteenths need only products and square roots, which unlike `powf` are the same on every platform.
pub(super) fn effort(price: u8, scan: f64) -> f64 {
    let power = |base: f64, exponent| (0..exponent).fold(1.0, |product: f64, _| product * base);
    let product = power(f64::from(price) / 10.0, 5) * power(1.0 + scan, 11);
    (71.0 * product.sqrt().sqrt().sqrt().sqrt()).round() / 10.0
}

/// How much searching the puzzle takes.
///
/// It is solved in rounds, each of which fills all singles of the easiest kind present. A digit costs the
/// number of empty cells, shared among the singles that could have been found.
pub(super) fn scan(puzzle: &Grid, solution: &Grid) -> f64 {
    let mut sheet = Sheet { places: [(1 << 81) - 1; 9], empty: (1 << 81) - 1, solution };
    sheet.fill((0..81).filter(|&cell| puzzle.0[cell] != 0).fold(0, |clues, cell| clues | bit(cell)));
    let mut total = 0.0;
    while sheet.empty != 0 {
        let kinds = sheet.singles();
        let [in_box, in_line, naked] = kinds.map(|cells| f64::from(cells.count_ones()));
        let filled = kinds.into_iter().find(|&cells| cells != 0).unwrap_or_else(|| sheet.breakthrough());
        let searched = f64::from(filled.count_ones() * sheet.empty.count_ones());
        total += searched / (1.0 + in_box + in_line / 2.0 + naked / 4.0);
        sheet.fill(filled);
    }
    total
}

struct Sheet<'a> {
    places: [Cells; 9],
    empty: Cells,
    solution: &'a Grid,
}

impl Sheet<'_> {
    fn digit_at(&self, cell: usize) -> usize {
        usize::from(self.solution.0[cell] - 1)
    }

    fn fill(&mut self, cells: Cells) {
        for cell in cells.members() {
            self.places[self.digit_at(cell)] &= !PEERS[cell];
        }
        self.empty &= !cells;
        self.places = self.places.map(|places| places & self.empty);
    }

    /// The cells that can be filled, each under its easiest kind: the last of a house or a hidden single in a
    /// box, a hidden single in a line, a naked single.
    fn singles(&self) -> [Cells; 3] {
        let last = alone(self.empty);
        let (mut in_box, mut in_line) = (last.in_box | last.in_line, 0);
        let (mut once, mut twice) = (0, 0);
        for places in self.places {
            let hidden = alone(places);
            in_box |= hidden.in_box;
            in_line |= hidden.in_line;
            twice |= once & places;
            once |= places;
        }
        [in_box, in_line & !in_box, once & !twice & !in_box & !in_line]
    }

    /// The cell to fill when there is no single: one with the fewest candidates. Ties go by counts that no
    /// symmetry changes, so that equivalent puzzles nearly always get the same effort.
    fn breakthrough(&self) -> Cells {
        let options = |cell| self.places.iter().filter(|places| places.has(cell)).count();
        let fewest = self.empty.members().map(options).min();
        let in_house = HOUSES.map(|house| self.places.iter().map(|p| (p & house).count_ones()).sum::<u32>());
        let traits = |&cell: &usize| {
            let [row, column, block] = houses_of(cell).map(|house| in_house[house]);
            let places = self.places[self.digit_at(cell)];
            (
                block,
                row.min(column),
                row.max(column),
                places.count_ones(),
                (places & PEERS[cell]).count_ones(),
            )
        };
        self.empty.members().filter(|&cell| Some(options(cell)) == fewest).min_by_key(traits).map_or(0, bit)
    }
}

struct Alone {
    in_box: Cells,
    in_line: Cells,
}

/// Those of `cells` that are the only one in their box, and in their row or column.
///
/// It counts in all houses at once: shifts gather each house's count in its first cell, and a product with the
/// house's shape spreads the answer back.
#[inline]
fn alone(cells: Cells) -> Alone {
    const FIRST_CELLS_OF_BOXES: Cells = 0o111 | 0o111 << 27 | 0o111 << 54;
    let gather = |(some, several): (Cells, Cells), stride: u32| {
        let (second, third) = (some >> stride, some >> (2 * stride));
        let met = some & second | (some | second) & third;
        (some | second | third, several | several >> stride | several >> (2 * stride) | met)
    };
    let spread =
        |(some, several): (Cells, Cells), firsts: Cells, shape: Cells| (some & !several & firsts) * shape;
    let (across, down) = (gather((cells, 0), 1), gather((cells, 0), 9));
    let [row, column, block] = houses_of(0).map(|house| HOUSES[house]);
    Alone {
        in_box: cells & spread(gather(across, 9), FIRST_CELLS_OF_BOXES, block),
        in_line: cells & (spread(gather(across, 3), column, row) | spread(gather(down, 27), row, column)),
    }
}
