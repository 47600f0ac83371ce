//! Archives laid out as other tools would, or as none should, and the shortest ways through the library.

use std::io::{Cursor, Write};

use parlour::package::{self, Archive, Installer, Layout, Options, Target};
use zip::write::SimpleFileOptions;

pub type Files = Vec<(String, Vec<u8>)>;

pub fn files(list: &[(&str, &[u8])]) -> Files {
    list.iter().map(|(name, content)| (name.to_string(), content.to_vec())).collect()
}

pub fn installer(target: Target) -> Options {
    Options::new(Layout::Installer(Installer::new("Acme", "Easy Pack").unwrap().with_target(target)))
}

pub fn every_layout() -> [Options; 3] {
    [installer(Target::Wm5), installer(Target::Ppc2003), Options::new(Layout::Zip)]
}

pub fn written(files: &Files, options: &Options) -> parlour::Result<Vec<u8>> {
    let names: Vec<&str> = files.iter().map(|(name, _)| name.as_str()).collect();
    let mut out = Cursor::new(Vec::new());
    package::write(&names, options, &mut out, |index, file| Ok(file.write_all(&files[index].1)?))?;
    Ok(out.into_inner())
}

/// The members, in order of name.
pub fn read(archive: &[u8]) -> parlour::Result<Files> {
    let mut files = Files::new();
    Archive::open(Cursor::new(archive))?.for_each(|member, source| {
        let mut content = Vec::new();
        source.read_to_end(&mut content)?;
        files.push((member.name.clone(), content));
        Ok(())
    })?;
    files.sort();
    Ok(files)
}

pub fn u16s(values: &[usize]) -> Vec<u8> {
    values.iter().flat_map(|&value| u16::try_from(value).unwrap().to_le_bytes()).collect()
}

pub fn u32s(values: &[usize]) -> Vec<u8> {
    values.iter().flat_map(|&value| u32::try_from(value).unwrap().to_le_bytes()).collect()
}

pub fn position(bytes: &[u8], wanted: &[u8]) -> usize {
    bytes.windows(wanted.len()).position(|window| window == wanted).unwrap()
}

pub fn patched(bytes: &[u8], at: usize, patch: &[u8]) -> Vec<u8> {
    [&bytes[..at], patch, &bytes[at + patch.len()..]].concat()
}

/// A signed, stored cabinet with a folder for each file, every kind of reserve, and no checksums.
pub fn cabinet(members: &[(&[u8], &[u8])]) -> Vec<u8> {
    let (header_reserve, folder_reserve, block_reserve) = (20, 4, 2);
    let files_at = 40 + header_reserve + members.len() * (8 + folder_reserve);
    let data_at = files_at + members.iter().map(|(name, _)| 17 + name.len()).sum::<usize>();
    let (mut folders, mut files, mut data) = (Vec::new(), Vec::new(), Vec::new());
    for (folder, (name, content)) in members.iter().enumerate() {
        folders.extend(u32s(&[data_at + data.len()]));
        folders.extend(u16s(&[content.chunks(1 << 15).len(), 0]));
        folders.extend(vec![0; folder_reserve]);
        files.extend([&u32s(&[content.len(), 0]), &u16s(&[folder, 0x3421, 0, 0]), *name, &[0]].concat());
        for block in content.chunks(1 << 15) {
            data.extend([&u16s(&[0, 0, block.len(), block.len()]), &vec![7; block_reserve], block].concat());
        }
    }
    let header = [
        &b"MSCF"[..],
        &u32s(&[0, data_at + data.len(), 0, files_at, 0]),
        &[3, 1],
        &u16s(&[members.len(), members.len(), 4, 9, 0, header_reserve]),
        &[folder_reserve as u8, block_reserve as u8],
        &vec![0; header_reserve],
    ];
    [header.concat(), folders, files, data, b"a signature".to_vec()].concat()
}

/// An unpadded `.000` that installs member `n + 1` as `files[n]`, with a string for each level of a folder.
pub fn old_header(files: &[(&[&str], &[u8])]) -> Vec<u8> {
    let counted = |text: &[u8]| [&u16s(&[text.len() + 1]), text, &[0]].concat();
    let (mut strings, mut folders, mut table) = (Vec::new(), Vec::new(), Vec::new());
    let mut string_count = 0;
    for (id, (levels, name)) in (1..).zip(files) {
        folders.extend(u16s(&[id, 2 * levels.len() + 2]));
        for level in *levels {
            string_count += 1;
            strings.extend([u16s(&[string_count]), counted(level.as_bytes())].concat());
            folders.extend(u16s(&[string_count]));
        }
        folders.extend([0, 0]);
        table.extend([u16s(&[id, id, 0, 0, 0]), counted(name)].concat());
    }
    let mut header = b"MSCE".to_vec();
    header.resize(48, 0);
    header.extend(u16s(&[string_count, files.len(), files.len(), 0, 0, 0]));
    header.extend(u32s(&[100 + folders.len() + table.len(), 100 + table.len(), 100]));
    header.resize(100, 0);
    [header, table, folders, strings].concat()
}

/// A zip with any names at all.
pub fn zip(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in members {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A zip of one member whose name is in some code page.
pub fn zip_with_raw_name(name: &[u8]) -> Vec<u8> {
    let placeholder = "#".repeat(name.len());
    let mut bytes = zip(&[(&placeholder, b"x")]);
    for _header in 0..2 {
        bytes = patched(&bytes, position(&bytes, placeholder.as_bytes()), name);
    }
    bytes
}
