//! What the name of a key or an element says about a grid or a flag under it.

use crate::formats::labels::Label;

/// The surest of being the puzzle comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    /// `initial`, `givens`: said in contrast to a later state.
    Givens,
    /// `puzzle`, `quiz`.
    Puzzle,
    /// `grid`, `board`, which may also be a position or a solution.
    Grid,
    Other,
    Position,
    Solution,
}

impl Role {
    pub fn of(name: &str) -> Self {
        let (label, words) = (Label::of(name), words(name));
        let has = |list: &str| words.iter().any(|word| is_in(list, word));
        if label == Label::Solution {
            Self::Solution
        } else if has("initial original orig start starting given givens clues unsolved") {
            Self::Givens
        } else if label == Label::Position
            || has("current saved history undo redo progress state working moves steps attempt guesses")
            || has("user player") && has("grid board input inputs values cells entries digits")
        {
            Self::Position
        } else if label.is_surely_a_puzzle() {
            Self::Puzzle
        } else if matches!(label, Label::Puzzle(_)) {
            Self::Grid
        } else {
            Self::Other
        }
    }

    /// The role of a member that has the role `inner` by its own name.
    pub fn around(self, inner: Self) -> Self {
        if self >= Self::Position && matches!(inner, Self::Grid | Self::Other) { self } else { inner }
    }
}

/// What `true` means under this name: that a cell is given, or that it is not.
pub(super) fn marks_givens(name: &str) -> Option<bool> {
    let words = words(name);
    let has = |list: &str| words.iter().any(|word| is_in(list, word));
    if has(
        "given givens clue clues fixed locked initial original readonly prefilled preset revealed immutable \
         static default predefined",
    ) || words.ends_with(&["read".into(), "only".into()])
    {
        Some(true)
    } else {
        has("editable mutable modifiable hidden blank blanks empty holes removed user").then_some(false)
    }
}

/// Whether flags under this name pick the givens, though perhaps without saying which way round.
pub(super) fn is_mask(name: &str) -> bool {
    marks_givens(name).is_some() || words(name).iter().any(|word| is_in("mask masked visible shown", word))
}

/// Whether a record under this name holds the details of the one around it.
pub(super) fn is_metadata(name: &str) -> bool {
    is_in("meta metadata info header head", name)
}

pub(super) fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

/// The words of `isGiven` or `start_grid`, in lower case.
fn words(name: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut previous = ' ';
    for sign in name.chars() {
        if sign.is_alphabetic() {
            match words.last_mut() {
                Some(word)
                    if previous.is_alphabetic() && !(previous.is_lowercase() && sign.is_uppercase()) =>
                {
                    word.push(sign.to_ascii_lowercase());
                }
                _ => words.push(sign.to_ascii_lowercase().into()),
            }
        }
        previous = sign;
    }
    words
}
