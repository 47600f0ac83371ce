//! Our archives in other tools, and theirs in ours.

use std::fs;

use parlour::package::Target;

use crate::common::{Sandbox, shared_file};
use crate::forge::{files, installer, written};
use crate::packs::{PUZZLE, pack, puzzles};

/// The strict checker accepts `a.cab`, and three extractors find `content` as its first file.
fn assert_valid_installer(sandbox: &Sandbox, content: &[u8]) {
    let checker = shared_file("tools/wince_check.py");
    sandbox.run(&format!("python3 '{}' --strict a.cab", checker.display())).exits(0);
    for extractor in ["cabextract -d out a.cab", "gcab -x -C out a.cab", "7z x -oout a.cab"] {
        fs::create_dir(sandbox.path("out")).unwrap();
        sandbox.run(extractor).exits(0);
        let mut found = sandbox.path("out").read_dir().unwrap().map(|entry| entry.unwrap().path());
        let first = found.find(|path| path.extension().unwrap() == "001").unwrap();
        assert!(fs::read(first).unwrap() == content, "{extractor}");
        fs::remove_dir_all(sandbox.path("out")).unwrap();
    }
}

#[test]
#[ignore = "needs ../shared, python3, cabextract, gcab and 7z"]
fn tiny_repetitive_and_large_packs_extract_the_same_everywhere() {
    for text in [pack(&[PUZZLE], &[]), pack(&[PUZZLE; 5000], &[]), pack(&puzzles(100_000), &[])] {
        let sandbox = Sandbox::new();
        sandbox.write("Acme-Easy.spp", &text);
        for target in ["wm5", "ppc2003"] {
            sandbox.run(&format!("spp package Acme-Easy.spp -o a.cab --force --target {target}")).exits(0);
            assert_valid_installer(&sandbox, text.as_bytes());
        }
        sandbox.run("spp package Acme-Easy.spp -o a.zip").exits(0);
        for extractor in ["unzip -p a.zip Acme-Easy.spp", "7z x -so a.zip Acme-Easy.spp"] {
            assert!(sandbox.run(extractor).exits(0).stdout == text, "{extractor}");
        }
    }
}

#[test]
#[ignore = "needs ../shared, python3, cabextract, gcab and 7z"]
fn runs_of_one_byte_and_noise_extract_too() {
    let mut random = fastrand::Rng::with_seed(8);
    for content in [vec![b'a'; 1000], vec![b'a'; 200_000], (0..100_000).map(|_| random.u8(..)).collect()] {
        let sandbox = Sandbox::new();
        sandbox.write("a.cab", written(&files(&[("a.spp", &content)]), &installer(Target::Wm5)).unwrap());
        assert_valid_installer(&sandbox, &content);
    }
}

#[test]
#[ignore = "needs ../shared, python3, cabextract, gcab and 7z"]
fn fixed_names_and_other_folders_make_valid_installers() {
    let sandbox = Sandbox::new();
    let credits = [
        ("title", "Tea &amp; Toast: a title that goes on for far too long"),
        ("publisher", "Öl &lt;Verlag&gt;"),
    ];
    let first = pack(&puzzles(3), &credits);
    sandbox.write("R&D’s 100% Rätsel-Easy.spp", &first);
    sandbox.write("数独-Easy.spp", pack(&[PUZZLE], &credits));
    for folder in [r"%CE1%\R&D", "/Storage Card/Packs"] {
        let packs = "'R&D’s 100% Rätsel-Easy.spp' 数独-Easy.spp";
        sandbox
            .run(&format!("spp package {packs} -o a.cab --verbatim --force --install-dir '{folder}'"))
            .exits(0);
        assert_valid_installer(&sandbox, first.as_bytes());
    }
}

#[test]
#[ignore = "needs gcab, zip, 7z and python3"]
fn other_tools_archives_are_unpacked_and_validated() {
    let text = pack(&puzzles(1000), &[]);
    let makers = [
        "gcab -c a.cab Packs/Größe-Easy.spp README",
        "gcab -c -z a.cab Packs/Größe-Easy.spp README",
        "zip -r a.zip Packs README",
        "zip -r -0 a.zip Packs README",
        "zip -r -fz a.zip Packs README",
        "sh -c 'zip -r - Packs README | cat > a.zip'",
        "7z a a.zip Packs README",
        "python3 -m zipfile -c a.zip Packs README",
    ];
    for maker in makers {
        let sandbox = Sandbox::new();
        sandbox.write("Packs/Größe-Easy.spp", &text);
        sandbox.write("README", "");
        sandbox.run(&format!("env LC_ALL=C.UTF-8 {maker}")).exits(0);
        let archive = if maker.starts_with("gcab") { "a.cab" } else { "a.zip" };
        sandbox.run(&format!("spp unpack {archive} -o out")).exits(0);
        assert!(sandbox.text("out/Packs/Größe-Easy.spp") == text, "{maker}");
        assert_eq!(
            sandbox.run(&format!("spp validate {archive} --json")).exits(0).json()["files"][0]["puzzles"],
            1000
        );
    }
}
