//! The original game's options, and the rules on which descriptions of the game differ.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::card::{Card, Cards, Suit};
use crate::diagnostic::Code;
use crate::games::Seat;
use crate::words::{list, nearest, quoted};
use crate::{Error, Result};

/// Declares [`Options`], with a field and an enum for each disputed rule. Its first reading is the default.
macro_rules! options {
    ($(#[$about:meta] $field:ident: $name:ident { $($(#[$detail:meta])* $reading:ident,)+ })+) => {
        /// The rules of one game. Its record stores them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(default, deny_unknown_fields)]
        #[non_exhaustive]
        pub struct Options {
            /// Seats 1 and 3 play against seats 2 and 4.
            pub pairs: bool,
            /// No card may be shown.
            pub no_show: bool,
            /// The total that ends the game: 1000 unless changed.
            #[cfg_attr(feature = "schema", schemars(range(min = 1)))]
            pub limit: u32,
            $(#[$about] pub $field: $name,)+
        }

        impl Default for Options {
            fn default() -> Self {
                Self { pairs: false, no_show: false, limit: 1000, $($field: $name::default(),)+ }
            }
        }

        $(
            #[$about]
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
            #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
            #[serde(rename_all = "lowercase")]
            #[non_exhaustive]
            pub enum $name {
                #[default]
                $($(#[$detail])* $reading,)+
            }
        )+
    };
}

options! {
    /// Which card is the Pig.
    pig: PigCard {
        /// The queen of spades.
        #[serde(rename = "QS")]
        Queen,
        /// The jack of spades.
        #[serde(rename = "JS")]
        Jack,
    }
    /// What all 13 hearts count when the ace was shown.
    moon_shown: MoonShown {
        /// -400.
        Double,
        /// -200.
        Flat,
    }
    /// What the Pig counts beside all 13 hearts.
    moon_pig: MoonPig {
        /// +100, as ever.
        Stays,
        /// -100.
        Flips,
    }
    /// When the Transformer was taken alone.
    alone: Alone {
        /// With no other scoring card, not even 2H, 3H or 4H.
        Strict,
        /// 2H, 3H and 4H are overlooked.
        Lenient,
    }
    /// What taking all 16 scoring cards does.
    slam: Slam {
        /// It wins the game at once.
        Ends,
        /// Only its points count.
        Scores,
    }
    /// Which totals end the game.
    end: End {
        /// One at or above the limit, which loses.
        Plus,
        /// Also one at or below minus the limit, which wins.
        Either,
    }
    /// How the first hand begins.
    opening: Opening {
        /// The two of spades is led.
        #[serde(rename = "2S")]
        TwoOfSpades,
        /// The two of clubs is led.
        #[serde(rename = "2C")]
        TwoOfClubs,
        /// Seat 1 leads any card.
        Free,
    }
    /// Whether a shown card sits out the first trick of its suit.
    shown_delay: ShownDelay {
        /// It does, unless it is its holder's only card of the suit.
        On,
        /// It may be played at once.
        Off,
    }
    /// When a heart may be led.
    hearts_lead: HeartsLead {
        /// At any time.
        Free,
        /// After a heart was played, or when nothing else may be led.
        Broken,
    }
    /// How a pair's hand is scored.
    pair_score: PairScore {
        /// Each partner alone, then added.
        Sum,
        /// Their cards as one pile.
        Pooled,
    }
    /// Whose total must reach the limit in a game of pairs.
    pair_limit: PairLimit {
        /// A pair's.
        Team,
        /// One partner's own. It needs [`PairScore::Sum`].
        Player,
    }
}

const SINGLES: &[&[Seat]] = &[&[Seat::ALL[0]], &[Seat::ALL[1]], &[Seat::ALL[2]], &[Seat::ALL[3]]];
const PAIRS: &[&[Seat]] = &[&[Seat::ALL[0], Seat::ALL[2]], &[Seat::ALL[1], Seat::ALL[3]]];

impl Options {
    /// Changes one option by its name and value as people write them, such as `moon-pig` and `flips`.
    ///
    /// # Errors
    /// `bad-option` if there is no such option or value.
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        let mut fields = self.fields();
        let field = name.trim().to_lowercase().replace('-', "_");
        if !fields.contains_key(&field) {
            let help = match nearest(&field, fields.keys().map(String::as_str)) {
                Some(near) => format!("did you mean `{}`?", dashed(near)),
                None => format!("the options are {}", list(fields.keys().map(|key| dashed(key)), "and")),
            };
            return Err(
                Error::new(Code::BadOption, format!("Pig has no option {}", quoted(name))).with_help(help)
            );
        }
        let value = value.trim();
        let spelled = value.parse::<Card>().map_or_else(|_| value.to_lowercase(), |card| card.to_string());
        let plain = serde_json::from_str(&spelled).ok().filter(|_| !fields[&field].is_string());
        let old = fields.insert(field.clone(), plain.unwrap_or(Value::String(spelled)));
        *self = serde_json::from_value(Value::Object(fields)).map_err(|cause| {
            let cause = cause.to_string();
            let expected = match old {
                Some(Value::Bool(_)) => "`true` or `false`",
                Some(Value::Number(_)) => "a whole number from 1 to 4,294,967,295",
                _ => cause.rsplit("expected ").next().unwrap_or_default(),
            };
            Error::new(Code::BadOption, format!("{} takes {expected}, not {}", dashed(&field), quoted(value)))
        })?;
        Ok(())
    }

    /// The options that are not at their defaults, such as `limit=500, pairs`.
    pub fn changes(&self) -> Option<String> {
        let defaults = Self::default().fields();
        let mut changes: Vec<String> = (self.fields().into_iter())
            .filter(|(name, value)| defaults[name] != *value)
            .map(|(name, value)| match value {
                Value::Bool(_) => dashed(&name),
                Value::String(word) => format!("{}={word}", dashed(&name)),
                number => format!("{}={number}", dashed(&name)),
            })
            .collect();
        changes.sort();
        (!changes.is_empty()).then(|| changes.join(", "))
    }

    fn fields(&self) -> Map<String, Value> {
        match serde_json::to_value(self) {
            Ok(Value::Object(fields)) => fields,
            _ => unreachable!("a struct is an object"),
        }
    }

    pub(super) fn check(&self) -> Result<()> {
        let fault = if self.limit == 0 {
            "the limit must be at least 1"
        } else if self.pair_limit == PairLimit::Player && self.pair_score == PairScore::Pooled {
            "pair-limit=player needs each partner's own total, and pair-score=pooled keeps none"
        } else {
            return Ok(());
        };
        Err(Error::new(Code::BadOption, fault))
    }

    pub(super) fn pig_card(&self) -> Card {
        Card::of(if self.pig == PigCard::Queen { 12 } else { 11 }, Suit::Spades)
    }

    pub(super) fn opening_card(&self) -> Option<Card> {
        match self.opening {
            Opening::TwoOfSpades => Some(Card::of(2, Suit::Spades)),
            Opening::TwoOfClubs => Some(Card::of(2, Suit::Clubs)),
            Opening::Free => None,
        }
    }

    /// The 16 cards that count.
    pub(super) fn scoring_cards(&self) -> Cards {
        Cards::HEARTS | self.pig_card() | Card::SHEEP | Card::TRANSFORMER
    }

    /// The four cards that may be shown, unless none may.
    pub(super) fn showable(&self) -> Cards {
        let four = [self.pig_card(), Card::SHEEP, Card::TRANSFORMER, Card::ACE_OF_HEARTS];
        if self.no_show { Cards::NONE } else { four.into_iter().collect() }
    }

    /// The seats that win or lose together.
    pub(super) fn sides(&self) -> &'static [&'static [Seat]] {
        if self.pairs { PAIRS } else { SINGLES }
    }

    /// The seats whose cards are scored as one pile.
    pub(super) fn piles(&self) -> &'static [&'static [Seat]] {
        if self.pair_score == PairScore::Pooled { self.sides() } else { SINGLES }
    }
}

fn dashed(field: &str) -> String {
    field.replace('_', "-")
}
