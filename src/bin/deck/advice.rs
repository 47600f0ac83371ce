//! What to do about each refusal, as commands to run.

use std::path::Path;

use parlour::Error;
use parlour::deck::{Id, Kind, OfferState, Refusal};

use super::phrases::{THEIR_DECK, selecting, unused_name};
use super::session::Session;
use crate::common::files::{self, shell_word};

/// The files of the command that a rule refused.
#[derive(Clone, Copy)]
pub struct Adviser<'a> {
    pub session: &'a Session,
    pub deck: &'a Path,
    /// The mailed file concerned.
    pub mail: Option<&'a Path>,
}

impl<'a> Adviser<'a> {
    pub fn new(session: &'a Session, deck: &'a Path) -> Self {
        Self { session, deck, mail: None }
    }

    pub fn about(self, mail: &'a Path) -> Self {
        Self { mail: Some(mail), ..self }
    }

    /// The refusal as an error whose help names the rule and the way on.
    pub fn explain(self, refusal: Refusal) -> Error {
        let advice = self.advice(&refusal);
        let concerns_deck = matches!(refusal, Refusal::RegistrationMissing { .. } | Refusal::DeckFull);
        let error = Error::from(refusal);
        let help = match &error.diagnostic().help {
            Some(rule) => format!("{rule}\n{advice}"),
            None => advice,
        };
        error.with_help(help).in_file(files::name(self.mail.filter(|_| !concerns_deck).unwrap_or(self.deck)))
    }

    fn own(self, verb: &str, rest: &str) -> String {
        format!("\n  {}", self.session.command(verb, self.deck, rest))
    }

    fn mail_word(self) -> String {
        self.mail.map_or_else(|| "FILE".to_owned(), shell_word)
    }

    /// The command that applies the mailed file with `flags`.
    pub fn apply(self, flags: &str) -> String {
        self.own("apply", format!("{} {flags}", self.mail_word()).trim_end())
    }

    /// The command that answers the mailed proposal with `flags`.
    pub fn reply(self, flags: &str) -> String {
        let output = unused_name(self.mail.unwrap_or(self.deck), "reply", "swap");
        let words = format!("--reply-to {} {flags}", self.mail_word());
        self.own("swap", &format!("{} -o {output}", words.trim_end()))
    }

    /// The command by which `verb` writes a file for `offer`.
    pub fn rewrite(self, verb: &str, offer: Id, extension: &str) -> String {
        let output = unused_name(self.deck, &offer.short(), extension);
        self.own(verb, &format!("{} -o {output}", offer.short()))
    }

    fn cancel(self, offer: Id) -> String {
        self.own("cancel", &offer.short())
    }

    fn or_return(self) -> String {
        format!("or give them their card back with{}", self.apply("--return"))
    }

    fn compare(self) -> String {
        match self.mail {
            Some(mail) => {
                Self { deck: mail, ..self }.own("show", &format!("--deck {}", shell_word(self.deck)))
            }
            None => self.own("show", ""),
        }
    }

    /// How the sender of a file that is too old makes a fresh one.
    fn ask_again(kind: Kind, offer: Option<Id>) -> String {
        match (kind, offer.map(|id| id.short())) {
            (Kind::Swap, Some(id)) => format!(
                "ask the sender for a fresh offer, which they make with\n  deck renew {THEIR_DECK} {id} -o fresh-{id}.swap"
            ),
            (_, Some(id)) => format!(
                "nothing is lost: ask your partner for a fresh copy, which they make with\n  \
                 deck resend {THEIR_DECK} {id} -o fresh-{id}.swapped"
            ),
            (_, None) => {
                "ask the sender for a fresh proposal, which they make with the same `deck propose` again"
                    .into()
            }
        }
    }

    pub fn advice(self, refusal: &Refusal) -> String {
        match *refusal {
            Refusal::Expired { kind, offer, .. } | Refusal::OlderThanDeck { kind, offer, .. } => {
                Self::ask_again(kind, offer)
            }
            Refusal::OwnOfferExpired { offer, .. } => format!(
                "if your partner accepted it, apply their answer; if not, cancel it and make a fresh one with{}",
                self.rewrite("renew", offer, "swap")
            ),
            Refusal::DatedAhead { kind, offer, .. } => format!(
                "check this computer's clock. If it is right, the sender's was fast; once they have set it, {}",
                Self::ask_again(kind, offer)
            ),
            Refusal::NoMatch { .. }
            | Refusal::NotHeld { .. }
            | Refusal::SameCard { .. }
            | Refusal::NothingSelected => {
                format!("see what is possible with{}", self.compare())
            }
            Refusal::TermsNeeded { best, .. } => {
                format!(
                    "see what is possible with{}\nor take the best swap with{}",
                    self.compare(),
                    self.apply(&selecting(best))
                )
            }
            Refusal::WrongDeck { kind: Kind::Swapped, .. } => {
                "apply it to the deck that made the offer; `deck show` gives each deck's id".into()
            }
            Refusal::WrongDeck { kind: Kind::Return, .. } => {
                "apply it to the deck whose answer it returns; `deck show` gives each deck's id".into()
            }
            Refusal::WrongDeck { .. } => {
                "apply it to the deck that it is for, or ask the sender for an offer to this one".into()
            }
            Refusal::RenewalOfAccepted { accepted } => format!(
                "your answer has not been applied; mail a fresh copy of it, made with{}",
                self.rewrite("resend", accepted, "swapped")
            ),
            Refusal::SameDeck => "mail your file to a partner, and apply the one that comes back".into(),
            Refusal::Reserved { offer, .. } => {
                format!(
                    "wait for that offer's answer, choose another card, or free it with{}",
                    self.cancel(offer)
                )
            }
            Refusal::Crossed { own, theirs } if own < theirs => format!(
                "wait for their answer to yours; if yours never reached them, write it again with{}",
                self.rewrite("resend", own, "swap")
            ),
            Refusal::Crossed { own, .. } => {
                format!("cancel your own offer, and then apply theirs:{}{}", self.cancel(own), self.apply(""))
            }
            Refusal::Late { .. } => format!(
                "the card is still free, and your partner has given theirs; complete it with{}\n{}",
                self.apply("--late"),
                self.or_return()
            ),
            Refusal::CardGone { reserved_by, .. } => format!(
                "to give the card to this partner after all:{}{}\n{}",
                self.cancel(reserved_by),
                self.apply("--late"),
                self.or_return()
            ),
            Refusal::StillLive { offer } => format!(
                "complete it with{}\nor cancel it, and then return the answer:{}{}",
                self.apply(""),
                self.cancel(offer),
                self.apply("--return")
            ),
            Refusal::NotAnAnswer => "an offer that you do not want needs no answer".into(),
            Refusal::SeveralReturns { ref returns, .. } => {
                let commands: String =
                    returns.iter().map(|&id| self.rewrite("resend", id, "return")).collect();
                format!("write them with{commands}")
            }
            Refusal::Ended { offer, state: OfferState::Accepted } => format!(
                "only your partner's return undoes an acceptance; write your answer again with{}",
                self.rewrite("resend", offer, "swapped")
            ),
            Refusal::Ended { offer, state: OfferState::Cancelled | OfferState::Lapsed } => {
                format!("make it again with{}", self.rewrite("renew", offer, "swap"))
            }
            Refusal::Ended { .. } => "the swap is over, and nothing is left to do".into(),
            Refusal::UnknownOffer { .. } => format!(
                "if this deck made or accepted the offer, the file is an older copy of it: use the newest. List its offers with{}",
                self.own("offers", "")
            ),
            Refusal::WrongKind { found: Kind::Propose } => format!("answer it with{}", self.reply("")),
            Refusal::WrongKind { .. } => format!("take it with{}", self.apply("")),
            Refusal::RegistrationMissing { found, .. } => missing_registration(self.session, found.is_none()),
            Refusal::DeckFull => {
                "its open offers can still be completed; for more swaps, start a new deck".into()
            }
            Refusal::Inconsistent { .. } => "please report this as a bug".into(),
        }
    }
}

pub fn missing_registration(session: &Session, is_absent: bool) -> String {
    let looked = session.user_path.as_ref().filter(|_| is_absent);
    let looked =
        looked.map_or_else(String::new, |path| format!("it was looked for at {}\n", shell_word(path)));
    format!("{looked}name it with --user FILE, or have it remembered with\n  deck use Tralihs.usr")
}
