//! The names and folders that a device can take.

use std::borrow::Cow;

use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::diagnostic::Code;
use crate::words::{is_unprintable, list, quoted};
use crate::{Error, Result};

pub(super) const MY_DOCUMENTS: &str = "%CE5%";
const LONGEST_PATH: usize = 259;
/// Leaves room for a file's name.
const LONGEST_FOLDER: usize = 200;
const LONGEST_FILE: usize = 255;

/// The folder macros of a Pocket PC, and what they stand for on an English one.
const MACROS: [(&str, &str); 9] = [
    ("%CE1%", r"\Program Files"),
    ("%CE2%", r"\Windows"),
    ("%CE4%", r"\Windows\StartUp"),
    (MY_DOCUMENTS, r"\My Documents"),
    ("%CE8%", r"\Program Files\Games"),
    ("%CE11%", r"\Windows\Start Menu\Programs"),
    ("%CE14%", r"\Windows\Start Menu\Programs\Games"),
    ("%CE15%", r"\Windows\Fonts"),
    ("%CE17%", r"\Windows\Start Menu"),
];

/// The rules for one kind of name.
#[derive(Clone, Copy)]
pub(crate) struct Name {
    pub what: &'static str,
    /// In bytes.
    longest: usize,
    reserved: &'static str,
    /// An installer does not say which code page its names are in.
    ascii_only: bool,
    is_file: bool,
}

impl Name {
    pub const PROVIDER: Self =
        Self { what: "provider", longest: 32, reserved: r#"\/:*?"<>|&"#, ascii_only: true, is_file: false };
    pub const APPLICATION: Self = Self { what: "name", longest: 40, ..Self::PROVIDER };
    pub(super) const ZIPPED_FILE: Self = Self {
        what: "file name",
        longest: LONGEST_FILE,
        reserved: r#"\/:*?"<>|"#,
        ascii_only: false,
        is_file: true,
    };
    const INSTALLED_FILE: Self = Self { reserved: r#"\/:*?"<>|%"#, ascii_only: true, ..Self::ZIPPED_FILE };
    const FOLDER: Self = Self { what: "folder name", ..Self::INSTALLED_FILE };

    pub(super) fn file_in(folder: &str) -> Self {
        Self {
            longest: LONGEST_FILE.min(LONGEST_PATH - in_english(folder).len() - 1),
            ..Self::INSTALLED_FILE
        }
    }

    fn allows(self, character: char) -> bool {
        (character.is_ascii() || !self.ascii_only)
            && !is_unprintable(character)
            && !self.reserved.contains(character)
    }

    /// Why a device cannot take `name`, as the end of a sentence about it.
    pub fn objection(self, name: &str) -> Option<String> {
        if let Some(character) = name.chars().find(|&character| !self.allows(character)) {
            let shown = quoted(&character.to_string());
            Some(match character.is_ascii() || !self.ascii_only {
                true => format!("holds {shown}, which a device does not allow there"),
                false => format!("holds {shown}, and an installer takes only ASCII"),
            })
        } else if name.trim_matches(['.', ' ']).is_empty() {
            Some("is blank".to_owned())
        } else if name.starts_with(' ') || name.ends_with(' ') {
            Some("starts or ends with a space".to_owned())
        } else if self.is_file && name.ends_with('.') {
            Some("ends with a dot".to_owned())
        } else if self.is_file && is_port(name) {
            Some("is the name of a port on Windows".to_owned())
        } else if name.len() > self.longest {
            Some(format!("is longer than the {} characters that a device takes", self.longest))
        } else {
            None
        }
    }

    pub fn check(self, name: &str) -> Result<()> {
        self.objection(name).map_or(Ok(()), |objection| {
            let error = Error::new(Code::BadName, format!("the {} {} {objection}", self.what, quoted(name)));
            Err(error.with_help(format!("`{}` would do", self.fixed(name))))
        })
    }

    /// The nearest name that a device takes, which is the same each time.
    ///
    /// Where letters are lost, a few digits of a hash keep it apart from other names, whose installations
    /// it would otherwise replace.
    pub fn fixed(self, name: &str) -> String {
        if self.objection(name).is_none() {
            return name.to_owned();
        }
        let is_extension =
            |text: &str| (1..=4).contains(&text.len()) && text.bytes().all(|c| c.is_ascii_alphanumeric());
        let (stem, extension) = match name.rfind('.') {
            Some(dot) if self.is_file && is_extension(&name[dot + 1..]) => name.split_at(dot),
            _ => (name, ""),
        };
        let (spelled, lost_letters) = self.spell(stem);
        let words = spelled.split_whitespace().collect::<Vec<_>>().join(" ");
        let mut stem = words.trim_matches(['.', ' ', '-']).to_owned();
        if !lost_letters && !stem.is_empty() && self.objection(&format!("{stem}{extension}")).is_none() {
            return stem + extension;
        }
        let tag = hex::encode(&Sha256::digest(name.nfc().collect::<String>())[..3]);
        while stem.len() + 1 + tag.len() + extension.len() > self.longest || stem.ends_with(' ') {
            stem.pop();
        }
        let stem = if stem.is_empty() { "Pack".to_owned() } else { stem.replace('.', "-") };
        format!("{stem}-{tag}{extension}")
    }

    /// `text` in allowed characters, and whether any letter had no spelling.
    fn spell(self, text: &str) -> (String, bool) {
        let mut spelled = String::new();
        let mut lost_letters = false;
        let characters: Vec<char> = match self.ascii_only {
            true => text.nfkd().filter(|&character| !is_combining_mark(character)).collect(),
            false => text.chars().collect(),
        };
        for character in characters {
            match character {
                _ if self.allows(character) => spelled.push(character),
                '&' => spelled.push_str(" and "),
                ':' => spelled.push_str(" - "),
                '/' | '\\' | '|' | '⁄' | '‐'..='―' => spelled.push('-'),
                '"' | '‘'..='‟' | '«' | '»' => spelled.push('\''),
                _ if !character.is_alphanumeric() => spelled.push(' '),
                _ => match romanised(character) {
                    Some(letters) => spelled.push_str(&letters),
                    None => lost_letters = true,
                },
            }
        }
        (spelled, lost_letters)
    }
}

/// A rough ASCII spelling of a Latin, Greek or Cyrillic letter that has no accent to drop.
fn romanised(letter: char) -> Option<String> {
    const SPELLINGS: &str = "ßss æae œoe øo łl đd ðd þth ıi ħh \
        αa βv γg δd εe ζz ηi θth ιi κk λl μm νn ξx οo πp ρr σs ςs τt υy φf χch ψps ωo \
        аa бb вv гg ґg дd ђdj еe єye жzh зz иi іi јj кk лl љlj мm нn њnj оo пp рr сs тt ћc уu фf хkh цts чch џdz \
        шsh щshch ъ ыy ь эe юyu яya";
    let small = letter.to_lowercase().next()?;
    let mut spelling = SPELLINGS.split(' ').find_map(|entry| entry.strip_prefix(small))?.to_owned();
    if let Some(first) = spelling.get_mut(..1).filter(|_| letter != small) {
        first.make_ascii_uppercase();
    }
    Some(spelling)
}

/// Whether Windows takes this file name for a device, whatever its extension.
pub(crate) fn is_port(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_ascii_uppercase();
    matches!(
        stem.as_bytes(),
        b"CON" | b"PRN" | b"AUX" | b"NUL" | [b'C', b'O', b'M', b'1'..=b'9'] | [b'L', b'P', b'T', b'1'..=b'9']
    )
}

/// A folder as someone typed it, in the form that an installer holds.
pub(super) fn folder(typed: &str) -> Result<String> {
    let refuse = |objection: &str| {
        Error::new(Code::BadName, format!("the install folder {} {objection}", quoted(typed)))
    };
    let examples = r"write one such as `%CE5%\Sudoku` or `\Storage Card\Sudoku`";
    let mut parts = typed.split(['\\', '/']).filter(|part| !part.is_empty()).peekable();
    let mut folder = match parts.peek() {
        None => return Err(refuse("names no folder").with_help(examples)),
        Some(first) if first.ends_with(':') => {
            return Err(refuse("has a drive letter, and a device has none").with_help(examples));
        }
        Some(first) if first.starts_with('%') => {
            let Some((name, _)) = MACROS.iter().find(|(name, _)| name.eq_ignore_ascii_case(first)) else {
                let known = list(MACROS.map(|(name, meaning)| format!("{name} ({meaning})")), "and");
                return Err(
                    refuse("starts with an unknown macro").with_help(format!("a device knows {known}"))
                );
            };
            parts.next();
            (*name).to_owned()
        }
        Some(_) => String::new(),
    };
    for part in parts {
        if matches!(part, "." | "..") {
            return Err(refuse("is not a full path").with_help(examples));
        }
        Name::FOLDER.check(part)?;
        folder = folder + "\\" + part;
    }
    if in_english(&folder).len() > LONGEST_FOLDER {
        return Err(refuse(&format!("is longer than {LONGEST_FOLDER} characters")));
    }
    Ok(folder)
}

/// `folder` with a leading macro spelled out, as on an English device.
pub(super) fn in_english(folder: &str) -> Cow<'_, str> {
    let spelled =
        MACROS.iter().find_map(|(name, meaning)| Some(format!("{meaning}{}", folder.strip_prefix(name)?)));
    spelled.map_or(Cow::Borrowed(folder), Cow::Owned)
}
