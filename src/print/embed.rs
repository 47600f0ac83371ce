//! The glyphs that a PDF uses, as embedded fonts whose text can be copied.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Rect, Ref, Str};
use sha2::{Digest, Sha256};
use subsetter::GlyphRemapper;
use ttf_parser::{RawFace, Tag, name_id};

use super::font::Face;
use super::objects::Objects;
use crate::Result;

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// What the pages so far have used of one face.
pub(super) struct Subset {
    /// What a page's content calls it.
    pub key: String,
    glyphs: GlyphRemapper,
    /// By code.
    texts: BTreeMap<u16, String>,
}

impl Subset {
    pub fn new(face: usize) -> Self {
        Self { key: format!("F{face}"), glyphs: GlyphRemapper::new(), texts: BTreeMap::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.texts.is_empty()
    }

    /// The code of `glyph`, and whether a viewer will copy it as `text`. It will copy what the glyph first stood for.
    pub fn code(&mut self, glyph: u16, text: &str) -> (u16, bool) {
        let code = self.glyphs.remap(glyph);
        let known = self.texts.entry(code).or_default();
        // Viewers limit the text of one glyph.
        if known.is_empty() && text.len() <= 24 {
            known.push_str(text);
        }
        (code, known == text)
    }

    pub fn embed(&self, face: &Face, objects: &mut Objects) -> Result<Ref> {
        let file = face.subset(&self.glyphs)?;
        let name = subset_name(face, &file);
        let name = Name(name.as_bytes());
        let cff = RawFace::parse(&file, 0).ok().and_then(|raw| raw.table(Tag::from_bytes(b"CFF ")));
        let deflated = objects.deflated(cff.unwrap_or(&file))?;
        let program = objects.add(|chunk, id| {
            let mut stream = chunk.stream(id, &deflated);
            stream.filter(Filter::FlateDecode);
            match cff {
                Some(_) => stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C")),
                None => stream.pair(Name(b"Length1"), file.len() as i32),
            };
        })?;
        let descriptor = objects.add(|chunk, id| {
            let scaled = |units: i16| (1000.0 * face.ems(units)).round();
            let bounds = face.shaper.global_bounding_box();
            let [left, bottom, right, top] =
                [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(scaled);
            let mut descriptor = chunk.font_descriptor(id);
            descriptor.name(name).flags(FontFlags::SYMBOLIC).bbox(Rect::new(left, bottom, right, top));
            descriptor.ascent(scaled(face.shaper.ascender())).descent(scaled(face.shaper.descender()));
            descriptor.italic_angle(0.0).cap_height(1000.0 * face.cap_height()).stem_v(95.0);
            match cff {
                Some(_) => descriptor.font_file3(program),
                None => descriptor.font_file2(program),
            };
        })?;

        let mut texts = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (&code, text) in self.texts.iter().filter(|(_, text)| !text.is_empty()) {
            texts.pair_with_multiple(code, text.chars());
        }
        let texts = objects.add_stream(&texts.finish())?;
        let glyphs = objects.add(|chunk, id| {
            let mut font = chunk.cid_font(id);
            font.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
            match cff {
                Some(_) => font.subtype(CidFontType::Type0),
                None => font.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity")),
            };
            let width = |glyph| (10_000.0 * face.advance(glyph)).round() / 10.0;
            font.widths().consecutive(0, self.glyphs.remapped_gids().map(width));
        })?;
        objects.add(|chunk, id| {
            let mut composite = chunk.type0_font(id);
            composite.base_font(name).encoding_predefined(Name(b"Identity-H"));
            composite.descendant_font(glyphs).to_unicode(texts);
        })
    }
}

/// Six letters tell a subset from others of its font, which matters when a printer merges files.
fn subset_name(face: &Face, file: &[u8]) -> String {
    let tag: String = Sha256::digest(file)[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect();
    let names = face.shaper.names().into_iter().filter(|name| name.name_id == name_id::POST_SCRIPT_NAME);
    let name = names.filter_map(|name| name.to_string()).next().unwrap_or_else(|| "Font".to_owned());
    format!("{tag}+{}", name.chars().filter(char::is_ascii_graphic).take(63).collect::<String>())
}
