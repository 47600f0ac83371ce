//! Values as people type them.

use serde::{Deserialize, Serialize};

use super::Unit;
use crate::diagnostic::Code;
use crate::words::quoted;
use crate::{Error, Result};

/// What stands between a number's whole part and its fraction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum DecimalMark {
    /// `1,234.5`
    Point,
    /// `1.234,5`
    Comma,
}

impl DecimalMark {
    fn of(sign: char) -> Self {
        if sign == '.' { Self::Point } else { Self::Comma }
    }

    fn other(self) -> Self {
        if self == Self::Point { Self::Comma } else { Self::Point }
    }

    fn sign(self) -> char {
        if self == Self::Point { '.' } else { ',' }
    }
}

/// What the points and commas of a number tell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Punctuation {
    None,
    /// The writer's decimal mark is this one.
    Clear(DecimalMark),
    /// This one stands before exactly three digits, so it may as well mark thousands.
    Doubtful(DecimalMark),
}

impl Punctuation {
    pub fn of(text: &str) -> Self {
        let is_mark = |sign: char| sign == '.' || sign == ',';
        let number = text.trim_matches(|sign: char| !sign.is_ascii_digit() && !is_mark(sign));
        let Some((whole, rest)) = number.rsplit_once(is_mark) else { return Self::None };
        let last = DecimalMark::of(number[whole.len()..].chars().next().unwrap_or('.'));
        let could_group = (1..=3).contains(&whole.len()) && !whole.starts_with('0') && rest.len() == 3;
        match () {
            () if whole.contains(last.sign()) => Self::Clear(last.other()),
            () if could_group && is_digits(whole) && is_digits(rest) => Self::Doubtful(last),
            () => Self::Clear(last),
        }
    }
}

enum Misread {
    Malformed,
    Fractional,
    TooLarge,
    Ambiguous,
}

impl Unit {
    /// The value that a person means by `text`. A time is rounded to the millisecond.
    ///
    /// # Errors
    /// `bad-value`, or `ambiguous-value` for a spelling with two meanings.
    pub fn parse_value(&self, text: &str) -> Result<i64> {
        value(text, self, None)
    }
}

/// The stored value that `typed` means. `mark` settles a spelling such as `1,234`.
pub(super) fn value(typed: &str, unit: &Unit, mark: Option<DecimalMark>) -> Result<i64> {
    let text = plain(typed).to_lowercase();
    let (sign, size) = match text.strip_prefix('-') {
        Some(size) => (-1, size),
        None => (1, text.strip_prefix('+').unwrap_or(&text)),
    };
    let size = &without_exponent(size).unwrap_or_else(|| size.into());
    let size = if unit.is_time() { time(size, mark) } else { count(size, unit, mark) };
    match size.and_then(|size| i64::try_from(sign * size).map_err(|_| Misread::TooLarge)) {
        Ok(value) => unit.check(value),
        Err(fault) => Err(explain(&fault, typed.trim(), unit)),
    }
}

fn explain(fault: &Misread, typed: &str, unit: &Unit) -> Error {
    let shown = quoted(typed);
    let bad = |message| Error::new(Code::BadValue, message);
    match fault {
        Misread::Malformed if unit.is_time() => {
            bad(format!("{shown} is not a time")).with_help("write it like 96.3, 96.3s or 1:36.3")
        }
        Misread::Malformed | Misread::Fractional => bad(format!("{shown} is not a whole number of {unit}")),
        Misread::TooLarge => bad(format!("{shown} is too large")),
        Misread::Ambiguous => ambiguous(typed),
    }
}

/// The error that names both meanings of a number such as `1,234`.
pub(super) fn ambiguous(typed: &str) -> Error {
    let [whole, fractional] = [typed.replace([',', '.'], ""), typed.replace(',', ".")].map(|it| quoted(&it));
    Error::new(Code::AmbiguousValue, format!("{} could mean {whole} or {fractional}", quoted(typed)))
        .with_help("write it without a mark for thousands")
}

/// `text` trimmed, with wide digits, odd spaces and typeset signs as their ASCII twins.
pub(super) fn plain(text: &str) -> String {
    let twin = |sign: char| match sign {
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(u32::from(sign) - 0xFEE0).unwrap_or(sign),
        '−' | '–' => '-',
        '’' => '\'',
        _ if sign.is_whitespace() => ' ',
        _ => sign,
    };
    text.trim().chars().map(twin).collect()
}

pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `9.63e+01` as `96.30`. Spreadsheets drop digits from larger numbers when they write them so.
fn without_exponent(text: &str) -> Option<String> {
    let (mantissa, rest) = text.split_once("e+")?;
    let (exponent, unit) = rest.split_at(rest.find(' ').unwrap_or(rest.len()));
    let exponent = exponent.parse().ok().filter(|&exponent: &usize| exponent <= 10)?;
    let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, "0"));
    // Four decimals or more cannot be taken for thousands.
    let fraction = format!("{fraction:0<width$}", width = exponent + 4);
    let is_number = is_digits(whole) && is_digits(&fraction);
    is_number.then(|| format!("{whole}{}.{}{unit}", &fraction[..exponent], &fraction[exponent..]))
}

fn count(text: &str, unit: &Unit, mark: Option<DecimalMark>) -> Result<i128, Misread> {
    let number = text.trim_end_matches(|sign: char| !sign.is_ascii_digit());
    let (word, name) = (text[number.len()..].trim(), unit.to_string());
    let is_unit = word == name || name.strip_suffix('s') == Some(word);
    if !(word.is_empty() || is_unit || (name == "points" && matches!(word, "pt" | "pts"))) {
        return Err(Misread::Malformed);
    }
    // A count has no fraction, so `1,234` can only be thousands; a program may still have printed `1.000` for 1.
    let mark = mark
        .or((Punctuation::of(number) == Punctuation::Doubtful(DecimalMark::Comma))
            .then_some(DecimalMark::Point));
    let (whole, fraction) = split(number, mark)?;
    if fraction.bytes().any(|digit| digit != b'0') { Err(Misread::Fractional) } else { Ok(whole) }
}

fn time(text: &str, mark: Option<DecimalMark>) -> Result<i128, Misread> {
    if text.contains(':') {
        return clock(text.strip_suffix('s').unwrap_or(text).trim_end());
    }
    let (mut rest, mut total, mut previous) = (text, 0, i128::MAX);
    loop {
        let (number, tail) = rest.split_at(rest.find(char::is_alphabetic).unwrap_or(rest.len()));
        let (word, tail) = tail.split_at(tail.find(|sign: char| !sign.is_alphabetic()).unwrap_or(tail.len()));
        let step = match word {
            "" if previous >= 3_600_000 && previous != i128::MAX => return Err(Misread::Malformed),
            "" => 1000,
            _ => milliseconds_in(word).ok_or(Misread::Malformed)?,
        };
        if step >= previous {
            return Err(Misread::Malformed);
        }
        // The point is the decimal mark that we print, so `1.234` reads back as it was shown.
        let ours = (Punctuation::of(number) == Punctuation::Doubtful(DecimalMark::Point))
            .then_some(DecimalMark::Point);
        total += scaled(split(number.trim(), mark.or(ours))?, step);
        (rest, previous) = (tail, step);
        if rest.is_empty() {
            return Ok(total);
        }
    }
}

/// The length of the unit of time that `word` names.
pub(super) fn milliseconds_in(word: &str) -> Option<i128> {
    match word {
        "ms" | "millis" | "millisecond" | "milliseconds" | "msec" | "thousandths" => Some(1),
        "cs" | "centis" | "centisecond" | "centiseconds" | "hundredth" | "hundredths" | "hundertstel" => {
            Some(10)
        }
        "tenth" | "tenths" | "zehntel" => Some(100),
        "s" | "sec" | "secs" | "second" | "seconds" => Some(1000),
        "m" | "min" | "mins" | "minute" | "minutes" => Some(60_000),
        "h" | "hr" | "hour" | "hours" => Some(3_600_000),
        _ => None,
    }
}

/// `M:SS` or `H:MM:SS`, with any fraction.
fn clock(text: &str) -> Result<i128, Misread> {
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, "0"));
    let mut seconds = 0;
    for (index, part) in whole.split(':').enumerate() {
        let number = digits(part)?;
        if index > 2 || (index > 0 && (part.len() != 2 || number > 59)) || !is_digits(fraction) {
            return Err(Misread::Malformed);
        }
        seconds = seconds * 60 + number;
    }
    Ok(scaled((seconds, fraction), 1000))
}

/// A number's whole part, and the digits of its fraction.
fn split(number: &str, mark: Option<DecimalMark>) -> Result<(i128, &str), Misread> {
    let mark = match Punctuation::of(number) {
        Punctuation::None => DecimalMark::Point,
        Punctuation::Clear(mark) => mark,
        Punctuation::Doubtful(_) => mark.ok_or(Misread::Ambiguous)?,
    };
    let (whole, fraction) = match number.split_once(mark.sign()) {
        Some(("", fraction)) => ("0", fraction),
        Some(parts) => parts,
        None => (number, "0"),
    };
    let groups: Vec<&str> = whole.split([mark.other().sign(), ' ', '\'', '_']).collect();
    let is_grouped = (1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|group| group.len() == 3);
    if !is_digits(fraction) || (groups.len() > 1 && !is_grouped) {
        return Err(Misread::Malformed);
    }
    Ok((digits(&groups.concat())?, fraction))
}

fn digits(text: &str) -> Result<i128, Misread> {
    if !is_digits(text) {
        return Err(Misread::Malformed);
    }
    text.parse::<u64>().map(i128::from).map_err(|_| Misread::TooLarge)
}

/// The number times `step`, rounded.
fn scaled((whole, fraction): (i128, &str), step: i128) -> i128 {
    let digits = fraction.bytes().take(12);
    let (part, of) = digits.fold((0, 1), |(part, of), digit| (part * 10 + i128::from(digit - b'0'), of * 10));
    whole * step + (part * step + of / 2) / of
}
