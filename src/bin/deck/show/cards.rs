//! A deck's cards by collection, and lists of cards that fit a terminal.

use parlour::deck::{Card, Collection, Holding};
use parlour::words::list;

use crate::common::style::{CAUTION, FAINT, GOOD, STRONG, paint};
use crate::common::table;
use crate::phrases;

/// A line for each collection that has been begun, and one for all the others.
pub fn by_collection(holdings: &[Holding]) -> Vec<String> {
    let (empty, begun): (Vec<&Holding>, Vec<&Holding>) =
        holdings.iter().partition(|holding| holding.missing.len() == 6);
    let header = ["collection", "held", "missing", "cards"].map(|title| paint(FAINT, title)).to_vec();
    let mut lines =
        table::lines(&[], &[header].into_iter().chain(begun.into_iter().map(row)).collect::<Vec<_>>());
    if !empty.is_empty() {
        let numbers: Vec<String> = empty.iter().map(|holding| holding.collection.to_string()).collect();
        lines.push(format!("All six are missing of {}.", numbers.join(" ")));
    }
    lines
}

fn row(holding: &Holding) -> Vec<String> {
    let Holding { collection, copies, missing, .. } = holding;
    let held = collection.cards().into_iter().zip(*copies).filter(|&(_, copies)| copies > 0).map(
        |(card, copies)| {
            let double = if copies > 1 { paint(CAUTION, format_args!(" ×{copies}")) } else { String::new() };
            format!("{} {}{double}", paint(STRONG, card), card.part())
        },
    );
    let gaps = collection
        .cards()
        .map(|card| if missing.contains(&card) { card.number().to_string() } else { " ".into() });
    vec![
        format!("{collection}{}", if collection.is_rare() { " rare" } else { "" }),
        format!("{}/6", 6 - missing.len()),
        if missing.is_empty() { paint(GOOD, "complete") } else { gaps.join(" ") },
        held.collect::<Vec<_>>().join(", "),
    ]
}

/// Lines that name every one of `cards`: a few with their path parts, many as a LIST argument would.
pub fn choice(cards: &[Card]) -> Vec<String> {
    match cards {
        [card] => return vec![phrases::card(*card)],
        [_, _] | [_, _, _] => {
            return vec![list(cards.iter().map(|&card| phrases::card(card)), "or")];
        }
        _ => {}
    }
    let words = |collection: Collection| {
        let named: Vec<Card> = cards.iter().copied().filter(|card| card.collection() == collection).collect();
        if named.len() == 6 {
            vec![collection.to_string()]
        } else {
            named.iter().map(Card::to_string).collect()
        }
    };
    let words: Vec<String> = Collection::all().flat_map(words).collect();
    let lines = words.chunks(14).map(|line| line.join(" "));
    [format!("one of these {}:", cards.len())].into_iter().chain(lines).collect()
}
