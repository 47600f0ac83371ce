//! A puzzle for each day, with the previous day's solution.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::io::Read;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use super::chosen::PuzzleChoice;
use super::ledger::{FeedDay, LARGEST_LEDGER, Ledger};
use super::schedule::{Difficulty, assign, week_of};
use crate::diagnostic::{Action, Code, Diagnostic};
use crate::draw::{self, Format, Picture};
use crate::publish::{FileDiagnostic, Input};
use crate::spp::Puzzle;
use crate::sudoku::{self, Grid, Rating, normal_form};
use crate::support::{json, pipeline};
use crate::words::{count, number};
use crate::{Error, Result};

/// How files become a feed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct FeedOptions {
    /// Which puzzles may be used.
    pub choice: PuzzleChoice,
    /// How many days to fill. By default the feed runs until every puzzle is used.
    pub days: Option<usize>,
    /// The format and size of the pictures.
    pub picture: FeedPictures,
    /// Whether a published day may lose its puzzle, if that is none of these.
    pub replace: bool,
    /// How many threads to work on; 0 leaves it to the library.
    pub threads: usize,
}

/// How a feed's pictures are drawn. What is left open is as in the feed that it continues, or else as for any picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct FeedPictures {
    /// The kind of file. A feed has only one.
    pub format: Option<Format>,
    /// The side of each.
    pub size: Option<draw::Size>,
    /// Pixels to the inch.
    pub dpi: Option<u32>,
}

impl FeedPictures {
    fn or(self, usual: draw::Options) -> draw::Options {
        let (format, size) = (self.format.unwrap_or(usual.format), self.size.unwrap_or(usual.size));
        draw::Options { format, size, dpi: self.dpi.or(usual.dpi), ..usual }
    }
}

/// The days of a feed that are ready to be written.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Feed {
    /// The format of the pictures.
    pub format: Format,
    /// The days from the start on. There is at least one.
    pub days: Vec<FeedDay>,
    /// How many of them were published before, and keep their puzzles.
    pub kept: usize,
    /// How many of them were published before, and have other puzzles now.
    pub replaced: usize,
    /// The day after the last, which has the last solution.
    pub next: NaiveDate,
    /// The numbers of the puzzles that no day has.
    pub left_over: Vec<u64>,
    /// The numbers of those that other days of the feed have already.
    pub used_before: Vec<u64>,
    /// The numbers of those that were left out as repeats.
    pub repeated: Vec<u64>,
    /// How many faulty puzzles were left out.
    pub rejected: u64,
    #[serde(skip)]
    pub(crate) files: Vec<FeedFile>,
    #[serde(skip)]
    ledger: Vec<u8>,
    #[serde(skip)]
    picture: draw::Options,
    #[serde(skip)]
    threads: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FeedFile {
    pub name: String,
    /// Whether an earlier job has drawn the same grid under this name.
    pub is_published: bool,
    picture: Picture,
}

/// Plans a puzzle of `inputs` for each day from `start`, and gives each problem to `report`. `earlier` is the
/// [ledger](Feed::ledger) of the feed that it continues.
///
/// Each week rises from Monday to Sunday. No puzzle appears twice in a feed, even turned or relabelled. A published
/// day whose puzzle is among the inputs stays as it is, so the same job can be done again.
///
/// # Errors
/// Those of [`draw`](super::draw()), an error in `earlier`, `day-taken` for a published day that may not be replaced,
/// and `no-puzzles` if there are too few.
pub fn feed(
    inputs: &[Input],
    start: NaiveDate,
    earlier: Option<&Input>,
    options: &FeedOptions,
    mut report: impl FnMut(FileDiagnostic) -> Result<()>,
) -> Result<Feed> {
    if !(1000..=9000).contains(&start.year()) || options.days == Some(0) {
        return Err(Error::usage("a feed starts in a year from 1000 to 9000, and has at least one day"));
    }
    let (usual, mut days) =
        earlier.map(|input| published(input, options.picture.format)).transpose()?.unwrap_or_default();
    let picture = options.picture.or(usual);
    picture.check()?;
    let format = picture.format;
    let chosen = options.choice.read(inputs, true, &mut report)?;
    let stock = Stock::sort_out(chosen.puzzles, &days, &mut report)?;

    let (dates, free) = stock.dates(start, &days, options)?;
    let replaced = free.iter().filter_map(|date| days.remove(date)).count();
    let assigned = stock.schedule(&free, &days, options.threads, &mut report)?;
    let taken: HashSet<usize> = assigned.values().map(|&(index, _)| index).collect();
    for (date, (index, rating)) in assigned {
        let Puzzle { grid, credits, .. } = stock.fresh[index].1.clone();
        let picture = file_name(date, "puzzle", format);
        days.insert(date, FeedDay { date, puzzle: grid, rating, credits, picture, previous_solution: None });
    }
    for date in days.keys().map(|&date| following(date)).collect::<Vec<_>>() {
        days.entry(date).and_modify(|day| day.previous_solution = Some(solution_name(date, format)));
    }

    let next = following(dates[dates.len() - 1]);
    let in_range: Vec<FeedDay> = days.range(start..next).map(|(_, day)| day.clone()).collect();
    let shown: HashSet<Grid> = in_range.iter().map(|day| normal_form(&day.puzzle)).collect();
    let files = pictures(&days, start, next, &free, format)?;
    let ledger = json::pretty(&Ledger::new(picture, days.into_values().collect()));
    if ledger.len() as u64 > LARGEST_LEDGER {
        return Err(Error::new(
            Code::LimitExceeded,
            "the feed's list of days would pass the limit of 64 MiB",
        ));
    }
    let unused = stock.fresh.iter().enumerate().filter(|(index, _)| !taken.contains(index));
    Ok(Feed {
        format,
        kept: dates.len() - free.len(),
        days: in_range,
        replaced,
        next,
        left_over: unused.map(|(_, (number, _))| *number).collect(),
        used_before: stock.used.iter().filter(|(_, form)| !shown.contains(form)).map(|used| used.0).collect(),
        repeated: stock.repeated,
        rejected: chosen.rejected,
        files,
        ledger,
        picture,
        threads: options.threads,
    })
}

impl Feed {
    /// The file `feed.json`, which lists every day of the feed, earlier ones included.
    pub fn ledger(&self) -> &[u8] {
        &self.ledger
    }

    /// Gives `take` the name and the file of each picture, in order.
    pub fn each_file(&self, take: impl FnMut(&str, Vec<u8>) -> Result<()>) -> Result<()> {
        let pictures = self.files.iter().map(|file| (file.name.as_str(), &file.picture));
        super::render_each(pictures, &self.picture, self.threads, take)
    }
}

type Days = BTreeMap<NaiveDate, FeedDay>;

fn published(input: &Input, format: Option<Format>) -> Result<(draw::Options, Days)> {
    input.read(|source| {
        let mut bytes = Vec::new();
        source.take(LARGEST_LEDGER + 1).read_to_end(&mut bytes)?;
        let Ledger { pictures, size, dpi, days, .. } = Ledger::read(&bytes)?;
        if let Some(format) = format.filter(|&format| format != pictures) {
            let message =
                format!("this feed's pictures are {}, not {}", pictures.extension(), format.extension());
            let help =
                format!("a feed has one format, so start another, or go on in {}", pictures.extension());
            return Err(Error::usage(message).suggesting(Action::ChooseFormat, help));
        }
        let usual = draw::Options { format: pictures, size, dpi, ..draw::Options::default() };
        Ok((usual, days.into_iter().map(|day| (day.date, day)).collect()))
    })
}

/// The puzzles of the inputs, by their numbers.
#[derive(Default)]
struct Stock {
    fresh: Vec<(u64, Puzzle)>,
    /// Those that the feed has already, with their normal forms.
    used: Vec<(u64, Grid)>,
    repeated: Vec<u64>,
}

impl Stock {
    fn sort_out(
        puzzles: Vec<(u64, Puzzle)>,
        days: &Days,
        report: &mut impl FnMut(FileDiagnostic) -> Result<()>,
    ) -> Result<Self> {
        let published: HashSet<Grid> = days.values().map(|day| normal_form(&day.puzzle)).collect();
        let (mut stock, mut seen) = (Self::default(), HashMap::new());
        for (number, puzzle) in puzzles {
            let form = normal_form(&puzzle.grid);
            let &mut (first, grid) = seen.entry(form).or_insert((number, puzzle.grid));
            if first != number {
                let (code, how) = match grid == puzzle.grid {
                    true => (Code::DuplicatePuzzle, "again"),
                    false => (Code::EquivalentPuzzle, "turned, shuffled or relabelled"),
                };
                let message = format!("puzzle {number} is puzzle {first} {how}, and is left out");
                report(Diagnostic::warning(code, message).into())?;
                stock.repeated.push(number);
            } else if published.contains(&form) {
                stock.used.push((number, form));
            } else {
                stock.fresh.push((number, puzzle));
            }
        }
        Ok(stock)
    }

    /// The dates that the job covers, and those of them that need a puzzle.
    fn dates(
        &self,
        start: NaiveDate,
        days: &Days,
        options: &FeedOptions,
    ) -> Result<(Vec<NaiveDate>, Vec<NaiveDate>)> {
        let ours: HashSet<Grid> = self.used.iter().map(|&(_, form)| form).collect();
        let (mut dates, mut free) = (Vec::new(), Vec::new());
        for date in start.iter_days().take(options.days.unwrap_or(usize::MAX)) {
            match days.get(&date) {
                Some(day) if ours.contains(&normal_form(&day.puzzle)) => {}
                _ if free.len() == self.fresh.len() => break,
                Some(_) if !options.replace => return Err(day_taken(date, days)),
                _ => free.push(date),
            }
            dates.push(date);
        }
        let message = match options.days {
            _ if dates.is_empty() => "every one of these puzzles is in the feed already".to_owned(),
            Some(wanted) if dates.len() < wanted => {
                format!(
                    "the puzzles are enough for {}, not for {}",
                    count(dates.len(), "day"),
                    number(wanted as u64)
                )
            }
            _ => return Ok((dates, free)),
        };
        Err(Error::new(Code::NoPuzzles, message).with_help("a feed uses each puzzle once, so give it more"))
    }

    /// For each `free` date, the index of its puzzle among the fresh ones, and its rating.
    fn schedule(
        &self,
        free: &[NaiveDate],
        days: &Days,
        threads: usize,
        report: &mut impl FnMut(FileDiagnostic) -> Result<()>,
    ) -> Result<BTreeMap<NaiveDate, (usize, Rating)>> {
        let mut difficulties = Vec::new();
        let grade =
            |(_, puzzle): &(u64, Puzzle)| Ok(Difficulty::new(puzzle.rating, sudoku::rate(&puzzle.grid)?));
        pipeline::in_order(threads, &self.fresh, grade, |graded: Result<_>| {
            graded.map(|it| difficulties.push(it))
        })?;
        let mondays: BTreeSet<NaiveDate> = free.iter().filter_map(|&date| week_of(date).next()).collect();
        let mut fixed = BTreeMap::new();
        for day in mondays.iter().flat_map(|&monday| week_of(monday)).filter_map(|date| days.get(&date)) {
            fixed.insert(day.date, Difficulty::new(Some(day.rating), sudoku::rate(&day.puzzle)?));
        }

        let assigned = assign(free, &difficulties, &fixed);
        let difficulty =
            |date| fixed.get(&date).or_else(|| assigned.get(&date).map(|&index| &difficulties[index]));
        for monday in mondays {
            if !week_of(monday).filter_map(difficulty).is_sorted_by_key(|difficulty| difficulty.rating) {
                let message =
                    format!("the week of Monday {monday} does not rise: no puzzle fits its published days");
                report(Diagnostic::warning(Code::WeekFalls, message).into())?;
            }
        }
        Ok(assigned.into_iter().map(|(date, index)| (date, (index, difficulties[index].rating))).collect())
    }
}

fn day_taken(date: NaiveDate, days: &Days) -> Error {
    let open = date.iter_days().find(|date| !days.contains_key(date)).unwrap_or(date);
    Error::new(Code::DayTaken, format!("{date} is published already, with a puzzle that is none of these"))
        .suggesting(Action::Replace, format!("start on {open}, which is free, or replace the published days"))
}

/// The puzzles from `start` to before `next`, and the solutions from `start` to `next`.
fn pictures(
    days: &Days,
    start: NaiveDate,
    next: NaiveDate,
    free: &[NaiveDate],
    format: Format,
) -> Result<Vec<FeedFile>> {
    let mut files = Vec::new();
    for (&date, day) in days.range(start.pred_opt().unwrap_or(start)..next) {
        let mut add = |name, title, mut picture: Picture| {
            (picture.title, picture.credits) = (title, day.credits.clone());
            files.push(FeedFile { name, is_published: free.binary_search(&date).is_err(), picture });
        };
        if date >= start {
            add(file_name(date, "puzzle", format), format!("Sudoku of {date}"), Picture::puzzle(&day.puzzle));
        }
        let title = format!("Solution to the Sudoku of {date}");
        add(solution_name(following(date), format), title, Picture::solution(&day.puzzle)?);
    }
    Ok(files)
}

fn following(date: NaiveDate) -> NaiveDate {
    date.succ_opt().unwrap_or(date)
}

/// It bears the `date` on which it is shown, so that a day's files give nothing away.
fn solution_name(date: NaiveDate, format: Format) -> String {
    file_name(date, "previous-solution", format)
}

fn file_name(date: NaiveDate, what: &str, format: Format) -> String {
    format!("{date}-{what}.{}", format.extension())
}
