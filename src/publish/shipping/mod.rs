//! Checking packs and putting them into an archive.
