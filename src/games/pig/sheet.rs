//! The score sheet: finished hands, totals and the end of the game.

use serde::{Deserialize, Serialize};

use super::card::{Card, Cards};
use super::hand::holder;
use super::options::{End, Options, PairLimit, Slam};
use super::{HandScore, Refusal, Trick};
use crate::diagnostic::Code;
use crate::games::{Ending, Outcome, Score, Seat, Unit, names};
use crate::support::names::name_key;
use crate::words::{count, list, quoted};
use crate::{Error, Result};

/// One finished hand on the sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Row {
    /// The cards that were shown.
    pub shown: Vec<Card>,
    /// The scoring cards that each seat took.
    pub taken: [Vec<Card>; 4],
    /// One for each seat, or for each pair if pairs pool their cards.
    pub piles: Vec<Pile>,
}

impl Row {
    fn piles_of(&self, seats: &[Seat]) -> impl Iterator<Item = &Pile> {
        self.piles.iter().filter(|pile| seats.contains(&pile.seats[0]))
    }
}

/// What one player, or one pair, took in a hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Pile {
    /// Whose it is.
    pub seats: Vec<Seat>,
    /// Its points, and the reasons for them.
    #[serde(flatten)]
    pub hand: HandScore,
    /// Their total after this hand.
    pub total: i64,
}

/// Where a player, or a pair, stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Standing {
    /// From 1. Equal totals share a place, and winners come before all others.
    pub place: usize,
    /// The seat, or a pair's two.
    pub seats: Vec<Seat>,
    /// The name, or `Ann and Cy`.
    pub name: String,
    /// What they scored in each hand.
    pub hands: Vec<i32>,
    /// The sum of their hands.
    pub total: i64,
}

/// All that a sheet shows.
#[derive(Clone, Debug, Serialize)]
pub struct SheetReport<'s> {
    players: &'s [String; 4],
    options: &'s Options,
    hands: &'s [Row],
    standings: Vec<Standing>,
    leader: Option<Seat>,
    outcome: Option<Outcome>,
}

/// A finished hand as it was entered or played.
#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub shown: Cards,
    pub taken: [Cards; 4],
    /// Empty if only the cards taken are known.
    pub tricks: Vec<Trick>,
}

/// The score of a game played with real cards. Its file is a Pig record without a deal.
///
/// ```
/// use parlour::games::pig::{Options, Sheet};
///
/// let mut sheet = Sheet::new(["Ann", "Bo", "Cy", "Di"].map(String::from), Options::default())?;
/// let (taken, shown) = (["QS TC", "JD", "2H-TH", "rest"], "QS");
/// sheet.add(&sheet.options().read_piles(taken)?, &sheet.options().read_shown(shown)?)?;
/// let totals: Vec<_> = sheet.standings().iter().map(|side| (side.name.clone(), side.total)).collect();
/// assert_eq!(totals, [("Bo".into(), -100), ("Cy".into(), 60), ("Di".into(), 140), ("Ann".into(), 400)]);
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sheet {
    players: [String; 4],
    options: Options,
    pub(super) entries: Vec<Entry>,
    rows: Vec<Row>,
}

impl Sheet {
    /// An empty sheet for the players in seats 1 to 4.
    ///
    /// # Errors
    /// If a name is blank, over 64 characters long or given twice, or the options contradict each other.
    pub fn new(players: [String; 4], options: Options) -> Result<Self> {
        Self::with_names_apart_by(name_key, players, options)
    }

    /// A stored sheet may have two names that differ only in their Unicode form.
    pub(super) fn with_names_apart_by(
        key: fn(&str) -> String,
        players: [String; 4],
        options: Options,
    ) -> Result<Self> {
        options.check()?;
        let players = players.map(|name| name.trim().to_owned());
        names::check_apart_by(key, &players)?;
        Ok(Self { players, options, entries: Vec::new(), rows: Vec::new() })
    }

    /// The names in seats 1 to 4.
    pub fn players(&self) -> &[String; 4] {
        &self.players
    }

    /// The player whom a person means: by the whole name, else by the seat's number, else by the name's start.
    ///
    /// # Errors
    /// `unknown-player` if none fits, or several do.
    pub fn seat_of(&self, typed: &str) -> Result<Seat> {
        let (wanted, name) = (name_key(typed), |seat: &Seat| &self.players[seat.index()]);
        let find = |fits: &dyn Fn(&Seat) -> bool| Seat::ALL.into_iter().find(fits);
        let exact =
            find(&|seat| name(seat) == typed).or_else(|| find(&|seat| name_key(name(seat)) == wanted));
        if let Some(seat) = exact.or_else(|| Seat::new(wanted.parse().ok()?)) {
            return Ok(seat);
        }
        let seats: Vec<_> =
            Seat::ALL.into_iter().filter(|seat| name_key(name(seat)).starts_with(&wanted)).collect();
        let message = match seats[..] {
            [seat] => return Ok(seat),
            [] => format!("nobody at this table is called {}", quoted(typed)),
            _ => format!("{} could be {}", quoted(typed), list(seats.iter().map(name), "or")),
        };
        Err(Error::new(Code::UnknownPlayer, message)
            .with_help(format!("the players are {}", self.names(&Seat::ALL))))
    }

    /// The rules in force.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The hands so far.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Who leads the next hand, as the taker of the last Pig. The options open the first.
    pub fn leader(&self) -> Option<Seat> {
        holder(&self.entries.last()?.taken, self.options.pig_card())
    }

    /// Scores a hand from the cards that each seat took. Cards that never score may be left out.
    ///
    /// # Errors
    /// If the game is over, or the cards do not add up. The sheet is then as it was.
    pub fn add(&mut self, taken: &[Vec<Card>; 4], shown: &[Card]) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        let shown = self.options.check_shown(shown)?;
        let missing = self.options.scoring_cards()
            - Cards::distinct(&taken.concat()).map_err(|card| Refusal::CardRepeated { card })?;
        if !missing.is_empty() {
            return Err(Refusal::CardsMissing { cards: missing.to_vec() });
        }
        let tricks = taken.iter().map(|pile| pile.len().div_ceil(4)).sum();
        if tricks > 13 {
            return Err(Refusal::TooManyTricks { tricks });
        }
        let taken = taken.each_ref().map(|pile| pile.iter().copied().collect());
        self.push(Entry { shown, taken, tricks: Vec::new() });
        Ok(())
    }

    /// Takes the last hand off the sheet.
    pub fn undo(&mut self) -> Option<Row> {
        self.entries.pop();
        self.rows.pop()
    }

    /// The players or pairs, best first.
    pub fn standings(&self) -> Vec<Standing> {
        let winners = self.winners().unwrap_or_default();
        let rank = |side: &[Seat]| (!winners.contains(&side[0]), self.total(side));
        let sides = self.options.sides();
        let standing = |&side: &&[Seat]| Standing {
            place: 1 + sides.iter().filter(|other| rank(other) < rank(side)).count(),
            seats: side.to_vec(),
            name: self.names(side),
            hands: self.rows.iter().map(|row| row.piles_of(side).map(|pile| pile.hand.score).sum()).collect(),
            total: self.total(side),
        };
        let mut standings: Vec<Standing> = sides.iter().map(standing).collect();
        standings.sort_by_key(|standing| standing.place);
        standings
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let winners = self.winners()?;
        let standings = self.standings();
        let hands = count(self.rows.len(), "hand");
        let (names, points) = (self.names(&winners), count_points(standings[0].total));
        let (ending, summary) = match self.slam_maker() {
            Some(_) => (Ending::Slam, format!("{names} won with a slam in hand {}", self.rows.len())),
            None if winners.is_empty() => (Ending::Drawn, format!("nobody won, after {hands}")),
            None => (Ending::Won, format!("{names} won on {points} after {hands}")),
        };
        let mut scores = Vec::new();
        for Standing { seats, total, .. } in standings {
            let score = |seat: Seat| Score {
                seat,
                player: Some(self.players[seat.index()].clone()),
                value: total,
                unit: Unit::Points,
            };
            scores.extend(seats.into_iter().map(score));
        }
        Some(Outcome { winners, ending, summary, category: self.options.changes(), scores })
    }

    /// The players, rules, hands and standings, with the next leader or the outcome, to be serialised.
    pub fn report(&self) -> SheetReport<'_> {
        let Self { players, options, rows: hands, .. } = self;
        let leader = self.leader().filter(|_| !self.is_over());
        SheetReport { players, options, hands, standings: self.standings(), leader, outcome: self.outcome() }
    }

    /// `Ann`, or `Ann and Cy`.
    pub fn names(&self, seats: &[Seat]) -> String {
        list(seats.iter().map(|seat| &self.players[seat.index()]), "and")
    }

    pub(super) fn is_over(&self) -> bool {
        self.winners().is_some()
    }

    pub(super) fn push(&mut self, entry: Entry) {
        let pile = |&seats: &&[Seat]| {
            let taken = seats.iter().map(|seat| entry.taken[seat.index()]).collect();
            let hand = self.options.explain(taken, entry.shown);
            Pile { seats: seats.to_vec(), total: self.total(seats) + i64::from(hand.score), hand }
        };
        let piles = self.options.piles().iter().map(pile).collect();
        let taken = entry.taken.map(|taken| (taken & self.options.scoring_cards()).to_vec());
        self.rows.push(Row { shown: entry.shown.to_vec(), taken, piles });
        self.entries.push(entry);
    }

    /// The latest piles of `seats`.
    fn piles(&self, seats: &[Seat]) -> impl Iterator<Item = &Pile> {
        self.rows.last().into_iter().flat_map(|row| row.piles_of(seats))
    }

    fn total(&self, seats: &[Seat]) -> i64 {
        self.piles(seats).map(|pile| pile.total).sum()
    }

    /// The side that has just ended the game with a slam.
    fn slam_maker(&self) -> Option<&'static [Seat]> {
        let maker = self.options.sides().iter().find(|side| self.piles(side).any(|pile| pile.hand.slam));
        maker.copied().filter(|_| self.options.slam == Slam::Ends)
    }

    /// The winners once the game is over, who may be nobody.
    fn winners(&self) -> Option<Vec<Seat>> {
        if let Some(side) = self.slam_maker() {
            return Some(side.to_vec());
        }
        let Options { pairs, pair_limit, limit, end, .. } = self.options;
        let reaches = |side: &[Seat], sign: i64| match pair_limit {
            PairLimit::Team => sign * self.total(side) >= i64::from(limit),
            PairLimit::Player => self.piles(side).any(|pile| sign * pile.total >= i64::from(limit)),
        };
        let sunk = |side: &[Seat]| reaches(side, 1);
        let home = |side: &[Seat]| end == End::Either && reaches(side, -1);
        let sides = self.options.sides();
        if !sides.iter().any(|side| sunk(side) || home(side)) {
            return None;
        }
        let rank = |side: &[Seat]| (i8::from(sunk(side)) - i8::from(home(side)), self.total(side));
        let best = sides.iter().map(|side| rank(side)).min()?;
        let wins = |side: &[Seat]| match pairs {
            true => sides.iter().any(|other| rank(side) < rank(other)),
            false => home(side) || (rank(side) == best && !sunk(side)),
        };
        Some(sides.iter().filter(|side| wins(side)).flat_map(|side| side.iter().copied()).collect())
    }
}

fn count_points(total: i64) -> String {
    if total == 0 { "0 points".to_owned() } else { format!("{total:+} points") }
}
