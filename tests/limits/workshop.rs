//! Every verb that writes, with the files that it needs.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::os::unix::ffi::OsStringExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::PUZZLE;
use crate::common::{Run, Sandbox, project_file};

/// Each line needs only what those before it have left. `@` marks the names of files and folders.
pub const SPP: &[&str] = &[
    "spp convert list@.txt -o Acme@-Easy.spp --rating 9 --skip-invalid",
    "spp fmt messy@.spp",
    "spp meta Acme@-Easy.spp --title Tea",
    "spp rate --write Acme@-Easy.spp",
    "spp generate --count 1 --rating 1 --seed 1 -o new@.spp",
    "spp add Acme@-Easy.spp new@.spp",
    "spp convert Acme@-Easy.spp -o list@.csv",
    "spp convert new@.spp -o list@.csv --force",
    "spp print Acme@-Easy.spp -o book@.pdf",
    "spp package Acme@-Easy.spp new@.spp -o packs@.cab",
    "spp package Acme@-Easy.spp -o packs@.zip",
    "spp unpack packs@.cab -o out@/packs",
    "spp build list@.txt --publisher Acme -o spring@ --package zip",
];
pub const DECK: &[&str] = &[
    "deck new --size 40 -o ann@.deck",
    "deck new --size 40 -o bob@.deck",
    "deck propose ann@.deck --discard all --obtain all -o ann@.propose",
    "deck swap ann@.deck --discard all --obtain missing -o first@.swap",
    "deck renew ann@.deck first@.swap -o second@.swap",
    "deck resend ann@.deck second@.swap -o copy@.swap",
    "deck apply bob@.deck second@.swap --discard all --obtain all",
    "deck apply ann@.deck second@.swap",
    "deck swap bob@.deck --discard all --obtain missing -o third@.swap",
    "deck cancel bob@.deck third@.swap",
    "deck issuer new --name Club -o club@.key",
    "deck trust add club@.pub",
    "deck register --issuer club@.key --name Ann -o ann@.usr",
    "deck use ann@.usr",
    "deck key new -o cy@.key",
    "deck register --issuer club@.key --name Cy --key cy@.pub -o cy@.cert",
    "deck key install cy@.cert --key cy@.key -o cy@.usr",
];
pub const SCORES: &[&str] = &[
    "scores new times@.json --game 4digits",
    "scores add times@.json --player Ann --value 12.5 --date 2031-03-04",
    "scores import times@.json club@.csv",
    "scores merge times@.json -o all@.json",
    "scores remove times@.json 1",
    "scores merge all@.json times@.json -o all@.json",
    "scores export times@.json -o times@.html",
    "scores repair all@.json -o saved@.json",
    "scores pig new pig@.json Ann Bo Cy Di",
    "scores pig add pig@.json Ann=QS Bo=rest",
    "scores pig undo pig@.json",
];

/// The content of each file under a folder.
pub type Files = BTreeMap<PathBuf, Vec<u8>>;

pub struct Workshop {
    pub sandbox: Sandbox,
    /// What `@` stands for.
    mark: &'static [u8],
}

impl Workshop {
    pub fn new(mark: &'static [u8]) -> Self {
        let workshop = Self { sandbox: Sandbox::new(), mark };
        let fixture = |name| fs::read_to_string(project_file("fixtures").join(name)).unwrap();
        // Its problems are more than a pipe or a buffer holds.
        let list = format!("{PUZZLE}\n{}", format!("{}\n", &PUZZLE[1..]).repeat(300));
        let messy = fixture("spp/v1/valid/Starter-Easy.spp").replace("   ", "\t");
        for (name, text) in
            [("list@.txt", list), ("messy@.spp", messy), ("club@.csv", fixture("score-files/club.csv"))]
        {
            fs::write(workshop.sandbox.path(workshop.word(name)), text).unwrap();
        }
        workshop
    }

    pub fn word(&self, word: &str) -> OsString {
        OsString::from_vec(word.split('@').map(str::as_bytes).collect::<Vec<_>>().join(self.mark))
    }

    pub fn command(&self, line: &str) -> Command {
        let words: Vec<_> = line.split(' ').collect();
        let mut command = self.sandbox.command(&words[..1]);
        command.args(words[1..].iter().map(|word| self.word(word)));
        command
    }

    pub fn run(&self, line: &str) -> Run {
        Run::of(self.command(line), b"")
    }

    /// Each file and folder, parents first.
    pub fn paths(&self) -> Vec<PathBuf> {
        fn under(path: &Path) -> Vec<PathBuf> {
            let children =
                fs::read_dir(path).into_iter().flatten().flat_map(|entry| under(&entry.unwrap().path()));
            [path.to_owned()].into_iter().chain(children).collect()
        }
        under(&self.sandbox.path(""))
    }

    pub fn files(&self) -> Files {
        self.paths().into_iter().filter_map(|path| Some((path.clone(), fs::read(path).ok()?))).collect()
    }

    /// Puts the folder back as it was when it held `files`.
    pub fn restore(&self, files: &Files) {
        for path in self.paths()[1..].iter().rev() {
            let _ = if files.contains_key(path) {
                Ok(())
            } else {
                fs::remove_file(path).or_else(|_| fs::remove_dir(path))
            };
        }
        for (path, content) in files {
            fs::write(path, content).unwrap();
        }
    }
}

/// Runs the verbs in turn, and gives each to `disturb` with the files as they are before and after it.
pub fn for_each_verb(disturb: impl Fn(&Workshop, &str, &Files, &Files)) {
    for lines in [SPP, DECK, SCORES] {
        let workshop = Workshop::new(b"");
        for line in lines {
            let before = workshop.files();
            workshop.run(line).exits(0);
            let after = workshop.files();
            assert!(after != before, "{line} wrote nothing");
            workshop.restore(&before);
            disturb(&workshop, line, &before, &after);
            workshop.restore(&before);
            workshop.run(line).exits(0);
        }
    }
}
