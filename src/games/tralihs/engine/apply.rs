//! Carries out a move that is legal and paid for.

use super::{CREDITS_IN_A_TURN, Ending, Loose, Player, QUIET_TURNS, TURNS_IN_A_GAME, Tralihs, Turn, worth};
use crate::games::Seat;
use crate::games::tralihs::board::Flood;
use crate::games::tralihs::row::{RowCard, TOP};
use crate::games::tralihs::{Direction, Move, Piece, Square};

impl Tralihs {
    pub(super) fn apply(&mut self, action: Move) {
        match action {
            Move::Pick { place } => {
                self.settle();
                self.turn.picked = Some(place);
                if place == TOP {
                    self.mover_mut().row.pay_for_top();
                }
            }
            Move::Place(square) => {
                if let Some(RowCard::Path(card)) = self.spend_picked() {
                    self.turn.loose = Some(Loose { square, part: card.part(), quarters: 0 });
                    self.turn.has_progress = true;
                }
            }
            Move::Rotate => {
                if let Some(loose) = &mut self.turn.loose {
                    loose.quarters = (loose.quarters + 1) % 4;
                }
            }
            Move::Keep => {
                self.turn.picked = None;
                self.mover_mut().row.keep_top();
            }
            Move::Cash => {
                if let Some(RowCard::Bonus(bonus)) = self.spend_picked() {
                    self.turn.credits += worth(bonus);
                }
            }
            Move::Bomb(square) => {
                self.spend_picked();
                self.change_board(square, None);
            }
            Move::Step { direction } => self.step(direction),
            Move::EndTurn => self.end_turn(),
            Move::Resign => self.finish(Ending::Resignation),
        }
    }

    fn mover_mut(&mut self) -> &mut Player {
        &mut self.players[self.turn.seat.index()]
    }

    fn spend_picked(&mut self) -> Option<RowCard> {
        let card = self.picked_card();
        let place = self.turn.picked.take()?;
        self.mover_mut().row.spend(place);
        card
    }

    /// Makes the loose card, if there is one, part of the board.
    fn settle(&mut self) {
        if let Some(loose) = self.turn.loose.take() {
            self.change_board(loose.square, Some(loose.piece()));
        }
    }

    fn change_board(&mut self, square: Square, piece: Option<Piece>) {
        self.board.put(square, piece);
        self.floods = Seat::TWO.map(|seat| Flood::from_home(&self.board, seat));
        self.turn.has_progress = true;
        for seat in Seat::TWO {
            self.players[seat.index()].nearest = self.distance_home(seat);
        }
    }

    fn step(&mut self, direction: Direction) {
        let Some(target) = self.step_target(direction) else { return };
        // Otherwise the card could be turned under the pawn.
        if self.turn.loose.is_some_and(|loose| loose.square == target.square) {
            self.settle();
        }
        self.mover_mut().pawn = target;
        let distance = self.distance_home(self.turn.seat);
        if distance < self.mover().nearest {
            self.mover_mut().nearest = distance;
            self.turn.has_progress = true;
        }
        if distance == 0 {
            self.finish(Ending::Home);
        }
    }

    pub(super) fn begin_turn(&mut self) {
        let player = self.mover_mut();
        player.turns += 1;
        player.row.draw();
    }

    fn end_turn(&mut self) {
        self.settle();
        self.quiet_turns = if self.turn.has_progress { 0 } else { self.quiet_turns + 1 };
        if self.quiet_turns == QUIET_TURNS {
            self.finish(Ending::NoProgress);
        } else if self.turns_begun() == TURNS_IN_A_GAME {
            self.finish(Ending::TurnLimit);
        } else {
            self.mover_mut().row.discard_top();
            self.turn = Turn::new(self.turn.seat.opponent(), CREDITS_IN_A_TURN);
            self.begin_turn();
        }
    }

    fn finish(&mut self, ending: Ending) {
        self.settle();
        self.mover_mut().row.discard_top();
        self.turn = Turn::new(self.turn.seat, 0);
        self.ending = Some(ending);
    }
}
