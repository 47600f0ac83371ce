//! Cabinets, installers and zips. The seed cabinets state no checksums, so that changes get past them.

use std::io::{Cursor, Read, Seek};
use std::path::{Component, Path};

use parlour::package::{self, Archive, Installer, Layout, Options};

use crate::support::{Trickle, accepted};

/// Each member's name and content.
type Files = Vec<(String, Vec<u8>)>;

pub fn read(bytes: &[u8]) {
    let files = unpack(Cursor::new(bytes));
    assert_eq!(unpack(Trickle(Cursor::new(bytes))), files);
    let Some(files) = files else { return };
    let layout = match package::Format::detect(bytes) {
        Some(package::Format::Cab) => Layout::Installer(Installer::new("Acme", "Packs").unwrap()),
        _ => Layout::Zip,
    };
    let names: Vec<_> = files.iter().map(|(name, _)| name.as_str()).collect();
    let mut archive = Cursor::new(Vec::new());
    let fill = |index: usize, file: &mut dyn std::io::Write| Ok(file.write_all(&files[index].1)?);
    if accepted(package::write(&names, &Options::new(layout), &mut archive, fill)).is_some() {
        assert_eq!(unpack(archive), Some(files));
    }
}

fn unpack(source: impl Read + Seek) -> Option<Files> {
    let mut archive = accepted(Archive::open(source))?;
    for member in archive.members() {
        let is_plain = Path::new(&member.name).components().all(|part| matches!(part, Component::Normal(_)));
        assert!(is_plain && !member.name.is_empty() && !member.name.contains(['\\', '\0']), "{member:?}");
    }
    let mut files = Files::new();
    accepted(archive.for_each(|member, content| {
        let mut bytes = Vec::new();
        content.read_to_end(&mut bytes)?;
        assert_eq!(bytes.len() as u64, member.size);
        files.push((member.name.clone(), bytes));
        Ok(())
    }))?;
    files.sort();
    Some(files)
}
