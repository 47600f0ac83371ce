//! `deck show`.

mod cards;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use parlour::Result;
use parlour::deck::{
    AnyFile, Card, Deck, DeckSummary, Inspection, Kind, Mail, MailSummary, Outcome, Preview, Summary,
    Validity,
};
use parlour::words::{count, printable};
use serde::Serialize;
use serde_json::{Value, json};

use super::advice::Adviser;
use super::offers::table_of;
use super::phrases::{self, exchange, selecting, span, suggestion, unused_name};
use super::session::{Session, read, read_any, read_deck};
use crate::common::console::{Console, Status};
use crate::common::files::{self, shell_word};
use crate::common::launch::error_json;
use crate::common::style::{BAD, CAUTION, FAINT, GOOD, STRONG, paint};
use crate::common::table;

/// Display a deck, a mailed file or a key file, whatever its date
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  deck show ann.deck\n  deck show ann.swap --deck bob.deck")]
pub struct Show {
    /// A file of any kind
    file: PathBuf,
    /// Your own deck, to see which swaps a mailed file makes possible
    #[arg(long, value_name = "MINE")]
    deck: Option<PathBuf>,
}

/// Labelled facts in two columns.
#[derive(Default)]
struct Facts(Vec<Vec<String>>);

impl Facts {
    fn add(&mut self, label: &str, fact: impl Into<String>) {
        self.0.push(vec![String::new(), paint(FAINT, label), fact.into()]);
    }

    fn add_cards(&mut self, label: &str, cards: &[Card]) {
        for (index, line) in cards::choice(cards).into_iter().enumerate() {
            self.add(if index == 0 { label } else { "" }, line);
        }
    }

    fn print(self, console: &mut Console) -> Result<()> {
        console.line(table::lines(&[], &self.0).join("\n"))
    }
}

#[derive(Serialize)]
struct Shown {
    #[serde(flatten)]
    inspection: Inspection,
    /// What a mailed file means for the player's own deck.
    #[serde(skip_serializing_if = "Option::is_none")]
    possible: Option<Value>,
}

impl Show {
    pub fn run(self, session: &Session, console: &mut Console) -> Result<Status> {
        let (file, mine) = match &self.deck {
            Some(path) => {
                (AnyFile::Mail(read(&self.file, Mail::from_bytes)?), Some((path, read_deck(path, console)?)))
            }
            None => (read_any(&self.file, console)?, None),
        };
        let (name, kind) = (files::name(&self.file), file.kind());
        console.line(format_args!("{} is {kind}", paint(STRONG, name.display())))?;
        if kind.is_private() {
            let why =
                if file.has_secret() { "holds its owner's secret key" } else { "names all its partners" };
            console.line(format_args!("It is a secret, since it {why}, and is never mailed."))?;
        }
        let inspection = file.inspect(&session.trust, session.now);
        describe(&inspection, kind, name, session, console)?;
        let possible = match (&file, mine) {
            (AnyFile::Mail(mail), Some((path, deck))) => {
                Some(compare(mail, &deck, Adviser::new(session, path).about(name), console)?)
            }
            (AnyFile::Mail(_), None) => {
                let compare = suggestion(format!("deck show {} --deck YOUR.deck", shell_word(name)));
                console
                    .line(format_args!("\nSee what it means for your deck with\n{compare}"))
                    .map(|()| None)?
            }
            _ => None,
        };
        console.json(true, Shown { inspection, possible })?;
        Ok(Status::Done)
    }
}

fn describe(
    file: &Inspection,
    kind: Kind,
    path: &Path,
    session: &Session,
    console: &mut Console,
) -> Result<()> {
    let mut facts = Facts::default();
    match file {
        Inspection::Own(deck) => return own_deck(deck, path, session, console),
        Inspection::Propose(mail)
        | Inspection::Swap(mail)
        | Inspection::Swapped(mail)
        | Inspection::Return(mail) => {
            return mailed(mail, kind, session, console);
        }
        Inspection::Registration(certificate) | Inspection::Certificate(certificate) => {
            facts.add("player", phrases::player(&certificate.owner));
            facts.add("dated", certificate.date.to_string());
        }
        Inspection::Issuer(issuer) | Inspection::IssuerKey(issuer) => {
            let standing =
                if issuer.trusted { paint(GOOD, "trusted") } else { paint(CAUTION, "not trusted") };
            let name = paint(STRONG, issuer.owner.name.as_deref().unwrap_or_default());
            facts.add("issuer", format!("{name} ({}), {standing}", issuer.owner.code));
        }
        Inspection::KeyRequest { owner } | Inspection::PlayerKey { owner } => facts.add("code", &owner.code),
    }
    facts.print(console)
}

fn holdings(signer: &str, summary: &Summary, console: &mut Console) -> Result<()> {
    let different = summary.cards.iter().collect::<BTreeSet<_>>().len();
    let (cards, swaps) = (summary.cards.len(), count(summary.swaps, "swap"));
    let mut facts = Facts::default();
    facts.add(signer, phrases::player(&summary.owner));
    facts.add(
        "deck",
        format!("{}: {cards} cards, {different} different, {swaps} so far", summary.deck.short()),
    );
    facts.add("dated", summary.date.to_string());
    facts.print(console)?;
    console.line(format_args!("\n{}\n", cards::by_collection(&summary.collections).join("\n")))?;
    summary.debts.iter().try_for_each(|&debt| console.line(format_args!("{}\n", phrases::debt(debt))))
}

fn own_deck(deck: &DeckSummary, path: &Path, session: &Session, console: &mut Console) -> Result<()> {
    holdings("owner", &deck.summary, console)?;
    if !deck.live_offers.is_empty() {
        return console.line(table_of(&deck.live_offers));
    }
    let has_doubles = deck.summary.cards.windows(2).any(|pair| pair[0] == pair[1]);
    let lists = format!("--discard {} --obtain missing", if has_doubles { "doubles" } else { "all" });
    let [swap, propose] = ["swap", "propose"].map(|verb| {
        suggestion(session.command(verb, path, &format!("{lists} -o {}", unused_name(path, "mine", verb))))
    });
    console.line(format_args!("Offer a swap, or just propose one, with\n{swap}\n{propose}"))
}

/// Tells what `mail` makes possible with `deck`, and gives that as JSON.
fn compare(mail: &Mail, deck: &Deck, adviser: Adviser, console: &mut Console) -> Result<Value> {
    match deck.preview(mail, adviser.session.now) {
        Ok(preview) => possible(&preview, mail.kind(), adviser, console).map(|()| json!(preview)),
        Err(refusal) => {
            let is_about_cards = matches!(refusal.rule(), Some((3 | 8, _)));
            let advice =
                if is_about_cards { String::new() } else { format!("\n{}", adviser.advice(&refusal)) };
            console
                .line(format_args!("\n{}: {refusal}{advice}", paint(CAUTION, "No swap is possible now")))?;
            Ok(json!({ "swaps": [], "refusal": error_json(&adviser.explain(refusal)) }))
        }
    }
}

/// What the file proposes, offers or accepts comes after the cards, so that it is what stays on the screen.
fn mailed(mail: &MailSummary, kind: Kind, session: &Session, console: &mut Console) -> Result<()> {
    holdings("signed by", &mail.sender, console)?;
    let message = &mail.message;
    let id = message.offer.map(|id| id.short()).unwrap_or_default();
    let (title, give, get) = match kind {
        Kind::Propose => ("Proposal, which binds nobody".to_owned(), "they give", "they want"),
        Kind::Swap => (format!("Offer {id}"), "they give", "they want"),
        Kind::Return => {
            (format!("Return of an answer to offer {id}; in the deck that answered"), "comes back", "leaves")
        }
        _ => (format!("Acceptance of offer {id}; in the deck that made the offer"), "arrives", "leaves"),
    };
    console.line(paint(STRONG, title))?;
    let mut facts = Facts::default();
    facts.add_cards(give, &message.discard);
    facts.add_cards(get, &message.obtain);
    let owner = message.partner.as_ref().map_or_else(String::new, |owner| format!(" of {owner}"));
    let is_open = kind == Kind::Swap && message.to.can_be_taken_twice();
    let remark =
        if is_open { "; it can be taken twice, and any answer but the first is returned" } else { "" };
    facts.add("for", format!("{}{}{remark}", message.to, printable(&owner)));
    let now = session.now;
    let validity = match (message.validity, message.expires) {
        (_, None) => paint(GOOD, "for ever"),
        (Validity::Valid, Some(expires)) => {
            format!("{}, until {expires}", paint(GOOD, format_args!("for {}", span(now, expires))))
        }
        (Validity::Expired, Some(expires)) => {
            format!("no: {} {} ago, at {expires}", paint(BAD, "expired"), span(expires, now))
        }
        (Validity::DatedAhead, _) => {
            format!("not yet: it is dated {} ahead of this clock", span(now, mail.sender.date))
        }
    };
    facts.add("valid", validity);
    facts.print(console)
}

fn possible(preview: &Preview, kind: Kind, adviser: Adviser, console: &mut Console) -> Result<()> {
    let (best, deck) = (preview.swaps[0], shell_word(adviser.deck));
    let (cards, apply) = (exchange(best), suggestion(adviser.apply("").trim()));
    let said = match preview.outcome {
        None if preview.done => Some(format!(
            "You have replied to this proposal already, and it gets one reply. See that offer with\n{}",
            suggestion(adviser.session.command("offers", adviser.deck, ""))
        )),
        None | Some(Outcome::Accepted | Outcome::Completed) => None,
        Some(Outcome::AlreadyAccepted | Outcome::AlreadyCompleted) => {
            Some(format!("This offer has taken effect in {deck}: you gave {cards}."))
        }
        Some(Outcome::AlreadyReturned | Outcome::AlreadyUndone) => {
            Some(format!("This answer was returned, and {deck} knows that."))
        }
        Some(Outcome::TakenTwice | Outcome::Returned) => {
            Some(format!("This answer can never complete. Turn it into a return with\n{apply}"))
        }
        Some(Outcome::Undone) => Some(format!("Give back {cards} with\n{apply}")),
        Some(Outcome::Owed) => {
            Some(format!("{} is not free, so {deck} will owe it. Take the return with\n{apply}", best.gave))
        }
    };
    if let Some(text) = said {
        return console.line(format_args!("\n{text}"));
    }
    console.line(format_args!(
        "\n{}",
        paint(STRONG, format_args!("{} possible with {deck}", count(preview.swaps.len(), "swap")))
    ))?;
    let (give, get): (BTreeSet<Card>, BTreeSet<Card>) =
        preview.swaps.iter().map(|swap| (swap.gave, swap.got)).unzip();
    let mut facts = Facts::default();
    facts.add_cards("you give", &Vec::from_iter(give));
    facts.add_cards("you get", &Vec::from_iter(get));
    let is_choice = preview.swaps.len() > 1;
    if is_choice {
        facts.add("best", exchange(best));
    }
    facts.print(console)?;
    let flags = if is_choice || preview.needs_terms { selecting(best) } else { String::new() };
    let (verb, command) = if kind == Kind::Propose {
        ("Offer", adviser.reply(&flags))
    } else {
        ("Take", adviser.apply(&flags))
    };
    console.line(format_args!(
        "{verb} {} with\n{}",
        if is_choice { "the best" } else { "it" },
        suggestion(command.trim())
    ))
}
