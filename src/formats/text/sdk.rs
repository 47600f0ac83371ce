//! SadMan's and SudoCue's `#` headers and `[Sections]` around a grid.

use std::borrow::Cow;

use crate::spp::Property;

const HEADERS: [(char, Property); 6] = [
    ('A', Property::Creator),
    ('D', Property::Description),
    ('C', Property::Description),
    ('B', Property::Date),
    ('S', Property::Source),
    ('U', Property::Source),
];

/// Sections that look like puzzles but hold a player's work.
const STATE_SECTIONS: [&str; 7] =
    ["state", "pencilmarks", "colours", "colors", "candidates", "notes", "moves"];

#[derive(PartialEq, Eq)]
pub(crate) enum Section {
    Puzzle,
    SavedState,
    Other,
}

/// The section that `line` opens.
pub(crate) fn section(line: &str) -> Option<Section> {
    let name = line.strip_prefix('[')?.strip_suffix(']')?.trim().to_lowercase();
    let is_name = name.len() <= 40 && name.starts_with(|c: char| c.is_ascii_alphabetic() && c != 'x');
    is_name.then(|| match name.as_str() {
        "puzzle" => Section::Puzzle,
        _ if STATE_SECTIONS.contains(&name.as_str()) => Section::SavedState,
        _ => Section::Other,
    })
}

/// The credit in `comment`, if it is a header.
pub(crate) fn header(comment: &str) -> Option<(Property, Cow<'_, str>)> {
    let mut characters = comment.strip_prefix('#')?.chars();
    let letter = characters.next()?;
    let &(_, property) = HEADERS.iter().find(|(known, _)| *known == letter)?;
    let value = characters.as_str();
    // `#Aruud` is a header, but `#Some puzzles` is a sentence.
    if value.starts_with(char::is_lowercase) && letter != 'U' && (letter != 'A' || value.contains(' ')) {
        return None;
    }
    // Nor is `#SUDOKU LIST` the source `UDOKU LIST`.
    if value.bytes().take_while(u8::is_ascii_uppercase).count() > 3 {
        return None;
    }
    let parts: Vec<&str> = value.trim().split(['/', '-', '.']).collect();
    Some(match parts[..] {
        [day, month, year]
            if letter == 'B' && year.len() == 4 && month.parse().is_ok_and(|m: u8| m <= 12) =>
        {
            (property, format!("{year}-{month}-{day}").into())
        }
        _ => (property, value.into()),
    })
}
