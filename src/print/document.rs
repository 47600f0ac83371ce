//! A PDF file of pages of one size.

use std::io::Write;

use pdf_writer::types::PageMode;
use pdf_writer::writers::{Catalog, DocumentInfo};
use pdf_writer::{Name, Rect, Ref, TextStr};

use super::canvas::{Canvas, rounded};
use super::embed::Subset;
use super::font::Fonts;
use super::objects::Objects;
use crate::Result;

/// Viewers search the page tree from its root, so a long document gets branches.
const PAGES_PER_BRANCH: usize = 256;

/// What helps a reader on a screen. A file for a press has none of it.
pub(super) struct Metadata<'a> {
    pub title: &'a str,
    pub author: String,
    pub language: &'a str,
    /// At least one, each with its page number.
    pub bookmarks: Vec<(String, usize)>,
}

pub(super) struct Document<'a> {
    objects: Objects<'a>,
    fonts: &'a Fonts<'a>,
    /// One for each face.
    subsets: Vec<Subset>,
    size: [f32; 2],
    branches: Vec<Ref>,
    pages: Vec<Ref>,
}

impl<'a> Document<'a> {
    pub fn start(out: &'a mut dyn Write, size: [f32; 2], fonts: &'a Fonts<'a>) -> Result<Self> {
        let (objects, subsets) = (Objects::start(out)?, (0..fonts.faces.len()).map(Subset::new).collect());
        Ok(Self { objects, fonts, subsets, size: size.map(rounded), branches: Vec::new(), pages: Vec::new() })
    }

    pub fn add_page(&mut self, draw: impl FnOnce(&mut Canvas)) -> Result<()> {
        let [width, height] = self.size;
        let mut canvas = Canvas::new(self.size, self.fonts, &mut self.subsets);
        draw(&mut canvas);
        let content = self.objects.add_stream(&canvas.finish())?;
        if self.pages.len().is_multiple_of(PAGES_PER_BRANCH) {
            self.branches.push(self.objects.reserve());
        }
        let branch = self.branches[self.pages.len() / PAGES_PER_BRANCH];
        self.pages.push(self.objects.add(|chunk, id| {
            chunk.page(id).parent(branch).media_box(Rect::new(0.0, 0.0, width, height)).contents(content);
        })?);
        Ok(())
    }

    pub fn finish(mut self, metadata: Option<&Metadata>) -> Result<()> {
        let root = self.add_page_tree()?;
        let bookmarks = metadata.map(|metadata| self.add_bookmarks(&metadata.bookmarks)).transpose()?;
        let catalog = self.objects.add(|chunk, id| {
            let mut catalog = chunk.indirect(id).start::<Catalog>();
            catalog.pages(root);
            if let Some((metadata, bookmarks)) = metadata.zip(bookmarks) {
                catalog.outlines(bookmarks).page_mode(PageMode::UseOutlines).lang(clipped(metadata.language));
                catalog.viewer_preferences().pair(Name(b"DisplayDocTitle"), true);
            }
        })?;
        let info = metadata.map(|metadata| {
            self.objects.add(|chunk, id| {
                let mut info = chunk.indirect(id).start::<DocumentInfo>();
                info.title(clipped(metadata.title)).producer(TextStr("parlour"));
                if !metadata.author.is_empty() {
                    info.author(clipped(&metadata.author));
                }
            })
        });
        self.objects.finish(catalog, info.transpose()?)
    }

    fn add_page_tree(&mut self) -> Result<Ref> {
        let mut fonts = Vec::new();
        for (subset, face) in
            self.subsets.iter().zip(&self.fonts.faces).filter(|(subset, _)| !subset.is_empty())
        {
            fonts.push((Name(subset.key.as_bytes()), subset.embed(face, &mut self.objects)?));
        }
        let root = self.objects.add(|chunk, id| {
            let mut root = chunk.pages(id);
            root.kids(self.branches.iter().copied()).count(self.pages.len() as i32);
            root.resources().fonts().pairs(fonts);
        })?;
        for (&branch, pages) in self.branches.iter().zip(self.pages.chunks(PAGES_PER_BRANCH)) {
            self.objects.put(branch, |chunk| {
                chunk.pages(branch).parent(root).kids(pages.iter().copied()).count(pages.len() as i32);
            })?;
        }
        Ok(root)
    }

    fn add_bookmarks(&mut self, marks: &[(String, usize)]) -> Result<Ref> {
        let ids: Vec<Ref> = marks.iter().map(|_| self.objects.reserve()).collect();
        let outline = self.objects.add(|chunk, id| {
            chunk.outline(id).first(ids[0]).last(ids[ids.len() - 1]).count(ids.len() as i32);
        })?;
        for (index, (title, page)) in marks.iter().enumerate() {
            let page = self.pages[page - 1];
            self.objects.put(ids[index], |chunk| {
                let mut item = chunk.outline_item(ids[index]);
                item.title(clipped(title)).parent(outline).dest().page(page).fit();
                if let Some(&previous) = ids[..index].last() {
                    item.prev(previous);
                }
                if let Some(&next) = ids.get(index + 1) {
                    item.next(next);
                }
            })?;
        }
        Ok(outline)
    }
}

/// Some viewers refuse very long strings.
fn clipped(text: &str) -> TextStr<'_> {
    TextStr(text.char_indices().nth(1000).map_or(text, |(end, _)| &text[..end]))
}
