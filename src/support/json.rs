//! Strict reading of JSON documents.
