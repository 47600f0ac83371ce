//! The state of a game, and the rules that change it.

mod apply;
mod check;

use super::board::{Board, Flood, Spot};
use super::moves::Move;
use super::piece::Piece;
use super::record::Record;
use super::refusal::{Refusal, name};
use super::row::{Row, RowCard};
use super::setup::Setup;
use super::square::{Direction, Square};
use crate::Result;
use crate::deck::{BonusCard, PathPart};
use crate::games::{self, Outcome, Score, Seat, Unit};
use crate::words::count;

pub(super) const CREDITS_IN_A_TURN: u8 = 4;
const CREDITS_IN_THE_FIRST_TURN: u8 = 2;
/// So many turns in a row without progress draw the game.
const QUIET_TURNS: u16 = 100;
/// Bombs come back with each shuffle, so cards could be placed and removed for ever.
const TURNS_IN_A_GAME: u16 = 1000;
/// Picking and turning are free, so credits alone do not end a turn. The move that ends it counts.
const MOVES_IN_A_TURN: u8 = 100;

/// A game of Tralihs. Red has [`Seat::FIRST`] and Green [`Seat::SECOND`].
#[derive(Clone, Debug)]
pub struct Tralihs {
    /// The setup and the moves so far.
    pub(super) record: Record,
    pub(super) board: Board,
    /// What is connected to Red's home, and to Green's.
    pub(super) floods: [Flood; 2],
    pub(super) players: [Player; 2],
    pub(super) turn: Turn,
    quiet_turns: u16,
    ending: Option<Ending>,
}

#[derive(Clone, Debug)]
pub(super) struct Player {
    pub row: Row,
    pub pawn: Spot,
    /// The turns that the player has begun.
    pub turns: u16,
    /// The pawn's least distance from home since the board last changed.
    nearest: u16,
}

#[derive(Clone, Debug)]
pub(super) struct Turn {
    pub seat: Seat,
    pub credits: u8,
    pub picked: Option<u8>,
    pub loose: Option<Loose>,
    moves: u8,
    has_progress: bool,
}

impl Turn {
    fn new(seat: Seat, credits: u8) -> Self {
        Self { seat, credits, picked: None, loose: None, moves: 0, has_progress: false }
    }
}

/// The card placed last, while it can be turned. It is not part of the board yet.
#[derive(Clone, Copy, Debug)]
pub(super) struct Loose {
    pub square: Square,
    part: PathPart,
    quarters: u8,
}

impl Loose {
    pub(super) fn piece(self) -> Piece {
        Piece::Path { part: self.part, quarters: self.quarters }
    }
}

#[derive(Clone, Copy, Debug)]
enum Ending {
    Home,
    Resignation,
    NoProgress,
    TurnLimit,
}

/// What playing a bonus card adds to the turn's credits.
pub(super) const fn worth(bonus: BonusCard) -> u8 {
    match bonus {
        BonusCard::OneCredit => 1,
        BonusCard::TwoCredits => 2,
        BonusCard::Bomb => 0,
    }
}

impl Tralihs {
    pub(super) fn new(setup: Setup) -> Result<Self> {
        let Setup { width, height, top_card, seed, red, green } = setup;
        let board = Board::new(width, height)?;
        let seed = seed.check()?;
        let fresh = |stream| seed.stream(stream).fresh_deck();
        let (red, green) = (red.unwrap_or_else(|| fresh(2)), green.unwrap_or_else(|| fresh(3)));
        let players = Seat::TWO.map(|seat| Player {
            row: Row::new([&red, &green][seat.index()], seed.stream(seat.index() as u64)),
            pawn: board.home(seat.opponent()),
            turns: 0,
            nearest: board.home(seat).square.distance(board.home(seat.opponent()).square),
        });
        let mut game = Self {
            record: Record {
                width,
                height,
                top_card,
                must_keep_bonus: true,
                seed,
                red,
                green,
                actions: Vec::new(),
            },
            floods: Seat::TWO.map(|seat| Flood::from_home(&board, seat)),
            board,
            players,
            turn: Turn::new(Seat::FIRST, CREDITS_IN_THE_FIRST_TURN),
            quiet_turns: 0,
            ending: None,
        };
        game.begin_turn();
        Ok(game)
    }

    pub(super) fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    pub(super) fn result(&self) -> Option<Outcome> {
        let (mover, other) = (self.turn.seat, self.turn.seat.opponent());
        let turns = self.mover().turns;
        let (winners, scores, summary) = match self.ending? {
            Ending::Home => (
                vec![mover],
                vec![Score { seat: mover, player: None, value: turns.into(), unit: Unit::Turns }],
                format!("{} won in {}", name(mover), count(turns, "turn")),
            ),
            Ending::Resignation => {
                (vec![other], vec![], format!("{} won, as {} resigned", name(other), name(mover)))
            }
            Ending::NoProgress => {
                (vec![], vec![], format!("drawn after {QUIET_TURNS} turns without progress"))
            }
            Ending::TurnLimit => (vec![], vec![], format!("drawn after {}", count(TURNS_IN_A_GAME, "turn"))),
        };
        let category = Some(format!("{}x{}", self.board.width, self.board.height));
        let ending = match self.ending? {
            Ending::Home => games::Ending::Won,
            Ending::Resignation => games::Ending::Surrendered,
            Ending::NoProgress | Ending::TurnLimit => games::Ending::Drawn,
        };
        Some(Outcome { winners, ending, summary, category, scores })
    }

    /// Only the replay of an older record goes without `must_keep_bonus`.
    pub(super) fn make_move(
        &mut self,
        seat: Seat,
        action: Move,
        must_keep_bonus: bool,
    ) -> Result<(), Refusal> {
        self.turn.credits -= self.check(seat, action, must_keep_bonus)?;
        self.turn.moves += 1;
        self.record.actions.push(action);
        self.apply(action);
        Ok(())
    }

    fn mover(&self) -> &Player {
        &self.players[self.turn.seat.index()]
    }

    fn picked_card(&self) -> Option<RowCard> {
        self.mover().row.card(self.turn.picked?)
    }

    fn step_target(&self, direction: Direction) -> Option<Spot> {
        let pawn = self.mover().pawn;
        let square = pawn.square.towards(direction);
        let loose = self.turn.loose.filter(|loose| loose.square == square);
        let piece = loose.map(Loose::piece).or(self.board.piece(square))?;
        Spot::entered(square, piece, direction).filter(|_| self.board.sides(pawn).has(direction))
    }

    /// The steps from a player's pawn to their home, if a path joins the two.
    pub(super) fn steps_home(&self, seat: Seat) -> Option<u16> {
        self.floods[seat.index()].steps(&self.board, self.players[seat.index()].pawn)
    }

    fn distance_home(&self, seat: Seat) -> u16 {
        let direct = self.players[seat.index()].pawn.square.distance(self.board.home(seat).square);
        self.steps_home(seat).unwrap_or(direct)
    }

    /// The turns, this one included, after which the game is drawn if nobody makes progress.
    pub(super) fn turns_to_draw(&self) -> u16 {
        let quiet = if self.turn.has_progress { QUIET_TURNS + 1 } else { QUIET_TURNS - self.quiet_turns };
        quiet.min(TURNS_IN_A_GAME + 1 - self.turns_begun())
    }

    fn turns_begun(&self) -> u16 {
        self.players.iter().map(|player| player.turns).sum()
    }
}
