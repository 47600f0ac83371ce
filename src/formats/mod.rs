//! Other programs' puzzle formats.
