//! `deck show`.

mod cards;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::advice::Adviser;
use super::offers::table_of;
use super::session::{Session, read_any, read_deck};
use super::wording::{self, exchange, selecting, span, suggestion, unused_name};
use crate::common::console::{Console, Status};
use crate::common::files::{self, shell_word};
use crate::common::launch::error_json;
use crate::common::style::{BAD, CAUTION, FAINT, GOOD, STRONG, paint};
use crate::common::table;
use parlour::Result;
use parlour::deck::{
    AnyFile, Card, Certificate, Deck, Issuer, Kind, Mail, Message, OfferState, Outcome, Prospect, Summary,
    Validity,
};
use parlour::words::{count, printable};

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

impl Show {
    pub fn run(self, session: &Session, console: &mut Console) -> Result<Status> {
        let file = read_any(&self.file, console)?;
        let name = files::name(&self.file);
        if self.deck.is_some() && !matches!(file, AnyFile::Mail(_)) {
            return Err(file.kind().misplaced(&Kind::MAILED).in_file(name));
        }
        let mine =
            self.deck.as_deref().map(|path| read_deck(path, console).map(|deck| (path, deck))).transpose()?;
        console.line(format_args!("{} is {}", paint(STRONG, name.display()), file.kind()))?;
        if file.kind().is_private() {
            let why =
                if file.has_secret() { "holds its owner's secret key" } else { "names all its partners" };
            console.line(format_args!("It is a secret, since it {why}, and is never mailed."))?;
        }
        let mut fields = match &file {
            AnyFile::Deck(deck) => own_deck(deck, name, session, console)?,
            AnyFile::Mail(mail) => mailed(mail, name, mine, session, console)?,
            AnyFile::Registration(user) => certificate(user.certificate(), session, console)?,
            AnyFile::Certificate(found) => certificate(found, session, console)?,
            AnyFile::IssuerKey(key) => issuer(key.issuer(), session, console)?,
            AnyFile::Issuer(found) => issuer(found, session, console)?,
            AnyFile::PlayerKey(key) => bare_key(key.request().key().code(), console)?,
            AnyFile::KeyRequest(request) => bare_key(request.key().code(), console)?,
        };
        fields["kind"] = json!(file.kind());
        console.json(true, fields)?;
        Ok(Status::Done)
    }
}

fn bare_key(code: String, console: &mut Console) -> Result<Value> {
    let mut facts = Facts::default();
    facts.add("code", &code);
    facts.print(console)?;
    Ok(json!({ "owner": { "code": code } }))
}

fn issuer(issuer: &Issuer, session: &Session, console: &mut Console) -> Result<Value> {
    let (code, trusted) = (issuer.key().code(), session.trust.contains(issuer));
    let standing = if trusted { paint(GOOD, "trusted") } else { paint(CAUTION, "not trusted") };
    let mut facts = Facts::default();
    facts.add("issuer", format!("{} ({code}), {standing}", paint(STRONG, issuer.name())));
    facts.print(console)?;
    Ok(json!({ "owner": { "name": issuer.name(), "code": code, "key": issuer.key() }, "trusted": trusted }))
}

fn certificate(certificate: &Certificate, session: &Session, console: &mut Console) -> Result<Value> {
    let player = certificate.player(&session.trust);
    let mut facts = Facts::default();
    facts.add("player", wording::player(&player));
    facts.add("dated", certificate.date().to_string());
    facts.print(console)?;
    Ok(json!({ "owner": player, "date": certificate.date() }))
}

fn deck_facts(signer: &str, summary: &Summary) -> Facts {
    let different = summary.cards.iter().collect::<BTreeSet<_>>().len();
    let (cards, swaps) = (summary.cards.len(), count(summary.swaps, "swap"));
    let mut facts = Facts::default();
    facts.add(signer, wording::player(&summary.owner));
    facts.add(
        "deck",
        format!("{}: {cards} cards, {different} different, {swaps} so far", summary.deck.short()),
    );
    facts.add("dated", summary.date.to_string());
    facts
}

fn print_cards(summary: &Summary, console: &mut Console) -> Result<()> {
    console.line(format_args!("\n{}\n", cards::by_collection(&summary.collections).join("\n")))?;
    summary.debts.iter().try_for_each(|&debt| console.line(format_args!("{}\n", wording::debt(debt))))
}

fn own_deck(deck: &Deck, path: &Path, session: &Session, console: &mut Console) -> Result<Value> {
    let summary = deck.summary(&session.trust);
    deck_facts("owner", &summary).print(console)?;
    print_cards(&summary, console)?;
    let mut live = deck.offers(&session.trust, session.now);
    live.retain(|offer| offer.state == OfferState::Live);
    if live.is_empty() {
        let has_doubles = summary.cards.windows(2).any(|pair| pair[0] == pair[1]);
        let lists = format!("--discard {} --obtain missing", if has_doubles { "doubles" } else { "all" });
        let command = |verb| {
            suggestion(session.command(
                verb,
                path,
                &format!("{lists} -o {}", unused_name(path, "mine", verb)),
            ))
        };
        console.line(format_args!(
            "Offer a swap, or just propose one, with\n{}\n{}",
            command("swap"),
            command("propose")
        ))?;
    } else {
        console.line(table_of(&live, session).join("\n"))?;
    }
    let mut fields = json!(summary);
    fields["live_offers"] = json!(live);
    Ok(fields)
}

fn mailed(
    mail: &Mail,
    path: &Path,
    mine: Option<(&Path, Deck)>,
    session: &Session,
    console: &mut Console,
) -> Result<Value> {
    let summary = mail.summary(&session.trust, session.now);
    deck_facts("signed by", &summary).print(console)?;
    print_cards(&summary, console)?;
    if let Some(message) = &summary.message {
        business(mail, message, session, console)?;
    }
    let mut fields = json!(summary);
    let Some((deck_path, deck)) = mine else {
        let compare = suggestion(format!("deck show {} --deck YOUR.deck", shell_word(path)));
        console.line(format_args!("\nSee what it means for your deck with\n{compare}"))?;
        return Ok(fields);
    };
    let adviser = Adviser::new(session, deck_path).about(path);
    match deck.preview(mail, session.now) {
        Ok(prospect) => {
            possible(&prospect, mail.kind(), adviser, console)?;
            fields["possible"] = json!(prospect);
        }
        Err(refusal) => {
            let is_about_cards = matches!(refusal.rule(), Some((3 | 8, _)));
            let advice =
                if is_about_cards { String::new() } else { format!("\n{}", adviser.advice(&refusal)) };
            console
                .line(format_args!("\n{}: {refusal}{advice}", paint(CAUTION, "No swap is possible now")))?;
            fields["possible"] = json!({ "swaps": [], "refusal": error_json(&adviser.explain(refusal)) });
        }
    }
    Ok(fields)
}

/// What the file proposes, offers or accepts. It comes after the cards, so that it is what stays on the screen.
fn business(mail: &Mail, message: &Message, session: &Session, console: &mut Console) -> Result<()> {
    let id = message.offer.map(|id| id.short()).unwrap_or_default();
    let (title, give, get) = match mail.kind() {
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
    let is_open = mail.kind() == Kind::Swap && message.to.can_be_taken_twice();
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
            format!("not yet: it is dated {} ahead of this clock", span(now, mail.date()))
        }
    };
    facts.add("valid", validity);
    facts.print(console)
}

fn possible(prospect: &Prospect, kind: Kind, adviser: Adviser, console: &mut Console) -> Result<()> {
    let (best, deck) = (prospect.swaps[0], shell_word(adviser.deck));
    let (cards, apply) = (exchange(best), suggestion(adviser.apply("").trim()));
    let said = match prospect.outcome {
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
        paint(STRONG, format_args!("{} possible with {deck}", count(prospect.swaps.len(), "swap")))
    ))?;
    let (give, get): (BTreeSet<Card>, BTreeSet<Card>) =
        prospect.swaps.iter().map(|swap| (swap.gave, swap.got)).unzip();
    let mut facts = Facts::default();
    facts.add_cards("you give", &Vec::from_iter(give));
    facts.add_cards("you get", &Vec::from_iter(get));
    let is_choice = prospect.swaps.len() > 1;
    if is_choice {
        facts.add("best", exchange(best));
    }
    facts.print(console)?;
    let flags = if is_choice || prospect.needs_terms { selecting(best) } else { String::new() };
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
