//! Tralihs cards, registration, decks and swaps.
