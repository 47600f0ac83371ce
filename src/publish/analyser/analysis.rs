//! What an analysis is asked for, and what it finds.

use crate::diagnostic::Diagnostic;
use crate::formats::Found;
use crate::spp::check::Digest;
use crate::sudoku::Rating;

/// Which rating a puzzle leaves with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::publish) enum RatingChoice {
    Stated,
    StatedOrOurs,
    Fixed(Rating),
}

/// What became of one entry of a file.
pub(in crate::publish) enum Analysed<'a> {
    Valid(Found, Option<Repeat>, Option<&'a Analysis>),
    /// With at least one error, and the puzzle if its cells could be read.
    Rejected(Vec<Diagnostic>, Option<Found>),
    Warning(Diagnostic),
}

/// What is found out about each valid puzzle. Each depth includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::publish) enum Depth {
    /// Nothing: only its shape counts.
    Shape,
    /// That it has one solution, and whether it came before.
    Repeats,
    /// Whether it came before in disguise.
    Disguises,
    /// Whether its solution came before.
    Solutions,
    /// Our rating of it.
    Everything,
}

/// An earlier puzzle that this one repeats.
#[derive(Clone, Copy)]
pub(in crate::publish) struct Repeat {
    pub first: Origin,
    pub(super) is_disguised: bool,
}

pub(in crate::publish) struct Analysis {
    /// At the greatest depth, the rating of its level, or else what `spp rate` gives it.
    pub rating: Option<Rating>,
    /// Whether it fits one of the publisher's levels, or there are none.
    pub has_level: bool,
    pub(super) solution: Digest,
    /// Another puzzle that has its solution. One of the two may be a half-played game.
    pub same_solution: Option<Origin>,
}

/// Where a puzzle was. Its halves saturate, far beyond what the index of repeats can hold.
#[derive(Clone, Copy)]
pub(in crate::publish) struct Origin {
    pub file: u32,
    pub(super) line: u32,
}
