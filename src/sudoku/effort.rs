//! An estimate of the time that a person takes. Most of it goes into looking for the next digit.

use super::Technique;
use super::logic::sets::{Cells, HOUSES, PEERS, Set, bit, houses_of};
use super::logic::{Bitboards, Difficulty, Singles};

/// Seconds, to a tenth: 7.1 × ladder^(5/16) × (1 + scan)^(11/16).
///
/// Sixteenths need only products and square roots, which unlike `powf` are the same on every platform.
pub(super) fn effort(price: u8, scan: f64) -> f64 {
    let power = |base: f64, exponent| (0..exponent).fold(1.0, |product: f64, _| product * base);
    let product = power(f64::from(price) / 10.0, 5) * power(1.0 + scan, 11);
    (71.0 * product.sqrt().sqrt().sqrt().sqrt()).round() / 10.0
}

/// How much searching a puzzle takes.
///
/// It is solved in rounds, each of which fills all singles of the easiest kind present. A digit costs the
/// number of empty cells, shared among the singles that could have been found.
pub(super) struct Scan {
    board: Bitboards,
    total: f64,
}

impl Scan {
    pub(super) fn new(board: Bitboards) -> Self {
        Self { board, total: 0.0 }
    }

    pub(super) fn board(&self) -> &Bitboards {
        &self.board
    }

    /// Plays the rounds that need only hidden singles, and gives the hardest step in them. The ladder begins with
    /// the same steps, so it can go on from here.
    pub(super) fn fill_hidden_singles(&mut self) -> Difficulty {
        let mut hardest = match needs_only_last_cells(self.board.empty()) {
            true => Difficulty::LEAST,
            false => Technique::HiddenSingle.at(12),
        };
        while self.board.empty() != 0 {
            let kinds = self.singles();
            match kinds {
                [0, 0, _] => break,
                [0, ..] => hardest = Technique::HiddenSingle.at(15),
                _ => {}
            }
            self.play_round(kinds);
        }
        hardest
    }

    /// Plays the remaining rounds, and gives the cost of all.
    pub(super) fn finish(&mut self) -> f64 {
        while self.board.empty() != 0 {
            self.play_round(self.singles());
        }
        self.total
    }

    /// The cells that can be filled, each under its easiest kind: the last of a house or a hidden single in a
    /// box, a hidden single in a line, a naked single.
    #[inline]
    fn singles(&self) -> [Cells; 3] {
        let Singles { in_box, in_line, naked } = self.board.singles();
        let easiest = in_box | last_cells(self.board.empty());
        [easiest, in_line & !easiest, naked & !easiest & !in_line]
    }

    #[inline]
    fn play_round(&mut self, kinds: [Cells; 3]) {
        let [in_box, in_line, naked] = kinds.map(|cells| f64::from(cells.count_ones()));
        let filled =
            kinds.into_iter().find(|&cells| cells != 0).unwrap_or_else(|| cell_to_guess(&self.board));
        let searched = f64::from(filled.count_ones() * self.board.empty().count_ones());
        self.total += searched / (1.0 + in_box + in_line / 2.0 + naked / 4.0);
        self.board.fill(filled);
    }
}

/// The cell to fill when there is no single: one with the fewest candidates. Ties go by counts that no
/// symmetry changes, so that equivalent puzzles nearly always get the same effort.
fn cell_to_guess(board: &Bitboards) -> Cells {
    let (mut in_cell, mut in_house, mut places_of_answer) = ([0u8; 81], [0u8; 27], [0; 81]);
    for digit in 0..9 {
        let places = board.places(digit);
        places.members().for_each(|cell| in_cell[cell] += 1);
        board.solution(digit).members().for_each(|cell| places_of_answer[cell] = places);
    }
    for cell in board.empty().members() {
        houses_of(cell).into_iter().for_each(|house| in_house[house] += in_cell[cell]);
    }
    let fewest = board.empty().members().map(|cell| in_cell[cell]).min();
    let traits = |&cell: &usize| {
        let [row, column, block] = houses_of(cell).map(|house| in_house[house]);
        let places = places_of_answer[cell];
        (block, row.min(column), row.max(column), places.size(), (places & PEERS[cell]).size())
    };
    board.empty().members().filter(|&cell| Some(in_cell[cell]) == fewest).min_by_key(traits).map_or(0, bit)
}

fn needs_only_last_cells(mut empty: Cells) -> bool {
    while let last @ 1.. = last_cells(empty) {
        empty &= !last;
    }
    empty == 0
}

/// Those of the empty `cells` that are the only one in a house.
///
/// It counts in all houses at once: shifts gather each house's count in its first cell, and a product with the
/// house's shape spreads the answer back.
#[inline]
fn last_cells(cells: Cells) -> Cells {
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
    let in_box = spread(gather(across, 9), FIRST_CELLS_OF_BOXES, block);
    cells & (in_box | spread(gather(across, 3), column, row) | spread(gather(down, 27), row, column))
}
