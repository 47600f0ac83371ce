//! `deck bonus`.

use std::path::PathBuf;

use parlour::Result;
use parlour::deck::BonusCard;
use parlour::words::{count, list};

use super::advice::missing_registration;
use super::session::{Session, read_deck};
use crate::common::console::{Console, Status};
use crate::common::table::{self, Align};

/// Count the bonus cards that a deck brings to a game
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  deck bonus ann.deck")]
pub struct Bonus {
    /// Your own deck
    deck: PathBuf,
}

impl Bonus {
    pub fn run(self, session: &Session, console: &mut Console) -> Result<Status> {
        let deck = read_deck(&self.deck, console)?;
        let bonus = deck.bonus(session.user(), &session.trust);
        let kinds = [
            (BonusCard::OneCredit, "1-credit card"),
            (BonusCard::TwoCredits, "2-credit card"),
            (BonusCard::Bomb, "bomb"),
        ];
        let held = kinds.into_iter().filter(|&(kind, _)| bonus.count(kind) > 0);
        let kinds = held.map(|(kind, noun)| format!("{} × {noun}", bonus.count(kind)));
        console.line(format_args!("{}: {}", count(bonus.bonus, "bonus card"), list(kinds, "and")))?;
        if bonus.registered {
            let rows = [
                (2, "for every player".to_owned()),
                (bonus.collections, "for complete collections".to_owned()),
                (
                    bonus.for_swapped_cards,
                    format!("for {} held beyond the deal", count(bonus.swapped_cards, "card")),
                ),
                (bonus.partners, "for partners of a trusted issuer".to_owned()),
            ];
            let rows = rows.map(|(cards, reason)| vec![String::new(), cards.to_string(), reason]);
            console.line(table::lines(&[Align::Left, Align::Right], &rows).join("\n"))?;
        } else if deck.is_guest() {
            console.line("An unregistered deck has just these two; a registered one earns more.")?;
        } else {
            let help = missing_registration(session, session.user().is_none());
            console
                .line(format_args!("The deck earns more only with its owner's registration file:\n{help}"))?;
        }
        console.json(true, bonus)?;
        Ok(Status::Done)
    }
}
