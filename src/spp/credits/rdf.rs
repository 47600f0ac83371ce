//! Credits as RDF/XML.

use quick_xml::escape::partial_escape;

use super::{Credits, Property};
use crate::diagnostic::Code;
use crate::spp::layout::Layout;
use crate::support::typed::with_lf;
use crate::{Error, Result};

pub(in crate::spp) const RDF: &str = "http://www.w3.org/1999/02/22-rdf-syntax-ns#";
pub(in crate::spp) const DC: &str = "http://purl.org/dc/elements/1.1/";

/// Escaping makes a value at most five times as long, which keeps it within the reader's limit.
const LONGEST_VALUE: usize = 200_000;

/// The declarations that make our two prefixes mean what they should.
pub(in crate::spp) fn namespaces() -> String {
    format!(r#" xmlns:rdf="{RDF}" xmlns:dc="{DC}""#)
}

/// A whole `rdf:Description`. `about` is empty for the pack, and `#` with an id for a puzzle.
pub(in crate::spp) fn describe<W: std::io::Write>(
    layout: &mut Layout<W>,
    about: &str,
    declarations: &str,
    credits: &Credits,
) -> Result<()> {
    layout.open("rdf:Description", &format!(r#"{declarations} rdf:about="{about}""#))?;
    for (property, value) in credits.iter() {
        layout.line(&element(property, "", value)?)?;
    }
    Ok(layout.close("rdf:Description")?)
}

/// The same description for each of the puzzles whose ids are `p` and one of the `numbers`. It is spelled only once.
pub(in crate::spp) fn describe_each<W: std::io::Write>(
    layout: &mut Layout<W>,
    numbers: std::ops::Range<u64>,
    credits: &Credits,
) -> Result<()> {
    let mut model = Layout::fragment(Vec::new(), 2);
    describe(&mut model, "#p", "", credits)?;
    let model = String::from_utf8_lossy(&model.out);
    let (start, rest) = model.split_once("#p").unwrap_or_default();
    Ok(numbers.into_iter().try_for_each(|number| write!(layout.out, "{start}#p{number}{rest}"))?)
}

pub(in crate::spp) fn element(property: Property, declarations: &str, value: &str) -> Result<String> {
    Ok(format!("<dc:{property}{declarations}>{}</dc:{property}>", partial_escape(storable(property, value)?)))
}

/// `value` with LF line ends, and a replacement character for each one that XML cannot hold.
pub(super) fn storable(property: Property, value: &str) -> Result<String> {
    if value.len() > LONGEST_VALUE {
        return Err(Error::new(
            Code::LimitExceeded,
            format!("the {property} is longer than the limit of 200,000 bytes"),
        ));
    }
    let forbidden = |c: char| (c < ' ' && c != '\n' && c != '\t') || c == '\u{FFFE}' || c == '\u{FFFF}';
    Ok(with_lf(value).replace(forbidden, "\u{FFFD}"))
}
