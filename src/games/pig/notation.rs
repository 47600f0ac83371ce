//! Lists of cards as people type them.

use super::card::{Card, Cards};
use super::options::Options;
use crate::diagnostic::Code;
use crate::words::quoted;
use crate::{Error, Result};

impl Options {
    /// Reads the cards that one player took, between spaces or commas, in either case.
    ///
    /// Beside cards it takes a run within a suit such as `5H-9H`, the words `pig`, `sheep`, `transformer`,
    /// `hearts` (all 13) and `all` (the 16 that score), and `none` or `-`. A repeated card is kept.
    ///
    /// # Errors
    /// `bad-card` for any other word.
    pub fn read_taken(&self, text: &str) -> Result<Vec<Card>> {
        self.read_words(words(text), self.scoring_cards())
    }

    /// Reads the cards shown like [`read_taken`](Self::read_taken), but `all` is the four that can be shown.
    ///
    /// # Errors
    /// `bad-card` for a word that names no card.
    pub fn read_shown(&self, text: &str) -> Result<Vec<Card>> {
        self.read_words(words(text), Self { no_show: false, ..*self }.showable())
    }

    /// Reads what each seat took. One of them may end in `rest`: every scoring card that is not listed.
    ///
    /// # Errors
    /// `bad-card` for a word that names no card, and for a second `rest`.
    pub fn read_piles(&self, texts: [&str; 4]) -> Result<[Vec<Card>; 4]> {
        let is_rest = |word: &&str| word.eq_ignore_ascii_case("rest");
        let mut piles: [Vec<Card>; 4] = Default::default();
        let mut takes_rest = None;
        for (index, text) in texts.into_iter().enumerate() {
            piles[index] =
                self.read_words(words(text).filter(|word| !is_rest(word)), self.scoring_cards())?;
            if words(text).any(|word| is_rest(&word)) && takes_rest.replace(index).is_some() {
                return Err(Error::new(Code::BadCard, "only one player can take the `rest`"));
            }
        }
        if let Some(index) = takes_rest {
            let listed: Cards = piles.iter().flatten().copied().collect();
            piles[index].extend((self.scoring_cards() - listed).iter());
        }
        Ok(piles)
    }

    fn read_words<'t>(&self, words: impl Iterator<Item = &'t str>, all: Cards) -> Result<Vec<Card>> {
        let mut cards = Vec::new();
        for word in words {
            let named = match word.to_lowercase().as_str() {
                "none" | "-" | "–" => Cards::NONE,
                "all" => all,
                "hearts" => Cards::HEARTS,
                "pig" => self.pig_card().into(),
                "sheep" => Card::SHEEP.into(),
                "transformer" => Card::TRANSFORMER.into(),
                _ => card_or_run(word)?,
            };
            cards.extend(named.iter());
        }
        Ok(cards)
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",;，、".contains(c)).filter(|word| !word.is_empty())
}

fn card_or_run(word: &str) -> Result<Cards> {
    let Some((from, to)) =
        word.split_once(['-', '–']).filter(|(from, to)| !from.is_empty() && !to.is_empty())
    else {
        return word.parse::<Card>().map(Cards::from);
    };
    let (from, to): (Card, Card) = (from.parse()?, to.parse()?);
    if from.suit() != to.suit() {
        return Err(Error::new(Code::BadCard, format!("the run {} does not stay in one suit", quoted(word))));
    }
    Ok((Cards::under(from.max(to)) | from.max(to)) - Cards::under(from.min(to)))
}
