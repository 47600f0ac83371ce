//! A page that stands alone: one file, no script, light and dark, for phones and for paper.

use std::collections::HashSet;
use std::fmt::{self, Display, Write};

use crate::scores::{Row, Standings};
use crate::support::names::name_key;
use crate::words::{number, printable};

const STYLE: &str = include_str!("page.css");
pub(super) const END: &str = "</main>\n</body>\n</html>";
const TICK: &str =
    r#"<span class="tick" role="img" aria-label="verified" title="Verified by replaying the game">✓</span>"#;

pub(super) fn write(standings: &Standings<'_>) -> String {
    let mut page = String::new();
    write_page(&mut page, standings).expect("memory takes any text");
    page
}

fn write_page(page: &mut String, standings: &Standings<'_>) -> fmt::Result {
    let Standings { settings, rows, .. } = standings;
    let summary = standings.summary() + &players(rows);
    write_head(page, "High scores", settings.title(), settings.category.as_deref(), &summary)?;
    let (top, rest) = rows.split_at(rows.len().min(settings.top as usize));
    if rows.is_empty() {
        writeln!(page, r#"<p class="card empty">No scores yet. The first game takes the lead.</p>"#)?;
    } else {
        write_podium(page, top.iter().map(|row| (row.rank, name(row), &*row.text)))?;
        write_table(page, standings, top)?;
    }
    if let (Some(first), Some(last)) = (rest.first(), rest.last()) {
        let [from, to] = [first, last].map(|row| number(row.rank as u64));
        let places = if from == to { format!("Place {from}") } else { format!("Places {from} to {to}") };
        writeln!(page, "<details>\n<summary>{places}</summary>")?;
        write_table(page, standings, rest)?;
        writeln!(page, "</details>")?;
    }
    if rows.iter().any(|row| row.verified) {
        writeln!(
            page,
            "<footer>{TICK} The game was replayed by its rules when this page was made.</footer>"
        )?;
    }
    writeln!(page, "{END}")
}

pub(super) fn write_head(
    page: &mut String,
    kind: &str,
    title: &str,
    category: Option<&str>,
    summary: &str,
) -> fmt::Result {
    let (title, category) = (Text(title), category.map(Text));
    let in_title = category.as_ref().map(|name| format!(", {name}")).unwrap_or_default();
    let in_heading =
        category.map(|name| format!(r#" <bdi class="category">{name}</bdi>"#)).unwrap_or_default();
    writeln!(
        page,
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}{in_title}: {}</title>
<style>
{STYLE}</style>
</head>
<body>
<main>
<header>
<p class="kicker">{kind}</p>
<h1><bdi>{title}</bdi>{in_heading}</h1>
<p class="summary">{}</p>
</header>"#,
        kind.to_lowercase(),
        Text(summary),
    )
}

fn players(rows: &[Row<'_>]) -> String {
    match rows.iter().filter_map(|row| row.entry.player()).map(name_key).collect::<HashSet<_>>().len() {
        0 | 1 => String::new(),
        players => format!(" · {} players", number(players as u64)),
    }
}

/// The table below says the same, so a screen reader skips this.
pub(super) fn write_podium<'a>(
    page: &mut String,
    places: impl Iterator<Item = (usize, String, &'a str)>,
) -> fmt::Result {
    writeln!(page, r#"<div class="podium" aria-hidden="true">"#)?;
    for (rank, name, value) in places.take_while(|place| place.0 <= 3) {
        let length = if value.len() > 8 { " long" } else { "" };
        writeln!(
            page,
            r#"<div class="step place-{rank}"><span class="medal">{rank}</span><span class="who">{name}</span><span class="result{length}">{value}</span></div>"#,
        )?;
    }
    writeln!(page, "</div>")
}

fn write_table(page: &mut String, standings: &Standings<'_>, rows: &[Row<'_>]) -> fmt::Result {
    let has_dates = standings.rows.iter().any(|row| row.entry.date.is_some());
    write_table_head(page, &standings.settings.unit.heading(), has_dates.then_some("Date"))?;
    for row in rows {
        let rank = medal(row.rank);
        write!(
            page,
            r#"<tr{}><td class="rank">{rank}</td><th scope="row">{}{}{}{}</th><td class="value">{}</td>"#,
            if row.highlighted { r#" class="new""# } else { "" },
            name(row),
            if row.verified { TICK } else { "" },
            row.vouched_by()
                .map(|name| format!(r#"<span class="signer">signed by <bdi>{}</bdi></span>"#, Text(name)))
                .unwrap_or_default(),
            row.remarks()
                .iter()
                .map(|remark| format!(r#"<span class="signer">{remark}</span>"#))
                .collect::<Vec<_>>()
                .concat(),
            row.text,
        )?;
        match row.entry.date {
            Some(date) => {
                write!(page, r#"<td class="date"><time datetime="{date}">{}</time></td>"#, date.day_text())?
            }
            None if has_dates => page.push_str(r#"<td class="date"></td>"#),
            None => {}
        }
        page.push_str("</tr>\n");
    }
    writeln!(page, "</tbody>\n</table></div>")
}

pub(super) fn write_table_head(page: &mut String, value: &str, last: Option<&str>) -> fmt::Result {
    writeln!(
        page,
        r#"<div class="card"><table>
<thead><tr><th scope="col" class="rank">Rank</th><th scope="col">Player</th><th scope="col" class="value">{}</th>{}</tr></thead>
<tbody>"#,
        Text(value),
        last.map(|heading| format!(r#"<th scope="col" class="date">{heading}</th>"#)).unwrap_or_default(),
    )
}

pub(super) fn medal(rank: usize) -> String {
    if rank <= 3 { format!(r#"<span class="medal place-{rank}">{rank}</span>"#) } else { number(rank as u64) }
}

/// `bdi` keeps a name that runs right to left from reordering its neighbours.
fn name(row: &Row<'_>) -> String {
    row.entry.player().map_or(r#"<span class="nameless">unknown</span>"#.into(), |name| {
        format!("<bdi>{}</bdi>", Text(name))
    })
}

/// A user's text, escaped.
pub(super) struct Text<'a>(pub &'a str);

impl Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        printable(self.0).chars().try_for_each(|sign| match sign {
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '&' => f.write_str("&amp;"),
            '"' => f.write_str("&quot;"),
            _ => f.write_char(sign),
        })
    }
}
