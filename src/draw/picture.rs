//! What a picture shows, in lines and in words.

use std::io::Write;

use super::implications::candidate;
use super::metadata::Metadata;
use super::options::{Format, Frame, Options};
use super::position::Position;
use super::shapes::Shapes;
use super::{png, step, svg};
use crate::Result;
use crate::print::diagram::{Diagram, Style};
use crate::print::sheet;
use crate::print::surface::Surface;
use crate::spp::check::only_solution;
use crate::spp::{Credits, Property};
use crate::sudoku::{self, Cell, Grid, Solver, Step};
use crate::words::list;

/// A grid to draw.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// What a screen reader calls it. It is stored in SVG and PNG, and is not drawn.
    pub title: String,
    /// The puzzle's credits. Its creators and rights are stored as the title is.
    pub credits: Credits,
    puzzle: Grid,
    content: Content,
}

#[derive(Clone, Debug, PartialEq)]
enum Content {
    Puzzle,
    Solution(Grid),
    /// With the position before it.
    Step(Box<(Position, Step)>),
}

impl Picture {
    /// The clues alone. They are not checked.
    pub fn puzzle(puzzle: &Grid) -> Self {
        Self::new("Sudoku puzzle".to_owned(), puzzle, Content::Puzzle)
    }

    /// The solution, with the clues shaded.
    ///
    /// # Errors
    /// `clue-clash`, `no-solution` or `multiple-solutions`.
    pub fn solution(puzzle: &Grid) -> Result<Self> {
        let solution = only_solution(&Solver::new(), puzzle, 1)?;
        Ok(Self::new("Sudoku solution".to_owned(), puzzle, Content::Solution(solution)))
    }

    /// A picture for each of the puzzle's [steps](sudoku::steps), with the candidates as they stand before it.
    ///
    /// # Errors
    /// `clue-clash`, `no-solution` or `multiple-solutions`.
    pub fn steps(puzzle: &Grid) -> Result<Vec<Self>> {
        let mut positions = vec![Position::new(puzzle)];
        let picture = |(number, step): (usize, Step)| {
            let mut now = positions[positions.len() - 1].clone();
            // Steps that were found together may rest on candidates that one of them has removed.
            let has_all = |position: &&Position| {
                step.chains.iter().flatten().all(|&link| position.has(candidate(link)))
            };
            let before = positions.iter().rfind(has_all).unwrap_or(&now).clone();
            now.take(&step);
            positions.push(now);
            let title = format!("Sudoku step {number}: {}", step.technique);
            Self::new(title, puzzle, Content::Step(Box::new((before, step))))
        };
        Ok((1..).zip(sudoku::steps(puzzle)?).map(picture).collect())
    }

    fn new(title: String, puzzle: &Grid, content: Content) -> Self {
        Self { title, credits: Credits::default(), puzzle: *puzzle, content }
    }

    /// The step that it shows, if it shows one.
    pub fn step(&self) -> Option<&Step> {
        match &self.content {
            Content::Step(parts) => Some(&parts.1),
            _ => None,
        }
    }

    /// The whole file. The same picture and options give the same bytes.
    ///
    /// # Errors
    /// Those of [`Options::check`].
    pub fn render(&self, options: &Options) -> Result<Vec<u8>> {
        let frame = options.frame()?;
        let shapes = || Shapes::record(|surface| self.draw(surface, frame, options.grey));
        match options.format {
            Format::Svg => Ok(svg::render(self.metadata(), &shapes()?, frame, options.size).into_bytes()),
            Format::Png => png::render(self.metadata(), &shapes()?, frame),
            Format::Pdf => {
                let mut pdf = Vec::new();
                write_pages(&[self], options, &mut pdf).map(|()| pdf)
            }
        }
    }

    fn draw(&self, surface: &mut dyn Surface, Frame { side, in_pixels, .. }: Frame, grey: bool) {
        let least_line = (side / 480.0).max(if in_pixels { 1.0 } else { 0.35 });
        let style = Style { least_line, in_pixels, ..Style::default() };
        match &self.content {
            Content::Puzzle => Diagram::new(0.0, 0.0, side, style).puzzle(surface, &self.puzzle),
            Content::Solution(solution) => {
                Diagram::new(0.0, 0.0, side, style).solution(surface, &self.puzzle, solution)
            }
            Content::Step(parts) => step::draw(surface, side, style, grey, &self.puzzle, &parts.0, &parts.1),
        }
    }

    fn description(&self) -> String {
        let (grid, step) = match &self.content {
            Content::Puzzle => (&self.puzzle, None),
            Content::Solution(solution) => (solution, None),
            Content::Step(parts) => (&parts.0.digits, Some(parts.1.text.clone())),
        };
        let word = |cell| grid.get(cell).map_or("blank".to_owned(), |digit| digit.to_string());
        let words: Vec<String> = Cell::all().map(word).collect();
        let rows =
            (1..).zip(words.chunks(9)).map(|(number, row)| format!("Row {number}: {}.", row.join(", ")));
        step.into_iter().chain(rows).collect::<Vec<_>>().join(" ")
    }

    fn metadata(&self) -> Metadata {
        let credit = |property| Some(list(self.credits.get(property), "and")).filter(|text| !text.is_empty());
        let (creators, rights) = (credit(Property::Creator), credit(Property::Rights));
        Metadata { title: self.title.clone(), description: self.description(), creators, rights }
    }
}

/// Writes a PDF with a page for each of `pictures`.
pub(crate) fn write_pages(pictures: &[&Picture], options: &Options, out: &mut dyn Write) -> Result<()> {
    let frame = options.frame()?;
    sheet::pages(frame.side, frame.side, pictures.len(), out, |index, page| {
        pictures[index].draw(page, frame, options.grey);
    })
}
