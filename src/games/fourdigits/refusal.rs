//! Why 4digits refuses a move.

use crate::games::Seat;
use crate::games::refusal::refusals;
use crate::words::count;

refusals! {
    /// Why a move is refused. A refused guess costs no turn.
    pub enum Refusal {
        GameOver => "the game is over";
        NoSuchSeat { seat: Seat } => "a game for one has no {seat}";
        EmptyGuess => "the number needs four digits";
        LeadingZero => "the number cannot start with 0";
        NotANumber => "the number can hold only the digits 0 to 9";
        WrongLength { digits: usize } => "the number has {digits}, not 4", digits = count(digits, "digit");
        RepeatedDigit { digit: u8 } => "the number holds {digit} twice";
        AlreadyGuessed { guess: String } => "{guess} was guessed already";
        NoSuchBox => "the hint table has the digits 0 to 9 and the places 1 to 4";
    }
}
