//! The prefixes in scope, reduced to the namespaces that credits use.

use std::collections::HashMap;

use super::{Tag, attribute_value};
use crate::spp::credits::rdf;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::spp) enum Space {
    /// No prefix, and no default namespace that applies.
    None,
    /// `xml:`, `xmlns:` and XML Schema's hints to editors.
    Builtin,
    Rdf,
    Dc,
    Terms,
    Foaf,
    Other,
    Undeclared,
}

impl Space {
    fn named(address: &str) -> Self {
        match address {
            "" => Self::None,
            rdf::RDF => Self::Rdf,
            rdf::DC => Self::Dc,
            "http://purl.org/dc/terms/" => Self::Terms,
            "http://xmlns.com/foaf/0.1/" => Self::Foaf,
            "http://www.w3.org/2001/XMLSchema-instance" => Self::Builtin,
            _ => Self::Other,
        }
    }
}

#[derive(Default)]
pub(in crate::spp) struct Namespaces {
    /// For each prefix, its meanings from the outermost in. The default namespace has the empty prefix.
    bound: HashMap<String, Vec<Space>>,
    /// Each declaration in scope, with the depth of its element.
    declared: Vec<(usize, String)>,
    depth: usize,
}

impl Namespaces {
    pub fn enter(&mut self, text: &str, tag: &Tag) {
        self.depth += 1;
        for attribute in &tag.attributes {
            let name = &text[attribute.name.clone()];
            let Some(prefix) = name.strip_prefix("xmlns:").or((name == "xmlns").then_some("")) else {
                continue;
            };
            let space = Space::named(&attribute_value(&text[attribute.value.clone()]));
            self.bound.entry(prefix.to_owned()).or_default().push(space);
            self.declared.push((self.depth, prefix.to_owned()));
        }
    }

    pub fn leave(&mut self) {
        while let Some((_, prefix)) = self.declared.pop_if(|(depth, _)| *depth == self.depth) {
            if self
                .bound
                .get_mut(&prefix)
                .is_some_and(|meanings| meanings.pop().is_some() && meanings.is_empty())
            {
                self.bound.remove(&prefix);
            }
        }
        self.depth -= 1;
    }

    pub fn of_prefix(&self, prefix: &str) -> Space {
        let fallback = match prefix {
            "" => Space::None,
            "xml" | "xmlns" => Space::Builtin,
            _ => Space::Undeclared,
        };
        self.bound.get(prefix).and_then(|meanings| meanings.last().copied()).unwrap_or(fallback)
    }

    /// An element's namespace and local name.
    pub fn element<'a>(&self, name: &'a str) -> (Space, &'a str) {
        let (prefix, local) = name.split_once(':').unwrap_or(("", name));
        (self.of_prefix(prefix), local)
    }

    /// An attribute's namespace and local name. The default namespace does not apply to it.
    pub fn attribute<'a>(&self, name: &'a str) -> (Space, &'a str) {
        if name.contains(':') { self.element(name) } else { (Space::None, name) }
    }
}
