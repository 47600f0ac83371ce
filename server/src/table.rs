//! One table, for any game: what its journal's events add up to, and what each seat may see of that.

use std::hash::{DefaultHasher, Hash, Hasher};

use parlour::Error;
use parlour::diagnostic::Code;
use parlour::games::Seat;
use parlour::words::count;
use serde::Deserialize;
use serde_json::Value;

use crate::event::{Event, Header, Invited};
use crate::games::Hosted;
use crate::protocol::{Player, Refusal, State};
use crate::refusal::Reason;
use crate::secret::digest;
use crate::talk::Talk;

/// What a connection's keys allow.
#[derive(Clone, Copy, Debug)]
pub struct Access {
    /// A spectator has none.
    pub seat: Option<Seat>,
    pub is_host: bool,
}

#[derive(Clone, Debug)]
pub struct Table<G> {
    game: G,
    seats: Vec<Occupant>,
    watch_key: String,
    host_key: String,
    talk: Talk,
    is_scored: bool,
    score_table: Option<String>,
}

#[derive(Clone, Debug)]
struct Occupant {
    invited: Invited,
    is_computer: bool,
    /// Whether the computer has made any of the seat's moves.
    was_helped: bool,
    /// A hash of each move, which tells a repeat from another move with the same number.
    moves: Vec<u64>,
}

impl<G: Hosted> Table<G> {
    pub fn new(header: &Header) -> Result<Self, Refusal> {
        let game = G::start(G::Setup::deserialize(&header.setup)?)?;
        let (seats, players) = (game.seats().len(), header.players.len());
        if seats != players {
            let message = format!("this game takes {}, not {players}", count(seats, "player"));
            return Err(Error::new(Code::BadOption, message).into());
        }
        let seats = header.players.iter().map(|invited| Occupant {
            invited: invited.clone(),
            is_computer: invited.key.is_none(),
            was_helped: false,
            moves: Vec::new(),
        });
        Ok(Self {
            game,
            seats: seats.collect(),
            watch_key: header.watch.clone(),
            host_key: header.host.clone(),
            talk: Talk::default(),
            is_scored: false,
            score_table: None,
        })
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn talk(&self) -> &Talk {
        &self.talk
    }

    pub fn is_over(&self) -> bool {
        self.game.turn().is_none()
    }

    pub fn needs_scoring(&self) -> bool {
        self.is_over() && !self.is_scored
    }

    pub fn is_computer(&self, seat: Seat) -> bool {
        self.seats.get(seat.index()).is_some_and(|occupant| occupant.is_computer)
    }

    /// A seat in which the game waits for the computer, and how many moves the game has had.
    pub fn computer_turn(&self) -> Option<(Seat, usize)> {
        let seat = self.waiting().find(|&seat| self.is_computer(seat))?;
        Some((seat, self.seats.iter().map(|occupant| occupant.moves.len()).sum()))
    }

    /// The names of those who have a score, and made all their own moves.
    pub fn scorers(&self) -> Vec<String> {
        let scores = self.game.outcome().into_iter().flat_map(|outcome| outcome.scores);
        let people =
            scores.map(|score| &self.seats[score.seat.index()]).filter(|occupant| !occupant.was_helped);
        people.map(|occupant| occupant.invited.name.clone()).collect()
    }

    pub fn access(&self, key: &str, host_key: Option<&str>) -> Option<Access> {
        let key = digest(key);
        let opens = |seat: &Seat| self.seats[seat.index()].invited.key.as_ref() == Some(&key);
        let seat = self.game.seats().iter().copied().find(opens);
        let is_valid = (seat.is_some() || key == self.watch_key)
            && host_key.is_none_or(|key| digest(key) == self.host_key);
        is_valid.then_some(Access { seat, is_host: host_key.is_some() })
    }

    /// Whether the seat has made this move already, as its move `number`.
    pub fn is_repeat(&self, seat: Seat, number: usize, action: &Value) -> Result<bool, Refusal> {
        let moves = &self.seats[seat.index()].moves;
        match number.checked_sub(1).and_then(|index| moves.get(index)) {
            Some(&made) if made == hash(action) => Ok(true),
            None if number == moves.len() + 1 => Ok(false),
            _ => Err(Reason::StaleMove.because("another move was made in this seat meanwhile")),
        }
    }

    /// A refused event changes nothing.
    pub fn apply(&mut self, event: &Event) -> Result<(), Refusal> {
        match *event {
            Event::Move { seat, ref action } => {
                self.occupant(seat)?;
                self.game.play(seat, G::Move::deserialize(action)?).map_err(Into::<Error>::into)?;
                let occupant = self.occupant(seat)?;
                occupant.moves.push(hash(action));
                occupant.was_helped |= occupant.is_computer;
            }
            Event::Say { seat, id, ref text } => self.talk.add(seat, id, text),
            Event::Computer { seat } => self.occupant(seat)?.is_computer = true,
            Event::Return { seat } => self.occupant(seat)?.is_computer = false,
            Event::Scored { ref table } => (self.is_scored, self.score_table) = (true, table.clone()),
        }
        Ok(())
    }

    /// All that leaves the server about the game comes from here.
    pub fn state(&self, seat: Option<Seat>, screens: impl Fn(Seat) -> usize) -> State<G::View> {
        let players = self.seats.iter().zip(self.game.seats()).map(|(occupant, &seat)| Player {
            name: occupant.invited.name.clone(),
            computer: occupant.is_computer,
            helped: occupant.was_helped,
            screens: screens(seat),
        });
        State {
            game: G::NAME,
            seat,
            players: players.collect(),
            moves: seat.map_or(0, |seat| self.seats[seat.index()].moves.len()),
            waiting: self.waiting().collect(),
            view: seat.map_or_else(|| self.game.public_view(), |seat| self.game.view(seat)),
            record: self.is_over().then(|| self.game.record()),
            scores: self.score_table.clone(),
        }
    }

    fn waiting(&self) -> impl Iterator<Item = Seat> {
        self.game.seats().iter().copied().filter(|&seat| self.game.waits_for(seat))
    }

    fn occupant(&mut self, seat: Seat) -> Result<&mut Occupant, Error> {
        let missing = || Error::new(Code::NoSuchSeat, format!("this game has no {seat}"));
        self.seats.get_mut(seat.index()).ok_or_else(missing)
    }
}

fn hash(action: &Value) -> u64 {
    let mut hasher = DefaultHasher::new();
    action.hash(&mut hasher);
    hasher.finish()
}
