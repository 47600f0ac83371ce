//! Which element may stand where, and what to make of one that stands elsewhere.

use std::io::Read;
use std::ops::Range;

use super::{Frame, Parser};
use crate::diagnostic::{Action, Code, DeferredFix, Diagnostic, Fix, Safety};
use crate::spp::chunk::{Markup, Note, ParseDiagnostic, Role, Start};
use crate::spp::rules;
use crate::spp::xml::{
    Opening, Tag, Token, characters, conflicts, first_line, is_margin, is_space, odd_space, pasting,
};
use crate::support::typed::with_lf;
use crate::words::{character, quoted};

/// A pack's own elements.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Element {
    Pack,
    Group,
    Puzzle,
}

impl Element {
    const ALL: [Self; 3] = [Self::Pack, Self::Group, Self::Puzzle];

    fn name(self) -> &'static str {
        ["puzzlePack", "puzzles", "puzzle"][self as usize]
    }

    /// The element that `name` spells or nearly spells. Of two that are as near, `expected` wins.
    fn meant_by(name: &str, expected: Option<Self>) -> Option<Self> {
        if let Some(exact) = Self::ALL.into_iter().find(|element| element.name() == name) {
            return Some(exact);
        }
        let simplified = name.get(..name.len().min(32))?.replace(['-', '_'], "").to_lowercase();
        let distance = |element: Self| strsim::osa_distance(&simplified, &element.name().to_lowercase());
        let nearest =
            Self::ALL.into_iter().min_by_key(|&element| (distance(element), Some(element) != expected))?;
        let allowed =
            if nearest == Self::Pack || Some(nearest) == expected && name.len() <= nearest.name().len() {
                2
            } else {
                1
            };
        (distance(nearest) <= allowed).then_some(nearest)
    }
}

/// An open element whose fix is to rename its end tag too, if that comes before the chunk is handed on.
pub(super) struct Misspelled {
    /// The elements around it.
    depth: usize,
    /// The index of its diagnostic among the chunk's notes.
    note: usize,
    name: String,
}

impl<R: Read> Parser<R> {
    pub(super) fn start_element(&mut self, token: &Token, tag: &Tag) {
        let text = token.text(&self.xml.window);
        self.namespaces.enter(text, tag);
        self.is_beside_puzzle = false;
        let expected = match self.frames.last() {
            None => Some(Element::Pack),
            Some(Frame::Pack) => Some(Element::Group),
            Some(Frame::Group(_) | Frame::Overrun(_)) => Some(Element::Puzzle),
            Some(Frame::Puzzle | Frame::Unknown | Frame::Credits(_)) => None,
        };
        let name = &text[tag.name.clone()];
        let is_in_unknown = matches!(self.frames.last(), Some(Frame::Unknown | Frame::Credits(_)));
        // Inside somebody else's element, only a puzzle that the game would miss is our business.
        let element = match is_in_unknown {
            true => (name == "puzzle" && !self.is_in_puzzle()).then_some(Element::Puzzle),
            false => Element::meant_by(name, expected),
        };
        if element == Some(Element::Puzzle) && matches!(self.frames.last(), Some(Frame::Puzzle)) {
            self.overrun();
        } else if self.is_in_puzzle() {
            return self.element_in_puzzle(token, tag, element);
        } else if element.is_some() || self.frames.is_empty() {
            self.check_position(token, tag, element, expected);
        }
        match element {
            Some(Element::Puzzle) => self.note_puzzle(),
            _ => self.note_other_content(Some(token)),
        }
        let frame = match element {
            Some(Element::Puzzle) => self.start_puzzle(token, tag),
            Some(Element::Group) => self.start_group(token, tag),
            Some(Element::Pack) => self.start_pack(token, tag),
            None if self.frames.is_empty() => {
                self.is_foreign = true;
                Frame::Pack
            }
            None => {
                self.start_credits(token, tag).map_or_else(|| self.start_unknown(token, tag), Frame::Credits)
            }
        };
        self.frames.push(frame);
    }

    fn check_position(
        &mut self,
        token: &Token,
        tag: &Tag,
        element: Option<Element>,
        expected: Option<Element>,
    ) {
        let name = &token.text(&self.xml.window)[tag.name.clone()];
        let is_in_place = element == expected;
        if is_in_place && element.is_some_and(|element| element.name() == name) {
            return;
        }
        let found = quoted(&format!("<{name}>"));
        let rule = if self.frames.is_empty() { &rules::WRONG_ROOT } else { &rules::MISPLACED_ELEMENT };
        let is_miscased =
            is_in_place && element.is_some_and(|element| element.name().eq_ignore_ascii_case(name));
        let message = match element {
            _ if self.frames.is_empty() => format!("the root element is {found}, not `<puzzlePack>`"),
            Some(element) if is_in_place => format!("expected `<{}>`, found {found}", element.name()),
            _ => format!("{found} cannot stand here"),
        };
        let help = match element {
            Some(element) if is_miscased => {
                format!("letter case matters: write `<{}>`", element.name())
            }
            Some(element) if is_in_place => format!("did you mean `<{}>`?", element.name()),
            _ if self.xml.structure_is_lost => return,
            Some(Element::Group) if expected == Some(Element::Puzzle) => {
                "groups do not nest: end the one above with `</puzzles>`, or write `<puzzle>` for one puzzle"
                    .to_owned()
            }
            Some(Element::Puzzle) if !self.frames.is_empty() => {
                "put it right inside a `<puzzles rating=\"…\">` group".to_owned()
            }
            _ => "a pack is one `<puzzlePack>` that holds `<puzzles>` groups, which hold `<puzzle>` elements"
                .to_owned(),
        };
        let diagnostic = rule
            .report(message)
            .showing(token.excerpt(&self.xml.window, tag.name.clone(), ""))
            .with_help(help);
        // Another spelling may be somebody's way to set an element aside.
        let safety = if is_miscased { Safety::Safe } else { Safety::Unsafe };
        let fix =
            element.filter(|_| is_in_place).map(|element| self.renaming(token, tag, element.name(), safety));
        self.report(ParseDiagnostic { diagnostic: diagnostic.with_fix(fix), is_tolerated: is_miscased });
    }

    /// The fix that renames the element which starts with `tag`. It must go with the very next diagnostic.
    pub(super) fn renaming(&mut self, token: &Token, tag: &Tag, meant: &str, safety: Safety) -> Fix {
        let name = token.text(&self.xml.window)[tag.name.clone()].to_owned();
        let [found, wanted] = [&*name, meant].map(|name| quoted(&format!("<{name}>")));
        let title = format!("Rename {found} on line {} to {wanted}", token.start.place.line);
        self.misspelled.push(Misspelled { depth: self.frames.len(), note: self.chunk.notes.len(), name });
        Fix::new(safety, title, vec![token.edit(&self.xml.window, tag.name.clone(), meant)])
    }

    /// Adds the end tag of an element that has just ended to the fix for its misspelled start tag.
    fn rename_end_tag(&mut self, token: &Token) {
        let Some(Misspelled { note, name, .. }) =
            self.misspelled.pop_if(|open| open.depth == self.frames.len())
        else {
            return;
        };
        if token.text(&self.xml.window).strip_prefix("</").and_then(|rest| rest.strip_suffix('>'))
            == Some(&name)
            && let Some((_, Note::Diagnostic(problem))) = self.chunk.notes.get_mut(note)
            && let Some(Fix { edits, .. }) = problem.diagnostic.fix.as_deref_mut()
        {
            edits.push(token.edit(&self.xml.window, 2..2 + name.len(), &edits[0].text));
        }
    }

    fn start_pack(&mut self, token: &Token, tag: &Tag) -> Frame {
        self.root_tag.get_or_insert_with(|| token.excerpt(&self.xml.window, 0..tag.name.end, ""));
        let attributes = vec![(None, self.other_attributes(token, tag, "", None))];
        self.keep(|_| Markup::Open { role: Role::Pack, name: Element::Pack.name().to_owned(), attributes });
        Frame::Pack
    }

    fn start_puzzle(&mut self, token: &Token, tag: &Tag) -> Frame {
        self.puzzles += 1;
        let attributes = self.other_attributes(token, tag, "id", None);
        self.register_id(token, tag);
        let rating = self.frames.iter().rev().find_map(|frame| match frame {
            Frame::Group(group) => Some(group.rating),
            _ => None,
        });
        self.begin_puzzle(token, rating.flatten(), attributes, tag.is_malformed);
        Frame::Puzzle
    }

    fn start_unknown(&mut self, token: &Token, tag: &Tag) -> Frame {
        let is_outermost = !matches!(self.frames.last(), Some(Frame::Unknown));
        if is_outermost && !self.is_foreign && !self.xml.structure_is_lost {
            let name = &token.text(&self.xml.window)[tag.name.clone()];
            let local = name.rsplit(':').next().unwrap_or(name).to_lowercase();
            let is_credit = matches!(
                local.as_str(),
                "title"
                    | "name"
                    | "author"
                    | "creator"
                    | "publisher"
                    | "description"
                    | "date"
                    | "copyright"
                    | "rights"
            );
            let message = format!("a pack has no element {}", quoted(&format!("<{name}>")));
            let excerpt = token.excerpt(&self.xml.window, tag.name.clone(), "");
            let diagnostic = rules::UNKNOWN_ELEMENT.report(message).showing(excerpt);
            let is_block =
                name.eq_ignore_ascii_case("rdf:RDF") && matches!(self.frames.last(), Some(Frame::Pack));
            let diagnostic = if is_block {
                let fix = self.renaming(token, tag, "rdf:RDF", Safety::Safe);
                diagnostic.with_help("letter case matters: write `<rdf:RDF>`").with_fix(Some(fix))
            } else if is_credit {
                diagnostic.suggesting(Action::EditCredits, "it is kept, but the game may not expect it")
            } else {
                diagnostic.with_help("it is kept, but the game may not expect it; remove it to be safe")
            };
            self.report(diagnostic);
        }
        self.keep_verbatim(token, if is_outermost { Start::OwnLine } else { Start::Joined });
        Frame::Unknown
    }

    fn element_in_puzzle(&mut self, token: &Token, tag: &Tag, element: Option<Element>) {
        // A group's tag on a line of its own shows that the puzzle above has ended.
        let follows_puzzle = element == Some(Element::Group)
            && !tag.closes_itself
            && Opening::of(token, &self.xml.window).indent.is_some();
        let fix = follows_puzzle.then(|| self.end_tag_fix()).flatten();
        self.xml.is_guessing = true;
        if !std::mem::replace(&mut self.cells.is_spoiled, true)
            || matches!(self.frames.last(), Some(Frame::Puzzle))
        {
            let found = quoted(&format!("<{}>", &token.text(&self.xml.window)[tag.name.clone()]));
            let diagnostic = rules::MISPLACED_ELEMENT
                .report(format!("{found} stands inside puzzle {}", self.puzzles))
                .in_puzzle(self.puzzles)
                .showing(token.excerpt(&self.xml.window, tag.name.clone(), ""))
                .with_help("a `<puzzle>` holds only its 81 cells: end it first, or move this element out");
            self.report(diagnostic.with_fix(fix));
        }
        self.frames.push(Frame::Unknown);
    }

    /// Ends the open puzzle, in which another starts. Only its end tag, if one comes, will show whether that is
    /// a fault of syntax or of structure.
    fn overrun(&mut self) {
        self.frames.pop();
        self.cells.forget_trailing_space();
        let message = format!("puzzle {} is not closed before the next `<puzzle>`", self.puzzles);
        let fault = rules::MISPLACED_ELEMENT.report(message).with_help("end each puzzle with `</puzzle>`");
        let fault = Box::new(self.after_cells(fault));
        self.end_puzzle();
        self.frames.push(Frame::Overrun(fault));
        self.has_overrun = true;
    }

    /// Reports the puzzles that were overrun when reading ended early.
    pub(super) fn report_overruns(&mut self) {
        for frame in std::mem::take(&mut self.frames) {
            if let Frame::Overrun(fault) = frame {
                self.report(*fault);
            }
        }
        self.report_unclosed();
    }

    pub(super) fn end_element(&mut self, token: &Token, mut unclosed: Option<Box<Diagnostic>>) {
        let as_syntax = |fault: Diagnostic| Box::new(Diagnostic { code: Code::XmlSyntax.name(), ..fault });
        let Some(frame) = self.frames.pop() else { return };
        self.rename_end_tag(token);
        self.is_beside_puzzle = matches!(frame, Frame::Puzzle);
        match frame {
            Frame::Puzzle => {
                if unclosed.is_some() {
                    self.cells.forget_trailing_space();
                }
                unclosed = unclosed.map(|fault| {
                    Box::new(self.after_cells(fault.with_help("end each puzzle with `</puzzle>`")))
                });
                self.end_puzzle();
            }
            Frame::Overrun(fault) if unclosed.is_some() => unclosed = Some(as_syntax(*fault)),
            Frame::Overrun(fault) => unclosed = Some(Box::new(fault.with_fix(None))),
            Frame::Group(group) => unclosed = self.end_group(token, group, unclosed),
            Frame::Pack => self.keep(|_| Markup::Close),
            Frame::Unknown => self.keep_verbatim(token, Start::Joined),
            Frame::Credits(frame) => self.end_credits(token, frame),
        }
        self.namespaces.leave();
        self.unclosed.extend(unclosed.map(|fault| *fault));
        if !matches!(self.frames.last(), Some(Frame::Overrun(_))) {
            self.report_unclosed();
        }
    }

    /// In the order of the file.
    fn report_unclosed(&mut self) {
        while let Some(fault) = self.unclosed.pop() {
            self.report(fault);
        }
    }

    pub(super) fn text(&mut self, token: &Token, is_cdata: bool) {
        let whole = token.text(&self.xml.window);
        let skipped = if is_cdata { "<![CDATA[".len() } else { 0 };
        let text = if is_cdata { &whole[skipped..whole.len() - "]]>".len()] } else { whole };
        self.is_beside_puzzle &= !text.contains(['\n', '\r']);
        match self.frames.last() {
            Some(Frame::Puzzle) => self.cells.read(text, token.start.offset + skipped, !is_cdata),
            Some(Frame::Unknown) => self.keep_verbatim(token, Start::Joined),
            Some(Frame::Credits(frame)) if frame.is_verbatim() => {
                let meant = characters(text, !is_cdata).map(|(_, meant)| meant).collect::<String>();
                self.credit_text(token, &meant);
            }
            _ if characters(text, !is_cdata).all(|(_, meant)| is_space(meant)) => {}
            _ if self.is_foreign
                || self.xml.structure_is_lost
                || (self.xml.has_margin && is_margin(text)) => {}
            _ => self.stray_text(token),
        }
    }

    fn stray_text(&mut self, token: &Token) {
        let text = token.text(&self.xml.window);
        if let Some((range, found)) = odd_space(text) {
            return self.report_odd_space(token, range, found);
        }
        if let Some(marker) = conflicts::later_marker(text) {
            self.xml.has_conflict = true;
            return self.report(conflicts::left_over().showing(token.excerpt(&self.xml.window, marker, "")));
        }
        let fix = pasting::without_gap_numbers(text, false).map(|gap| {
            Fix::new(
                Safety::Safe,
                DeferredFix::RemoveLineNumbers.title(),
                vec![token.start.respelling(text, &gap)],
            )
        });
        let (line, excerpt) =
            (&text[first_line(text)], token.excerpt(&self.xml.window, first_line(text), ""));
        let help = match line {
            _ if is_margin(text) => "if these are line numbers that were pasted with the text, remove them",
            _ if line.len() > 70 && line.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit()) => {
                "put each puzzle between `<puzzle>` and `</puzzle>`"
            }
            _ => "remove it, or put it in a comment: `<!-- … -->`",
        };
        let diagnostic = match self.frames.last() {
            Some(Frame::Credits(_)) => rules::BAD_CREDITS.report("this text belongs to no property"),
            _ => rules::MISPLACED_ELEMENT.report("this text stands outside any `<puzzle>`"),
        };
        self.report(diagnostic.showing(excerpt).with_help(help).with_fix(fix));
        self.note_other_content(None);
        self.keep(|parser| {
            let text = with_lf(token.text(&parser.xml.window).trim_matches(is_space));
            Markup::Verbatim { text, start: Start::OwnLine, credit: None }
        });
    }

    /// Pasting from a web page leaves some on every line, so only the first is reported.
    fn report_odd_space(&mut self, token: &Token, range: Range<usize>, found: char) {
        if !std::mem::replace(&mut self.has_odd_space, true) {
            let diagnostic = rules::MISPLACED_ELEMENT
                .report(format!("{} stands between the tags, where XML takes it for text", character(found)))
                .showing(token.excerpt(&self.xml.window, range, ""))
                .with_help("indent with plain spaces, here and below");
            self.report(ParseDiagnostic::tolerated(diagnostic.deferring(DeferredFix::PlainSpaces)));
        }
    }

    pub(super) fn remark(&mut self, token: &Token) {
        if self.puzzles == 0 {
            self.chunk.own_levels.note(token.text(&self.xml.window));
        }
        if self.frames.is_empty() && self.credit_comment(token) {
            return;
        }
        self.note_other_content(None);
        let start = match self.frames.last() {
            Some(Frame::Unknown) => Start::Joined,
            Some(Frame::Credits(frame)) if frame.is_verbatim() => Start::Joined,
            _ if self.is_beside_puzzle => Start::BesidePuzzle,
            _ => Start::OwnLine,
        };
        self.keep_verbatim(token, start);
    }

    pub(super) fn keep_verbatim(&mut self, token: &Token, start: Start) {
        self.keep(|parser| Markup::Verbatim {
            text: with_lf(token.text(&parser.xml.window)),
            start,
            credit: parser.open_credit.filter(|_| parser.subject.is_some()),
        });
    }
}
