//! The `history` files of GNOME's games: a date, the board and the result on each line.

use std::collections::BTreeSet;

use super::reading::{Reading, lines};
use crate::diagnostic::Code;
use crate::scores::entry::Draft;
use crate::scores::parse_value::is_digits;
use crate::scores::{Date, Order, Unit};
use crate::{Error, Result};

/// What follows the date on a line. Each game has a shape of its own, but for Mines and Swell Foop.
enum Shape<'t> {
    Quadrapassel { points: &'t str },
    MinesOrSwellFoop { board: [&'t str; 3], score: &'t str },
    Tetravex { size: &'t str, seconds: &'t str },
    Mahjongg { layout: &'t str, seconds: &'t str, name: &'t str },
}

pub(super) fn fits(line: &str) -> bool {
    split(line).is_some()
}

fn split(line: &str) -> Option<(&str, Shape<'_>)> {
    let (date, rest) = first_word(line);
    let is_iso =
        date.get(..4).is_some_and(is_digits) && date.get(10..11) == Some("T") && !date.contains([',', ';']);
    let is_seconds = |word: &str| word.splitn(2, ['.', ',']).all(is_digits);
    let words: Vec<_> = rest.split_whitespace().take(5).collect();
    let shape = match words[..] {
        _ if !is_iso => return None,
        [points] if is_digits(points) => Shape::Quadrapassel { points },
        [size, seconds] if is_digits(size) && is_seconds(seconds) => Shape::Tetravex { size, seconds },
        [width, height, kinds, score] if words.iter().all(|word| is_digits(word)) => {
            Shape::MinesOrSwellFoop { board: [width, height, kinds], score }
        }
        [layout, seconds, ..] if !is_digits(layout) && is_digits(seconds) => {
            Shape::Mahjongg { layout, seconds, name: first_word(first_word(rest).1).1 }
        }
        _ => return None,
    };
    Some((date, shape))
}

fn first_word(text: &str) -> (&str, &str) {
    text.trim()
        .split_once(char::is_whitespace)
        .map_or((text.trim(), ""), |(word, rest)| (word, rest.trim_start()))
}

pub(super) fn read(text: &str, reading: &mut Reading<'_>) -> Result<()> {
    let (mut boards, mut is_timed) = (BTreeSet::new(), false);
    for (line, (_, shape)) in lines(text).filter_map(|line| Some((line, split(line.text)?))) {
        let board = category(&shape, reading);
        reading.check_decoded(line, &board, "the layout's name")?;
        boards.insert(board);
        is_timed |= matches!(shape, Shape::Tetravex { .. } | Shape::Mahjongg { .. });
    }
    let chosen = reading.choose_group(&boards.iter().map(String::as_str).collect())?;
    if is_timed {
        (reading.stated.unit, reading.suggested.order) = (Some(Unit::time()), Some(Order::Lowest));
    }
    for line in lines(text) {
        let row = match split(line.text) {
            Some((_, shape)) if category(&shape, reading) != chosen => continue,
            Some((date, shape)) => row(date, &shape, reading),
            None => Err(Error::new(Code::BadLine, "the line is not a date, a board and a result")),
        };
        reading.take(line, row)?;
    }
    Ok(())
}

/// Mines and Swell Foop get the names that their later score files have, so that both kinds go into one table.
fn category(shape: &Shape<'_>, reading: &Reading<'_>) -> String {
    let is_swell_foop = reading.wanted.game.as_ref().is_some_and(|game| game.to_lowercase().contains("foop"));
    match *shape {
        Shape::Quadrapassel { .. } => String::new(),
        Shape::MinesOrSwellFoop { board, .. } => match board {
            ["6", "5", colours] if is_swell_foop => format!("small-{colours}"),
            ["15", "10", colours] if is_swell_foop => format!("normal-{colours}"),
            ["20", "15", colours] if is_swell_foop => format!("large-{colours}"),
            _ => board.join("-"),
        },
        Shape::Tetravex { size, .. } => {
            let colours = reading.options.file_name.as_deref().and_then(|name| name.strip_prefix("history-"));
            let colours = colours.filter(|count| is_digits(count)).map(|count| format!("-{count}"));
            format!("{size}x{size}{}", colours.unwrap_or_default())
        }
        Shape::Mahjongg { layout, .. } => layout.into(),
    }
}

fn row(date: &str, shape: &Shape<'_>, reading: &Reading<'_>) -> Result<Draft> {
    let time = |seconds: &str| Unit::time().parse_value(&seconds.replace(',', "."));
    let (name, value) = match *shape {
        Shape::Quadrapassel { points: score } | Shape::MinesOrSwellFoop { score, .. } => {
            ("", reading.whole_score(score)?)
        }
        Shape::Tetravex { seconds, .. } => ("", time(seconds)?),
        Shape::Mahjongg { seconds, name, .. } => (name, time(seconds)?),
    };
    Ok(Draft::new(Some(name), value, Some(date.parse::<Date>()?)))
}
