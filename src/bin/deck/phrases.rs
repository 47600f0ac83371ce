//! The phrases that the verbs share.

use std::path::{Path, PathBuf};

use chrono::{DateTime, Utc};
use parlour::deck::{Card, Debt, Player, Standing, Swap};
use parlour::words::{count, printable};

use crate::common::files::shell_word;
use crate::common::style::{CAUTION, COMMAND, GOOD, STRONG, paint};

/// Stands for the partner's own deck in a command that the partner is to run.
pub const THEIR_DECK: &str = "THEIR.deck";

/// A suggested command, on a line of its own.
pub fn suggestion(command: impl AsRef<str>) -> String {
    format!("  {}", paint(COMMAND, command.as_ref()))
}

/// The name that a file has once it is mailed, as a word of a command.
pub fn mailed_name(path: &Path) -> String {
    shell_word(path.file_name().unwrap_or(path.as_os_str()))
}

/// A name for a new file beside `path` that no file has yet, as a word of a command.
pub fn unused_name(path: &Path, stem: &str, extension: &str) -> String {
    let numbered = (2..100).map(|number| format!("{stem}-{number}.{extension}"));
    let mut names =
        [format!("{stem}.{extension}")].into_iter().chain(numbered).map(|name| path.with_file_name(name));
    shell_word(names.find(|name| !name.exists()).unwrap_or_else(|| PathBuf::from("FILE")))
}

/// `07-3 (viaduct)`.
pub fn card(card: Card) -> String {
    format!("{} ({})", paint(STRONG, card), card.part())
}

/// `07-3 (viaduct) for 21-5 (viaduct)`.
pub fn exchange(swap: Swap) -> String {
    format!("{} for {}", card(swap.gave), card(swap.got))
}

/// What a deck owes, and how that ends.
pub fn debt(Debt { offer, owes, due, .. }: Debt) -> String {
    format!(
        "{} {} for offer {}, which was returned. As soon as the deck has a free copy, that leaves and {} comes back.\n\
         If an offer of yours has reserved that card, cancelling it frees the card.",
        paint(CAUTION, "The deck owes"),
        card(owes),
        offer.short(),
        card(due)
    )
}

/// `the debt of offer 5f3a01bc: 07-3 (viaduct) for 21-5 (viaduct)`.
pub fn settled(debt: Debt) -> String {
    format!("the debt of offer {}: {}", debt.offer.short(), exchange(debt.swap()))
}

/// The flags that select just this swap.
pub fn selecting(swap: Swap) -> String {
    format!("--discard {} --obtain {}", swap.gave, swap.got)
}

/// A player, and how far their name can be believed.
pub fn player(player: &Player) -> String {
    let who = paint(STRONG, player);
    let issuer = player.issuer.as_deref().map(printable).unwrap_or_default();
    let code = player.issuer_code.as_deref().unwrap_or_default();
    match player.standing {
        Standing::Trusted => format!("{who}, registered by {issuer}, {}", paint(GOOD, "trusted")),
        Standing::Untrusted => {
            format!("{who}, registered by {issuer} ({code}), {}", paint(CAUTION, "not trusted"))
        }
        Standing::Guest => format!("{who}, not registered"),
    }
}

/// The time between two dates in its two largest units: `6 days 23 hours`.
pub fn span(from: DateTime<Utc>, to: DateTime<Utc>) -> String {
    let seconds = (to - from).num_seconds().abs();
    let units = [(seconds / 86_400, "day"), (seconds / 3600 % 24, "hour"), (seconds / 60 % 60, "minute")];
    let largest = units.into_iter().skip_while(|&(number, _)| number == 0).take(2);
    let words: Vec<_> =
        largest.filter(|&(number, _)| number > 0).map(|(number, unit)| count(number, unit)).collect();
    if words.is_empty() { count(seconds, "second") } else { words.join(" ") }
}
