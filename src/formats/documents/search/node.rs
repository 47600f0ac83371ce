//! One view of JSON and XML, so that both are searched by the same rules.

use std::borrow::Cow;
use std::ops::Range;

use crate::formats::documents::element::text_in;
use crate::formats::documents::value::{self, Object};
use crate::formats::source::Source;

type Element<'a> = roxmltree::Node<'a, 'a>;

#[derive(Clone, Copy)]
pub(crate) enum Node<'a> {
    Json(&'a str),
    Element(Element<'a>),
    /// An element and those of the same name that follow it at once.
    Run(Element<'a>),
    /// The value of an attribute or a text among elements, with its start and end.
    Text(&'a str, usize, usize),
}

pub(super) type Members<'a> = Vec<(Cow<'a, str>, Node<'a>)>;

pub(super) enum Shape<'a> {
    Scalar(Cow<'a, str>),
    List(Vec<Node<'a>>),
    Record(Members<'a>),
}

impl<'a> Node<'a> {
    pub(super) fn shape(self) -> Shape<'a> {
        match self {
            Self::Json(text) => match (value::items(text), Object::of(text)) {
                (Some(items), _) => Shape::List(items.into_iter().map(Self::Json).collect()),
                (_, Some(object)) => Shape::Record(
                    object.members.into_iter().map(|(key, value)| (key, Self::Json(value))).collect(),
                ),
                _ => Shape::Scalar(value::text_of(text)),
            },
            Self::Element(element) => shape_of(element),
            Self::Run(first) => Shape::List(run(first).map(Self::Element).collect()),
            Self::Text(text, ..) => Shape::Scalar(text.into()),
        }
    }

    pub(super) fn scalar(self) -> Option<Cow<'a, str>> {
        match self {
            Self::Json(text) if text.starts_with(['[', '{']) => None,
            _ => match self.shape() {
                Shape::Scalar(text) => Some(text),
                _ => None,
            },
        }
    }

    /// Where it is written; for a scalar, without its quotes or tags.
    pub(super) fn range(self, source: &Source) -> Range<usize> {
        match self {
            Self::Json(text) => source.range_of(text.trim_matches('"')),
            Self::Element(element) => match element.first_child() {
                Some(only) if only.is_text() && only.next_sibling().is_none() => only.range(),
                _ => element.range(),
            },
            Self::Run(first) => first.range().start..run(first).last().unwrap_or(first).range().end,
            Self::Text(_, start, end) => start..end,
        }
    }
}

fn run(first: Element<'_>) -> impl Iterator<Item = Element<'_>> {
    let siblings = std::iter::successors(Some(first), Element::next_sibling_element);
    siblings.take_while(move |sibling| sibling.tag_name() == first.tag_name())
}

fn shape_of(element: Element<'_>) -> Shape<'_> {
    let has_children = element.first_element_child().is_some();
    if !has_children && element.attributes().len() == 0 {
        return Shape::Scalar(text_in(element).into());
    }
    let text = |text, range: Range<usize>| Node::Text(text, range.start, range.end);
    let mut members: Members =
        element.attributes().map(|a| (a.name().into(), text(a.value(), a.range_value()))).collect();
    for child in element.children() {
        let is_alike =
            |other: Option<Element>| other.is_some_and(|other| other.tag_name() == child.tag_name());
        if let Some(content) = child.text().filter(|content| child.is_text() && !content.trim().is_empty()) {
            members.push((element.tag_name().name().into(), text(content, child.range())));
        } else if child.is_element() && !is_alike(child.prev_sibling_element()) {
            let node =
                if is_alike(child.next_sibling_element()) { Node::Run(child) } else { Node::Element(child) };
            members.push((child.tag_name().name().into(), node));
        }
    }
    match &members[..] {
        // A wrapper such as `<puzzle><row/><row/>…</puzzle>` is the list itself.
        [(name, run @ Node::Run(_))] if is_part(name) => run.shape(),
        _ => Shape::Record(members),
    }
}

/// Whether an element of this name is a part of a grid.
pub(super) fn is_part(name: &str) -> bool {
    ["row", "r", "line", "cell", "c", "col", "column", "td", "tr"]
        .iter()
        .any(|part| part.eq_ignore_ascii_case(name))
}
