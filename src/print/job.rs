//! The two jobs: a booklet, and a book with its cover.

use std::io::Write;

use serde::Serialize;

use super::document::{Document, Metadata};
use super::edition::{self, Edition, numbers};
use super::grids::GridPage;
use super::layout::Layout;
use super::options::Options;
use super::paper::INCH;
use super::phrase::Phrase;
use super::plan::{Page, Plan};
use super::service::{BLEED, BookOptions, Service};
use super::wraparound::Wraparound;
use super::{cover, flow, titles};
use crate::diagnostic::{Action, Diagnostic};
use crate::spp::{Pack, Property};
use crate::{Error, Result};

/// What a booklet or a book came to.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Printed {
    /// How many puzzles it holds.
    pub puzzles: usize,
    /// How many pages it has. A booklet's cover counts, and a book's does not.
    pub pages: usize,
    /// How many puzzles share a page.
    pub per_page: usize,
    /// The tag of the language of its headings and rules.
    pub language: String,
    /// A book's measures.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub book: Option<Binding>,
    /// Where it is not as was asked: `text-shortened`, `unknown-language` and `no-level`.
    pub warnings: Vec<Diagnostic>,
}

/// The measures of a book, in inches.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Binding {
    /// Whose rules it meets.
    pub service: Service,
    /// The width and height of a page.
    pub trim: [f64; 2],
    /// The margin next to the spine.
    pub inside_margin: f64,
    /// The width of the spine, unless only the printer knows it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spine: Option<f64>,
    /// The width and height of the cover with its bleed, if one was written.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cover: Option<[f64; 2]>,
    /// Whether that cover has the title on its spine.
    pub spine_text: bool,
}

/// Writes `pack` to `out` as a PDF for a desk printer, a page at a time. The same input gives the same bytes.
///
/// # Errors
/// Before anything is written: `no-puzzles`; `clue-clash`, `no-solution` or `multiple-solutions` for the first
/// such puzzle; `unprintable-character`; `page-too-small`.
pub fn booklet(pack: &Pack, options: &Options, mut out: impl Write) -> Result<Printed> {
    let (edition, layout) = prepare(pack, options, false)?;
    let plan = Plan::booklet(&edition, &layout, options)?;
    let metadata = Metadata {
        title: edition.title,
        author: edition.names(Property::Creator),
        language: layout.language.tag(),
        bookmarks: bookmarks(&edition, &layout, &plan),
    };
    write_pages(&edition, &layout, &plan, &mut out)?.finish(Some(&metadata))?;
    Ok(report(&edition, &layout, &plan, None))
}

/// Writes the interior of a paperback, and its cover if a writer is given. The puzzles are sorted by level.
///
/// # Errors
/// Before anything is written: those of [`booklet`]; `trim-size` or `page-count` for a book that the service would
/// refuse; `usage` for a cover whose spine only the printer knows.
pub fn book(
    pack: &Pack,
    options: &Options,
    book: &BookOptions,
    mut interior: impl Write,
    cover: Option<&mut dyn Write>,
) -> Result<Printed> {
    if !options.cover {
        return Err(Error::usage("a book cannot do without its title page, copyright and contents"));
    }
    let service = book.service;
    book.check_paper(options.paper)?;
    let (mut edition, mut layout) = prepare(pack, options, true)?;
    edition.sort_by_level();
    // A thicker book needs a wider margin, which may make it thicker still.
    let mut margin = service.inside_margin(0);
    let plan = loop {
        layout.inside_margin = margin as f32 * INCH;
        let plan = Plan::book(&edition, &layout, options, service == Service::Ingram)?;
        match service.inside_margin(plan.pages.len()) {
            wider if wider > margin => margin = wider,
            _ => break plan,
        }
    };
    let pages = plan.pages.len();
    book.check_pages(options.paper, pages, plan.puzzles.per_page(), plan.puzzles.is_full(&layout))?;
    let spine = book.spine(pages)?;
    if cover.is_some() && spine.is_none() {
        let help = format!("get it from the printer's cover template for {pages} pages, and give it");
        let message = format!("the width of the spine is not known for {}", service.name());
        return Err(Error::usage(message).suggesting(Action::ChooseSpine, help));
    }

    write_pages(&edition, &layout, &plan, &mut interior)?.finish(None)?;
    let (trim, short) = (options.paper.inches(), |inches: f64| (inches * 1e4).round() / 1e4);
    let mut binding = Binding {
        service,
        trim: trim.map(short),
        inside_margin: short(f64::from(layout.frame(1).left / INCH)),
        spine: spine.map(short),
        cover: None,
        spine_text: false,
    };
    if let Some((out, spine)) = cover.zip(spine) {
        let sheet = Wraparound::new(&edition, &layout, service, spine, pages);
        let mut document = Document::start(out, sheet.size(), &layout.setter.fonts)?;
        document.add_page(|page| sheet.draw(page))?;
        document.finish(None)?;
        binding.cover = Some([2.0 * trim[0] + spine, trim[1]].map(|side| short(side + 2.0 * BLEED)));
        binding.spine_text = sheet.has_spine_text();
    }
    Ok(report(&edition, &layout, &plan, Some(binding)))
}

fn prepare<'a>(pack: &'a Pack, options: &'a Options, is_book: bool) -> Result<(Edition<'a>, Layout<'a>)> {
    let (language, warning) = edition::language(pack, options);
    let (mut edition, layout) =
        (Edition::new(pack, options, language)?, Layout::new(options, language, is_book)?);
    edition.check_text(&layout.setter.fonts, options.cover)?;
    edition.warnings.extend(warning);
    Ok((edition, layout))
}

fn write_pages<'a>(
    edition: &Edition,
    layout: &'a Layout,
    plan: &Plan,
    out: &'a mut dyn Write,
) -> Result<Document<'a>> {
    let mut document = Document::start(out, [layout.width, layout.height], &layout.setter.fonts)?;
    for (number, content) in (1..).zip(&plan.pages) {
        let grids = GridPage { edition, layout, plan, number };
        document.add_page(|page| {
            page.frame = layout.frame(number);
            match content {
                Page::Blank => {}
                Page::Cover => cover::draw(page, edition, layout),
                Page::Title => titles::title_page(page, edition, layout),
                Page::Copyright(rows) => flow::draw(page, layout, rows, &plan.starts),
                Page::Text(rows) => {
                    flow::draw(page, layout, rows, &plan.starts);
                    grids.page_number(page);
                }
                Page::Opening(index) => titles::opening(page, edition, layout, plan.sections.get(*index)),
                Page::Puzzles(shown) => grids.puzzles(page, shown),
                Page::Solutions(shown) => grids.solutions(page, shown),
            }
        })?;
    }
    Ok(document)
}

fn bookmarks(edition: &Edition, layout: &Layout, plan: &Plan) -> Vec<(String, usize)> {
    let word = |phrase| layout.language.word(phrase).to_owned();
    let front = [(word(Phrase::Cover), 1), (word(Phrase::Contents), 2)];
    let front = front.into_iter().filter(|_| matches!(plan.pages[0], Page::Cover));
    let sections = plan.sections.iter();
    let names =
        sections.map(|section| format!("{} ({})", edition.section_name(section), numbers(&section.puzzles)));
    front.chain(names.chain([word(Phrase::Solutions)]).zip(plan.starts.iter().copied())).collect()
}

fn report(edition: &Edition, layout: &Layout, plan: &Plan, book: Option<Binding>) -> Printed {
    Printed {
        puzzles: edition.entries.len(),
        pages: plan.pages.len(),
        per_page: plan.puzzles.per_page(),
        language: layout.language.tag().to_owned(),
        book,
        warnings: edition.warnings.iter().cloned().chain(layout.setter.warning()).collect(),
    }
}
