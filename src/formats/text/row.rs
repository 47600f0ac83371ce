//! Tells what one line is to a grid of nine rows.

use super::{markup, sdx};
use crate::formats::cells;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Row {
    /// Nine cells, and the sign that its blanks have, if it has any.
    Cells {
        values: [u8; 9],
        blank: Option<char>,
    },
    /// Nine of a sign that some files use for blanks and others for borders.
    EmptyOrBorder(char),
    /// Nine cells, some with several digits; `values` has those with one.
    Candidates {
        values: [u8; 9],
        has_bars: bool,
    },
    /// Nearly a row: this many cells, of which one may hold a stray character.
    Faulty {
        cells: usize,
        stray: Option<char>,
    },
    /// More than nine empty fields, which may be an empty row of a grid that stands in a wider sheet.
    EmptyFields,
    Border,
}

/// The blank of a row whose empty cells are empty fields or spaces.
pub(super) const NOTHING: char = ' ';

/// No row is longer, not even one of 25 cells, or of nine full of candidates.
const LONGEST: usize = 400;

impl Row {
    /// `None` for ordinary text.
    pub fn of(line: &str) -> Option<Self> {
        if let Some(cells) = markup::html_row(line) {
            return Self::of(&cells);
        }
        if line.len() > LONGEST {
            return None;
        }
        if markup::is_header_rule(line) {
            return Some(Self::Border);
        }
        let line = cells::with_plain_spaces(line);
        let line = markup::without_emphasis(&line);
        if let stray @ Some(_) = cells::unknown_blank(markup::unquoted(&line), 9) {
            let labelled = markup::after_label(&line).and_then(Self::unlabelled);
            return labelled.filter(Self::is_cells).or(Some(Self::Faulty { cells: 9, stray }));
        }
        let line = &*markup::plain(&line);
        let row = Self::unlabelled(line);
        if matches!(row, Some(Self::Cells { .. } | Self::Border | Self::EmptyOrBorder(_) | Self::EmptyFields))
        {
            return row;
        }
        let inner = [markup::after_label(line), markup::list_in(line)].into_iter().flatten();
        inner
            .filter_map(Self::unlabelled)
            .find(|row| matches!(row, Self::Cells { .. } | Self::Candidates { .. }))
            .or(row)
    }

    /// The row that a remark follows in `line`. A grid's first row must look like one, since a date has nine signs too.
    pub fn before_remark(line: &str, is_first: bool) -> Option<Self> {
        let line = cells::with_plain_spaces(Some(line).filter(|line| line.len() <= LONGEST)?);
        let cells = markup::before_remark(&line)?.trim_end();
        let is_clear = cells.contains("..") || cells.contains("00") || cells.trim().len() >= 17;
        Self::of(cells).filter(|row| row.is_cells() && (is_clear || !is_first))
    }

    /// The row whose cells are the nine `fields`.
    pub fn of_fields(fields: &[&str]) -> Self {
        let values = std::array::from_fn(|column| cells::in_field(fields[column]).unwrap_or(0));
        let mut blanks = fields.iter().zip(values).filter(|(_, value)| *value == 0);
        let blank = blanks.next().map(|(field, _)| field.trim().chars().next().unwrap_or(NOTHING));
        match blank.filter(|_| values == [0; 9] && !fields.iter().any(|field| field.contains(['0', '.']))) {
            Some(sign) => Self::EmptyOrBorder(sign),
            None => Self::Cells { values, blank },
        }
    }

    pub fn is_cells(&self) -> bool {
        matches!(self, Self::Cells { .. })
    }

    /// Whether it numbers the columns, if it is not the first row of a solution.
    pub fn may_be_a_ruler(&self) -> bool {
        matches!(self, Self::Cells { values: [1, 2, 3, 4, 5, 6, 7, 8, 9] | [0, 1, 2, 3, 4, 5, 6, 7, 8], .. })
    }

    fn unlabelled(line: &str) -> Option<Self> {
        if let Some(values) = in_fields(line).or_else(|| with_spaces_for_blanks(line)) {
            // The point of `4.0` is no blank.
            let blank = line.split(is_separator).filter(|word| word.chars().count() == 1).find_map(blank_in);
            return Some(match values == [0; 9] && !line.contains(['0', '.']) {
                true => {
                    Self::EmptyOrBorder(line.chars().find(|&c| cells::value(c).is_some()).unwrap_or(NOTHING))
                }
                false => Self::Cells { values, blank: blank.or(values.contains(&0).then_some(NOTHING)) },
            });
        }
        let signs: Vec<char> = cells::characters(line).filter(|&c| !is_separator(c)).collect();
        if !signs.iter().any(|c| c.is_alphanumeric()) {
            let is_uniform = signs.iter().all(|&sign| sign == signs[0] && cells::value(sign).is_some());
            return Some(match (signs.first(), signs.len()) {
                (Some('.' | '·'), 9) if is_uniform => Self::Cells { values: [0; 9], blank: Some('.') },
                (Some('.'), cells @ 4..=16) if is_uniform => Self::Faulty { cells, stray: None },
                (Some(&sign), 9) if is_uniform && !line.contains('+') => Self::EmptyOrBorder(sign),
                (None, _) if line.matches([',', ';', '\t']).count() > 8 => Self::EmptyFields,
                _ => Self::Border,
            });
        }
        let values: Option<Vec<u8>> = signs.iter().map(|&sign| cells::value(sign)).collect();
        if let Some(values) = values.and_then(|values| values.try_into().ok()) {
            return Some(Self::Cells { values, blank: blank_in(line) });
        }
        let words: Vec<&str> = line.split(is_separator).filter(|word| !word.is_empty()).collect();
        // The plus of `4.0e+00` is no border.
        let numbers = line.split(|c| is_separator(c) && c != '+').filter(|word| !word.is_empty());
        let numbers: Option<Vec<u8>> = numbers.map(cells::in_field).collect();
        if let Some(values) = numbers.and_then(|numbers| numbers.try_into().ok()) {
            return Some(Self::Cells { values, blank: None });
        }
        if let Some(values) = sdx::row(&words) {
            return Some(Self::Candidates { values, has_bars: line.contains('|') });
        }
        if words.len() >= 10 && words.iter().all(|word| word.len() <= 2) {
            return Some(Self::Faulty { cells: words.len(), stray: None });
        }
        if let Some(fields) = cells::delimited(line).filter(|fields| (10..=25).contains(&fields.len())) {
            return Some(Self::Faulty { cells: fields.len(), stray: None });
        }
        let strays: Vec<char> = signs.iter().copied().filter(|&sign| cells::value(sign).is_none()).collect();
        let is_hexadecimal = signs.len() == 16 && strays.iter().all(|c| matches!(c, 'A'..='G' | 'a'..='g'));
        let is_side_by_side = strays.is_empty() && signs.len().is_multiple_of(9);
        let is_near = is_side_by_side || (4..=25).contains(&signs.len()) && strays.len() * 7 <= signs.len();
        (is_near || is_hexadecimal)
            .then(|| Self::Faulty { cells: signs.len(), stray: strays.first().copied() })
    }
}

fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || "|!,;:+&[](){}\"'`\\/¦".contains(character)
        || ('─'..='╿').contains(&character)
}

fn blank_in(line: &str) -> Option<char> {
    line.chars().find(|&c| cells::value(c) == Some(0))
}

/// Nine fields, where an empty one is a blank.
fn in_fields(line: &str) -> Option<[u8; 9]> {
    cells::delimited(line)?.try_into().ok()
}

/// Nine characters, or three boxes between bars, where a space is a blank.
fn with_spaces_for_blanks(line: &str) -> Option<[u8; 9]> {
    if !line.contains(' ') || !line.bytes().all(|byte| matches!(byte, b' ' | b'|' | b'1'..=b'9')) {
        return None;
    }
    let framed = line.trim().strip_prefix('|').and_then(|inner| inner.strip_suffix('|'));
    let boxes: Vec<&str> =
        framed.filter(|inner| inner.matches('|').count() == 2).unwrap_or(line).split('|').collect();
    let signs: Vec<u8> = match boxes[..] {
        [row] if !row.trim().is_empty() => row.into(),
        [_, _, _] if boxes.iter().all(|cells| cells.len() == 3) => boxes.concat().into(),
        [_, _, _]
            if boxes.iter().all(|cells| cells.len() == 7 && cells.bytes().step_by(2).all(|b| b == b' ')) =>
        {
            boxes.iter().flat_map(|cells| cells.bytes().skip(1).step_by(2)).collect()
        }
        _ => return None,
    };
    Some(<[u8; 9]>::try_from(signs).ok()?.map(|sign| sign.saturating_sub(b'0')))
}
