//! Installer cabinets and zips.
