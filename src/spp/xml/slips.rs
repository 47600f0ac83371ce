//! What mistyped markup was meant to be, where it has only one meaning.

use super::causes::{is_margin, is_odd_space};
use super::cursor::{Cursor, continues_name};
use super::markup;
use crate::spp::Property;

const DOUBLE_QUOTES: &str = "\"“”„«»″";
const SINGLE_QUOTES: &str = "'‘’‚´";

/// The right spelling of an element of a pack or of its credits, whose `name` may be in any letter case.
pub(super) fn known_name(name: &str) -> Option<String> {
    let own = ["puzzlePack", "puzzles", "puzzle", "rdf:RDF", "rdf:Description"].map(str::to_owned);
    let properties = Property::all().map(|property| format!("dc:{property}"));
    own.into_iter().chain(properties).find(|known| known.eq_ignore_ascii_case(name))
}

/// The well-formed tag that a faulty `piece` was meant to be, with the white space that it has swallowed.
pub(super) fn corrected_tag(piece: &str) -> Option<String> {
    let tag = piece.trim_end();
    if markup::is_puzzle_run_on(&tag[1..]) {
        return Some(piece.replacen("<puzzle", "<puzzle>", 1));
    }
    let named = tag[1..].trim_start_matches(|sign: char| sign.is_whitespace() || matches!(sign, '/' | '\\'));
    let slashes = tag[..tag.len() - named.len()].matches(['/', '\\']).count();
    let (opening, closing) =
        (if slashes > 0 { "</" } else { "<" }, if tag.ends_with('>') { "" } else { ">" });
    // With another name, it may be a less-than sign in a sentence.
    let has_its_brackets = tag.len() == opening.len() + named.len() && closing.is_empty();
    let name = &named[Cursor::new(named, 0).name()?];
    if !has_its_brackets && known_name(name).is_none() {
        return None;
    }
    let corrected = with_corrected_attributes(&format!("{opening}{named}{closing}"))?;
    markup::tag(&corrected).1.is_none().then(|| corrected + &piece[tag.len()..])
}

/// The same for the XML declaration.
pub(super) fn corrected_declaration(piece: &str) -> Option<String> {
    let rest = piece.get(5..).filter(|_| piece[..5].eq_ignore_ascii_case("<?xml"))?;
    with_corrected_attributes(&format!("<?xml{rest}"))
        .filter(|corrected| markup::declaration(corrected).is_ok())
}

/// `markup` with each value in straight quotes, and plain spaces around the values.
fn with_corrected_attributes(markup: &str) -> Option<String> {
    let (mut corrected, mut rest) = (String::new(), markup);
    while let Some((_, after_sign)) = rest.split_once('=') {
        let spelled = after_sign.trim_start();
        corrected += &rest[..rest.len() - spelled.len()].replace(is_odd_space, " ");
        let (quote, value, after) = quoted_value(spelled).or_else(|| one_word_value(spelled))?;
        let space = if after.starts_with(char::is_alphabetic) { " " } else { "" };
        corrected += &format!("{quote}{value}{quote}{space}");
        rest = after;
    }
    Some(corrected + &rest.replace(is_odd_space, " "))
}

fn follows_a_value(text: &str) -> bool {
    text.starts_with(char::is_whitespace) || matches!(text, ">" | "/>" | "?>")
}

/// A value between two quotes of one kind: the straight quote of that kind, the value, and what follows.
fn quoted_value(text: &str) -> Option<(char, &str, &str)> {
    let opening = text.chars().next()?;
    let quotes = [DOUBLE_QUOTES, SINGLE_QUOTES].into_iter().find(|quotes| quotes.contains(opening))?;
    let (straight, inside) = (quotes.chars().next()?, &text[opening.len_utf8()..]);
    let mut first_curly = None;
    for (at, closing) in inside.match_indices(|sign| quotes.contains(sign)) {
        let found = (straight, &inside[..at], &inside[at + closing.len()..]);
        let ends_it = follows_a_value(found.2);
        if closing.starts_with(straight) {
            let is_whole = opening == straight && !found.1.contains('=');
            return if is_whole { Some(found) } else { first_curly.or(ends_it.then_some(found)) };
        }
        if ends_it && opening != straight {
            return Some(found);
        }
        first_curly = first_curly.or(ends_it.then_some(found));
    }
    first_curly
}

/// A word that lacks a quote, or has two of different kinds.
fn one_word_value(text: &str) -> Option<(char, &str, &str)> {
    let is_quote = |sign| DOUBLE_QUOTES.contains(sign) || SINGLE_QUOTES.contains(sign);
    let mut cursor = Cursor::new(text.strip_prefix(is_quote).unwrap_or(text), 0);
    let word = &cursor.text[cursor.eat_while(|sign| sign.is_ascii_alphanumeric() || "._-#".contains(sign))];
    let after = cursor.rest().strip_prefix(is_quote).unwrap_or(cursor.rest());
    (after.len() < text.len() && follows_a_value(after)).then_some(('"', word, after))
}

/// Whether a start tag of the element `name`, in an open one of that name, is its end tag without the slash.
pub(super) fn lacks_its_slash(name: &str, mut following: &str) -> bool {
    loop {
        let (text, markup) = following.split_at(following.find('<').unwrap_or(following.len()));
        if !text.trim().is_empty() && !is_margin(text) {
            return false;
        }
        following = markup;
        let Some(comment) = markup.strip_prefix("<!--") else { break };
        following = comment.split_once("-->").map_or("", |(_, after)| after);
    }
    let Some(tag) = following.strip_prefix('<') else { return true };
    let (is_end, next) = tag.strip_prefix('/').map_or((false, tag), |next| (true, next));
    let next = &next[..next.find(|sign| !continues_name(sign)).unwrap_or(next.len())];
    let is = |name: &str| next.eq_ignore_ascii_case(name);
    match name {
        _ if tag.starts_with("![") || (is_end && is(name)) => false,
        "puzzlePack" => false,
        "puzzles" => is_end || !is("puzzle"),
        "rdf:RDF" => is_end || is("puzzles"),
        "rdf:Description" => is_end || is("rdf:Description") || is("rdf:RDF"),
        _ => true,
    }
}

/// `text` with `&amp;` for each `&` that was not meant to start a reference, and without HTML's `&nbsp;`.
/// The `&` at `fault` must be one of those.
pub(super) fn with_corrected_references(text: &str, fault: usize) -> Option<String> {
    const HTML_SPACE: &str = "&nbsp;";
    let is_bare = |after: &str| {
        let mut cursor = Cursor::new(after, 0);
        let is_entity = cursor.name().is_some_and(|name| {
            cursor.eat(";") || ["amp", "lt", "gt", "quot", "apos", "nbsp"].contains(&&after[name])
        });
        !is_entity && !after.starts_with('#')
    };
    text[fault..]
        .strip_prefix('&')
        .filter(|after| is_bare(after) || text[fault..].starts_with(HTML_SPACE))?;
    let is_indent = text.split(HTML_SPACE).all(|part| part.trim().is_empty());
    let text = text.replace(HTML_SPACE, if is_indent { " " } else { "&#160;" });
    let mut parts = text.split('&');
    let first = parts.next()?.to_owned();
    Some(parts.fold(first, |escaped, part| escaped + if is_bare(part) { "&amp;" } else { "&" } + part))
}
