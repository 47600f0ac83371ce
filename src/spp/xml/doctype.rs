//! The grammar of a DOCTYPE. It is checked and kept, but nothing in it is applied or fetched.

use super::cursor::{Cursor, SyntaxError, continues_name};
use super::markup;
use super::nesting::DEEPEST;
use super::text::check_references;
use crate::spp::rules;

const HELP: &str = "a pack needs no DOCTYPE: remove it";

type Checked = Result<(), SyntaxError>;

/// Checks the DOCTYPE that starts `text`. Gives where it ends, or where the check stopped.
pub(super) fn check(text: &str) -> (usize, Option<SyntaxError>) {
    let mut reader = Reader(Cursor::new(text, 0));
    let error = reader.doctype().err();
    (reader.0.at, error)
}

struct Reader<'a>(Cursor<'a>);

impl Reader<'_> {
    fn require(&self, found: bool, wanted: &str) -> Checked {
        if found { Ok(()) } else { Err(self.0.expected(&format!("{wanted} in the DOCTYPE"), HELP)) }
    }

    fn literal(&mut self, literal: &str) -> Checked {
        let found = self.0.eat(literal);
        self.require(found, &format!("`{literal}`"))
    }

    fn space(&mut self) -> Checked {
        let found = self.0.spaces();
        self.require(found, "a space")
    }

    fn name(&mut self) -> Checked {
        let found = self.0.name().is_some();
        self.require(found, "a name")
    }

    fn spaced_name(&mut self) -> Checked {
        self.space()?;
        self.name()
    }

    fn any_of(&mut self, words: &[&str]) -> bool {
        words.iter().any(|word| self.0.eat(word))
    }

    fn doctype(&mut self) -> Checked {
        self.literal("<!DOCTYPE")?;
        self.spaced_name()?;
        if self.0.spaces() && self.0.rest().starts_with(['S', 'P']) {
            self.external_id(true)?;
            self.0.spaces();
        }
        if self.0.eat("[") {
            self.0.spaces();
            while !self.0.eat("]") {
                self.declaration()?;
                self.0.spaces();
            }
            self.0.spaces();
        }
        self.literal(">")
    }

    fn external_id(&mut self, needs_address: bool) -> Checked {
        if self.0.eat("PUBLIC") {
            self.space()?;
            let id = self.0.quoted()?;
            let is_public =
                |byte: u8| byte.is_ascii_alphanumeric() || b" \r\n-'()+,./:=?;!*#@$_%".contains(&byte);
            if !self.0.text[id.clone()].bytes().all(is_public) {
                return Err(SyntaxError::new(
                    id,
                    "this public identifier holds a character that none may hold",
                    HELP,
                ));
            }
            if !needs_address && self.0.rest().trim_ascii_start().starts_with('>') {
                return Ok(());
            }
        } else {
            self.literal("SYSTEM")?;
        }
        self.space()?;
        self.0.quoted().map(drop)
    }

    fn declaration(&mut self) -> Checked {
        let start = self.0.at;
        if self.0.eat("<!--") {
            return self.through(start, "-->", markup::comment);
        } else if self.0.eat("<?") {
            return self.through(start, "?>", markup::instruction);
        } else if self.0.eat("<!ENTITY") {
            let help = "remove the definition, and write out its text where it is used";
            let error = SyntaxError::new(start..self.0.at, "a pack may not define entities", help);
            return Err(error.under(&rules::LIMIT_EXCEEDED));
        } else if self.0.eat("<!ELEMENT") {
            self.spaced_name()?;
            self.space()?;
            self.content()?;
        } else if self.0.eat("<!ATTLIST") {
            self.spaced_name()?;
            while self.0.spaces() && self.0.name().is_some() {
                self.attribute()?;
            }
        } else {
            let found = self.0.eat("<!NOTATION");
            self.require(found, "a declaration or `]`")?;
            self.spaced_name()?;
            self.space()?;
            self.external_id(false)?;
        }
        self.0.spaces();
        self.literal(">")
    }

    fn through(&mut self, start: usize, ending: &str, check: fn(&str) -> Checked) -> Checked {
        self.0.at += self.0.rest().find(ending).unwrap_or(self.0.rest().len());
        self.literal(ending)?;
        check(&self.0.text[start..self.0.at]).map_err(|error| error.shifted(start))
    }

    fn content(&mut self) -> Checked {
        if self.any_of(&["EMPTY", "ANY"]) {
            return Ok(());
        }
        self.literal("(")?;
        self.0.spaces();
        if !self.0.eat("#PCDATA") {
            return self.group(1);
        }
        self.0.spaces();
        if self.any_of(&[")*", ")"]) {
            return Ok(());
        }
        self.literal("|")?;
        self.choices(Self::name)?;
        self.literal("*")
    }

    /// The rest of a choice or sequence of children, after its `(`.
    fn group(&mut self, depth: usize) -> Checked {
        if depth > DEEPEST {
            let message = format!("the DOCTYPE is nested more than {DEEPEST} deep");
            return Err(SyntaxError::new(self.0.next_range(), message, HELP).under(&rules::LIMIT_EXCEEDED));
        }
        let mut separator = None;
        loop {
            self.0.spaces();
            if self.0.eat("(") {
                self.group(depth + 1)?;
            } else {
                self.name()?;
                self.any_of(&["?", "*", "+"]);
            }
            self.0.spaces();
            if self.any_of(&[")?", ")*", ")+", ")"]) {
                return Ok(());
            }
            let next = if self.0.rest().starts_with('|') { "|" } else { "," };
            self.literal(separator.get_or_insert(next))?;
        }
    }

    /// Items with `|` between them, and the closing `)`.
    fn choices(&mut self, item: fn(&mut Self) -> Checked) -> Checked {
        loop {
            self.0.spaces();
            item(self)?;
            self.0.spaces();
            if !self.0.eat("|") {
                return self.literal(")");
            }
        }
    }

    /// The type and default that follow an attribute's name.
    fn attribute(&mut self) -> Checked {
        self.space()?;
        if self.0.eat("NOTATION") {
            self.space()?;
            self.literal("(")?;
            self.choices(Self::name)?;
        } else if !self
            .any_of(&["CDATA", "IDREFS", "IDREF", "ID", "ENTITY", "ENTITIES", "NMTOKENS", "NMTOKEN"])
        {
            self.literal("(")?;
            self.choices(|reader| {
                let found = !reader.0.eat_while(continues_name).is_empty();
                reader.require(found, "a name")
            })?;
        }
        self.space()?;
        if self.any_of(&["#REQUIRED", "#IMPLIED"]) {
            return Ok(());
        }
        if self.0.eat("#FIXED") {
            self.space()?;
        }
        let value = self.0.quoted()?;
        if self.0.text[value.clone()].contains('<') {
            return Err(SyntaxError::new(value, "a value may not hold `<`", "write `&lt;`"));
        }
        check_references(&self.0.text[value.clone()]).map_err(|error| error.shifted(value.start))
    }
}
