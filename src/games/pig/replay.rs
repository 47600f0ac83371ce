//! The record of a game of Pig, which is also the file of a sheet.

use serde::{Deserialize, Serialize};

use super::card::{Card, Cards};
use super::hand::{Trick, after};
use super::round::{Round, deal};
use super::sheet::{Entry, Sheet};
use super::{Options, Pig, Refusal, default_players};
use crate::diagnostic::Code;
use crate::games::{Game, Seat, Seed, record};
use crate::words::count;
use crate::{Error, Result};

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "PigRecord"))]
pub(in crate::games) struct Record {
    #[serde(default = "default_players")]
    #[cfg_attr(feature = "schema", schemars(inner(length(min = 1, max = 64))))]
    players: [String; 4],
    #[serde(default)]
    options: Options,
    /// Decides every deal. A game with real cards has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<Seed>,
    hands: Vec<RecordedHand>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", schemars(extend("oneOf" = [{"required": ["tricks"]}, {"required": ["taken"]}])))]
struct RecordedHand {
    #[serde(default)]
    shown: Vec<Card>,
    /// The seat that is next to say what it shows.
    #[serde(skip_serializing_if = "Option::is_none")]
    to_show: Option<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(length(max = 13)))]
    tricks: Option<Vec<RecordedTrick>>,
    /// What each seat took. Cards that never score may be left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    taken: Option<[Vec<Card>; 4]>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct RecordedTrick {
    leader: Seat,
    #[cfg_attr(feature = "schema", schemars(length(max = 4)))]
    cards: Vec<Card>,
}

impl RecordedHand {
    fn played(shown: Cards, to_show: Option<Seat>, tricks: &[Trick]) -> Self {
        let tricks =
            tricks.iter().map(|trick| RecordedTrick { leader: trick.leader, cards: trick.cards.clone() });
        Self { shown: shown.to_vec(), to_show, tricks: Some(tricks.collect()), taken: None }
    }

    fn finished(Entry { shown, taken, tricks }: &Entry) -> Self {
        match tricks.is_empty() {
            true => Self {
                shown: shown.to_vec(),
                to_show: None,
                tricks: None,
                taken: Some(taken.map(Cards::to_vec)),
            },
            false => Self::played(*shown, None, tricks),
        }
    }
}

pub(super) fn write(sheet: &Sheet, seed: Option<Seed>, round: Option<&Round>) -> String {
    let mut hands: Vec<RecordedHand> = sheet.entries.iter().map(RecordedHand::finished).collect();
    hands.extend(round.map(|round| RecordedHand::played(round.hand.shown, round.to_show, &round.tricks)));
    record::write_version(
        seed.map_or(1, Seed::record_version),
        Pig::NAME,
        &Record { players: sheet.players().clone(), options: *sheet.options(), seed, hands },
    )
}

/// What is wrong with a hand, and in which of its tricks.
struct HandError {
    trick: Option<usize>,
    why: String,
}

impl<T: ToString> From<T> for HandError {
    fn from(why: T) -> Self {
        Self { trick: None, why: why.to_string() }
    }
}

impl Pig {
    /// Replays any record, even an unfinished one without a seed, which cannot be played on.
    pub(in crate::games) fn load(bytes: &[u8]) -> Result<Self> {
        let Record { players, options, seed, hands } = record::read(Self::NAME, bytes)?;
        options.check().map_err(|error| record::locate(error, bytes, "/options"))?;
        let sheet = Sheet::with_names_apart_by(str::to_lowercase, players, options)
            .map_err(|error| record::locate(error, bytes, "/players"))?;
        let seed = seed.map(|seed| seed.check_recorded(bytes)).transpose()?;
        let mut game = Self { sheet, seed, round: None };
        for (index, hand) in hands.iter().enumerate() {
            game.replay_hand(hand).map_err(|HandError { trick, why }| {
                let (mut which, mut pointer) = (format!("hand {}", index + 1), format!("/hands/{index}"));
                if let Some(trick) = trick {
                    which += &format!(", trick {}", trick + 1);
                    pointer += &format!("/tricks/{trick}");
                }
                record::locate(record::bad_move(which, why), bytes, pointer)
            })?;
        }
        game.settle();
        Ok(game)
    }

    fn replay_hand(&mut self, hand: &RecordedHand) -> Result<(), HandError> {
        if self.sheet.is_over() {
            return Err(Refusal::GameOver.into());
        }
        if self.round.is_some() {
            return Err("the hand before it is unfinished".into());
        }
        let tricks = match (&hand.tricks, &hand.taken) {
            (Some(tricks), None) => tricks,
            (None, Some(_)) if self.seed.is_some() => {
                return Err("a game with a `seed` needs `tricks`".into());
            }
            (None, Some(taken)) => return Ok(self.sheet.add(taken, &hand.shown)?),
            _ => return Err("a hand needs either `tricks` or `taken`".into()),
        };
        let dealt = match self.seed {
            Some(seed) => deal(seed, self.sheet.entries.len()),
            None => deal_of(tricks)?,
        };
        let options = self.sheet.options();
        let mut round = Round::new(dealt, &self.sheet);
        let shown = options.check_shown(&hand.shown)?;
        while let Some(seat) = round.to_show.filter(|&seat| Some(seat) != hand.to_show) {
            round.show(&(shown & dealt[seat.index()]).to_vec(), options)?;
        }
        if let Some(card) = (shown - round.hand.shown).first() {
            return Err(format!("{card} is shown before its holder was asked").into());
        }
        for (index, trick) in tricks.iter().enumerate() {
            let may_be_short = index + 1 == tricks.len();
            replay_trick(&mut round, trick, may_be_short, options)
                .map_err(|why| HandError { trick: Some(index), why })?;
        }
        match round.hand.is_over() {
            true => self.sheet.push(round.into_entry()),
            false => self.round = Some(round),
        }
        Ok(())
    }
}

fn replay_trick(
    round: &mut Round,
    trick: &RecordedTrick,
    may_be_short: bool,
    options: &Options,
) -> Result<(), String> {
    let length = trick.cards.len();
    if length > 4 || (length < 4 && !may_be_short) {
        return Err(format!("it has {}, not 4", count(length, "card")));
    }
    if round.hand.is_over() {
        return Err("a hand has only 13 tricks".to_owned());
    }
    if trick.leader != round.hand.turn {
        return Err(format!("{} leads, but the lead is with {}", trick.leader, round.hand.turn));
    }
    trick.cards.iter().try_for_each(|&card| {
        let seat = round.turn();
        round.play(card, options).map_err(|refusal| format!("{seat} plays {card}, but {refusal}"))
    })
}

/// The deal that a whole hand's tricks reveal.
fn deal_of(tricks: &[RecordedTrick]) -> Result<[Cards; 4], HandError> {
    let mut dealt = [Cards::NONE; 4];
    for (index, trick) in tricks.iter().enumerate() {
        let fault = |why| Err(HandError { trick: Some(index), why });
        if trick.cards.len() != 4 {
            return fault(format!("it has {}, not 4", count(trick.cards.len(), "card")));
        }
        for (offset, &card) in trick.cards.iter().enumerate() {
            let seat = after(trick.leader, offset);
            if dealt.iter().any(|held| held.has(card)) {
                return fault(format!("{seat} plays {card}, which was played already"));
            }
            dealt[seat.index()] = dealt[seat.index()] | card;
        }
    }
    match tricks.len() {
        13 => Ok(dealt),
        few => Err(format!("it has {}, and without a `seed` it needs all 13", count(few, "trick")).into()),
    }
}

impl Sheet {
    /// Reads a sheet's file, and checks each hand again.
    ///
    /// # Errors
    /// As [`Game::replay`], and `not-a-sheet` for a game that the engine dealt.
    pub fn replay(record: &[u8]) -> Result<Self> {
        match Pig::load(record)? {
            Pig { sheet, seed: None, .. } => Ok(sheet),
            _ => {
                Err(Error::new(Code::NotASheet, "a program dealt this game, so its hands cannot be changed"))
            }
        }
    }

    /// The sheet of any record of Pig, dealt by a program or not, for showing it.
    ///
    /// # Errors
    /// If it is not a record of Pig, or breaks a rule.
    pub fn of_record(record: &[u8]) -> Result<Self> {
        Ok(Pig::load(record)?.sheet)
    }

    /// The sheet's file: a `parlour-record` document.
    pub fn record(&self) -> String {
        write(self, None, None)
    }
}
