//! A second copy of a table's game, which tells a test what is true and what to play.

use std::fs;

use fastrand::Rng;
use parlour::games::{Game, Seat};
use serde_json::{Value, json};

use crate::harness::{Invitation, Server};

pub struct Shadow<G> {
    pub game: G,
    /// How many moves each seat has made.
    pub moves: [usize; 4],
    pub seed: String,
    random: Rng,
}

fn header(server: &Server, invitation: &Invitation) -> Value {
    let journal = fs::read_to_string(server.journal(invitation)).unwrap();
    serde_json::from_str(journal.lines().next().unwrap()).unwrap()
}

impl<G: Game> Shadow<G> {
    /// Of a table that has had no move.
    pub fn of(server: &Server, invitation: &Invitation) -> Self {
        let setup = header(server, invitation)["setup"].take();
        let seed = setup["seed"].as_str().unwrap().to_owned();
        let random = Rng::with_seed(u64::from_str_radix(&seed[..16], 16).unwrap());
        Self { game: G::start(serde_json::from_value(setup).unwrap()).unwrap(), moves: [0; 4], seed, random }
    }

    /// No client can choose a seed, so this puts one into the journal while the server is down.
    pub fn seeded(server: &mut Server, invitation: &Invitation, seed: u64) -> Self {
        server.kill();
        let (mut header, mut random) = (header(server, invitation), Rng::with_seed(seed));
        header["setup"]["seed"] = json!(format!("{:032x}{:032x}", random.u128(..), random.u128(..)));
        fs::write(server.journal(invitation), format!("{header}\n")).unwrap();
        server.restart();
        Self::of(server, invitation)
    }

    /// A move that does not give up. Chance alone would never finish a game of Tralihs.
    pub fn choose(&mut self) -> Option<(Seat, Value)> {
        let waiting: Vec<_> = self.game.seats().iter().filter(|&&seat| self.game.waits_for(seat)).collect();
        let seat = *self.random.choice(waiting)?;
        if G::NAME == "tralihs" && self.random.u8(..5) > 0 {
            return Some((seat, json!(G::computer_move(&self.game.view(seat), 0))));
        }
        let mut moves = self.game.legal_moves(seat);
        self.random.shuffle(&mut moves);
        let goes_on = |action: &Value| action["type"] != "resign" && action["type"] != "surrender";
        Some((seat, moves.iter().map(|action| json!(action)).find(goes_on).unwrap()))
    }

    /// Gives the move's number.
    pub fn play(&mut self, seat: Seat, action: &Value) -> usize {
        self.game.play(seat, serde_json::from_value(action.clone()).unwrap()).unwrap();
        self.moves[seat.index()] += 1;
        self.moves[seat.index()]
    }
}
