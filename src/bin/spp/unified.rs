//! The difference between two texts, in the unified format that `patch` takes.

use std::ops::Range;

use imara_diff::{Algorithm, Diff, Hunk, InternedInput, Token};

/// Unchanged lines on each side of a change.
const CONTEXT: u32 = 3;

/// Empty if the texts are the same. imara-diff's own printer miscounts a first hunk that starts on lines 5 to 7, and
/// does not mark a missing last line end.
pub fn diff(name: &str, before: &str, after: &str) -> String {
    let input = InternedInput::new(before, after);
    let hunks: Vec<Hunk> = Diff::compute(Algorithm::Myers, &input).hunks().collect();
    let mut text = if hunks.is_empty() { String::new() } else { format!("--- {name}\n+++ {name}\n") };
    let add = |text: &mut String, mark: char, side: &[Token], lines: Range<u32>| {
        for &token in &side[lines.start as usize..lines.end as usize] {
            let line = input.interner[token];
            text.push(mark);
            text.push_str(line);
            if !line.ends_with('\n') {
                text.push_str("\n\\ No newline at end of file\n");
            }
        }
    };
    for group in hunks.chunk_by(|one, next| next.before.start - one.before.end <= 2 * CONTEXT) {
        let (first, last) = (&group[0], &group[group.len() - 1]);
        let (lead, trail) =
            (CONTEXT.min(first.before.start), CONTEXT.min(input.before.len() as u32 - last.before.end));
        let old = first.before.start - lead..last.before.end + trail;
        let new = first.after.start - lead..last.after.end + trail;
        text += &format!("@@ -{} +{} @@\n", span(&old), span(&new));
        let mut next = old.start;
        for hunk in group {
            add(&mut text, ' ', &input.before, next..hunk.before.start);
            add(&mut text, '-', &input.before, hunk.before.clone());
            add(&mut text, '+', &input.after, hunk.after.clone());
            next = hunk.before.end;
        }
        add(&mut text, ' ', &input.before, next..old.end);
    }
    text
}

/// An empty range is named by the line before it.
fn span(lines: &Range<u32>) -> String {
    match lines.len() {
        0 => format!("{},0", lines.start),
        1 => (lines.start + 1).to_string(),
        length => format!("{},{length}", lines.start + 1),
    }
}
