//! The two embedded fonts and their measures.

use std::collections::BTreeMap;

use pdf_writer::Name;
use ttf_parser::{Face, GlyphId};

use crate::diagnostic::Code;
use crate::{Error, Result};

pub(super) struct Fonts {
    /// Latin, Greek and Cyrillic.
    pub text: Font,
    /// 1 to 9, all of one width.
    pub digits: Font,
}

impl Fonts {
    pub fn load() -> Result<Self> {
        // The six letters mark a font as a subset.
        Ok(Self {
            text: Font::load(b"PARLRT+Vollkorn-Medium", b"T", include_bytes!("../../assets/fonts/text.ttf"))?,
            digits: Font::load(
                b"PARLRD+Manrope-SemiBold",
                b"D",
                include_bytes!("../../assets/fonts/digits.ttf"),
            )?,
        })
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Glyph {
    pub id: u16,
    pub advance: f32,
}

/// A TrueType font. Its measures are in ems.
pub(super) struct Font {
    pub name: Name<'static>,
    /// What a page's content calls it.
    pub key: Name<'static>,
    pub file: &'static [u8],
    pub face: Face<'static>,
    pub glyphs: BTreeMap<char, Glyph>,
}

impl Font {
    fn load(name: &'static [u8], key: &'static [u8], file: &'static [u8]) -> Result<Self> {
        let face = Face::parse(file, 0)
            .map_err(|cause| Error::new(Code::BadFont, format!("a built-in font is damaged: {cause}")))?;
        let glyph = |character| {
            let id = face.glyph_index(character)?;
            let advance = f32::from(face.glyph_hor_advance(id)?) / f32::from(face.units_per_em());
            Some((character, Glyph { id: id.0, advance }))
        };
        let glyphs = (' '..='™').filter_map(glyph).collect();
        Ok(Self { name: Name(name), key: Name(key), file, face, glyphs })
    }

    pub fn ems(&self, units: i16) -> f32 {
        f32::from(units) / f32::from(self.face.units_per_em())
    }

    pub fn has(&self, character: char) -> bool {
        self.glyphs.contains_key(&character)
    }

    pub fn glyph(&self, character: char) -> Glyph {
        self.glyphs.get(&character).copied().unwrap_or_default()
    }

    pub fn cap_height(&self) -> f32 {
        self.face.capital_height().map_or(0.7, |height| self.ems(height))
    }

    /// The glyphs of `text`, each with the kerning that comes before it.
    pub fn shape(&self, text: &str) -> impl Iterator<Item = (f32, Glyph)> {
        let pairs = self.face.tables().kern.and_then(|kern| kern.subtables.into_iter().next());
        let mut previous = GlyphId(0);
        text.chars().map(move |character| {
            let glyph = self.glyph(character);
            let kerning = pairs.as_ref().and_then(|pairs| pairs.glyphs_kerning(previous, GlyphId(glyph.id)));
            previous = GlyphId(glyph.id);
            (self.ems(kerning.unwrap_or(0)), glyph)
        })
    }

    pub fn width(&self, text: &str) -> f32 {
        self.shape(text).map(|(kerning, glyph)| kerning + glyph.advance).sum()
    }
}
