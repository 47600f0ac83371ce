//! A sheet, as text and as JSON.

use parlour::Result;
use parlour::games::pig::{Card, HandScore, Sheet};

use crate::common::console::Console;
use crate::common::style::{FAINT, GOOD, STRONG, paint};
use crate::common::table::{self, Align};

/// How many of the latest hands are printed after a change.
pub const RECENT_HANDS: usize = 12;

/// `+40`, `0` or `-100`.
pub fn signed(points: impl Into<i64>) -> String {
    match points.into() {
        0 => "0".to_owned(),
        points => format!("{points:+}"),
    }
}

fn spaced(cards: &[Card]) -> String {
    cards.iter().map(Card::to_string).collect::<Vec<_>>().join(" ")
}

/// The points and the reason of each step.
pub fn step_rows(hand: &HandScore) -> Vec<Vec<String>> {
    let cards = |cards: &[Card]| if cards.len() == 13 { "2H-AH".to_owned() } else { spaced(cards) };
    hand.steps
        .iter()
        .map(|step| vec![signed(step.change), format!("{} ({})", step.reason, cards(&step.cards))])
        .collect()
}

/// Prints how the hand at `index` was scored.
pub fn explain(console: &mut Console, sheet: &Sheet, index: usize) -> Result<()> {
    let row = &sheet.rows()[index];
    let shown =
        if row.shown.is_empty() { String::new() } else { format!(", with {} shown", spaced(&row.shown)) };
    console.line(paint(STRONG, format_args!("Hand {}{shown}", index + 1)))?;
    let mut rows = Vec::new();
    for pile in &row.piles {
        let mut steps = step_rows(&pile.hand);
        if steps.is_empty() {
            steps.push(vec![String::new(), paint(FAINT, "no scoring card")]);
        }
        let mut head = [sheet.names(&pile.seats), paint(STRONG, signed(pile.hand.score))];
        rows.extend(
            steps.into_iter().map(|step| [&std::mem::take(&mut head)[..], &[String::new()], &step].concat()),
        );
    }
    let lines = table::lines(&[Align::Left, Align::Right, Align::Left, Align::Right], &rows);
    lines.iter().try_for_each(|line| console.line(format_args!("  {line}")))?;
    console.line("")
}

/// Prints the `latest` hands and the totals, then the result or who leads.
pub fn print(console: &mut Console, sheet: &Sheet, latest: usize) -> Result<()> {
    let options = sheet.options();
    if let Some(changes) = options.changes() {
        console.line(format_args!("Rules: {changes}"))?;
    }
    let Some(last) = sheet.rows().last() else {
        let sides: Vec<String> = sheet.standings().into_iter().map(|side| side.name).collect();
        let between = if options.pairs { " against " } else { ", " };
        return console.line(format_args!("{}: no hand played yet.", sides.join(between)));
    };
    let row_of = |label: String, cells: &mut dyn Iterator<Item = String>| {
        [label].into_iter().chain(cells).collect::<Vec<_>>()
    };
    let names = &mut last.piles.iter().map(|pile| paint(STRONG, sheet.names(&pile.seats)));
    let mut rows = vec![row_of(paint(STRONG, "Hand"), names)];
    let hidden = sheet.rows().len().saturating_sub(latest);
    if hidden > 0 {
        rows.push(vec!["…".to_owned()]);
    }
    for (number, row) in (1_usize..).zip(sheet.rows()).skip(hidden) {
        rows.push(row_of(number.to_string(), &mut row.piles.iter().map(|pile| signed(pile.hand.score))));
    }
    rows.push(row_of(
        paint(STRONG, "Total"),
        &mut last.piles.iter().map(|pile| paint(STRONG, signed(pile.total))),
    ));
    table::lines(&[Align::Right; 5], &rows).iter().try_for_each(|line| console.line(line))?;
    console.line("")?;

    let outcome = sheet.outcome();
    if let Some(outcome) = &outcome {
        console.line(paint(GOOD, format_args!("Game over: {}.", outcome.summary)))?;
    }
    if outcome.is_some() || options.pairs {
        let places: Vec<_> = (sheet.standings().into_iter())
            .map(|side| vec![format!("{}.", side.place), side.name, signed(side.total)])
            .collect();
        let lines = table::lines(&[Align::Right, Align::Left, Align::Right], &places);
        lines.iter().try_for_each(|line| console.line(format_args!("  {line}")))?;
    }
    match sheet.leader().filter(|_| outcome.is_none()) {
        Some(leader) => console.line(format_args!(
            "{} took the Pig, and leads hand {}. The game ends at +{}.",
            sheet.names(&[leader]),
            sheet.rows().len() + 1,
            options.limit
        )),
        None => Ok(()),
    }
}
