//! `spp draw`.

use std::path::{Path, PathBuf};

use chrono::NaiveDate;
use parlour::draw::{Format, Options, Size};
use parlour::publish::{
    self, DrawOptions, Drawing, Feed, FeedOptions, FeedPictures, PuzzleChoice, Subject, Wanted,
};
use parlour::scores::Date;
use parlour::spp::PuzzleList;
use parlour::store::{self, Inputs, Overwrite};
use parlour::words::{count, list, number, shell_word};
use parlour::{Error, Result};

use crate::common::choice::one_of;
use crate::common::console::{Console, Status};
use crate::common::files::{self, Output};
use crate::flags::{Source, Threads};
use crate::reporter::{Reporter, show_progress};

/// Draw puzzles, solutions or steps as SVG, PNG or PDF, or write a daily feed
///
/// Several pictures become the pages of a PDF, numbered files, or the files of a folder. With --start the folder is a
/// feed: a puzzle for each day with the previous day's solution, rising from Monday to Sunday.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  spp draw Acme-Easy.spp --puzzles 3 -o puzzle.png --size 800px\n  \
    spp draw Acme-Easy.spp --puzzles 2,4-9 --solution -o answers.pdf --size 5cm\n  \
    spp draw Acme-Hard.spp --puzzles 1 --step hardest -o hint.svg\n  \
    spp draw packs/ --start 2031-03-03 -o feed/ --to png")]
pub struct Draw {
    /// Files of any known format, folders, zips and cabinets; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// A file that ends in .svg, .png or .pdf, a folder, or - for standard output
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// The puzzles to draw, such as 2,4-9 [default: all]
    #[arg(long, value_name = "LIST")]
    puzzles: Option<PuzzleList>,
    /// Draw the solution
    #[arg(long, group = "subject")]
    solution: bool,
    /// Draw a step of `spp rate --steps`: its number, hardest or all
    #[arg(long, value_name = "N", group = "subject", value_parser = step)]
    step: Option<Subject>,
    /// Draw a puzzle even if it has no solution, or several
    #[arg(long, group = "subject")]
    unchecked: bool,
    /// The format, where the name does not tell it [default: svg, or that of the feed]
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = one_of::<Format>(&["svg", "png", "pdf"]))]
    to: Option<Format>,
    /// The side of a picture, in px, mm, cm, in or pt [default: 10cm, or that of the feed]
    #[arg(long, value_name = "LENGTH")]
    size: Option<Size>,
    /// Pixels to the inch [default: 300, or 96 for a size in px]
    #[arg(long, value_name = "N")]
    dpi: Option<u32>,
    /// Mark a step in grey, for printing with black ink
    #[arg(long, alias = "gray")]
    grey: bool,
    /// Write a daily feed from this day on, such as 2031-03-03
    #[arg(long, value_name = "DATE", group = "subject", value_parser = day)]
    start: Option<NaiveDate>,
    /// How many days of the feed to fill [default: until every puzzle is used]
    #[arg(long, value_name = "N", requires = "start", conflicts_with_all = ["solution", "step", "unchecked"])]
    days: Option<usize>,
    #[command(flatten)]
    source: Source,
    /// Leave out faulty puzzles, and list them
    #[arg(long)]
    skip_invalid: bool,
    /// Replace files that exist, and the published days of a feed
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    threads: Threads,
}

impl Draw {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        console.admit(&self.output)?;
        Reporter::run(console, self.skip_invalid, |reporter| {
            let inputs = Inputs::find(&self.files, Wanted::Puzzles, Some(&self.output));
            let overwrite = Overwrite::new(self.force, inputs.paths());
            show_progress(reporter.console, "drawing", &[&inputs], 1);
            let lines = match self.start {
                Some(start) => self.feed(&inputs, start, &overwrite, reporter)?,
                None => self.pictures(&inputs, &overwrite, reporter)?,
            };
            reporter.console.tell(&self.output, lines.join("\n")).map(|()| Status::Done)
        })
    }

    fn pictures(
        &self,
        inputs: &Inputs,
        overwrite: &Overwrite,
        reporter: &mut Reporter,
    ) -> Result<Vec<String>> {
        let subject = match (self.solution, self.unchecked) {
            (true, _) => Subject::Solution,
            (_, true) => Subject::UncheckedPuzzle,
            _ => self.step.unwrap_or_default(),
        };
        let format = Format::for_output(self.is_file().then_some(&*self.output), self.to)?;
        let picture =
            options!(Options { format, size: self.size.unwrap_or_default(), dpi: self.dpi, grey: self.grey });
        let (choice, threads) = (self.choice(), self.threads.get());
        let options = options!(DrawOptions { choice, subject, picture, threads });
        let mut drawing = publish::draw(inputs, &options, |found| reporter.report(found))?;
        if files::is_stream(&self.output) {
            let mut output = Output::create(&self.output, overwrite)?;
            drawing.write(&mut output)?;
            output.commit()?;
            drawing.pictures.iter_mut().for_each(|drawn| drawn.path = self.output.display().to_string());
        } else {
            store::write_pictures(&mut drawing, &self.output, overwrite)?;
        }
        reporter.finish(files::with_path(&self.output, &drawing))?;
        Ok(describe_pictures(&drawing))
    }

    fn feed(
        &self,
        inputs: &Inputs,
        start: NaiveDate,
        overwrite: &Overwrite,
        reporter: &mut Reporter,
    ) -> Result<Vec<String>> {
        if files::is_standard(&self.output) || self.is_file() && Format::for_file_name(&self.output).is_some()
        {
            return Err(
                Error::usage("a feed is a folder of pictures").with_help("name one, as in -o feed/ --to png")
            );
        }
        let picture = options!(FeedPictures { format: self.to, size: self.size, dpi: self.dpi });
        let (choice, threads) = (self.choice(), self.threads.get());
        let options =
            options!(FeedOptions { choice, days: self.days, picture, replace: self.force, threads });
        let feed = store::write_feed(inputs, &self.output, start, &options, overwrite, |found| {
            reporter.report(found)
        })?;
        reporter.finish(files::with_path(&self.output, &feed))?;
        Ok(describe_feed(&feed, start, &self.output))
    }

    fn is_file(&self) -> bool {
        !files::is_stream(&self.output) && !store::names_a_folder(&self.output)
    }

    fn choice(&self) -> PuzzleChoice {
        let Self { source: Source { from, text }, skip_invalid, .. } = *self;
        options!(PuzzleChoice { puzzles: self.puzzles.clone(), from, encoding: text.encoding, skip_invalid })
    }
}

fn step(text: &str) -> Result<Subject> {
    match text.trim().to_lowercase().as_str() {
        "hardest" => Ok(Subject::HardestStep),
        "all" => Ok(Subject::AllSteps),
        number => {
            let step = number.parse().ok().filter(|&step| step > 0);
            step.map(Subject::Step).ok_or_else(|| Error::usage("a step is a number from 1, hardest or all"))
        }
    }
}

fn day(text: &str) -> Result<NaiveDate> {
    Ok(text.parse::<Date>()?.local().date())
}

fn describe_pictures(drawing: &Drawing) -> Vec<String> {
    let (first, last) = (&drawing.pictures[0], &drawing.pictures[drawing.pictures.len() - 1]);
    let [from, to] = [first, last].map(|drawn| files::destination(Path::new(&drawn.path)));
    let place = if from == to { format!(" to {from}") } else { format!(", from {from} to {to}") };
    let left_out = match drawing.rejected {
        0 => String::new(),
        rejected => format!(", and left out {}", count(rejected, "puzzle")),
    };
    let mut lines = vec![format!("Wrote {}{place}{left_out}.", count(drawing.pictures.len(), "picture"))];
    if let ([_], Some(step), Some(technique), Some(text)) =
        (&drawing.pictures[..], first.step, first.technique, &first.text)
    {
        lines.push(format!("Step {step}, {technique}: {text}"));
    }
    lines
}

fn describe_feed(feed: &Feed, start: NaiveDate, folder: &Path) -> Vec<String> {
    let [first, last, next] =
        [start, feed.days[feed.days.len() - 1].date, feed.next].map(|date| date.format("%A %Y-%m-%d"));
    let days = count(feed.days.len(), "day");
    let mut lines = vec![format!("The feed in {} has {days} from {first} to {last}.", shell_word(folder))];
    let tallies = [
        ("Days that keep their published puzzles", feed.kept),
        ("Published days that have other puzzles now", feed.replaced),
        ("Puzzles that other days have already", feed.used_before.len()),
        ("Puzzles left out as repeats or faulty", feed.repeated.len() + feed.rejected as usize),
    ];
    let told = tallies.into_iter().filter(|&(_, tally)| tally > 0);
    lines.extend(told.map(|(what, tally)| format!("{what}: {}.", number(tally as u64))));
    lines.push(match &feed.left_over[..] {
        [] => "No puzzle is left over.".to_owned(),
        few if few.len() <= 12 => {
            format!("Left over: {} ({}).", count(few.len(), "puzzle"), list(few, "and"))
        }
        many => format!("Left over: {}, which --json lists.", count(many.len(), "puzzle")),
    });
    lines.push(format!("The last solution is for {next}."));
    lines
}
