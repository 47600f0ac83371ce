//! Formats that are read whole.

pub(super) mod json;
pub(super) mod json_cells;
pub(super) mod ksudoku;
pub(super) mod opensudoku;
pub(super) mod xml;
