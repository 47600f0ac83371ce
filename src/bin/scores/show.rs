//! `scores show`, and the drawing of a table.

use std::path::PathBuf;

use parlour::Result;
use parlour::deck::Standing;
use parlour::scores::{Row, Settings, Standings, View};
use parlour::words::count;

use super::signers::Signers;
use super::table_file::read_table;
use crate::common::console::{Console, Status};
use crate::common::files::shell_word;
use crate::common::style::{BAD, CAUTION, FAINT, GOOD, PLAIN, STRONG, paint};
use crate::common::table::{self, Align};

/// Characters shown of a name, so that one long name does not push the values off the screen.
const LONGEST_NAME: usize = 40;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  scores show times.json --best-per-player")]
pub struct Show {
    /// The table
    table: PathBuf,
    /// Show every entry, not only the top places
    #[arg(long)]
    all: bool,
    /// Show only each player's best entry
    #[arg(long)]
    best_per_player: bool,
    /// Show the removed entries, with the ids that `scores restore` takes
    #[arg(long, conflicts_with = "best_per_player")]
    removed: bool,
    /// Show each entry's id, which `scores remove` takes
    #[arg(long)]
    ids: bool,
    #[command(flatten)]
    signers: Signers,
}

impl Show {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let table = read_table(&self.table)?;
        let standings = table.standings(&options!(View {
            all: self.all || self.removed,
            removed: self.removed,
            best_per_player: self.best_per_player,
            highlight: None,
            trust: self.signers.load()?.1,
        }));
        // Here a rank counts players, so only the id names an entry to `scores remove`.
        draw(console, &standings, self.ids || self.best_per_player || self.removed)?;
        if standings.removed > 0 {
            let (entries, table) = (count(standings.removed, "removed entry"), shell_word(&self.table));
            console.line(match self.removed {
                true => format!("\nThese are removed. `scores restore {table} ID` brings one back."),
                false => format!("\nThe file also has {entries}; see --removed."),
            })?;
        }
        console.json(true, standings.in_seconds())?;
        Ok(Status::Done)
    }
}

pub fn title(settings: &Settings) -> String {
    let category = settings.category.as_deref().map(|name| format!(" ({name})")).unwrap_or_default();
    paint(STRONG, format_args!("{}{category}", settings.title()))
}

pub fn draw(console: &mut Console, standings: &Standings<'_>, with_ids: bool) -> Result<()> {
    if console.wants_json() {
        return Ok(());
    }
    console.line(format_args!("{}: {}", title(standings.settings), paint(PLAIN, standings.summary())))?;
    if standings.rows.is_empty() {
        return Ok(());
    }
    let id_heading = with_ids.then_some("Id");
    let unit = standings.settings.unit.heading();
    let headings = ["Rank", "Player", &unit, "Date"].into_iter().chain(id_heading);
    let mut rows = vec![headings.map(|heading| paint(FAINT, heading)).collect()];
    let mut next_rank = 1;
    for row in &standings.rows {
        if row.rank != next_rank {
            rows.push(vec![paint(FAINT, "…")]);
        }
        next_rank = row.rank + 1;
        rows.push(cells(row, with_ids));
    }
    console.line("")?;
    table::lines(&[Align::Right, Align::Left, Align::Right], &rows)
        .iter()
        .try_for_each(|line| console.line(line))
}

fn cells(row: &Row<'_>, with_id: bool) -> Vec<String> {
    let (style, pointer) = if row.highlighted { (GOOD, "> ") } else { (PLAIN, "") };
    let name = match row.entry.player().map(|name| (name, name.char_indices().nth(LONGEST_NAME))) {
        Some((name, Some((cut, _)))) => paint(style, format_args!("{}…", &name[..cut])),
        Some((name, None)) => paint(style, name),
        None => paint(FAINT, "(unknown)"),
    };
    let date = row.entry.date().map(|date| date.local().date().to_string()).unwrap_or_default();
    let mut cells = vec![
        paint(style, format_args!("{pointer}{}", row.rank)),
        name,
        paint(style, &row.text),
        paint(style, date),
    ];
    cells.extend(with_id.then(|| paint(FAINT, row.entry.id().short())));
    let signed = row.signer.as_ref().map(|signer| match signer.standing {
        Standing::Trusted => {
            paint(PLAIN, format_args!("signed by {}", signer.name.as_ref().unwrap_or(&signer.code)))
        }
        _ => paint(CAUTION, format_args!("signed by {signer}, untrusted")),
    });
    let remarks =
        row.remarks().into_iter().map(|text| paint(if row.broken_signature { BAD } else { PLAIN }, text));
    let marks: Vec<_> =
        row.verified.then(|| paint(GOOD, "verified")).into_iter().chain(remarks).chain(signed).collect();
    cells.push(marks.join(", "));
    cells
}
