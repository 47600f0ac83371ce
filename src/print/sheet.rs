//! Pages that hold only drawings.

use std::io::Write;

use super::document::Document;
use super::font::Fonts;
use super::surface::Surface;
use crate::Result;

/// Writes a PDF of `count` pages, each `width` by `height` points.
pub(crate) fn pages(
    width: f32,
    height: f32,
    count: usize,
    out: &mut dyn Write,
    mut draw: impl FnMut(usize, &mut dyn Surface),
) -> Result<()> {
    let fonts = Fonts::load(&[], "en", 'a')?;
    let mut document = Document::start(out, [width, height], &fonts)?;
    for index in 0..count {
        document.add_page(|page| draw(index, page))?;
    }
    document.finish(None)
}
