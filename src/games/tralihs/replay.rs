//! Plays a record through the rules.

use super::board::WIDTHS;
use super::record::Record;
use super::refusal::name;
use super::{Setup, Tralihs};
use crate::Result;
use crate::games::Game;
use crate::games::record::{self, bad_move, locate};

pub(super) fn read(bytes: &[u8]) -> Result<Tralihs> {
    let Record { width, height, top_card, must_keep_bonus, seed, red, green, actions } =
        record::read(Tralihs::NAME, bytes)?;
    seed.check_recorded(bytes)?;
    let setup = Setup { width, height, top_card, seed, red: Some(red), green: Some(green) };
    let side = if WIDTHS.contains(&width) { "/height" } else { "/width" };
    let mut game = Tralihs::start(setup).map_err(|error| locate(error, bytes, side))?;
    game.record.must_keep_bonus = must_keep_bonus;
    for (index, action) in actions.into_iter().enumerate() {
        let seat = game.turn.seat;
        game.make_move(seat, action, must_keep_bonus).map_err(|refusal| {
            let turn = game.players[seat.index()].turns;
            let during = game.turn().map(|_| format!(", in {}'s turn {turn}", name(seat)));
            let which = format!("action {}{}", index + 1, during.unwrap_or_default());
            locate(bad_move(which, refusal), bytes, format_args!("/actions/{index}"))
        })?;
    }
    Ok(game)
}
