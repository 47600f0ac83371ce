//! The record of a game, and its replay.

use serde::{Deserialize, Serialize};

use super::board::WIDTHS;
use super::refusal::name;
use super::{Move, Setup, TopCard, Tralihs};
use crate::Result;
use crate::deck::PlayDeck;
use crate::games::Game;
use crate::games::game::check_recorded_seed;
use crate::games::record::{self, bad_move, locate};

/// A record's own fields. Fresh decks are written out too, so a replay depends on no deal.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Record {
    pub width: u8,
    pub height: u8,
    #[serde(default)]
    pub top_card: TopCard,
    pub seed: u64,
    pub red: PlayDeck,
    pub green: PlayDeck,
    pub actions: Vec<Move>,
}

pub(super) fn read(bytes: &[u8]) -> Result<Tralihs> {
    let Record { width, height, top_card, seed, red, green, actions } = record::read(Tralihs::NAME, bytes)?;
    check_recorded_seed(seed, bytes)?;
    let setup = Setup { width, height, top_card, seed, red: Some(red), green: Some(green) };
    let side = if WIDTHS.contains(&width) { "/height" } else { "/width" };
    let mut game = Tralihs::start(setup).map_err(|error| locate(error, bytes, side))?;
    for (index, action) in actions.into_iter().enumerate() {
        let seat = game.turn.seat;
        game.play_recorded(seat, action).map_err(|refusal| {
            let turn = game.players[seat.index()].turns;
            let during = game.turn().map(|_| format!(", in {}'s turn {turn}", name(seat)));
            let which = format!("action {}{}", index + 1, during.unwrap_or_default());
            locate(bad_move(which, refusal), bytes, format_args!("/actions/{index}"))
        })?;
    }
    Ok(game)
}
