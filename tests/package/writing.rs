//! The archives that we write.

use chrono::DateTime;
use parlour::package::{Installer, Layout, Options, Target};
use sha2::{Digest, Sha256};

use crate::forge::{Files, every_layout, files, installer, position, read, written};

#[test]
fn a_small_installer_has_the_known_bytes() {
    let cabinet = written(&files(&[("Acme-Easy.spp", b"<pack/>\r\n")]), &installer(Target::Ppc2003)).unwrap();
    let digest: String = Sha256::digest(&cabinet).iter().map(|byte| format!("{byte:02x}")).collect();
    assert_eq!(cabinet.len(), 1374);
    assert_eq!(digest, "a4b3690564c74c5fa0ad2dd0a5af185586db60fdc663851996f11b0c81d3fb4d");
}

#[test]
fn any_files_read_back() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..30 {
        let files: Files = (0..random.usize(1..5))
            .map(|index| {
                let length = random.choice([0, 1, 500, 32_767, 32_768, 70_001, 140_000]).unwrap();
                let highest = random.choice([0, 9, 255]).unwrap();
                (format!("Tea & Toast {index}.spp"), (0..length).map(|_| random.u8(..=highest)).collect())
            })
            .collect();
        for options in every_layout() {
            assert!(read(&written(&files, &options).unwrap()).unwrap() == files, "{options:?}");
        }
    }
}

#[test]
fn blocks_refer_back_and_threads_change_nothing() {
    let mut random = fastrand::Rng::with_seed(2);
    let noise: Vec<u8> = (0..20_000).map(|_| random.u8(..)).collect();
    let files = files(&[("a.spp", &noise.repeat(230))]);
    let [alone, shared] = [1, 3].map(|threads| {
        let mut options = installer(Target::Wm5);
        options.threads = threads;
        written(&files, &options).unwrap()
    });
    assert!(alone == shared);
    assert!(alone.len() < 90_000, "each block would take 20,000 bytes by itself: {}", alone.len());
    assert!(read(&alone).unwrap() == files);
}

#[test]
fn noise_grows_by_no_more_than_a_block_may() {
    let mut random = fastrand::Rng::with_seed(3);
    let files = vec![("a.spp".to_owned(), (0..100_000).map(|_| random.u8(..)).collect())];
    let cabinet = written(&files, &installer(Target::Wm5)).unwrap();
    let mut at = position(&cabinet, b"_setup.xml\0") + 11;
    while at < cabinet.len() {
        let size = usize::from(u16::from_le_bytes([cabinet[at + 4], cabinet[at + 5]]));
        assert!(size <= 32_780);
        at += 8 + size;
    }
    assert_eq!(at, cabinet.len());
}

#[test]
fn dates_stay_within_what_dos_can_say() {
    let cases = [
        (0, [0x21, 0, 0, 0]),
        (1_700_000_001, [0x6E, 0x57, 0xAA, 0xB1]),
        (9_000_000_000, [0x9F, 0xFF, 0x7D, 0xBF]),
    ];
    for (seconds, stored) in cases {
        let mut options = installer(Target::Wm5);
        options.date = DateTime::from_timestamp(seconds, 0);
        let cabinet = written(&files(&[("a.spp", b"")]), &options).unwrap();
        assert_eq!(cabinet[position(&cabinet, b"EASYPACK.000") - 6..][..4], stored, "{seconds}");
    }
}

#[test]
fn an_installer_holds_998_files() {
    let many = |count| (0..count).map(|index| (format!("{index:03}.spp"), vec![1])).collect::<Files>();
    assert_eq!(read(&written(&many(998), &installer(Target::Wm5)).unwrap()).unwrap(), many(998));
    assert_eq!(written(&many(999), &installer(Target::Wm5)).unwrap_err().code(), "limit-exceeded");
}

#[test]
fn names_that_a_device_cannot_take_are_refused_with_one_that_it_can() {
    let too_long = "x".repeat(41);
    let cases = [
        ("Tea & Toast", "holds `&`", "`Tea and Toast`"),
        ("Łódź: Größe", "takes only ASCII", "`Lodz - Grosse`"),
        ("Щедрый вечер", "takes only ASCII", "`Shchedryi vecher`"),
        ("数独", "takes only ASCII", "`Pack-"),
        ("Easy ", "ends with a space", "`Easy`"),
        ("a\tb", r"holds `\t`", "`a b`"),
        ("..", "is blank", "`Pack-"),
        (&too_long, "longer than the 40", "xxx-"),
    ];
    for (name, cause, fixed) in cases {
        let error = Installer::new("Acme", name).unwrap_err();
        assert_eq!(error.code(), "bad-name");
        assert!(error.to_string().contains(cause), "{error}");
        assert!(error.diagnostic().help.as_ref().unwrap().contains(fixed), "{error:?}");
    }
    assert!(Installer::new(&"x".repeat(32), &"x".repeat(40)).is_ok());
    assert!(Installer::new(&"x".repeat(33), "x").is_err());
}

#[test]
fn every_suggested_name_is_accepted() {
    let mut random = fastrand::Rng::with_seed(4);
    let pieces =
        [" ", ".", "a", "CON", "é", "数", "&", "%", "/", "\u{202E}", "-", ".spp", "ъ", "a long run of words"];
    let suggestion = |error: parlour::Error| {
        error.diagnostic().help.as_ref().unwrap().split('`').nth(1).unwrap().to_owned()
    };
    let mut refusals = [0; 3];
    for _ in 0..400 {
        let most = random.choice([4, 200]).unwrap();
        let name: String = (0..random.usize(..most)).map(|_| random.choice(pieces).unwrap()).collect();
        if let Err(error) = Installer::new(&name, "x") {
            Installer::new(&suggestion(error), "x").unwrap();
            refusals[0] += 1;
        }
        for (kind, options) in [(1, installer(Target::Ppc2003)), (2, Options::new(Layout::Zip))] {
            if let Err(error) = written(&files(&[(&name, b"")]), &options) {
                written(&files(&[(&suggestion(error), b"")]), &options).unwrap();
                refusals[kind] += 1;
            }
        }
    }
    assert!(refusals.iter().all(|count| (100..400).contains(count)), "{refusals:?}");
}

#[test]
fn file_names_are_plain_and_differ_by_more_than_case() {
    for options in every_layout() {
        for name in ["../a.spp", r"a\b.spp", "a.spp.", "", "con.spp"] {
            assert_eq!(written(&files(&[(name, b"")]), &options).unwrap_err().code(), "bad-name", "{name}");
        }
        let twins = files(&[("a.spp", b""), ("A.SPP", b"")]);
        assert_eq!(written(&twins, &options).unwrap_err().code(), "duplicate-name");
    }
}

#[test]
fn install_folders_are_tidied_or_refused() {
    let folder = |typed: &str| Installer::new("a", "b").unwrap().with_install_dir(typed);
    assert_eq!(folder("%ce1%/Sudoku/").unwrap().install_dir(), r"%CE1%\Sudoku");
    assert_eq!(folder(r"Storage Card\R&D").unwrap().install_dir(), r"\Storage Card\R&D");
    for typed in
        ["", r"C:\Packs", "%CE3%", r"%CE5%\..\x", r"\a\%CE5%", r"\Rätsel", r"\a \b", &r"\ab".repeat(70)]
    {
        assert_eq!(folder(typed).unwrap_err().code(), "bad-name", "{typed}");
    }
}

#[test]
fn a_disk_that_fills_at_any_point_gives_an_error() {
    let content = b"some text, ".repeat(9);
    for options in every_layout() {
        let whole = written(&files(&[("a.spp", &content), ("b.spp", &content)]), &options).unwrap();
        for room in 0..whole.len() {
            let disk = std::io::Cursor::new(vec![0; room].into_boxed_slice());
            let fill = |_, file: &mut dyn std::io::Write| Ok(file.write_all(&content)?);
            assert!(parlour::package::write(&["a.spp", "b.spp"], &options, disk, fill).unwrap_err().is_io());
        }
    }
}
