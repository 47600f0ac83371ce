//! Whether a move is legal, and what it costs.

use super::{MOVES_IN_A_TURN, Tralihs, worth};
use crate::deck::BonusCard;
use crate::games::Seat;
use crate::games::tralihs::piece::price;
use crate::games::tralihs::row::{PLACES, RowCard, TOP};
use crate::games::tralihs::{Direction, Move, Piece, Refusal, Square};

impl Tralihs {
    pub(in crate::games::tralihs) fn moves_of(&self, seat: Seat) -> Vec<Move> {
        let on_square: Option<fn(Square) -> Move> = match self.picked_card() {
            Some(RowCard::Path(_)) => Some(Move::Place),
            Some(RowCard::Bonus(BonusCard::Bomb)) => Some(Move::Bomb),
            _ => None,
        };
        (0..PLACES)
            .map(|place| Move::Pick { place })
            .chain(on_square.into_iter().flat_map(|action| self.board.squares().map(action)))
            .chain([Move::Rotate, Move::Keep, Move::Cash])
            .chain(Direction::ALL.map(|direction| Move::Step { direction }))
            .chain([Move::EndTurn, Move::Resign])
            .filter(|&action| self.check(seat, action, true).is_ok())
            .collect()
    }

    /// The credits that a move costs, if it is legal.
    pub(super) fn check(&self, seat: Seat, action: Move, must_keep_bonus: bool) -> Result<u8, Refusal> {
        require(self.ending.is_none(), Refusal::GameOver)?;
        require(Seat::TWO.contains(&seat), Refusal::NoSuchSeat { seat })?;
        require(seat == self.turn.seat, Refusal::OutOfTurn { turn: self.turn.seat })?;
        let ends_turn = matches!(action, Move::EndTurn | Move::Resign);
        require(
            ends_turn || self.turn.moves + 1 < MOVES_IN_A_TURN,
            Refusal::TurnTooLong { limit: MOVES_IN_A_TURN },
        )?;
        let (needed, left) = (self.cost(action)?, self.turn.credits);
        require(needed <= left, Refusal::TooFewCredits { needed, left })?;
        let plays_top_bonus = matches!(action, Move::Cash | Move::Bomb(_)) && self.turn.picked == Some(TOP);
        require(!(must_keep_bonus && plays_top_bonus), Refusal::BonusNotKept)?;
        Ok(needed)
    }

    fn cost(&self, action: Move) -> Result<u8, Refusal> {
        let (row, picked) = (&self.mover().row, self.picked_card());
        match action {
            Move::Pick { place } => {
                require(row.card(place).is_some(), Refusal::EmptyPlace { place })?;
                require(self.turn.picked != Some(place), Refusal::AlreadyPicked { place })?;
                return Ok(row.fee(place));
            }
            Move::Place(square) => {
                let Some(RowCard::Path(card)) = picked else { return Err(Refusal::NoPathCardPicked) };
                require(self.piece_on(square)?.is_none(), Refusal::SquareTaken { square })?;
                let own_colour = &self.floods[self.turn.seat.opponent().index()];
                require(own_colour.leads_to(&self.board, square), Refusal::NoPathThere { square })?;
                return Ok(price(card.part()));
            }
            Move::Step { direction } => {
                require(self.step_target(direction).is_some(), Refusal::NoWay { direction })?;
                return Ok(1);
            }
            Move::Rotate => require(self.turn.loose.is_some(), Refusal::NothingToRotate)?,
            Move::Keep => {
                let is_bonus = matches!(picked, Some(RowCard::Bonus(_)));
                require(is_bonus && self.turn.picked == Some(TOP), Refusal::NoTopBonusPicked)?;
                require(row.free_bonus_place().is_some(), Refusal::BonusPlacesFull)?;
            }
            Move::Cash => {
                let is_credit = matches!(picked, Some(RowCard::Bonus(bonus)) if worth(bonus) > 0);
                require(is_credit, Refusal::NoCreditCardPicked)?;
            }
            Move::Bomb(square) => {
                require(picked == Some(RowCard::Bonus(BonusCard::Bomb)), Refusal::NoBombPicked)?;
                let is_path = matches!(self.piece_on(square)?, Some(Piece::Path { .. }));
                require(is_path, Refusal::NothingToBomb { square })?;
                let is_free = self.players.iter().all(|player| player.pawn.square != square);
                require(is_free, Refusal::PawnInTheWay { square })?;
            }
            Move::EndTurn | Move::Resign => {}
        }
        Ok(0)
    }

    fn piece_on(&self, square: Square) -> Result<Option<Piece>, Refusal> {
        require(self.board.contains(square), Refusal::OffBoard { square })?;
        Ok(self.board.piece(square))
    }
}

fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}
