//! What a pile of cards is worth.

use serde::{Deserialize, Serialize};

use super::Refusal;
use super::card::{Card, Cards, Suit};
use super::options::{Alone, MoonPig, MoonShown, Options};

/// What one pile of cards scores in one hand, and why. Plus is bad.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct HandScore {
    /// The points.
    pub score: i32,
    /// Whether the pile holds all 16 scoring cards.
    pub slam: bool,
    /// How the points come about. Their changes add up to the score.
    pub steps: Vec<Step>,
}

/// One line in the explanation of a score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Step {
    /// The cards concerned.
    pub cards: Vec<Card>,
    /// The rule, as a phrase such as `the Pig, shown`.
    pub reason: String,
    /// What it adds to the score.
    pub change: i32,
}

/// The part that a scoring card plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Role {
    /// One of the 13 hearts.
    Heart,
    /// The Pig.
    Pig,
    /// The Sheep.
    Sheep,
    /// The Transformer.
    Transformer,
}

/// What a scoring card does to an ordinary pile, given what was shown: the label to print on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Worth {
    /// The card.
    pub card: Card,
    /// Its part.
    pub role: Role,
    /// What it adds.
    pub points: i32,
    /// What it multiplies the pile by, which is 1 for all but the Transformer.
    pub factor: i32,
}

impl Options {
    /// The score for taking `taken` in a hand in which anyone showed `shown`.
    ///
    /// # Errors
    /// If a card is listed twice, or cannot have been shown.
    pub fn score(&self, taken: &[Card], shown: &[Card]) -> Result<HandScore, Refusal> {
        Ok(self.explain(
            Cards::distinct(taken).map_err(|card| Refusal::CardRepeated { card })?,
            self.check_shown(shown)?,
        ))
    }

    pub(super) fn check_shown(&self, shown: &[Card]) -> Result<Cards, Refusal> {
        let shown = Cards::distinct(shown).map_err(|card| Refusal::CardRepeated { card })?;
        match (shown - self.showable()).first() {
            None => Ok(shown),
            Some(_) if self.no_show => Err(Refusal::NoShow),
            Some(card) => Err(Refusal::NotShowable { card }),
        }
    }

    pub(super) fn explain(&self, taken: Cards, shown: Cards) -> HandScore {
        let mut steps = Vec::new();
        let score = self.add_up(taken, shown, |cards, reason, change| {
            steps.push(Step { cards: cards.to_vec(), reason: reason.to_owned(), change });
        });
        HandScore { score, slam: taken.has_all(self.scoring_cards()), steps }
    }

    pub(super) fn points(&self, taken: Cards, shown: Cards) -> i32 {
        self.add_up(taken, shown, |_, _, _| {})
    }

    pub(super) fn worths(&self, shown: Cards) -> Vec<Worth> {
        let worth = |card: Card| {
            let adding = |role| Worth { card, role, points: self.points(card.into(), shown), factor: 1 };
            if card == Card::TRANSFORMER {
                Worth { card, role: Role::Transformer, points: 0, factor: transformer_factor(shown) }
            } else if card == Card::SHEEP {
                adding(Role::Sheep)
            } else if card == self.pig_card() {
                adding(Role::Pig)
            } else {
                adding(Role::Heart)
            }
        };
        self.scoring_cards().iter().map(worth).collect()
    }

    /// Values the hearts, adds Pig and Sheep, then applies the Transformer, and tells `note` each step.
    fn add_up(&self, taken: Cards, shown: Cards, mut note: impl FnMut(Cards, &'static str, i32)) -> i32 {
        let mut score = 0;
        let mut add = |cards: Cards, (reason, change)| {
            if taken.has_all(cards) && !cards.is_empty() {
                note(cards, reason, change);
                score += change;
            }
        };
        let hearts = taken & Cards::HEARTS;
        let moon = hearts == Cards::HEARTS;
        let face_value: i32 = hearts.iter().map(heart_value).sum();
        let for_hearts = match (moon, shown.has(Card::ACE_OF_HEARTS)) {
            (false, false) => ("hearts", face_value),
            (false, true) => ("hearts, doubled as AH was shown", 2 * face_value),
            (true, true) if self.moon_shown == MoonShown::Double => {
                ("all hearts, doubled as AH was shown", -400)
            }
            (true, _) => ("all hearts", -200),
        };
        add(hearts, for_hearts);
        let for_pig = match (moon && self.moon_pig == MoonPig::Flips, shown.has(self.pig_card())) {
            (false, false) => ("the Pig", 100),
            (false, true) => ("the Pig, shown", 200),
            (true, false) => ("the Pig, turned by all hearts", -100),
            (true, true) => ("the Pig, shown, turned by all hearts", -200),
        };
        add(self.pig_card().into(), for_pig);
        let for_sheep = if shown.has(Card::SHEEP) { ("the Sheep, shown", -200) } else { ("the Sheep", -100) };
        add(Card::SHEEP.into(), for_sheep);

        if !taken.has(Card::TRANSFORMER) {
            return score;
        }
        let overlooked =
            if self.alone == Alone::Lenient { Cards::under(Card::of(5, Suit::Hearts)) } else { Cards::NONE };
        let alone = (taken & self.scoring_cards()) - overlooked == Card::TRANSFORMER.into();
        let gain = (transformer_factor(shown) - 1) * score;
        let (reason, change) = match (alone, shown.has(Card::TRANSFORMER)) {
            (true, false) => ("the Transformer alone", -50),
            (true, true) => ("the Transformer alone, shown", -100),
            (false, false) => ("the Transformer doubles the score", gain),
            (false, true) => ("the Transformer, shown, quadruples the score", gain),
        };
        note(Card::TRANSFORMER.into(), reason, change);
        score + change
    }
}

fn transformer_factor(shown: Cards) -> i32 {
    if shown.has(Card::TRANSFORMER) { 4 } else { 2 }
}

pub(super) fn heart_value(heart: Card) -> i32 {
    match heart.rank() {
        ..=4 => 0,
        5..=10 => 10,
        court => (i32::from(court) - 9) * 10,
    }
}
