//! PDF booklets.
