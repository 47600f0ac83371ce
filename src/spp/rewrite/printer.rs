//! Prints a parsed pack again, regrouping its puzzles and editing its credits on the way.

use std::io::Write;

use quick_xml::escape::escape;

use super::credit_edits::CreditEdits;
use crate::Result;
use crate::spp::chunk::{Markup, Role, Start};
use crate::spp::credits::{comments, rdf};
use crate::spp::layout::Layout;
use crate::spp::{Property, level_note};
use crate::sudoku::{Grid, Rating};

pub(super) struct Printer<'a> {
    layout: Layout<&'a mut dyn Write>,
    open: Vec<(Role, String)>,
    group: Option<Group>,
    credits: CreditEdits,
    rerates: bool,
    /// Start tags within the credits that are left out if an edit has emptied their elements.
    unwritten: Vec<(String, String)>,
}

struct Group {
    rating: Option<Rating>,
    attributes: String,
    /// What stood before its first puzzle, while the start tag waits for that puzzle's new rating.
    waiting: Option<Vec<(String, Start)>>,
}

impl<'a> Printer<'a> {
    pub fn begin(out: &'a mut dyn Write, credits: CreditEdits, rerates: bool) -> Result<Self> {
        Ok(Self {
            layout: Layout::begin(out)?,
            open: Vec::new(),
            group: None,
            credits,
            rerates,
            unwritten: Vec::new(),
        })
    }

    /// The rating of the open group, if one is open.
    pub fn group_rating(&self) -> Option<Option<Rating>> {
        self.group.as_ref().map(|group| group.rating)
    }

    pub fn puzzle(
        &mut self,
        number: u64,
        grid: &Grid,
        rating: Option<Rating>,
        attributes: &str,
    ) -> Result<()> {
        self.start_group(rating)?;
        if let Some(group) = self.group.as_mut().filter(|group| group.rating != rating) {
            group.rating = rating;
            self.layout.close("puzzles")?;
            self.layout.open_group(rating, &group.attributes)?;
        }
        match self.credits.new_ids.get(&number) {
            Some(id) => self.layout.puzzle(grid, &format!(r#" id="{id}"{attributes}"#))?,
            None => self.layout.puzzle(grid, attributes)?,
        }
        Ok(())
    }

    /// Writes the open group's start tag, if that is still waiting.
    fn start_group(&mut self, rating: Option<Rating>) -> Result<()> {
        let Some(group) = &mut self.group else { return Ok(()) };
        let Some(waiting) = group.waiting.take() else { return Ok(()) };
        group.rating = rating;
        self.layout.open_group(rating, &group.attributes)?;
        waiting.into_iter().try_for_each(|(text, start)| self.verbatim(text, start))
    }

    pub fn markup(&mut self, markup: Markup) -> Result<()> {
        match markup {
            Markup::Open { role, name, attributes } => self.open(role, name, attributes),
            Markup::Close => self.close(),
            Markup::Verbatim { credit: Some(property), .. } if self.replaces(self.subject(), property) => {
                self.write_in_place(property)
            }
            Markup::CreditComment { puzzle, property, .. }
                if self.credits.replaces_comment(puzzle, property) =>
            {
                Ok(())
            }
            Markup::CreditComment { text, .. } => self.verbatim(text, Start::OwnLine),
            Markup::Verbatim { text, .. } if self.rerates && level_note::read(&text).is_some() => Ok(()),
            Markup::Verbatim { text, start, .. } => self.verbatim(text, start),
        }
    }

    /// The layout, ready for content.
    fn layout(&mut self) -> Result<&mut Layout<&'a mut dyn Write>> {
        for (name, attributes) in self.unwritten.drain(..) {
            self.layout.open(&name, &attributes)?;
        }
        Ok(&mut self.layout)
    }

    fn verbatim(&mut self, text: String, start: Start) -> Result<()> {
        match (self.group.as_mut().and_then(|group| group.waiting.as_mut()), start) {
            (Some(waiting), _) => waiting.push((text, start)),
            (None, Start::OwnLine) => self.layout()?.line(&text)?,
            (None, Start::BesidePuzzle) => self.layout.append(&format!(" {text}"))?,
            (None, Start::Joined) => self.layout.append(&text)?,
        }
        Ok(())
    }

    /// Whom a property describes at this point. Outside any description, that is the pack.
    fn subject(&self) -> Option<&str> {
        match self.open.last() {
            Some((Role::Subject { about, .. }, _)) => about.as_deref(),
            _ => Some(""),
        }
    }

    fn replaces(&self, subject: Option<&str>, property: Property) -> bool {
        subject.is_some_and(|about| self.credits.replaces(about, property))
    }

    /// Puts a property's new values where its old one stood, if that was in a description.
    fn write_in_place(&mut self, property: Property) -> Result<()> {
        let Some((Role::Subject { about: Some(about), has_prefixes }, _)) = self.open.last() else {
            return Ok(());
        };
        let declarations = declarations(*has_prefixes);
        for value in self.credits.take_property(about, property) {
            self.layout()?.line(&rdf::element(property, &declarations, &value)?)?;
        }
        Ok(())
    }

    fn open(&mut self, role: Role, name: String, attributes: Vec<(Option<Property>, String)>) -> Result<()> {
        let subject = if let Role::Subject { about, .. } = &role { about.as_deref() } else { None };
        let is_kept = |(credit, _): &(Option<Property>, String)| {
            !credit.is_some_and(|property| self.replaces(subject, property))
        };
        let attributes: String =
            attributes.into_iter().filter(is_kept).map(|(_, spelling)| spelling).collect();
        let may_vanish = match subject {
            Some(about) => {
                self.credits.edits(about)
                    && name.ends_with(":Description")
                    && attributes.matches('=').count() <= 1
            }
            None => matches!(role, Role::Credits { .. }) && self.credits.edits_any(),
        };
        if let Role::Group(rating) = role {
            self.group = Some(Group { rating, attributes, waiting: Some(Vec::new()) });
            if !self.rerates {
                self.start_group(rating)?;
            }
        } else if may_vanish {
            self.unwritten.push((name.clone(), attributes));
        } else {
            self.layout()?.open(&name, &attributes)?;
        }
        self.open.push((role, name));
        Ok(())
    }

    fn close(&mut self) -> Result<()> {
        let Some((role, name)) = self.open.pop() else { return Ok(()) };
        match role {
            Role::Group(rating) => {
                self.start_group(rating)?;
                self.group = None;
                return Ok(self.layout.close("puzzles")?);
            }
            Role::Subject { about: Some(about), has_prefixes } => {
                for (property, value) in self.credits.take_subject(&about).iter() {
                    self.layout()?.line(&rdf::element(property, &declarations(has_prefixes), value)?)?;
                }
            }
            Role::Credits { has_prefixes } => self.describe_rest(has_prefixes)?,
            Role::Pack if self.credits.has_pending() => {
                self.layout.open("rdf:RDF", &rdf::namespaces())?;
                self.describe_rest(true)?;
                self.layout.close("rdf:RDF")?;
            }
            Role::Pack | Role::Subject { .. } => {}
        }
        if self.unwritten.pop().is_none() {
            self.layout.close(&name)?;
        }
        Ok(())
    }

    fn describe_rest(&mut self, has_prefixes: bool) -> Result<()> {
        for (id, credits) in self.credits.take_rest() {
            let about = if id.is_empty() { id } else { format!("#{}", escape(id)) };
            rdf::describe(self.layout()?, &about, &declarations(has_prefixes), &credits)?;
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<()> {
        for (puzzle, credits) in &self.credits.comments {
            for (property, value) in credits.iter() {
                self.layout.line(&comments::write(*puzzle, property, value)?)?;
            }
        }
        Ok(self.layout.finish().map(drop)?)
    }
}

/// What a new element must declare where our prefixes are not in scope.
fn declarations(has_prefixes: bool) -> String {
    if has_prefixes { String::new() } else { rdf::namespaces() }
}
