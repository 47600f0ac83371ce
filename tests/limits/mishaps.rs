//! Whatever befalls a verb that writes, each file is left as it was or whole.

use std::collections::BTreeMap;
use std::fs::{self, File, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};

use crate::common::{Run, Sandbox};
use crate::workshop::{DECK, Files, SCORES, SPP, Workshop, for_each_verb};

const NOBODY: u32 = 65_534;

/// Keys and nonces differ from run to run, but their lengths do not.
fn sizes(files: &Files) -> BTreeMap<&PathBuf, usize> {
    files.iter().map(|(path, content)| (path, content.len())).collect()
}

fn is_root() -> bool {
    Sandbox::new().path("").metadata().unwrap().uid() == 0
}

fn status_with_closed_pipe(mut command: Command) -> ExitStatus {
    let (_, pipe) = std::io::pipe().unwrap();
    command.stdout(pipe.try_clone().unwrap()).stderr(pipe).status().unwrap()
}

#[cfg(target_arch = "x86_64")]
mod traced {
    use super::*;
    use crate::kill;

    fn is_old_or_whole(path: &Path, content: &[u8], before: &Files, after: &Files) -> bool {
        before.get(path).is_some_and(|old| old == content)
            || after.get(path).is_some_and(|new| new.len() == content.len())
    }

    #[test]
    fn a_disk_that_fills_at_any_point() {
        for_each_verb(|workshop, line, before, after| {
            for nth in 1.. {
                let ending = kill::with_disk_full_at(workshop.command(line), nth);
                let Some((code, errors)) = ending else { return assert!(nth > 3, "{line}") };
                let files = workshop.files();
                let case =
                    format!("{line}, full at change {nth}: exit {code}, {:#?}\n{errors}", sizes(&files));
                assert!(before.keys().all(|path| files.contains_key(path)), "{case}");
                assert!(
                    files.iter().all(|(path, left)| is_old_or_whole(path, left, before, after)),
                    "{case}"
                );
                match code {
                    0 => assert!(files != *before && sizes(&files) == sizes(after), "{case}"),
                    _ => assert!(code == 2 && errors.contains("no space left"), "{case}"),
                }
                workshop.restore(before);
            }
        });
    }

    #[test]
    fn the_next_run_clears_the_old_files_that_a_killed_one_has_kept() {
        let sandbox = Sandbox::new();
        sandbox.run("spp generate --count 3 --seed 1 -o Acme.spp").exits(0);
        let draw = || sandbox.command(&["spp", "draw", "Acme.spp", "-o", "out/", "--force"]);
        Run::of(draw(), b"").exits(0);
        let picture = sandbox.read("out/puzzle-001.svg");
        let copies = || {
            let files = sandbox.path("out").read_dir().unwrap().flatten();
            files.filter(|file| fs::read(file.path()).unwrap() == picture).count()
        };
        sandbox.write("out/puzzle-002.svg", "old");
        let is_past_the_first =
            |nth| kill::at_change(draw(), nth) && sandbox.text("out/puzzle-002.svg") != "old";
        assert!((1..100).any(is_past_the_first));
        let left = copies();
        Run::of(draw(), b"").exits(0);
        assert_eq!(copies(), left - 1);
    }

    #[test]
    fn a_file_system_like_exfat_or_a_share() {
        for_each_verb(|workshop, line, before, after| {
            for errno in [nix::libc::EPERM, nix::libc::EINVAL, nix::libc::EOPNOTSUPP] {
                let (code, errors) = kill::on_a_simple_file_system(workshop.command(line), errno);
                let files = workshop.files();
                assert!(code == 0 && files != *before, "{line}: {errors}");
                assert_eq!(sizes(&files), sizes(after), "{line}");
                workshop.restore(before);
            }
        });
    }

    #[test]
    fn a_kill_at_any_point() {
        for_each_verb(|workshop, line, before, after| {
            for nth in 1.. {
                if !kill::at_change(workshop.command(line), nth) {
                    return assert!(nth > 3, "{line}");
                }
                let files = workshop.files();
                assert!(before.keys().all(|path| files.contains_key(path)), "{line}, at change {nth}");
                for (path, left) in &files {
                    // A lock may stay, and so may a file that was yet to take its name.
                    let name = path.file_name().unwrap().to_string_lossy();
                    let is_harmless =
                        name.starts_with(".parlour-") || (name.ends_with(".lock") && left.is_empty());
                    assert!(
                        is_harmless || is_old_or_whole(path, left, before, after),
                        "{line}: {path:?} at {nth}"
                    );
                }
                workshop.restore(before);
            }
        });
    }
}

#[test]
fn a_read_only_folder() {
    for_each_verb(|workshop, line, before, _| {
        let set_folders = |mode| {
            for folder in workshop.paths().iter().filter(|path| path.is_dir()) {
                fs::set_permissions(folder, Permissions::from_mode(mode)).unwrap();
            }
        };
        let mut command = workshop.command(line);
        if is_root() {
            // Root may write anywhere. Nobody may not even reach the program by its path, so it is passed open.
            before.keys().for_each(|path| chown(path, Some(NOBODY), None).unwrap());
            let program = File::open(command.get_program()).unwrap();
            command = workshop.command(&format!("/proc/self/fd/0 {}", line.split_once(' ').unwrap().1));
            command.stdin(program).uid(NOBODY).gid(NOBODY);
        }
        set_folders(0o555);
        let output = command.output().unwrap();
        set_folders(0o755);
        let run = Run::from_output(line.to_owned(), &output).exits(2).reports("permission denied");
        assert!(!run.stderr.contains("cannot read"), "{run:?}");
        assert!(workshop.files() == *before, "{line}");
    });
}

#[test]
fn a_closed_pipe_does_not_stop_the_work() {
    for_each_verb(|workshop, line, before, after| {
        for line in [line, &format!("{line} --json")] {
            assert_eq!(status_with_closed_pipe(workshop.command(line)).code(), Some(0), "{line}");
            let files = workshop.files();
            assert!(files != *before, "{line}");
            assert_eq!(sizes(&files), sizes(after), "{line}");
            workshop.restore(before);
        }
    });
}

#[test]
fn a_closed_pipe_does_not_stop_a_job_of_many_files() {
    let workshop = Workshop::new(b"");
    let folder = vec!["x".repeat(250); 8].join("/");
    let names = (0..50).map(|number| format!("packs/{folder}/{number}.spp"));
    let messy = workshop.sandbox.text("messy.spp");
    names.for_each(|name| workshop.sandbox.write(&name, &messy));
    assert_eq!(status_with_closed_pipe(workshop.command("spp fmt --check packs")).code(), Some(1));
    assert_eq!(status_with_closed_pipe(workshop.command("spp fmt packs")).code(), Some(0));
    workshop.run("spp fmt --check packs").exits(0);
}

#[test]
fn results_that_cannot_be_written_are_an_error() {
    let workshop = Workshop::new(b"");
    for line in ["spp convert messy.spp --to csv", "spp validate messy.spp --json", "spp fmt -", "deck man"] {
        let mut command = workshop.command(line);
        command.stdin(File::open(workshop.sandbox.path("messy.spp")).unwrap());
        let output = command.stdout(File::create("/dev/full").unwrap()).output().unwrap();
        Run::from_output(line.to_owned(), &output).exits(2).reports("no space left");
    }
}

#[test]
fn names_that_are_not_utf8() {
    for flags in ["", " --json"] {
        for lines in [SPP, DECK, SCORES] {
            let workshop = Workshop::new(b"\xE9\xFF");
            for line in lines {
                let run = workshop.run(&format!("{line}{flags}")).exits(0);
                assert!(flags.is_empty() || run.json()["ok"] == true, "{run:?}");
                for name in line.split(' ').filter(|word| word.contains('@')) {
                    assert!(workshop.sandbox.path(workshop.word(name)).exists(), "{line}: {name}");
                }
            }
        }
    }
}

#[test]
fn a_file_with_the_longest_name_can_be_changed() {
    let (sandbox, name) = (Sandbox::new(), "é".repeat(127));
    sandbox.run(&format!("scores new {name} --game 4digits")).exits(0);
    sandbox.run(&format!("scores add {name} --player Ann --value 5")).exits(0);
}

#[test]
fn a_link_stays_a_link_and_a_file_keeps_its_owners() {
    let sandbox = Sandbox::new();
    symlink("real.json", sandbox.path("link.json")).unwrap();
    sandbox.run("scores new link.json --game 4digits").exits(0);
    if is_root() {
        chown(sandbox.path("real.json"), Some(NOBODY), Some(NOBODY)).unwrap();
    }
    let owners = || sandbox.path("real.json").metadata().map(|found| (found.uid(), found.gid())).unwrap();
    let before = owners();
    sandbox.run("scores add link.json --player Ann --value 5").exits(0);
    assert!(sandbox.path("link.json").is_symlink() && sandbox.text("real.json").contains("Ann"));
    assert_eq!(owners(), before);
}

#[test]
fn replaced_files_come_back_if_a_later_one_cannot_be_written() {
    let sandbox = Sandbox::new();
    sandbox.run("spp generate --count 2 --seed 1 -o Acme.spp").exits(0);
    sandbox.run("spp draw Acme.spp -o out/").exits(0);
    let paths = Vec::from_iter(sandbox.names_in("out").iter().map(|name| format!("out/{name}")));
    sandbox.write(&paths[0], "old");
    fs::remove_file(sandbox.path(&paths[1])).unwrap();
    symlink("gone/picture.svg", sandbox.path(&paths[1])).unwrap();
    sandbox.run("spp draw Acme.spp -o out/ --force").exits(2).reports("does not exist");
    assert_eq!((sandbox.text(&paths[0]), sandbox.path("out").read_dir().unwrap().count()), ("old".into(), 2));
}
