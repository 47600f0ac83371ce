//! What one seat sees.

use serde::{Deserialize, Serialize};

use super::card::{Card, Cards};
use super::{Options, Pig, Row, Standing, Trick, Worth};
use crate::games::{Game, Outcome, Seat};

/// What the table is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Phase {
    /// Seats 1 to 4 say in turn what they show.
    Showing,
    /// The tricks are played.
    Playing,
    /// The game is over.
    Over,
}

/// What one seat sees: its own cards, and all that lay open on the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct View {
    /// Whose view this is.
    pub seat: Seat,
    /// The seat that the game waits for.
    pub turn: Option<Seat>,
    /// What the table is doing.
    pub phase: Phase,
    /// The rules in force.
    pub options: Options,
    /// The names in seats 1 to 4.
    pub players: [String; 4],
    /// The seat's own cards, sorted.
    pub cards: Vec<Card>,
    /// Those of them that it may show now.
    pub showable: Vec<Card>,
    /// Those of them that it may play now.
    pub playable: Vec<Card>,
    /// How many cards each seat holds.
    pub held: [usize; 4],
    /// What each seat showed in this hand.
    pub shown: [Vec<Card>; 4],
    /// The scoring cards that each seat has taken in this hand.
    pub taken: [Vec<Card>; 4],
    /// What each seat's own pile would score if the hand ended now.
    pub points: [i32; 4],
    /// The 16 scoring cards, valued by what has been shown in this hand.
    pub worth: Vec<Worth>,
    /// The trick on the table, which may have no card yet. There is none during the showing.
    pub trick: Option<Trick>,
    /// The finished tricks of this hand.
    pub tricks: Vec<Trick>,
    /// The latest finished trick, which may be the last of the hand before.
    pub last_trick: Option<Trick>,
    /// The finished hands.
    pub sheet: Vec<Row>,
    /// The players or pairs, best first.
    pub standings: Vec<Standing>,
    /// How the game ended.
    pub outcome: Option<Outcome>,
}

impl View {
    /// Without a seat, it holds no cards.
    pub(super) fn of(game: &Pig, seat: Option<Seat>) -> Self {
        let (sheet, options) = (&game.sheet, game.sheet.options());
        let mut view = Self {
            seat: seat.unwrap_or(Seat::FIRST),
            turn: game.turn(),
            phase: Phase::Over,
            options: *options,
            players: sheet.players().clone(),
            cards: Vec::new(),
            showable: Vec::new(),
            playable: Vec::new(),
            held: [0; 4],
            shown: Default::default(),
            taken: Default::default(),
            points: [0; 4],
            worth: options.worths(game.round.as_ref().map_or(Cards::NONE, |round| round.hand.shown)),
            trick: None,
            tricks: Vec::new(),
            last_trick: sheet.entries.last().and_then(|entry| entry.tricks.last().cloned()),
            sheet: sheet.rows().to_vec(),
            standings: sheet.standings(),
            outcome: sheet.outcome(),
        };
        let Some(round) = &game.round else { return view };
        let hand = &round.hand;
        let own = seat.map_or(Cards::NONE, |seat| hand.held[seat.index()]);
        let on_turn = |cards: Cards| if Some(round.turn()) == seat { cards.to_vec() } else { Vec::new() };
        view.cards = own.to_vec();
        view.held = hand.held.map(Cards::len);
        view.shown = round.dealt.map(|dealt| (dealt & hand.shown).to_vec());
        if round.to_show.is_some() {
            view.phase = Phase::Showing;
            view.showable = on_turn(own & options.showable());
            return view;
        }
        view.phase = Phase::Playing;
        view.playable = on_turn(hand.playable(options));
        view.taken = hand.taken.map(|taken| (taken & options.scoring_cards()).to_vec());
        view.points = hand.taken.map(|taken| options.points(taken, hand.shown));
        view.tricks = round.tricks.clone();
        let unled = Trick { leader: hand.turn, cards: Vec::new(), taker: None };
        view.trick = Some(view.tricks.pop_if(|trick| trick.taker.is_none()).unwrap_or(unled));
        view.last_trick = view.tricks.last().cloned().or(view.last_trick);
        view
    }
}
