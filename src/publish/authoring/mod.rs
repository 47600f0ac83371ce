//! Converting puzzles, and building packs from a collection.
