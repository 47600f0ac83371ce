//! The real command, killed before each of its writes and run again.

use parlour::deck::{AnyFile, Issuer, IssuerKey, Mail, Outcome};

use crate::common::Sandbox;
use crate::kill;
use crate::support::{accept, apply, guest, load, offer, pair, table};

/// Kills `line` at each write in a fresh sandbox, runs it again, and has `check` look at the result.
fn kill_and_rerun(line: &str, prepare: impl Fn() -> Sandbox, check: impl Fn(&Sandbox)) {
    let line = format!("{line} --now 2030-01-02T00:00:00Z");
    for nth in 1.. {
        let sandbox = prepare();
        if !kill::at_change(sandbox.command(&line.split(' ').collect::<Vec<_>>()), nth) {
            assert!(nth > 5, "{line} made only {} changes", nth - 1);
            return check(&sandbox);
        }
        for entry in std::fs::read_dir(sandbox.path("")).unwrap() {
            let name = entry.unwrap().file_name().into_string().unwrap();
            assert!(
                name.starts_with('.') || AnyFile::from_bytes(&sandbox.read(&name)).is_ok(),
                "{name} at {nth}"
            );
        }
        let rerun = sandbox.run(&line);
        // A key that is whole is never replaced, not even by the command that made it.
        if !(line.contains("issuer new") && rerun.stderr.contains("file-exists")) {
            rerun.exits(0);
        }
        check(&sandbox);
    }
}

/// Ann has offered, and her file is `a.swap`.
fn offered() -> Sandbox {
    let (sandbox, hers, his) = table();
    let mut ann = guest(1);
    sandbox.write("a.swap", offer(&mut ann, hers, his, 1).to_bytes());
    sandbox.write("ann.deck", ann.to_bytes());
    sandbox
}

fn assert_on_offer(sandbox: &Sandbox, revision: usize) {
    let (mut ann, mail) = (load(sandbox, "ann.deck"), Mail::from_bytes(&sandbox.read("a.swap")).unwrap());
    assert_eq!(ann.revision(), revision);
    assert_eq!(apply(&mut ann, &accept(&mut guest(2), &mail, 30), 31).unwrap().outcome, Outcome::Completed);
}

#[test]
fn swap() {
    let (.., hers, his) = pair();
    let line = format!("deck swap ann.deck --discard {hers} --obtain {his} -o a.swap");
    kill_and_rerun(&line, || table().0, |sandbox| assert_on_offer(sandbox, 1));
}

#[test]
fn renew() {
    let id = Mail::from_bytes(&offered().read("a.swap")).unwrap().offer().unwrap();
    kill_and_rerun(&format!("deck renew ann.deck {id} -o a.swap"), offered, |sandbox| {
        assert_on_offer(sandbox, 3)
    });
}

#[test]
fn accept_complete_cancel_return_and_undo_end_as_an_undisturbed_run_does() {
    let answered = || {
        let sandbox = offered();
        let mail = Mail::from_bytes(&sandbox.read("a.swap")).unwrap();
        sandbox.write("a.swap", accept(&mut guest(2), &mail, 2).to_bytes());
        sandbox
    };
    let cancelled = || {
        let sandbox = answered();
        sandbox.run("deck cancel ann.deck a.swap --now 2030-01-02T00:00:00Z").exits(0);
        sandbox
    };
    let returned = || {
        let sandbox = offered();
        for line in ["apply bob.deck a.swap", "cancel ann.deck a.swap", "apply ann.deck a.swap --return"] {
            sandbox.run(&format!("deck {line} --now 2030-01-02T00:00:00Z")).exits(0);
        }
        sandbox
    };
    let cases: [(&str, &dyn Fn() -> Sandbox); 6] = [
        ("deck apply ann.deck a.swap --return", &cancelled),
        ("deck apply bob.deck a.swap", &returned),
        ("deck apply bob.deck a.swap", &offered),
        ("deck apply bob.deck a.swap -o b.swapped", &offered),
        ("deck apply ann.deck a.swap", &answered),
        ("deck cancel ann.deck a.swap", &offered),
    ];
    let files = |sandbox: &Sandbox| {
        ["ann.deck", "bob.deck", "a.swap", "b.swapped"].map(|name| std::fs::read(sandbox.path(name)).ok())
    };
    for (line, prepare) in cases {
        let undisturbed = prepare();
        undisturbed.run(&format!("{line} --now 2030-01-02T00:00:00Z")).exits(0);
        kill_and_rerun(line, prepare, |sandbox| assert!(files(sandbox) == files(&undisturbed), "{line}"));
    }
}

#[test]
fn an_issuers_two_files_always_end_as_a_pair() {
    kill_and_rerun("deck issuer new --name Club -o club.key", Sandbox::new, |sandbox| {
        let key = IssuerKey::from_bytes(&sandbox.read("club.key")).unwrap();
        assert_eq!(key.issuer(), &Issuer::from_bytes(&sandbox.read("club.pub")).unwrap());
    });
}
