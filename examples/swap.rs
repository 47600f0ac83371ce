//! Plays both sides of a swap between two decks in a folder, which are dealt on the first run.
//!
//!     cargo run --example swap FOLDER

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::time::SystemTime;

use parlour::deck::{Addressee, AnyFile, ApplyOptions, Deck, Terms};
use parlour::store::{Destination, Incoming, StoredDeck, Verdict};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn random() -> Result<[u8; 32]> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes)?;
    Ok(bytes)
}

fn guest_deck(path: &Path) -> Result<StoredDeck> {
    if !path.exists() {
        let deck = Deck::new(Deck::DEFAULT_SIZE, None, SystemTime::now().into(), random()?)?;
        Destination::new(path).write(&AnyFile::Deck(deck))?;
    }
    Ok(StoredDeck::new(path))
}

/// Applies a mailed file. If it is an offer, the answer takes its place.
fn receive(name: &str, deck: &StoredDeck, mail: &Path, options: &ApplyOptions) -> Result<()> {
    for (_, verdict) in deck.apply(&[Incoming::open(mail)?], options, None, SystemTime::now().into())? {
        match verdict {
            Verdict::Applied(applied) => {
                println!("{name} gave {} and got {}", applied.swap.gave, applied.swap.got)
            }
            Verdict::Refused(refusal) => return Err(refusal.into()),
            other => return Err(format!("the answer was not written: {other:?}").into()),
        }
    }
    Ok(())
}

fn swap(folder: &Path) -> Result<()> {
    std::fs::create_dir_all(folder)?;
    let (ann, bob) = (guest_deck(&folder.join("ann.deck"))?, guest_deck(&folder.join("bob.deck"))?);
    let mail = folder.join("mail.swap");

    // Each gives any card for one that they lack. Ann's deck is saved before her offer is written.
    let terms = Terms::parse("all", "missing")?;
    let (to_bob, nonce) = (Addressee::Deck(bob.load()?.id()), random()?);
    ann.send(&Destination::new(&mail), |deck| {
        Ok(deck.offer(&terms, to_bob, None, SystemTime::now().into(), nonce)?)
    })?;

    receive("Bob", &bob, &mail, &ApplyOptions::from(terms))?;
    receive("Ann", &ann, &mail, &ApplyOptions::default())?;
    Ok(std::fs::remove_file(mail)?)
}

fn main() -> ExitCode {
    let Some(folder) = std::env::args_os().nth(1) else {
        eprintln!("usage: swap FOLDER");
        return ExitCode::from(2);
    };
    if let Err(error) = swap(folder.as_ref()) {
        eprintln!("{error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
