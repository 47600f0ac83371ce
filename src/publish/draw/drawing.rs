//! The pictures of chosen puzzles.

use std::io::Write;

use serde::{Deserialize, Serialize};

use super::chosen::{MOST, PuzzleChoice, too_many};
use crate::diagnostic::{Action, Code};
use crate::draw::{self, Format, Picture};
use crate::publish::{FileDiagnostic, Input};
use crate::spp::{Credits, Property, Puzzle};
use crate::sudoku::{Grid, Rating, Technique};
use crate::support::pipeline;
use crate::words::count;
use crate::{Error, Result};

/// What is drawn of each puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Subject {
    /// Its clues.
    #[default]
    Puzzle,
    /// Its clues, even if they have no solution or several.
    UncheckedPuzzle,
    /// Its solution.
    Solution,
    /// The step with this number, from 1.
    Step(usize),
    /// The first of its hardest steps.
    HardestStep,
    /// Each step, in a picture of its own.
    AllSteps,
}

/// How files become pictures.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct DrawOptions {
    /// Which puzzles are drawn.
    pub choice: PuzzleChoice,
    /// What is drawn of each.
    pub subject: Subject,
    /// The format and size.
    pub picture: draw::Options,
    /// How many threads to work on; 0 leaves it to the library.
    pub threads: usize,
}

/// Pictures that are ready to be written.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Drawing {
    /// Their format.
    pub format: Format,
    /// In the order of their puzzles. There is at least one.
    pub pictures: Vec<Drawn>,
    /// How many faulty puzzles were left out.
    pub rejected: u64,
    #[serde(skip)]
    options: draw::Options,
    #[serde(skip)]
    threads: usize,
}

/// One picture of a [`Drawing`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Drawn {
    /// A name for its file, such as `puzzle-007.svg`; or its path, once it is on the disk.
    pub path: String,
    /// The number of its puzzle.
    pub number: u64,
    /// The clues.
    pub puzzle: Grid,
    /// The rating that the file gives the puzzle.
    pub rating: Option<Rating>,
    /// All the credits that cover the puzzle.
    pub credits: Credits,
    /// The number of the step that it shows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<usize>,
    /// That step's technique.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub technique: Option<Technique>,
    /// That step's sentence, for a caption.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// The part of its name that tells it from the others, such as `007-step-012`.
    #[serde(skip)]
    pub(crate) label: String,
    #[serde(skip)]
    picture: Picture,
}

/// Finds what to draw in `inputs`, and gives each problem to `report`.
///
/// ```
/// use parlour::publish::{self, DrawOptions, Input, Subject};
///
/// let list = "7.9....4.......813...516.......7.291...321...421.5.......295...162.......3....4.8";
/// let mut options = DrawOptions::default();
/// options.subject = Subject::Step(1);
/// let drawing = publish::draw(&[Input::bytes("mine.txt", list)], &options, |_problem| Ok(()))?;
/// assert_eq!(drawing.pictures[0].path, "puzzle-001-step-001.svg");
/// let mut svg = Vec::new();
/// drawing.write(&mut svg)?;
/// # Ok::<(), parlour::Error>(())
/// ```
///
/// # Errors
/// Those of [`draw::Options::check`], `no-such-puzzle`, `no-such-step`, `invalid-puzzles` if a chosen one is faulty
/// and may not be skipped, and `limit-exceeded` for more than 10,000 pictures.
pub fn draw(
    inputs: &[Input],
    options: &DrawOptions,
    mut report: impl FnMut(FileDiagnostic) -> Result<()>,
) -> Result<Drawing> {
    let DrawOptions { subject, picture, threads, .. } = *options;
    picture.check()?;
    let chosen = options.choice.read(inputs, subject != Subject::UncheckedPuzzle, &mut report)?;
    let (width, mut pictures) = (chosen.total.to_string().len().max(3), Vec::new());
    let plan = |(number, puzzle): (u64, Puzzle)| -> Result<Vec<Drawn>> {
        let planned = subject.pictures(&puzzle.grid, number)?.into_iter();
        Ok(planned.map(|(step, drawn)| Drawn::new(number, &puzzle, step, drawn, width, options)).collect())
    };
    pipeline::in_order(threads, chosen.puzzles, plan, |planned| {
        pictures.extend(planned?);
        if pictures.len() > MOST { Err(too_many("pictures")) } else { Ok(()) }
    })?;
    Ok(Drawing { format: picture.format, pictures, rejected: chosen.rejected, options: picture, threads })
}

impl Subject {
    /// Its pictures of the puzzle with this `number`, each with the number of its step.
    fn pictures(self, grid: &Grid, number: u64) -> Result<Vec<(Option<usize>, Picture)>> {
        let steps = match self {
            Self::Puzzle | Self::UncheckedPuzzle => return Ok(vec![(None, Picture::puzzle(grid))]),
            Self::Solution => return Ok(vec![(None, Picture::solution(grid)?)]),
            _ => Picture::steps(grid)?,
        };
        let ladder = |picture: &Picture| picture.step().map_or(0.0, |step| step.ladder);
        let wanted = match self {
            Self::Step(step) if !(1..=steps.len()).contains(&step) => {
                let message =
                    format!("puzzle {number} has {}, so there is no step {step}", count(steps.len(), "step"));
                return Err(Error::new(Code::NoSuchStep, message));
            }
            Self::Step(step) => Some(step),
            Self::HardestStep => {
                let hardest = steps.iter().map(ladder).fold(0.0, f64::max);
                steps.iter().position(|picture| ladder(picture) == hardest).map(|index| index + 1)
            }
            _ => None,
        };
        Ok((1..).map(Some).zip(steps).filter(|(step, _)| wanted.is_none() || *step == wanted).collect())
    }
}

impl Drawn {
    /// Its `number` is written with `width` digits, so that the files sort in order.
    fn new(
        number: u64,
        puzzle: &Puzzle,
        step: Option<usize>,
        mut picture: Picture,
        width: usize,
        options: &DrawOptions,
    ) -> Self {
        let noun = if options.subject == Subject::Solution { "solution" } else { "puzzle" };
        let (technique, text) = picture.step().map(|step| (step.technique, step.text.clone())).unzip();
        let (mut label, mut title) = (format!("{number:0width$}"), format!("Sudoku {noun} {number}"));
        if let Some(name) = puzzle.credits.first(Property::Title) {
            title += &format!(" ({name})");
        }
        if let Some((step, technique)) = step.zip(technique) {
            label += &format!("-step-{step:03}");
            title += &format!(", step {step}: {technique}");
        }
        let Puzzle { grid, rating, credits } = puzzle.clone();
        (picture.title, picture.credits) = (title, credits.clone());
        let path = format!("{noun}-{label}.{}", options.picture.format.extension());
        Self { path, number, puzzle: grid, rating, credits, step, technique, text, label, picture }
    }
}

impl Drawing {
    /// Whether one file can hold it all: it is one picture, or a PDF.
    pub fn fits_one_file(&self) -> bool {
        self.pictures.len() == 1 || self.format == Format::Pdf
    }

    /// Writes it as one file.
    ///
    /// # Errors
    /// `too-many-puzzles` unless it [fits one file](Self::fits_one_file).
    pub fn write(&self, mut out: impl Write) -> Result<()> {
        let pictures: Vec<&Picture> = self.pictures.iter().map(|drawn| &drawn.picture).collect();
        match pictures[..] {
            _ if self.format == Format::Pdf => draw::write_pages(&pictures, &self.options, &mut out),
            [only] => Ok(out.write_all(&only.render(&self.options)?)?),
            _ => {
                let message =
                    format!("these are {}, and only a PDF holds several", count(pictures.len(), "picture"));
                Err(Error::new(Code::TooManyPuzzles, message)
                    .suggesting(Action::WriteFolder, "write a file for each"))
            }
        }
    }

    /// Gives `take` each picture with a file of its own, in order.
    pub fn each_file(&self, take: impl FnMut(&Drawn, Vec<u8>) -> Result<()>) -> Result<()> {
        let pictures = self.pictures.iter().map(|drawn| (drawn, &drawn.picture));
        super::render_each(pictures, &self.options, self.threads, take)
    }
}
