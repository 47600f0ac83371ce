//! Tables that have a column for each cell: nine columns for a grid's rows, or 81 for whole puzzles.

use std::ops::Range;

use super::row::Row;
use super::{fields, markup};
use crate::diagnostic::Diagnostic;
use crate::formats::labels::Label;
use crate::formats::{cells, messages};
use crate::spp::Property;

/// A header that names a grid's nine columns, as `A` to `I` or `c1` to `c9`, in any order and among others.
pub(super) struct GridColumns {
    separator: u8,
    /// Which field holds each cell of a row.
    order: [usize; 9],
    credits: Vec<(usize, Property)>,
    width: usize,
}

impl GridColumns {
    pub fn headed_by(line: &str) -> Option<Self> {
        fields::SEPARATORS.into_iter().find_map(|separator| {
            let names = fields::trimmed(line, separator);
            if !(9..=40).contains(&names.len()) {
                return None;
            }
            let numbers: Vec<Option<u8>> = names.iter().map(|name| column_number(name)).collect();
            let mut columns: Vec<(u8, usize)> =
                numbers.iter().zip(0..).filter_map(|(&number, field)| Some((number?, field))).collect();
            columns.sort_unstable();
            let first = columns.first()?.0;
            if first > 1 || !columns.iter().map(|column| column.0).eq(first..first + 9) {
                return None;
            }
            let credits = names.iter().enumerate().filter_map(|(field, name)| match Label::of(name) {
                Label::Credit(property) => Some((field, property)),
                _ => None,
            });
            let order = std::array::from_fn(|column| columns[column].1);
            Some(Self { separator, order, credits: credits.collect(), width: names.len() })
        })
    }

    /// The row in `line`, unless that is a title, a rule or the like.
    pub fn row(&self, line: &str) -> Option<Row> {
        let line = markup::without_emphasis(line);
        let fields = fields::trimmed(&line, self.separator);
        // Some programs leave out the empty fields at the end of a row.
        let is_short = fields.len() < self.width;
        if fields.len() < 2 || fields.iter().skip(self.width).any(|field| !field.is_empty()) {
            return None;
        }
        let own = self.order.map(|field| fields.get(field).copied().unwrap_or_default());
        let values = own.map(cells::in_field);
        let has_clue = values.iter().flatten().any(|&value| value > 0);
        match values.iter().position(Option::is_none) {
            Some(column) if has_clue && !is_short => {
                let stray = own[column].chars().find(|&c| cells::value(c).is_none());
                Some(Row::Faulty { cells: 8 + if stray.is_some() { 1 } else { own[column].len() }, stray })
            }
            None if !is_short || (has_clue && self.order.is_sorted()) => Some(Row::of_fields(&own)),
            _ => None,
        }
    }

    /// The credits in the other columns of `line`.
    pub fn credits<'a>(&self, line: &'a str) -> Vec<(Property, &'a str)> {
        let fields = if self.credits.is_empty() { Vec::new() } else { fields::trimmed(line, self.separator) };
        let values =
            self.credits.iter().filter_map(|&(field, property)| Some((property, *fields.get(field)?)));
        values.filter(|(_, value)| !value.is_empty()).collect()
    }
}

/// 3 for `C`, `c3` or `Column 3`.
fn column_number(name: &str) -> Option<u8> {
    let name = name.to_lowercase();
    let short = ["column", "col"].iter().find_map(|word| name.strip_prefix(word));
    match (short.map(|rest| rest.trim_start_matches([' ', '_'])).unwrap_or(&name).as_bytes(), short) {
        // A tenth letter shows that these are a sheet's columns rather than a grid's.
        (&[letter @ b'a'..=b'j'], _) => Some(letter - b'a' + 1),
        (&[b'c', digit @ b'0'..=b'9'], _) | (&[digit @ b'0'..=b'9'], Some(_)) => Some(digit - b'0'),
        _ => None,
    }
}

/// The 81 columns that hold a puzzle's cells.
pub(super) struct CellColumns {
    /// From the first of them to the last.
    pub span: Range<usize>,
    /// Which field holds each cell.
    pub order: Result<Vec<usize>, Box<Diagnostic>>,
}

impl CellColumns {
    pub fn named(names: &[&str]) -> Option<Self> {
        if names.len() < 81 {
            return None;
        }
        let names: Vec<String> = names.iter().map(|name| name.trim().to_lowercase()).collect();
        lettered(&names).or_else(|| as_in_a_sheet(&names)).or_else(|| numbered(&names))
    }

    fn in_order(order: Vec<usize>) -> Option<Self> {
        let span = *order.iter().min()?..order.iter().max()? + 1;
        (order.len() == 81).then_some(Self { span, order: Ok(order) })
    }
}

/// `A1` to `I9`. Some mean a row by the letter and some a column, so whichever changes more slowly is the row.
fn lettered(names: &[String]) -> Option<CellColumns> {
    let cells = names.iter().enumerate().filter_map(|(field, name)| match *name.as_bytes() {
        [letter @ b'a'..=b'j', digit @ b'0'..=b'9'] | [digit @ b'0'..=b'9', letter @ b'a'..=b'j'] => {
            Some((letter, digit, field))
        }
        _ => None,
    });
    let mut cells: Vec<(u8, u8, usize)> = cells.collect();
    let same_letter = cells.windows(2).filter(|pair| pair[0].0 == pair[1].0).count();
    let same_digit = cells.windows(2).filter(|pair| pair[0].1 == pair[1].1).count();
    cells.sort_by_key(
        |&(letter, digit, _)| if same_letter > same_digit { (letter, digit) } else { (digit, letter) },
    );
    cells.dedup_by_key(|&mut (letter, digit, _)| (letter, digit));
    let mut columns = CellColumns::in_order(cells.iter().map(|cell| cell.2).collect())?;
    if same_letter.max(same_digit) < 40 {
        let fault = messages::ambiguous("the letter in a heading such as `A2`", "a row", "a column")
            .with_help("put the columns in the order of the cells, or name them `r1c1` to `r9c9`");
        columns.order = Err(fault.into());
    }
    Some(columns)
}

/// `A` to `Z`, then `AA` to `CC`.
fn as_in_a_sheet(names: &[String]) -> Option<CellColumns> {
    let letters = || ('a'..='z').map(String::from);
    let pairs = letters().flat_map(|first| letters().map(move |second| format!("{first}{second}")));
    let mut fields = letters().chain(pairs).map(|wanted| names.iter().position(|name| *name == wanted));
    let order = fields.by_ref().take(81).collect::<Option<_>>()?;
    fields.next()?.is_none().then(|| CellColumns::in_order(order))?
}

/// Names such as `r1c1` or `cell_0`, in the order of their numbers: tools that sort names as text put `cell_10` before
/// `cell_2`.
fn numbered(names: &[String]) -> Option<CellColumns> {
    let is_numbered =
        |name: &String| name.contains(|c: char| c.is_ascii_digit()) && !name.starts_with("unnamed");
    let words = |name: &str| name.replace(|c: char| c.is_ascii_digit(), "");
    let fields: Vec<usize> = (0..names.len()).filter(|&field| is_numbered(&names[field])).collect();
    // A row of clues is no header.
    if fields.len() < 81 || fields.iter().filter(|&&field| names[field].len() == 1).count() > 10 {
        return None;
    }
    let shared = words(&names[fields[40]]);
    let mut order: Vec<usize> =
        fields.iter().copied().filter(|&field| words(&names[field]) == shared).collect();
    if order.len() < 81 {
        let start = names.windows(81).position(|names| names.iter().all(is_numbered))?;
        return CellColumns::in_order((start..start + 81).collect());
    }
    order.truncate(81);
    let letters = shared.replace(|c: char| !c.is_alphabetic(), "");
    let column_comes_first = ["cr", "colrow", "columnrow", "xy"].iter().any(|end| letters.ends_with(end));
    order.sort_by_cached_key(|&field| {
        let numbers = names[field].split(|c: char| !c.is_ascii_digit()).filter_map(|run| run.parse().ok());
        let mut numbers: Vec<u64> = numbers.collect();
        if column_comes_first {
            numbers.reverse();
        }
        numbers
    });
    CellColumns::in_order(order)
}
