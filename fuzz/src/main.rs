//! One fuzzer for all parsers, so that the library is built and linked once. `PARSER` chooses among them.

#![no_main]

mod archives;
mod decks;
mod formats;
mod games;
mod json;
mod packs;
mod scores;
mod support;

use std::sync::LazyLock;

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use parlour::scores::ImportFormat;

type Check = Box<dyn Fn(&[u8]) + Send + Sync>;

static PARSER: LazyLock<String> =
    LazyLock::new(|| std::env::var("PARSER").expect("PARSER is a name from parsers.txt"));

static CHECK: LazyLock<Check> = LazyLock::new(|| {
    let import = |format| -> Check { Box::new(move |bytes| scores::import(bytes, format)) };
    match PARSER.as_str() {
        "pack" => Box::new(packs::read),
        "rewrite" => Box::new(packs::rewrite),
        "detect" => Box::new(formats::detect),
        "links" => Box::new(formats::links),
        "xlsx" => Box::new(formats::xlsx),
        "ods" => Box::new(formats::ods),
        "cabinet" | "zip" => Box::new(archives::read),
        "deck" => Box::new(decks::read),
        "table" => Box::new(scores::table),
        "record" => Box::new(games::record),
        "progress" => Box::new(games::progress),
        "scores-4digits" => import(ImportFormat::FourDigits),
        "scores-gnome" => import(ImportFormat::Gnome),
        "scores-history" => import(ImportFormat::GnomeHistory),
        "scores-kde" => import(ImportFormat::Kde),
        "scores-csv" => import(ImportFormat::Csv),
        name => {
            let format = name.parse().expect("PARSER is a name from parsers.txt");
            Box::new(move |bytes| formats::read(bytes, Some(format)))
        }
    }
});

fuzz_target!(|bytes: &[u8]| CHECK(bytes));

// Most changes to the bytes of JSON only break its syntax, so half of them go to its values instead.
fuzz_mutator!(|buffer: &mut [u8], length: usize, most: usize, seed: u32| {
    let mut random = fastrand::Rng::with_seed(seed.into());
    match random.bool().then(|| json::mutated(&buffer[..length], &mut random)).flatten() {
        Some(text) if text.len() <= most => {
            buffer[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        _ => fuzzer_mutate(buffer, length, most),
    }
});
