//! The members that make a cabinet an installer.

use quick_xml::escape::partial_escape;

use super::{HEADER_MARK, Installer, SETUP_DLL, SETUP_XML, Target};
use crate::diagnostic::Code;
use crate::package::cabinet::{self, Method, Outline};
use crate::package::contents::{DosTime, Fill, Sink};
use crate::package::fields::Append;
use crate::{Error, Result};

const ANY_PROCESSOR: u32 = 0;
/// From 4.0 to 6.99.
const OS_VERSIONS: [u32; 4] = [4, 0, 6, 99];
/// The highest claims square and rotated screens, which spares the user a warning.
const OS_BUILDS: [u32; 2] = [0, 0xE000_0000];
/// Dates are fixed, so a new edition has to replace a file whatever its date.
const NO_DATE_CHECK: u32 = 0x4000_0000;
const WARN_IF_SKIPPED: u32 = 1;

impl Installer {
    pub(in crate::package) fn write(
        &self,
        files: &[&str],
        time: DosTime,
        threads: usize,
        out: &mut dyn Sink,
        fill: Fill<'_>,
    ) -> Result<()> {
        if files.len() >= SETUP_DLL.into() {
            let message = format!("an installer holds at most {} files, not {}", SETUP_DLL - 1, files.len());
            return Err(
                Error::new(Code::LimitExceeded, message).with_help("make several installers, or a zip")
            );
        }
        // Installers keep their files from the highest number down.
        let mut names = vec![member_name(&self.name, 0)];
        names.extend((0..files.len()).rev().map(|index| file_member_name(files, index)));
        names.push(SETUP_XML.to_owned());
        let method = match self.target {
            Target::Wm5 => Method::MsZip,
            Target::Ppc2003 => Method::Stored,
        };
        let outline = Outline { names: &names, folder_reserve: &self.folder_reserve(), method, time };
        cabinet::write(&outline, threads, out, &mut |member, sink| match member {
            0 => Ok(sink.write_all(&self.header(files))?),
            _ if member > files.len() => Ok(sink.write_all(self.setup_xml(files).as_bytes())?),
            _ => fill(files.len() - member, sink),
        })
    }

    /// Repeats the names where they can be read without unpacking anything.
    fn folder_reserve(&self) -> Vec<u8> {
        let (name, provider) = (padded(&self.name), padded(&self.provider));
        let (name_at, name_length) = (28, name.len() as u32);
        let mut reserve = Vec::new();
        reserve.u32s(&[ANY_PROCESSOR, name_at, name_length, name_at + name_length, provider.len() as u32]);
        [reserve, name, provider].concat()
    }

    /// The `.000` member.
    fn header(&self, files: &[&str]) -> Vec<u8> {
        // String 1 would be the folder that the user may choose. Ours is string 2, and so is its id as a folder.
        const FOLDER: u16 = 2;
        let mut strings = Vec::new();
        for (id, text) in [(1, "\\"), (FOLDER, self.install_dir.as_str())] {
            strings.u16s(&[id]);
            append_counted(&mut strings, text);
        }
        let mut folders = Vec::new();
        folders.u16s(&[FOLDER, 4, FOLDER, 0]);
        let mut file_table = Vec::new();
        for (id, file) in (1..).zip(files) {
            file_table.u16s(&[id, FOLDER, id]);
            file_table.u32s(&[NO_DATE_CHECK | WARN_IF_SKIPPED]);
            append_counted(&mut file_table, file);
        }

        let parts = [padded(&self.name), padded(&self.provider), strings, folders, file_table];
        let mut end = 100;
        let [name_at, provider_at, strings_at, folders_at, files_at] = parts.each_ref().map(|part| {
            let start = end;
            end += part.len() as u32;
            start
        });
        let mut header = HEADER_MARK.to_vec();
        header.u32s(&[0, end, 0, 1, ANY_PROCESSOR]);
        header.u32s(&OS_VERSIONS);
        header.u32s(&OS_BUILDS);
        // Registry hives, registry keys and shortcuts are empty sections, and no platform is excluded.
        header.u16s(&[2, 1, files.len() as u16, 0, 0, 0]);
        header.u32s(&[strings_at, folders_at, files_at, end, end, end]);
        for (start, end) in
            [(name_at, provider_at), (provider_at, strings_at), (strings_at, strings_at), (0, 0)]
        {
            header.u16s(&[start as u16, (end - start) as u16]);
        }
        [header, parts.concat()].concat()
    }

    fn setup_xml(&self, files: &[&str]) -> String {
        let [min_major, min_minor, max_major, max_minor] = OS_VERSIONS;
        let [min_build, max_build] = OS_BUILDS.map(u32::cast_signed);
        // No name holds a double quote, so escaping `&` is enough.
        let (provider, name, folder) = (&self.provider, &self.name, partial_escape(&self.install_dir));
        let count = files.len();
        let extractions: String = (0..count)
            .map(|index| {
                let (file, member) = (partial_escape(files[index]), file_member_name(files, index));
                format!(
                    r#"<characteristic type="{file}" translation="install">
<characteristic type="Extract">
<parm name="Source" value="{member}" />
<parm name="NoDateCheck" />
<parm name="WarnIfSkip" />
</characteristic>
</characteristic>
"#
                )
            })
            .collect();
        format!(
            r#"<wap-provisioningdoc>
<characteristic type="Install">
<parm name="InstallPhase" value="install" />
<parm name="OSVersionMin" value="{min_major}.{min_minor}" />
<parm name="OSVersionMax" value="{max_major}.{max_minor}" />
<parm name="BuildNumberMin" value="{min_build}" />
<parm name="BuildNumberMax" value="{max_build}" />
<parm name="AppName" value="{provider} {name}" />
<parm name="NumDirs" value="1" />
<parm name="NumFiles" value="{count}" />
<parm name="NumRegKeys" value="0" />
<parm name="NumRegVals" value="0" />
<parm name="NumShortcuts" value="0" />
</characteristic>
<characteristic type="FileOperation">
<characteristic type="{folder}" translation="install">
<characteristic type="MakeDir" />
{extractions}</characteristic>
</characteristic>
<characteristic type="Registry">
</characteristic>
</wap-provisioningdoc>"#
        )
        .replace('\n', "\r\n")
    }
}

/// `text` with one to four NULs, to a multiple of four bytes.
fn padded(text: &str) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    bytes.resize((text.len() + 1).next_multiple_of(4), 0);
    bytes
}

fn append_counted(table: &mut Vec<u8>, text: &str) {
    let bytes = padded(text);
    table.u16s(&[bytes.len() as u16]);
    table.extend(bytes);
}

fn file_member_name(files: &[&str], index: usize) -> String {
    let file = files[index];
    member_name(file.rsplit_once('.').map_or(file, |(stem, _)| stem), index + 1)
}

/// A DOS name such as `ACME-E~1.001`. Only the number has to be unique.
fn member_name(stem: &str, number: usize) -> String {
    let mut stem = stem.to_ascii_uppercase();
    stem.retain(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'));
    if stem.len() > 8 {
        stem.replace_range(6.., "~1");
    }
    format!("{stem:0>8}.{number:03}")
}
