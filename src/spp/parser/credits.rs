//! Dublin Core in RDF/XML, in each of the spellings that RDF allows.

use std::io::Read;
use std::ops::Range;

use super::attributes::{MOST_REPORTED, spelling};
use super::{Frame as Outer, Parser};
use crate::diagnostic::{Excerpt, Safety};
use crate::spp::chunk::{Markup, Note, Role, Start, Subject};
use crate::spp::credits::{comments, rdf};
use crate::spp::level_note::OwnLevels;
use crate::spp::xml::{Attribute, LONGEST_PIECE, Space, Tag, Token, attribute_value};
use crate::spp::{Property, rules};
use crate::support::typed::with_lf;
use crate::words::{list, nearest, quoted};

pub(super) enum Frame {
    /// `rdf:RDF`.
    Block,
    /// `rdf:Description`, or a typed node.
    Subject,
    /// A property, or an item within one.
    Value(Value),
    /// A list, or a node that stands for a person, within a property.
    Holder { wants_more: bool, is_choice: bool },
    /// Kept, but not read.
    Other,
}

pub(super) struct Value {
    text: String,
    has_children: bool,
    is_outermost: bool,
    start_tag: Excerpt,
}

impl Frame {
    /// Whether a rewrite keeps what is in it as it stands, rather than giving each child a line.
    pub fn is_verbatim(&self) -> bool {
        !matches!(self, Self::Block | Self::Subject)
    }
}

pub(super) fn property_named((space, local): (Space, &str)) -> Option<Property> {
    match (space, local) {
        (Space::Terms, "created" | "issued") => Some(Property::Date),
        (Space::Terms, "license") => Some(Property::Rights),
        (Space::Terms, "abstract") => Some(Property::Description),
        (Space::Dc | Space::Terms, _) => Property::all().find(|property| property.name() == local),
        _ => None,
    }
}

fn holds_a_value(name: (Space, &str)) -> bool {
    match name {
        (Space::Rdf, "li" | "value") | (Space::Foaf, "name") => true,
        (Space::Rdf, local) => local.starts_with('_'),
        _ => false,
    }
}

impl<R: Read> Parser<R> {
    /// The frame for an element that is part of the credits, or `None` if it is not.
    pub(super) fn start_credits(&mut self, token: &Token, tag: &Tag) -> Option<Frame> {
        let spelled = token.text(&self.xml.window)[tag.name.clone()].to_owned();
        let name = self.namespaces.element(&spelled);
        let frame = match self.frames.last_mut()? {
            Outer::Pack if name == (Space::Rdf, "RDF") || spelled == "rdf:RDF" => {
                self.start_block(token, tag)
            }
            Outer::Pack if property_named(name).is_some() => {
                self.subject = Some(String::new());
                self.start_property(token, tag, name)
            }
            Outer::Credits(Frame::Block) if property_named(name).is_some() => {
                let help = "put it inside `<rdf:Description rdf:about=\"\">`";
                self.bad_credits(token, tag.name.clone(), "this property has no subject".to_owned(), help);
                self.subject = Some(String::new());
                self.start_property(token, tag, name)
            }
            Outer::Credits(Frame::Block) => self.start_subject(token, tag),
            Outer::Credits(Frame::Subject) => self.start_property(token, tag, name),
            Outer::Credits(parent) => {
                let is_read = match parent {
                    Frame::Value(value) => {
                        !std::mem::replace(&mut value.has_children, true) || holds_a_value(name)
                    }
                    Frame::Holder { wants_more, is_choice } if holds_a_value(name) => {
                        std::mem::replace(wants_more, !*is_choice)
                    }
                    _ => false,
                };
                self.keep_verbatim(token, Start::Joined);
                match is_read {
                    true if holds_a_value(name) => self.start_value(token, tag, false),
                    true => {
                        self.credit_attributes(token, tag);
                        Frame::Holder { wants_more: true, is_choice: name == (Space::Rdf, "Alt") }
                    }
                    false => Frame::Other,
                }
            }
            _ => return None,
        };
        self.check_prefixes(token, tag);
        Some(frame)
    }

    pub(super) fn has_prefixes(&self) -> bool {
        self.namespaces.of_prefix("rdf") == Space::Rdf && self.namespaces.of_prefix("dc") == Space::Dc
    }

    fn keep_open(&mut self, token: &Token, tag: &Tag, role: Role) {
        self.keep(|parser| {
            let text = token.text(&parser.xml.window);
            let spell = |attribute: &Attribute| {
                (
                    property_named(parser.namespaces.attribute(&text[attribute.name.clone()])),
                    spelling(text, attribute),
                )
            };
            Markup::Open {
                role,
                name: text[tag.name.clone()].to_owned(),
                attributes: tag.attributes.iter().map(spell).collect(),
            }
        });
    }

    /// Whether the pack has its credits in comments, for the oldest readers. It shows only at the end.
    pub fn is_plain(&self) -> bool {
        self.has_credit_comments && !self.has_credit_block
    }

    /// Those that the pack has named so far.
    pub fn own_levels(&self) -> &OwnLevels {
        &self.chunk.own_levels
    }

    fn start_block(&mut self, token: &Token, tag: &Tag) -> Frame {
        self.has_credit_block = true;
        self.keep_open(token, tag, Role::Credits { has_prefixes: self.has_prefixes() });
        Frame::Block
    }

    fn start_subject(&mut self, token: &Token, tag: &Tag) -> Frame {
        let (mut naming, mut stated, mut slip) = (None, Vec::new(), None);
        self.has_credit_block = true;
        for attribute in &tag.attributes {
            let text = token.text(&self.xml.window);
            let value = attribute_value(&text[attribute.value.clone()]);
            let id = match self.namespaces.attribute(&text[attribute.name.clone()]) {
                (Space::Rdf | Space::None | Space::Undeclared, "about") if value.is_empty() => continue,
                (Space::Rdf | Space::None | Space::Undeclared, "about") => {
                    if self.ids.contains_key(&value) {
                        let message = format!("{} names no puzzle, since it has no `#`", quoted(&value));
                        slip = Some((attribute.value.clone(), message, format!("write `#{value}`")));
                    }
                    value.strip_prefix('#').map(str::to_owned)
                }
                (Space::Rdf | Space::None, "ID") => Some(value),
                (Space::Rdf, "nodeID") => None,
                (Space::Rdf | Space::None | Space::Undeclared, name)
                    if nearest(&name.to_lowercase(), ["about"]).is_some() =>
                {
                    let message =
                        format!("RDF has no attribute {}, so these credits are not read", quoted(name));
                    slip = Some((attribute.name.clone(), message, "did you mean `rdf:about`?".to_owned()));
                    None
                }
                name => {
                    let range = if stated.len() < MOST_REPORTED { &attribute.value } else { &tag.name };
                    stated.extend(property_named(name).map(|property| (property, value, range.clone())));
                    continue;
                }
            };
            naming = Some((attribute, id));
        }
        if let Some((range, message, help)) = slip {
            self.bad_credits(token, range, message, &help);
        }
        self.subject = match naming {
            Some((attribute, id)) => id.filter(|id| self.check_subject(token, attribute, id)),
            None => Some(String::new()),
        };
        self.keep_open(
            token,
            tag,
            Role::Subject { about: self.subject.clone(), has_prefixes: self.has_prefixes() },
        );
        for (property, value, range) in stated {
            self.credit(property, &value, |parser| token.excerpt(&parser.xml.window, range, ""));
        }
        Frame::Subject
    }

    /// Whether `id` can be a puzzle's. If it is none's so far, that is reported at the end unless one has come.
    fn check_subject(&mut self, token: &Token, attribute: &Attribute, id: &str) -> bool {
        let is_possible = self.check_id_length(token, attribute, id);
        if is_possible && !self.ids.contains_key(id) {
            let diagnostic = rules::BAD_CREDITS
                .report(format!("no puzzle has the id {}", quoted(id)))
                .showing(token.excerpt(&self.xml.window, attribute.value.clone(), ""))
                .with_help("give the puzzle that `id` attribute, or write `rdf:about=\"\"` for the pack");
            self.unmatched_subjects.push((id.to_owned(), diagnostic));
        }
        is_possible
    }

    fn start_property(&mut self, token: &Token, tag: &Tag, name: (Space, &str)) -> Frame {
        self.open_credit = property_named(name);
        self.keep_verbatim(token, Start::OwnLine);
        if self.open_credit.is_some() {
            return self.start_value(token, tag, true);
        }
        let known = || Property::all().map(Property::name);
        let is_meant_as_dc =
            name.0 == Space::Dc || (name.0 == Space::None && nearest(name.1, known()).is_some());
        if is_meant_as_dc {
            let miscased = known().find(|known| known.eq_ignore_ascii_case(name.1));
            let meant = if name.1.eq_ignore_ascii_case("author") {
                Some("creator")
            } else {
                miscased.or_else(|| nearest(name.1, known()))
            };
            let help = match meant {
                Some(meant) => format!("did you mean `dc:{meant}`?"),
                None => format!("its properties are {}", list(known(), "and")),
            };
            let spelled = &token.text(&self.xml.window)[tag.name.clone()];
            let diagnostic = rules::BAD_CREDITS
                .report(format!("{} is not a Dublin Core property", quoted(spelled)))
                .showing(token.excerpt(&self.xml.window, tag.name.clone(), ""))
                .with_help(help);
            let prefix = spelled.strip_suffix(name.1).filter(|_| name.0 == Space::Dc);
            let respelled = prefix.zip(miscased).map(|(prefix, local)| format!("{prefix}{local}"));
            let fix = respelled.map(|respelled| self.renaming(token, tag, &respelled, Safety::Safe));
            self.report(diagnostic.with_fix(fix));
        }
        Frame::Other
    }

    fn start_value(&mut self, token: &Token, tag: &Tag, is_outermost: bool) -> Frame {
        self.credit_attributes(token, tag);
        let start_tag = token.excerpt(&self.xml.window, tag.name.clone(), "");
        let text = token.text(&self.xml.window);
        let is_node = |attribute: &Attribute| {
            self.namespaces.attribute(&text[attribute.name.clone()]) == (Space::Rdf, "parseType")
                && &text[attribute.value.clone()] == "Resource"
        };
        Frame::Value(Value {
            text: String::new(),
            has_children: tag.attributes.iter().any(is_node),
            is_outermost,
            start_tag,
        })
    }

    /// Takes the open property's value from `rdf:resource`, `rdf:value` or `foaf:name`.
    fn credit_attributes(&mut self, token: &Token, tag: &Tag) {
        let text = token.text(&self.xml.window);
        let found = tag.attributes.iter().find(|attribute| {
            let name = self.namespaces.attribute(&text[attribute.name.clone()]);
            name == (Space::Rdf, "resource") || holds_a_value(name)
        });
        if let Some((attribute, property)) = found.zip(self.open_credit) {
            let value = attribute_value(&text[attribute.value.clone()]);
            self.credit(property, &value, |parser| {
                token.excerpt(&parser.xml.window, attribute.value.clone(), "")
            });
        }
    }

    /// Warns of a prefix that is not declared, or not as Dublin Core or RDF needs it, and of a bare `lang`.
    fn check_prefixes(&mut self, token: &Token, tag: &Tag) {
        let names = std::iter::once(&tag.name).chain(tag.attributes.iter().map(|attribute| &attribute.name));
        for range in names.take(MOST_REPORTED) {
            let name = &token.text(&self.xml.window)[range.clone()];
            let prefix = name.split_once(':').map_or("", |(prefix, _)| prefix);
            let usual = [("rdf", rdf::RDF), ("dc", rdf::DC)].into_iter().find(|(usual, _)| *usual == prefix);
            let declaration = usual.map_or(format!("xmlns:{prefix}=\"…\""), |(_, address)| {
                format!("xmlns:{prefix}=\"{address}\"")
            });
            let help = format!("write `{declaration}` on `<rdf:RDF>`");
            let (message, help) = match self.namespaces.attribute(name).0 {
                Space::None if name == "lang" && *range != tag.name => {
                    ("RDF has no attribute `lang`".to_owned(), "write `xml:lang`")
                }
                Space::Undeclared => {
                    (format!("the prefix {} is not declared", quoted(prefix)), help.as_str())
                }
                Space::Other if usual.is_some() => {
                    (format!("the prefix `{prefix}` is declared with the wrong address"), help.as_str())
                }
                _ => continue,
            };
            return self.bad_credits(token, range.clone(), message, help);
        }
    }

    pub(super) fn credit_text(&mut self, token: &Token, meant: &str) {
        self.keep_verbatim(token, Start::Joined);
        let Some(Outer::Credits(Frame::Value(value))) = self.frames.last_mut() else { return };
        value.text.push_str(meant);
        if value.text.len() > LONGEST_PIECE {
            let diagnostic = rules::LIMIT_EXCEEDED.report("this credit is longer than the limit of 1 MiB");
            let diagnostic = diagnostic.showing(value.start_tag.clone()).with_help("shorten it");
            self.report(diagnostic);
            self.xml.gave_up = true;
        }
    }

    pub(super) fn end_credits(&mut self, token: &Token, frame: Frame) {
        if !frame.is_verbatim() {
            return self.keep(|_| Markup::Close);
        }
        self.keep_verbatim(token, Start::Joined);
        let (Frame::Value(value), Some(property)) = (frame, self.open_credit) else { return };
        if value.has_children && !value.text.trim().is_empty() {
            let diagnostic = rules::BAD_CREDITS
                .report(format!("the {property} holds markup"))
                .showing(value.start_tag.clone());
            self.report(
                diagnostic.with_help("a credit is plain text: remove the tags, or write `<` as `&lt;`"),
            );
        }
        self.credit(property, &value.text, |_| value.start_tag);
        if value.is_outermost {
            self.open_credit = None;
        }
    }

    fn credit(&mut self, property: Property, value: &str, excerpt: impl FnOnce(&Self) -> Excerpt) {
        let value = value.trim();
        let Some(about) = self.subject.clone().filter(|_| !value.is_empty()) else { return };
        if let Some(form) = property.wanted_form(value) {
            let diagnostic = rules::BAD_CREDITS.report(format!("{} is not a {property}", quoted(value)));
            self.report(diagnostic.showing(excerpt(self)).with_help(format!("give {form}")));
        }
        self.note_credit(if about.is_empty() { Subject::Pack } else { Subject::Id(about) }, property, value);
    }

    /// Takes a comment that follows the root element, if it holds a credit.
    pub(super) fn credit_comment(&mut self, token: &Token) -> bool {
        let comment = comments::read(token.text(&self.xml.window));
        let is_known = |number| (1..=self.puzzles).contains(&number);
        let Some(comments::Comment { puzzle, property, value }) =
            comment.filter(|comment| self.puzzles > 0 && comment.puzzle.is_none_or(is_known))
        else {
            return false;
        };
        self.has_credit_comments = true;
        self.note_credit(puzzle.map_or(Subject::Pack, Subject::Number), property, value.trim());
        self.keep(|parser| {
            let text = with_lf(token.text(&parser.xml.window));
            Markup::CreditComment { text, puzzle, property }
        });
        true
    }

    fn note_credit(&mut self, about: Subject, property: Property, value: &str) {
        let is_garbled = self.keeps_credits && value.contains(char::REPLACEMENT_CHARACTER);
        if let Some(stray) = self.stray_byte.take_if(|_| is_garbled) {
            self.report(stray);
        }
        self.note(Note::Credit { about, property, value: value.to_owned() });
    }

    fn bad_credits(&mut self, token: &Token, range: Range<usize>, message: String, help: &str) {
        let excerpt = token.excerpt(&self.xml.window, range, "");
        self.report(rules::BAD_CREDITS.report(message).showing(excerpt).with_help(help));
    }
}
