//! Finding the names under which a cabinet's members are installed.

use std::collections::{BTreeMap, HashMap};
use std::io::{Read, Seek};

use super::{HEADER_MARK, SETUP_DLL, SETUP_XML};
use crate::package::cabinet::Cabinet;
use crate::package::fields::Fields;
use crate::package::{Member, damaged, device, paths};
use crate::words::quoted;
use crate::{Encoding, Error, Result};

/// Far more than the `.000` or `_setup.xml` of 998 files takes.
const LARGEST_SCRIPT: u64 = 4 << 20;
/// Far more than a device takes.
const LONGEST_FOLDER: usize = 1024;

/// Where the member with each number goes: a folder on the device, and a name.
type Destinations = BTreeMap<u16, (String, String)>;

/// An installer's files under their installed names, or a plain cabinet's under their own.
pub(crate) fn installed_members(
    cabinet: &mut Cabinet<impl Read + Seek>,
    encoding: Encoding,
) -> Result<Vec<Member>> {
    let mut members = Vec::new();
    for (entry, file) in cabinet.entries().iter().enumerate() {
        members.push(Member { name: paths::enclosed(&file.name)?, size: file.size, entry });
    }
    let Some(destinations) = destinations(cabinet, &members, encoding)? else { return Ok(members) };
    let mut names = relative_paths(&destinations)?;
    members.retain(|member| !is_setup_xml(member) && !matches!(number(&member.name), Some(0 | SETUP_DLL)));
    for member in &mut members {
        if let Some(name) = number(&member.name).and_then(|number| names.remove(&number)) {
            member.name = name;
        }
    }
    match names.values().next() {
        Some(missing) => Err(damaged(format_args!("it installs {}, but does not hold it", quoted(missing)))),
        None => Ok(members),
    }
}

fn is_setup_xml(member: &Member) -> bool {
    member.name.eq_ignore_ascii_case(SETUP_XML)
}

/// The 1 of `ACME-E~1.001`.
fn number(name: &str) -> Option<u16> {
    name.rsplit_once('.').filter(|(_, digits)| digits.len() == 3)?.1.parse().ok()
}

fn destinations(
    cabinet: &mut Cabinet<impl Read + Seek>,
    members: &[Member],
    encoding: Encoding,
) -> Result<Option<Destinations>> {
    let mut read = |member: Option<&Member>| -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        if let Some(member) = member {
            cabinet.content(member.entry)?.take(LARGEST_SCRIPT).read_to_end(&mut bytes)?;
        }
        Ok(bytes)
    };
    let header = read(members.iter().find(|member| number(&member.name) == Some(0)))?;
    let from_header = header.starts_with(HEADER_MARK).then(|| read_header(&header, encoding)).transpose()?;
    // The `.000` does not say which code page it is in. The XML is Unicode, but comes after all the data.
    let is_ascii =
        |files: &Destinations| files.values().all(|(folder, name)| folder.is_ascii() && name.is_ascii());
    if from_header.as_ref().is_some_and(is_ascii) {
        return Ok(from_header);
    }
    let xml = read(members.iter().find(|member| is_setup_xml(member)))?;
    Ok(read_setup_xml(&xml).or(from_header))
}

fn read_header(header: &[u8], encoding: Encoding) -> Result<Destinations> {
    let at =
        |offset: u32| Fields::new(header.get(offset as usize..).unwrap_or_default(), "its `.000` member");
    let text =
        |bytes: Vec<u8>| paths::decode(bytes.split(|&byte| byte == 0).next().unwrap_or_default(), encoding);
    let missing =
        |what: &str| -> Error { damaged(format_args!("its `.000` member lacks {what} that it refers to")) };
    let (mut counts, mut offsets) = (at(48), at(60));

    let mut strings = HashMap::new();
    let mut table = at(offsets.u32()?);
    for _ in 0..counts.u16()? {
        strings.insert(table.u16()?, text(table.counted()?));
    }

    let mut folders = HashMap::new();
    let mut table = at(offsets.u32()?);
    for _ in 0..counts.u16()? {
        folders.insert(table.u16()?, table.counted()?);
    }
    let path_of = |folder: u16| {
        let ids = folders.get(&folder).ok_or_else(|| missing("a folder"))?;
        let mut path = String::new();
        for id in ids.as_chunks().0.iter().map(|&id| u16::from_le_bytes(id)).take_while(|&id| id != 0) {
            path = path + "\\" + strings.get(&id).ok_or_else(|| missing("a name"))?;
            if path.len() > LONGEST_FOLDER {
                return Err(damaged("its `.000` member names a folder that is too long for any device"));
            }
        }
        Ok(path)
    };

    let mut destinations = Destinations::new();
    let mut table = at(offsets.u32()?);
    for _ in 0..counts.u16()?.min(SETUP_DLL) {
        let (number, folder) = (table.u16()?, table.u16()?);
        table.skip(6)?;
        destinations.insert(number, (path_of(folder)?, text(table.counted()?)));
    }
    Ok(destinations)
}

/// `None` unless it is a provisioning document that extracts numbered members.
fn read_setup_xml(xml: &[u8]) -> Option<Destinations> {
    fn parm<'a>(parent: roxmltree::Node<'a, '_>, name: &str) -> Option<&'a str> {
        parent.children().find(|child| child.attribute("name") == Some(name))?.attribute("value")
    }
    // No real one has a namespace, and roxmltree copies all that are in scope for each further one.
    if memchr::memmem::find_iter(xml, b"xmlns").count() > 64 {
        return None;
    }
    let document = roxmltree::Document::parse(str::from_utf8(xml).ok()?).ok()?;
    let of_type = |kind| document.descendants().filter(move |node| node.attribute("type") == Some(kind));
    let install_dir = of_type("Install").find_map(|install| parm(install, "InstallDir")).unwrap_or_default();
    let short = |text: &&str| text.len() <= LONGEST_FOLDER;

    let mut destinations = Destinations::new();
    for extract in of_type("Extract") {
        let file = extract.parent()?;
        let folder = file.parent()?.attribute("type").filter(short)?;
        let folder = folder.replacen("%InstallDir%", Some(install_dir).filter(short)?, 1);
        let name = file.attribute("type").filter(short)?;
        destinations.insert(number(parm(extract, "Source")?)?, (folder, name.to_owned()));
    }
    (!destinations.is_empty()).then_some(destinations)
}

/// The installed paths, less the folders that all of them share.
fn relative_paths(destinations: &Destinations) -> Result<BTreeMap<u16, String>> {
    let mut folders = Vec::new();
    for (folder, _) in destinations.values() {
        let path =
            paths::enclosed(device::in_english(folder.trim_start_matches('\\')).trim_start_matches('\\'))?;
        folders.push(path.split_terminator('/').map(str::to_owned).collect::<Vec<_>>());
    }
    let in_common = |folder: &Vec<String>| folder.iter().zip(&folders[0]).take_while(|(a, b)| a == b).count();
    let shared = folders.iter().map(in_common).min().unwrap_or(0);
    let mut relative = BTreeMap::new();
    for ((&number, (_, name)), folder) in destinations.iter().zip(&folders) {
        let parts = [&folder[shared..], &[paths::enclosed(name)?]].concat();
        relative.insert(number, paths::enclosed(&parts.join("/"))?);
    }
    Ok(relative)
}
