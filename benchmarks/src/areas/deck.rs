//! Loading and verifying a deck against its bare signature checks, and how each verb grows with its input.

use std::fs;
use std::hint::black_box;
use std::path::Path;

use ed25519_dalek::{Signer, SigningKey};
use parlour::deck::{Addressee, ApplyOptions, Card, Deck, Mail, Terms};

use crate::{Report, Target, Usage, best_of, release_command, run, time};

const NOW: &str = "2030-01-01T00:00:00Z";
/// The mean length of what a deck's statements sign.
const MESSAGE: [u8; 380] = [b'x'; 380];

fn guest(number: usize) -> Deck {
    let random = std::array::from_fn(|at| number.to_le_bytes()[at % 4]);
    Deck::new(64, None, NOW.parse().unwrap(), random).unwrap()
}

/// A deck after `swaps` swaps with as many partners, half as the offering side, and those partners' files.
fn history(swaps: usize) -> (Deck, Vec<Mail>) {
    let (mut deck, now, options) = (guest(0), NOW.parse().unwrap(), ApplyOptions::default());
    let swap = |number| {
        let mut partner = guest(number);
        let (maker, taker) =
            if number % 2 == 0 { (&mut deck, &mut partner) } else { (&mut partner, &mut deck) };
        let give = maker.cards()[number % 64];
        let get: Card = *taker.cards().iter().find(|&&card| card != give).unwrap();
        let terms = Terms { discard: [give].into_iter().collect(), obtain: [get].into_iter().collect() };
        let offer = maker.offer(&terms, Addressee::Deck(taker.id()), None, now, [0; 32]).unwrap().mail;
        let answer = taker.apply(&offer, &options, None, now).unwrap().answer.unwrap();
        maker.apply(&answer, &options, None, now).unwrap();
        if number % 2 == 0 { answer } else { offer }
    };
    let mails = (1..=swaps).map(swap).collect();
    (deck, mails)
}

/// As many strict checks as `file` has signatures, with the key ready.
fn bare_checks(file: &[u8]) -> Usage {
    let signatures = str::from_utf8(file).unwrap().matches("\"signature\"").count();
    let secret = SigningKey::from_bytes(&[7; 32]);
    let (key, signature) = (secret.verifying_key(), secret.sign(&MESSAGE));
    time(|| (0..signatures).for_each(|_| key.verify_strict(black_box(&MESSAGE), &signature).unwrap()))
}

/// Runs `line` on a fresh copy of the deck; `FILES` stands for the partners' files.
fn verb(folder: &Path, deck: &[u8], files: usize, line: &str) -> Usage {
    fs::write(folder.join("my.deck"), deck).unwrap();
    let mut command = release_command("deck");
    command.current_dir(folder).env("PARLOUR_HOME", folder).args(["--quiet", "--now", NOW]);
    for word in line.split(' ') {
        match word {
            "FILES" => command.args((0..files).map(|number| format!("{number}.mail"))),
            _ => command.arg(word),
        };
    }
    run(&mut command)
}

pub fn measure(report: &mut Report) {
    report.title("deck, and its verbs after 1,000 swaps against 100");
    let [(small, few), (large, many)] = [100, 1000].map(history);
    let (small, large) = (small.to_bytes(), large.to_bytes());
    let load = |file: &[u8]| time(|| Deck::from_bytes(file).unwrap());
    let [hundred, thousand, bare] =
        best_of(7, [&mut || load(&small), &mut || load(&large), &mut || bare_checks(&large)]);
    report.figure("loading 1,000 swaps", thousand.cpu * 1e3, "ms", Target::None);
    report.figure("loading 1,000 swaps against 100", thousand.cpu / hundred.cpu, "×", Target::AtMost(12.0));
    report.figure("loading against bare signature checks", thousand.cpu / bare.cpu, "×", Target::AtMost(1.5));

    let folders = [&few, &many].map(|mails| {
        let folder = tempfile::tempdir().unwrap();
        for (number, mail) in mails.iter().enumerate() {
            fs::write(folder.path().join(format!("{number}.mail")), mail.to_bytes()).unwrap();
        }
        folder
    });
    for line in [
        "show my.deck",
        "offers my.deck",
        "bonus my.deck",
        "swap my.deck --discard all --obtain missing --force -o out",
        "verify my.deck FILES",
        "audit my.deck FILES",
        "apply my.deck FILES --dry-run",
    ] {
        let mut before = || verb(folders[0].path(), &small, few.len(), line);
        let mut after = || verb(folders[1].path(), &large, many.len(), line);
        report.growth(line, best_of(3, [&mut before, &mut after]));
    }
}
