//! A table in GitHub's Markdown.

use std::fmt::Write;

use crate::scores::Standings;
use crate::words::printable;

pub(super) fn write(standings: &Standings<'_>) -> String {
    let settings = standings.settings;
    let category =
        settings.category.as_deref().map(|name| format!(": {}", escaped(name))).unwrap_or_default();
    let mut text =
        format!("# {}{category}\n\n{}.\n\n", escaped(settings.title()), escaped(&standings.summary()));
    let has_marks = standings.rows.iter().any(|row| row.verified);
    let (heading, rule) = if has_marks { (" Verified |", ":-:|") } else { ("", "") };
    let _ = writeln!(text, "| Rank | Player | {} | Date |{heading}", escaped(&settings.unit.heading()));
    let _ = writeln!(text, "|--:|:--|--:|:--|{rule}");
    for row in &standings.rows {
        let player = row.entry.player().map_or("*unknown*".into(), escaped);
        let date = row.entry.date.map(|date| date.local().date().to_string()).unwrap_or_default();
        let remarks = row.remarks().join(", ");
        let player = if remarks.is_empty() { player } else { format!("{player} *({remarks})*") };
        let _ = write!(text, "| {} | {player} | {} | {date} |", row.rank, row.text);
        text.push_str(match (has_marks, row.verified) {
            (false, _) => "\n",
            (true, false) => "  |\n",
            (true, true) => " ✓ |\n",
        });
    }
    text
}

/// `text` with no emphasis, link, tag, emoji code, mention or cell border left in it.
fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for sign in printable(text).chars() {
        match sign {
            '<' => safe.push_str("&lt;"),
            '>' => safe.push_str("&gt;"),
            '&' => safe.push_str("&amp;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '#' | '$' | ':' | '@' => {
                safe.extend(['\\', sign])
            }
            '.' if safe.ends_with("www") => safe.push_str("\\."),
            _ => safe.push(sign),
        }
    }
    safe
}
