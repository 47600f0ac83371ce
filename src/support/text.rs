//! Decoding of text files as people save them.
