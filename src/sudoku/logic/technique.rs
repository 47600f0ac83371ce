//! The names of the techniques.

use std::fmt;

use serde::Serialize;

macro_rules! techniques {
    ($($(#[$doc:meta])* $variant:ident = $name:literal,)*) => {
        /// A way to make progress.
        ///
        /// It prints as `X-wing` or `hidden single`, and is `x-wing` or `hidden-single` in JSON.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(rename_all = "kebab-case")]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[$doc])* $variant,)*
        }

        impl fmt::Display for Technique {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(match self {
                    $(Self::$variant => $name,)*
                })
            }
        }
    };
}

techniques! {
    /// The last empty cell of a house.
    LastCell = "last cell",
    /// A digit with one place left in a house.
    HiddenSingle = "hidden single",
    /// Pointing that leaves a hidden single, so that it needs no pencil marks.
    DirectPointing = "direct pointing",
    /// Claiming that leaves a hidden single.
    DirectClaiming = "direct claiming",
    /// A hidden pair that leaves a hidden single.
    DirectHiddenPair = "direct hidden pair",
    /// A cell with one candidate left.
    NakedSingle = "naked single",
    /// A hidden triple that leaves a hidden single.
    DirectHiddenTriple = "direct hidden triple",
    /// A box's places for a digit lie in one line.
    Pointing = "pointing",
    /// A line's places for a digit lie in one box.
    Claiming = "claiming",
    /// Two cells of a house with two candidates between them.
    NakedPair = "naked pair",
    /// Two lines whose places for a digit lie in two crossing lines.
    XWing = "X-wing",
    /// Two digits with two places between them in a house.
    HiddenPair = "hidden pair",
    /// Three cells of a house with three candidates among them.
    NakedTriple = "naked triple",
    /// An X-wing of three lines.
    Swordfish = "swordfish",
    /// Three digits with three places among them in a house.
    HiddenTriple = "hidden triple",
    /// A cell `xy` that sees cells `xz` and `yz`.
    XyWing = "XY-wing",
    /// A cell `xyz` that sees cells `xz` and `yz`.
    XyzWing = "XYZ-wing",
    /// Four cells that must not be left with the same two digits, which could then swap.
    UniqueRectangle = "unique rectangle",
    /// As a unique rectangle, with six cells or more.
    UniqueLoop = "unique loop",
    /// Four cells of a house with four candidates among them.
    NakedQuad = "naked quad",
    /// An X-wing of four lines.
    Jellyfish = "jellyfish",
    /// Four digits with four places among them in a house.
    HiddenQuad = "hidden quad",
    /// A grid that must not be left with two candidates in every empty cell.
    BivalueUniversalGrave = "bivalue universal grave",
    /// A candidate that is in no possible way to fill two cells.
    AlignedPairExclusion = "aligned pair exclusion",
    /// A closed chain of one digit.
    XCycle = "X-cycle",
    /// A closed chain of cells with two candidates.
    YCycle = "Y-cycle",
    /// A chain of one digit that leads from a supposition to its opposite.
    XChain = "X-chain",
    /// A closed chain with links of any kind.
    Cycle = "cycle",
    /// A chain with links of any kind that leads from a supposition to its opposite.
    ForcingChain = "forcing chain",
    /// A candidate that is in no possible way to fill three cells.
    AlignedTripleExclusion = "aligned triple exclusion",
    /// A supposition that contradicts itself within one digit.
    Nishio = "Nishio",
    /// Every candidate of a cell leads to the same conclusion.
    CellForcingChains = "cell forcing chains",
    /// Every place of a digit in a house leads to the same conclusion.
    RegionForcingChains = "region forcing chains",
    /// Forcing chains that build on what they have already ruled out.
    DynamicForcingChains = "dynamic forcing chains",
    /// Dynamic forcing chains that also use pointing, claiming, pairs and X-wings.
    DynamicForcingChainsPlus = "dynamic forcing chains plus",
    /// No technique applies, so a digit is taken from the solution: the puzzle is beyond the ladder.
    Trial = "trial",
}
