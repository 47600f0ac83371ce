//! A season's page, which looks like a table's.

use std::fmt::{self, Write};

use super::html::{END, Text, medal, write_head, write_podium, write_table_head};
use crate::scores::{League, LeagueRow};
use crate::words::count;

impl League {
    /// An HTML page that needs no other file and has no script.
    pub fn page(&self) -> String {
        let mut page = String::new();
        write_page(&mut page, self).expect("memory takes any text");
        page
    }
}

fn write_page(page: &mut String, league: &League) -> fmt::Result {
    let name = |row: &LeagueRow| format!("<bdi>{}</bdi>", Text(&row.player));
    write_head(page, "League", &league.title, None, &league.summary)?;
    if league.rows.is_empty() {
        writeln!(page, r#"<p class="card empty">Nobody has played in this season yet.</p>"#)?;
    } else {
        // A podium has no room for a place that is shared.
        if league.rows.iter().take(4).map(|row| row.rank).eq(1..=league.rows.len().min(4)) {
            write_podium(page, league.rows.iter().map(|row| (row.rank, name(row), &*row.text)))?;
        }
        write_table_head(page, &league.heading, Some("Played"))?;
        for row in &league.rows {
            let wins = row.wins.filter(|&wins| wins > 0).map(|wins| format!(", {}", count(wins, "win")));
            writeln!(
                page,
                r#"<tr><td class="rank">{}</td><th scope="row">{}</th><td class="value">{}</td><td class="date">{}{}</td></tr>"#,
                medal(row.rank),
                name(row),
                row.text,
                count(row.games, "game"),
                wins.unwrap_or_default(),
            )?;
        }
        writeln!(page, "</tbody>\n</table></div>\n<footer>{}</footer>", Text(&league.scoring))?;
    }
    writeln!(page, "{END}")
}
