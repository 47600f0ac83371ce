//! Unpacks lz-string's Base64. The `lz-str` crate cannot stop at a limit, and the text may grow as the square of the
//! link's length.

use std::ops::Range;

/// UTF-16 units that one link may unpack to.
pub(super) const LONGEST: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Failure {
    Damaged,
    TooLong,
}

pub(super) fn unpack(packed: &str) -> Result<String, Failure> {
    let mut bits = packed.bytes().map_while(sextet).flat_map(|six| (0..6).rev().map(move |at| six >> at & 1));
    let mut number = |width: u32| {
        (0..width).try_fold(0, |sum, at| Some(sum | usize::from(bits.next()?) << at)).ok_or(Failure::Damaged)
    };
    let mut text: Vec<u16> = Vec::new();
    // Each piece is a part of the text so far. The first three codes are commands.
    let mut pieces: Vec<Range<usize>> = vec![0..0; 3];
    let mut previous = None;
    while text.len() <= LONGEST {
        let start = text.len();
        match (number(pieces.len().ilog2() + 1)?, previous) {
            (code @ (0 | 1), _) => {
                text.push(number(8 << code)? as u16);
                pieces.push(start..start + 1);
            }
            (2, _) => return Ok(String::from_utf16_lossy(&text)),
            (code, _) if code < pieces.len() => text.extend_from_within(pieces[code].clone()),
            (code, Some(previous)) if code == pieces.len() => {
                text.extend_from_within(previous..start);
                text.push(text[previous]);
            }
            _ => return Err(Failure::Damaged),
        }
        pieces.extend(previous.replace(start).map(|previous| previous..start + 1));
    }
    Err(Failure::TooLong)
}

/// A form's encoding turns `+` into a space, and lz-string's alphabet for addresses has `-` in place of `/`.
fn sextet(sign: u8) -> Option<u8> {
    match sign {
        b'A'..=b'Z' => Some(sign - b'A'),
        b'a'..=b'z' => Some(sign - b'a' + 26),
        b'0'..=b'9' => Some(sign - b'0' + 52),
        b'+' | b' ' => Some(62),
        b'/' | b'-' => Some(63),
        _ => None,
    }
}
