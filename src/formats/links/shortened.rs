//! SudokuPad's shortened JSON: bare and brief keys, single quotes, `t` and `f`, and nothing in place of `{}`.

/// The brief keys that matter to us.
const KEYS: [(&str, &str); 12] = [
    ("a", "arrows"),
    ("ca", "cages"),
    ("ce", "cells"),
    ("cs", "cellSize"),
    ("d", "duration"),
    ("l", "lines"),
    ("o", "overlays"),
    ("re", "regions"),
    ("t", "title"),
    ("u", "underlays"),
    ("v", "value"),
    ("vd", "videos"),
];
const PUNCTUATION: [char; 6] = ['{', '}', '[', ']', ',', ':'];

/// `None` if a string never ends. Any other fault is left for the JSON parser.
pub(super) fn to_json(mut rest: &str) -> Option<String> {
    let mut json = String::new();
    while let Some(first) = rest.chars().next() {
        let length = if PUNCTUATION.contains(&first) {
            if matches!((json.as_bytes().last(), first), (Some(b'[' | b','), ',') | (Some(b','), ']')) {
                json.push_str("{}");
            }
            json.push(first);
            1
        } else if matches!(first, '\'' | '"') {
            copy_string(rest, first, &mut json)?
        } else {
            let length = rest.find(PUNCTUATION).unwrap_or(rest.len());
            copy_word(rest[..length].trim(), rest[length..].starts_with(':'), &mut json);
            length
        };
        rest = rest[length..].trim_start();
    }
    Some(json)
}

/// Copies the string that `text` starts with, and gives its length.
fn copy_string(text: &str, quote: char, json: &mut String) -> Option<usize> {
    let mut signs = text.char_indices().skip(1);
    json.push('"');
    loop {
        match signs.next()? {
            (at, sign) if sign == quote => {
                json.push('"');
                return Some(at + 1);
            }
            (_, '\\') => match signs.next()?.1 {
                '\'' => json.push('\''),
                escaped => json.extend(['\\', escaped]),
            },
            (_, '"') => json.push_str("\\\""),
            (_, sign) => json.push(sign),
        }
    }
}

fn copy_word(word: &str, is_key: bool, json: &mut String) {
    let word = match word {
        _ if is_key => KEYS.iter().find(|(brief, _)| *brief == word).map_or(word, |(_, key)| key),
        "t" | "true" => return json.push_str("true"),
        "f" | "false" => return json.push_str("false"),
        "null" => return json.push_str(word),
        // Numbers are read from strings too, and a bare colour such as 001e55 only looks like one.
        _ => word,
    };
    json.extend(["\"", word, "\""]);
}
