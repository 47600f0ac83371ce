//! Other tools' archives, and bad ones.

use std::io::Cursor;

use parlour::package::{Archive, Format, Target};

use crate::forge::*;

#[track_caller]
fn assert_refused(archive: &[u8], code: &str, cause: &str) {
    let error = read(archive).unwrap_err();
    assert_eq!(error.code(), code, "{error}");
    assert!(error.to_string().contains(cause), "{error}");
}

#[test]
fn the_kind_is_told_by_content() {
    assert_eq!(Format::detect(&cabinet(&[])), Some(Format::Cab));
    assert_eq!(Format::detect(&zip(&[])), Some(Format::Zip));
    assert_eq!(Format::detect(b"PK"), None);
    assert_refused(b"<puzzlePack/>", "not-an-archive", "neither");
    assert_refused(b"", "not-an-archive", "empty");
}

#[test]
fn a_plain_cabinet_keeps_its_names_and_folders() {
    let long = vec![b'x'; 70_000];
    let archive =
        cabinet(&[(br"Packs\a.spp", b""), ("Rätsel.spp".as_bytes(), &long), (b"data.000", b"no header")]);
    let expected = files(&[("Packs/a.spp", b""), ("Rätsel.spp", &long), ("data.000", b"no header")]);
    assert!(read(&archive).unwrap() == expected);
}

#[test]
fn an_old_installer_gives_the_installed_names() {
    let header = old_header(&[
        (&["%CE1%", "Game", "Packs"], "Café.spp".as_bytes()),
        (&["Program Files", "Game"], b"game.exe"),
    ]);
    let archive = cabinet(&[
        (b"0000GAME.000", &header),
        (b"000setup.999", b"dll"),
        (b"0000game.002", b"2"),
        (b"00000CAF.001", b"1"),
    ]);
    assert_eq!(read(&archive).unwrap(), files(&[("Packs/Café.spp", b"1"), ("game.exe", b"2")]));
}

#[test]
fn names_outside_ascii_come_from_the_xml() {
    let xml = r#"<wap-provisioningdoc>
        <characteristic type="Install"><parm name="InstallDir" value="%CE1%\Game" /></characteristic>
        <characteristic type="FileOperation"><characteristic type="%InstallDir%"><characteristic type="Лес.spp">
        <characteristic type="Extract"><parm name="Source" value="00000000.001" /></characteristic>
        </characteristic></characteristic></characteristic></wap-provisioningdoc>"#;
    let header = old_header(&[(&["%CE1%"], b"\xCB\xE5\xF1.spp")]);
    let members: [(&[u8], &[u8]); 3] =
        [(b"0000GAME.000", &header), (b"00000000.001", b"1"), (b"_setup.xml", xml.as_bytes())];
    for members in [&members[..], &members[1..]] {
        assert_eq!(read(&cabinet(members)).unwrap(), files(&[("Лес.spp", b"1")]));
    }
}

#[test]
fn an_installer_that_lacks_a_file_is_damaged() {
    let header = old_header(&[(&["%CE5%"], b"a.spp")]);
    assert_refused(&cabinet(&[(b"A.000", &header)]), "damaged-archive", "installs `a.spp`");
    assert_refused(&cabinet(&[(b"A.000", &header[..110]), (b"A.001", b"")]), "damaged-archive", "`.000`");
}

#[test]
fn a_zip_loses_its_litter_and_backslashes() {
    let names = [
        "Packs/",
        "__MACOSX/Packs/._a.spp",
        "Packs/._a.spp",
        "Packs/.DS_Store",
        "Thumbs.db",
        "./Packs/a.spp",
        r"More\b.SPP",
    ];
    let archive = zip(&names.map(|name| (name, &b""[..])));
    assert_eq!(read(&archive).unwrap(), files(&[("More/b.SPP", b""), ("Packs/a.spp", b"")]));
    assert!(Archive::open(Cursor::new(archive)).unwrap().members().iter().all(|member| member.is_pack()));
}

#[test]
fn a_name_is_utf8_or_in_the_encoding_that_is_given() {
    let names = |archive: &[u8], label: &str| -> Vec<String> {
        let archive = Archive::open_with(Cursor::new(archive), label.parse().unwrap()).unwrap();
        archive.members().iter().map(|member| member.name.clone()).collect()
    };
    let cases: [(&[u8], &str, &str); 3] = [
        (b"Gr\xF6\xDFe.spp", "windows-1252", "Größe.spp"),
        (b"\x8B\xA5\xE1.spp", "cp866", "Лес.spp"),
        // The second byte of this character is a backslash.
        (b"\x95\x5C.spp", "shift_jis", "表.spp"),
    ];
    for (stored, label, name) in cases {
        let installer = cabinet(&[(b"A.000", &old_header(&[(&["%CE5%"], stored)])), (b"A.001", b"x")]);
        for archive in [zip_with_raw_name(stored), cabinet(&[(stored, b"x")]), installer] {
            assert_refused(&archive, "encoding", "the member's name");
            assert_eq!(names(&archive, label), [name]);
        }
    }
    assert_eq!(names(&zip_with_raw_name(b"Gr\x94\xE1e.spp"), "cp437"), ["Größe.spp"]);
    assert_eq!(names(&zip_with_raw_name("Größe.spp".as_bytes()), "utf-8"), ["Größe.spp"]);
    assert_eq!(names(&zip(&[("Größe.spp", b"x")]), "shift_jis"), ["Größe.spp"]);
    assert_eq!(names(&cabinet(&[(b"._\xF6", b""), (b"a.spp", b"x")]), "utf-8"), ["a.spp"]);
}

#[test]
fn names_that_leave_the_folder_are_refused_in_every_container() {
    for name in [
        "../a.spp",
        r"..\a.spp",
        "a/../../b.spp",
        "/a.spp",
        r"\\host\a.spp",
        "C:a.spp",
        "a/.. /b",
        "a\x1b.spp",
    ] {
        let header = old_header(&[(&["%CE5%"], name.as_bytes())]);
        let installer = cabinet(&[(b"A.000", &header), (b"A.001", b"")]);
        for archive in [zip(&[(name, b"")]), cabinet(&[(name.as_bytes(), b"")]), installer] {
            assert_refused(&archive, "unsafe-name", "member");
        }
    }
    let header = old_header(&[(&["%CE5%", ".."], b"a.spp")]);
    assert_refused(&cabinet(&[(b"A.000", &header), (b"A.001", b"")]), "unsafe-name", "climbs");

    let mut linked = zip::ZipWriter::new(Cursor::new(Vec::new()));
    linked.add_symlink("a.spp", "../b.spp", zip::write::SimpleFileOptions::default()).unwrap();
    assert_refused(linked.finish().unwrap().get_ref(), "unsafe-name", "is a link");
}

#[test]
fn names_that_cannot_all_exist_are_refused() {
    assert_refused(&cabinet(&[(b"a", b"1"), (b"./a", b"2")]), "damaged-archive", "two members");
    assert_refused(
        &zip(&[("a/b", b""), ("a.b", b""), ("a", b"")]),
        "damaged-archive",
        "both a file and a folder",
    );
    assert_refused(&cabinet(&[(b"", b"1")]), "damaged-archive", "no name");
}

#[test]
fn every_cut_is_reported_as_one() {
    for options in every_layout() {
        let archive = written(&files(&[("a.spp", b"some text")]), &options).unwrap();
        for length in 4..archive.len() {
            assert_refused(&archive[..length], "damaged-archive", "cut off");
        }
    }
}

#[test]
fn no_changed_byte_changes_the_content_in_silence() {
    let original = files(&[("a.spp", &b"some text, ".repeat(9)), ("b.spp", b"more")]);
    for options in every_layout() {
        let archive = written(&original, &options).unwrap();
        // A cabinet's tables have no checksum, so a change there can only be asked not to panic.
        let checked_from =
            if archive.starts_with(b"MSCF") { position(&archive, b"_setup.xml") + 11 } else { 0 };
        for (at, flip) in (0..archive.len()).flat_map(|at| [(at, 1), (at, 0xFF)]) {
            match read(&patched(&archive, at, &[archive[at] ^ flip])) {
                Err(error) => assert!(!error.is_io(), "byte {at}: {error}"),
                Ok(found) if at >= checked_from => {
                    let mut contents: Vec<&[u8]> = found.iter().map(|(_, content)| &content[..]).collect();
                    contents.sort();
                    assert_eq!(contents, [&original[1].1, &original[0].1], "byte {at} of {options:?}");
                }
                Ok(_) => {}
            }
        }
    }
}

#[test]
fn damage_is_found_though_a_visitor_ignores_it() {
    let mut random = fastrand::Rng::with_seed(5);
    let noise = vec![("a.spp".to_owned(), (0..100_000).map(|_| random.u8(..)).collect())];
    for options in every_layout() {
        let archive = written(&noise, &options).unwrap();
        let mut archive = Archive::open(Cursor::new(patched(&archive, 50_000, b"oops!"))).unwrap();
        assert!(archive.verify().unwrap_err().to_string().contains("checksum"));
        let outcome = archive.for_each(|_, content| {
            assert!(content.read_to_end(&mut Vec::new()).is_err());
            Ok(())
        });
        assert_eq!(outcome.unwrap_err().code(), "damaged-archive");
    }
}

#[test]
fn more_than_4_gib_is_refused_before_anything_is_unpacked() {
    let huge = u32s(&[0x9000_0000]);
    let mut cab = cabinet(&[(b"a.spp", b"1"), (b"b.spp", b"2")]);
    let mut zipped = zip(&[("a.spp", b"1"), ("b.spp", b"2")]);
    let directory = position(&zipped, b"PK\x01\x02");
    for name in [b"a.spp", b"b.spp"] {
        cab = patched(&cab, position(&cab, name) - 16, &huge);
        zipped = patched(&zipped, directory + position(&zipped[directory..], name) - 22, &huge);
    }
    for archive in [cab, zipped] {
        assert_eq!(Archive::open(Cursor::new(archive)).unwrap_err().code(), "limit-exceeded");
    }
}

#[test]
fn a_member_is_held_to_its_stated_size() {
    let archive = zip(&[("a.spp", &[0; 100_000])]);
    let size_at = position(&archive, b"PK\x01\x02") + 24;
    for size in [10, 200_000] {
        assert_refused(&patched(&archive, size_at, &u32s(&[size])), "damaged-archive", "a.spp");
    }
    let archive = cabinet(&[(b"a.spp", b"1")]);
    assert_refused(
        &patched(&archive, position(&archive, b"a.spp") - 16, &[2]),
        "damaged-archive",
        "more data",
    );
}

#[test]
fn members_and_folders_may_not_share_data() {
    let archive = cabinet(&[(b"a.spp", b"1"), (b"b.spp", b"2")]);
    assert_refused(&patched(&archive, position(&archive, b"b.spp") - 8, &[0]), "damaged-archive", "overlaps");
    assert_refused(&patched(&archive, 72, &archive[60..64]), "damaged-archive", "ends early");
}

#[test]
fn what_cannot_be_read_is_named() {
    let archive = written(&files(&[("a.spp", b"1")]), &installer(Target::Wm5)).unwrap();
    assert_refused(&patched(&archive, 46, &[3, 0x15]), "unsupported-archive", "LZX");
    assert_refused(&patched(&archive, 30, &[6]), "unsupported-archive", "part of a set");
    let archive = zip(&[("a.spp", b"1")]);
    let directory = position(&archive, b"PK\x01\x02");
    assert_refused(&patched(&archive, directory + 8, &[1]), "unsupported-archive", "password");
    assert_refused(
        &patched(&patched(&archive, 8, &[12]), directory + 10, &[12]),
        "unsupported-archive",
        "bzip2",
    );
}
