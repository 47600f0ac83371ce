//! The hint table: a player's notes on what is possible and what is certain.

use serde::{Deserialize, Serialize};

use super::{Guess, Refusal};

/// One of the hint table's two grids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum HintGrid {
    /// The left grid, which starts ticked.
    Possible,
    /// The right grid, which starts unticked.
    Certain,
}

/// One digit's boxes in one grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct HintRow {
    /// The row box: the digit may be, or is, in the secret.
    pub present: bool,
    /// The place boxes, from the left.
    pub places: [bool; 4],
}

/// A player's notes. They never restrict a guess or change the score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct HintTable {
    /// What is possible, for the digits 0 to 9.
    pub possible: [HintRow; 10],
    /// What is certain, for the digits 0 to 9.
    pub certain: [HintRow; 10],
}

impl Default for HintTable {
    fn default() -> Self {
        let grid = |ticked| [HintRow { present: ticked, places: [ticked; 4] }; 10];
        let mut table = Self { possible: grid(true), certain: grid(false) };
        table.possible[0].places[0] = false;
        table
    }
}

impl HintTable {
    pub(super) fn toggle(&mut self, grid: HintGrid, digit: u8, place: Option<u8>) -> Result<(), Refusal> {
        let rows = match grid {
            HintGrid::Possible => &mut self.possible,
            HintGrid::Certain => &mut self.certain,
        };
        let row = rows.get_mut(usize::from(digit)).ok_or(Refusal::NoSuchBox)?;
        match place {
            None => row.present ^= true,
            Some(place @ 1..=4) => row.places[usize::from(place) - 1] ^= true,
            Some(_) => return Err(Refusal::NoSuchBox),
        }
        Ok(())
    }

    /// Notes what follows from this guess alone, exactly as the original game does.
    pub(super) fn auto_fill(&mut self, Guess { guess, reply }: Guess) {
        let guessed = guess.digits().map(usize::from);
        let found = reply.in_place() + reply.elsewhere();
        if found == 0 {
            return guessed.into_iter().for_each(|digit| self.clear(digit));
        }
        if found == 4 {
            for digit in 0..10 {
                if guessed.contains(&digit) {
                    self.possible[digit].present = true;
                    self.certain[digit].present = true;
                } else {
                    self.clear(digit);
                }
            }
        }
        for (place, digit) in guessed.into_iter().enumerate() {
            if reply.in_place() == 0 {
                self.possible[digit].places[place] = false;
                self.certain[digit].places[place] = false;
            }
            if reply.elsewhere() == 0 {
                for other in (0..4).filter(|&other| other != place) {
                    self.possible[digit].places[other] = false;
                }
            }
        }
    }

    fn clear(&mut self, digit: usize) {
        self.possible[digit] = HintRow { present: false, places: [false; 4] };
        self.certain[digit].places = [false; 4];
    }
}
