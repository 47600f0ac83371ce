//! Adds a result to a game's high-score table, and shows the table with that result marked.
//!
//!     cargo run --example high_scores comet.json Ann 450

use std::error::Error;
use std::process::ExitCode;
use std::time::SystemTime;

use chrono::{DateTime, Utc};
use parlour::scores::{Order, Score, Settings, Unit, View};
use parlour::store;

fn record(path: &str, player: &str, points: &str) -> Result<(), Box<dyn Error>> {
    let settings = Settings::new("Comet", Order::Highest, Unit::points());
    let now = DateTime::<Utc>::from(SystemTime::now());
    let score = Score::new(player, settings.unit.parse_value(points)?, now.into());

    // This locks the file, so several windows of the game may finish at once.
    let added = store::add_score(path, &settings, score)?;
    if added.personal_best {
        println!("A personal best!");
    }

    let table = store::read_table(path)?;
    for row in table.standings(&View::highlighting(added.id)).rows {
        let mark = if row.highlighted { '>' } else { ' ' };
        println!("{mark}{:>3}. {:<20}{:>8}", row.rank, row.entry.player().unwrap_or("?"), row.text);
    }
    Ok(())
}

fn main() -> ExitCode {
    let [path, player, points] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        eprintln!("usage: high_scores FILE PLAYER POINTS");
        return ExitCode::from(2);
    };
    if let Err(error) = record(path, player, points) {
        eprintln!("{error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
