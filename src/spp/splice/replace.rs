//! Puts another puzzle in the place of one, with its own rating and credits.

use std::collections::{HashMap, HashSet};
use std::io::{Read, Write};
use std::ops::Range;

use quick_xml::escape::escape;

use super::{PackEditor, edit, parser};
use crate::diagnostic::Code;
use crate::spp::chunk::Subject;
use crate::spp::credits::{comments, rdf};
use crate::spp::layout::Layout;
use crate::spp::parser::outline::{Holder, Part, Piece};
use crate::spp::xml::{Content, attribute_value};
use crate::spp::{Credits, Property, no_such_puzzle};
use crate::sudoku::{Grid, Rating};
use crate::support::source::Source;
use crate::support::typed::with_lf;
use crate::{Encoding, Error, Result};

/// What a first reading finds out about a pack, and about the puzzle that is to be replaced.
#[derive(Default)]
pub(crate) struct Survey {
    pub puzzles: u64,
    /// The pack's own.
    pub credits: Credits,
    /// The old puzzle's clues, if they can be read.
    pub grid: Option<Grid>,
    /// Its text, which may hold anything.
    pub cells: String,
    pub rating: Option<Rating>,
    /// Whether that rating is on the publisher's own scale.
    pub has_own_level: bool,
    /// Its own credits.
    pub own: Credits,
    number: u64,
    encoding: Encoding,
    group: Option<Group>,
    /// The id of each puzzle that has one of its own.
    ids: HashMap<u64, String>,
    /// Every id that a puzzle has or a credit names.
    taken_ids: HashSet<String>,
    /// The properties that each credited puzzle has, as bits.
    properties: HashMap<u64, u32>,
    /// Whether its credits are comments.
    is_plain: bool,
}

/// The group of the puzzle that is to be replaced.
struct Group {
    start_tag: String,
    /// Where that tag is in the document.
    range: Range<u64>,
    /// Where its name is in the tag, and its rating if it has one.
    name: Range<usize>,
    value: Option<Range<usize>>,
    /// A line end and the tag's indentation, if it starts a line.
    lead: String,
    numbers: Range<u64>,
}

/// The puzzle that takes the place of another.
pub(crate) struct Substitute {
    pub grid: Grid,
    pub rating: Option<Rating>,
    /// Whether it keeps the old puzzle's attributes, and the properties that we do not read.
    pub is_correction: bool,
    /// Its credits, or `None` if the old puzzle's stay as they are spelled.
    pub credits: Option<Credits>,
    /// The pack's credits that do not hold for it, and so move to each other puzzle.
    pub moved: Vec<Property>,
}

impl Survey {
    /// Reads the pack for the sake of puzzle `number`, and shows each other readable puzzle to `other`.
    pub fn of(
        source: &mut dyn Read,
        number: u64,
        encoding: Encoding,
        other: &mut dyn FnMut(u64, &Grid),
    ) -> Result<Self> {
        let mut survey = Self { number, encoding, ..Self::default() };
        let (mut parser, mut credited) = (parser(source, encoding), HashMap::<Subject, u32>::new());
        // The credits that may be the old puzzle's, which is known once every id is.
        let (mut id, mut likely) = (None, Vec::new());
        parser.outline(&mut |piece| {
            match piece.part {
                Part::Puzzle { number: this, grid } if this == number => {
                    survey.cells = Content::of(piece.text()).text;
                    (survey.puzzles, survey.grid) = (this, grid.copied());
                    id = piece
                        .attribute("id")
                        .map(|id| Subject::Id(attribute_value(&piece.text()[id.value.clone()])));
                }
                Part::Puzzle { number: this, grid } => {
                    survey.puzzles = this;
                    grid.inspect(|grid| other(this, grid));
                }
                Part::Start(Holder::Group(rating)) if survey.puzzles < number => {
                    (survey.rating, survey.group) = (rating, Group::of(piece, survey.puzzles + 1));
                }
                Part::End(Holder::Group(_)) if survey.puzzles < number => {
                    (survey.rating, survey.group) = (None, None);
                }
                Part::End(Holder::Group(_)) => {
                    let ends = survey.group.iter_mut().map(|group| &mut group.numbers.end);
                    ends.for_each(|end| *end = (survey.puzzles + 1).min(*end));
                }
                Part::Comment => survey.is_plain |= !piece.credits.is_empty(),
                _ => {}
            }
            for (about, property, value) in piece.credits {
                match about {
                    Subject::Pack => survey.credits.add(*property, value),
                    _ => *credited.entry(about.clone()).or_default() |= bit(*property),
                }
                if survey.puzzles < number || *about == Subject::Number(number) || Some(about) == id.as_ref()
                {
                    likely.push((about.clone(), *property, value.clone()));
                }
            }
            Ok(())
        })?;
        survey.has_own_level = parser.own_levels().has(survey.rating);
        likely.retain(|(about, ..)| parser.number_of(about) == Some(number));
        likely.iter().for_each(|(_, property, value)| survey.own.add(*property, value));
        if !(1..=survey.puzzles).contains(&number) {
            return Err(no_such_puzzle(number, survey.puzzles));
        }
        for (about, properties) in credited {
            match (parser.number_of(&about), about) {
                (Some(number), _) => *survey.properties.entry(number).or_default() |= properties,
                (None, Subject::Id(id)) => _ = survey.taken_ids.insert(id),
                (None, _) => {}
            }
        }
        for (id, number) in parser.ids.drain() {
            survey.taken_ids.insert(id.clone());
            survey.ids.insert(number, id);
        }
        Ok(survey)
    }

    /// Writes the same pack with the `new` puzzle.
    pub fn replace(&self, source: &mut dyn Source, out: &mut dyn Write, new: &Substitute) -> Result<()> {
        let old_id = self.ids.get(&self.number).filter(|_| new.credits.is_some()).map(String::as_str);
        let regrouped = self.group.as_ref().zip(new.rating.filter(|_| new.rating != self.rating));
        let mut owes_credits =
            !new.moved.is_empty() || new.credits.as_ref().is_some_and(|own| !own.is_empty());
        let is_moved = |property: &Property| new.moved.contains(property);
        edit(source, out, self.encoding, |editor, piece| {
            let is_of_old = old_id.is_some() && piece.about == old_id;
            let goes = |property: &Property| is_of_old || piece.about == Some("") && is_moved(property);
            match (piece.part, piece.credits) {
                (Part::Puzzle { number, .. }, _) if number == self.number => {
                    let element = self.element(piece, new);
                    let text = regrouped.map(|(group, rating)| group.around(&element, piece, number, rating));
                    let (range, text) = text.unwrap_or((piece.range(), element));
                    return editor.put(range, &text);
                }
                (Part::Puzzle { number, .. }, _) if self.needs_id(number, new) => {
                    let id = self.id(number);
                    let name_end = piece.tag.map_or("<puzzle".len(), |tag| tag.name.end);
                    return match piece.attribute("id") {
                        Some(repeated) => editor.put(piece.offsets(repeated.value.clone()), &id),
                        None => editor.put(piece.offsets(name_end..name_end), &format!(r#" id="{id}""#)),
                    };
                }
                (Part::Start(Holder::Group(_)), _) => {
                    let is_first =
                        |group: &Group| group.range == piece.range() && group.numbers.start == self.number;
                    if let Some((group, rating)) = regrouped.filter(|(group, _)| is_first(group)) {
                        return editor.put(piece.range(), &group.rated(rating));
                    }
                }
                (Part::Comment, [(about, property, _)]) => match about {
                    Subject::Pack if is_moved(property) => editor.cut(piece),
                    Subject::Number(number) if *number == self.number && new.credits.is_some() => {
                        editor.cut(piece)
                    }
                    _ => {}
                },
                (Part::Comment, _) => {}
                _ if is_of_old && !new.is_correction || piece.property.as_ref().is_some_and(goes) => {
                    editor.cut(piece);
                    return Ok(());
                }
                (Part::Start(Holder::Description), _) => {
                    for (_, range) in piece.credit_attributes.iter().filter(|(property, _)| goes(property)) {
                        editor.put(piece.offsets(range.clone()), "")?;
                    }
                }
                (Part::End(holder @ (Holder::Credits { .. } | Holder::Pack)), _)
                    if owes_credits
                        && !piece.text().is_empty()
                        && (holder == Holder::Pack || !self.is_plain) =>
                {
                    owes_credits = false;
                    self.write_credits(editor, piece, holder, new)?;
                }
                _ => {}
            }
            editor.keep(piece)
        })
    }

    fn element(&self, old: &Piece, new: &Substitute) -> String {
        let needs_id = !self.is_plain && new.credits.as_ref().is_some_and(|own| !own.is_empty());
        let id = if needs_id { format!(r#" id="{}""#, escape(self.id(self.number))) } else { String::new() };
        let kept = old.attributes(|name| new.is_correction && !(needs_id && name == "id"));
        format!("<puzzle{id}{kept}>{}{}</puzzle>", Content::of(old.text()).comments, new.grid)
    }

    /// The moved properties that puzzle `number` had from the pack.
    fn inherited(&self, number: u64, new: &Substitute) -> impl Iterator<Item = Property> {
        let own = self.properties.get(&number).copied().unwrap_or(0);
        new.moved.iter().copied().filter(move |&property| own & bit(property) == 0)
    }

    #[inline]
    fn needs_id(&self, number: u64, new: &Substitute) -> bool {
        !new.moved.is_empty()
            && !self.is_plain
            && !self.ids.contains_key(&number)
            && self.inherited(number, new).next().is_some()
    }

    /// The id that puzzle `number` has, or gets.
    fn id(&self, number: u64) -> String {
        self.ids.get(&number).cloned().unwrap_or_else(|| {
            let mut id = format!("p{number}");
            while self.taken_ids.contains(&id) {
                id.push('a');
            }
            id
        })
    }

    /// Writes the new credits at the end of the `holder`, whose `end_tag` this is.
    fn write_credits(
        &self,
        editor: &mut PackEditor,
        end_tag: &Piece,
        holder: Holder,
        new: &Substitute,
    ) -> Result<()> {
        let Range { start, end } = end_tag.range();
        let at = if self.is_plain { end } else { start - end_tag.lead().len() as u64 };
        let needs_block = holder == Holder::Pack && !self.is_plain;
        let declarations = if holder == (Holder::Credits { has_prefixes: false }) {
            rdf::namespaces()
        } else {
            String::new()
        };
        if needs_block {
            editor.put(at..at, &format!("\n   <rdf:RDF{}>", rdf::namespaces()))?;
        }
        let numbers = if new.moved.is_empty() { self.number..=self.number } else { 1..=self.puzzles };
        for number in numbers {
            let mut credits = Credits::default();
            for property in self.inherited(number, new) {
                self.credits.get(property).iter().for_each(|value| credits.add(property, value));
            }
            let credits = if number == self.number { new.credits.as_ref() } else { Some(&credits) };
            let Some(credits) = credits.filter(|credits| !credits.is_empty()) else { continue };
            let mut layout = Layout::fragment(Vec::new(), if self.is_plain { 0 } else { 2 });
            if self.is_plain {
                for (property, value) in credits.iter() {
                    if !editor.splicer.can_spell(value) {
                        let message = format!("the pack's encoding cannot spell the new puzzle's {property}");
                        return Err(
                            Error::new(Code::Encoding, message).with_help("save the pack as UTF-8 first")
                        );
                    }
                    layout.line(&comments::write(Some(number), property, value)?)?;
                }
            } else {
                rdf::describe(&mut layout, &format!("#{}", escape(self.id(number))), &declarations, credits)?;
            }
            editor.put(at..at, &String::from_utf8_lossy(&layout.out))?;
        }
        if needs_block { editor.put(at..at, "\n   </rdf:RDF>") } else { Ok(()) }
    }
}

fn bit(property: Property) -> u32 {
    1 << property as u32
}

impl Group {
    fn of(start_tag: &Piece, first: u64) -> Option<Self> {
        let indentation = start_tag.lead().rsplit_once(['\r', '\n']).map(|(_, spaces)| format!("\n{spaces}"));
        Some(Self {
            start_tag: start_tag.text().to_owned(),
            range: start_tag.range(),
            name: start_tag.tag?.name.clone(),
            value: start_tag.attribute("rating").map(|attribute| attribute.value.clone()),
            lead: indentation.unwrap_or_default(),
            numbers: first..u64::MAX,
        })
    }

    /// Its start tag, with another rating.
    fn rated(&self, rating: Rating) -> String {
        let mut tag = self.start_tag.clone();
        match self.value.clone() {
            Some(value) => tag.replace_range(value, &rating.to_string()),
            None => tag.insert_str(self.name.end, &format!(r#" rating="{rating}""#)),
        }
        tag
    }

    /// The edit that puts `element` in place of puzzle `number`, in a group of its own between this one's halves.
    fn around(&self, element: &str, old: &Piece, number: u64, rating: Rating) -> (Range<u64>, String) {
        let (Self { start_tag, lead, .. }, mut range) = (self, old.range());
        let end_tag = format!("{lead}</{}>", &start_tag[self.name.clone()]);
        let mut text = element.to_owned();
        if number > self.numbers.start {
            let spaces = with_lf(old.lead());
            range.start -= old.lead().len() as u64;
            text = format!("{end_tag}{lead}{}{spaces}{element}", self.rated(rating));
        }
        if number + 1 < self.numbers.end {
            text += &format!("{end_tag}{lead}{}", start_tag.replace("\r\n", "\n"));
        }
        (range, text)
    }
}
