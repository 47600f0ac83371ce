//! Jobs that span packs, formats and archives.
