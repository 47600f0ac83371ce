//! `spp convert`.

use std::io::Write;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::common::console::{Console, Status};
use crate::common::files::{self, Output};
use crate::flags::{Source, Threads, format_parser, rating_parser};
use crate::pack_file::require_pack_name;
use crate::problems::{Problems, suggest_skipping};
use parlour::formats::Format;
use parlour::publish::{Conversion, ConvertOptions, Converter, OutputKind};
use parlour::store::Overwrite;
use parlour::sudoku::Rating;
use parlour::words::{count, number, shell_word};
use parlour::{Error, Result};

/// Convert puzzles from any known format to any other
///
/// The format of each file is told by its content. Puzzles keep their order. For a pack, each is solved, and rated
/// if it has no rating; for another format only its shape is checked, unless --check is given.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  spp convert puzzles.csv -o Acme-Easy.spp --rating 2\n  \
                        spp convert Acme-Easy.spp --to lines")]
pub struct Convert {
    /// The files to read; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The file to write, whose extension tells the format [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = format_parser(Format::is_writable))]
    to: Option<Format>,
    #[command(flatten)]
    source: Source,
    /// Give every puzzle this rating, from 1 to 10
    #[arg(long, value_name = "N", value_parser = rating_parser())]
    rating: Option<Rating>,
    /// Solve each puzzle, though the output is no pack
    #[arg(long)]
    check: bool,
    /// Leave out faulty puzzles, and list them
    #[arg(long)]
    skip_invalid: bool,
    /// Write a pack's credits as comments, for the oldest readers
    #[arg(long)]
    plain: bool,
    /// Replace the output if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    threads: Threads,
}

impl Convert {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let mut problems = Problems::new(console, self.skip_invalid);
        let outcome = self.convert(&mut problems).map_err(suggest_skipping);
        problems.conclude(outcome)
    }

    fn convert(&self, problems: &mut Problems) -> Result<Value> {
        let path = self.output.as_deref().unwrap_or(Path::new("-"));
        let to = self
            .to
            .or_else(|| Format::for_file_name(path).filter(|format| format.is_writable()))
            .ok_or_else(|| which_format(path))?;
        if files::is_standard(path) && problems.console.wants_json() {
            let (bytes, mut fields, _) = self.write(Vec::new(), to, problems)?;
            fields["text"] = json!(String::from_utf8_lossy(&bytes));
            return Ok(fields);
        }
        let output = Output::create(path, &Overwrite::new(self.force, &self.files))?;
        match output {
            Output::File(_) if to == Format::Spp => require_pack_name(path)?,
            Output::File(_) => OutputKind::Puzzles(to).check_name(path)?,
            Output::Stream(_) => {}
        }
        let (output, mut fields, conversion) = self.write(output, to, problems)?;
        output.commit()?;
        problems.sum_up();
        if !files::is_standard(path) {
            fields["path"] = json!(path.to_string_lossy());
            self.announce(path, to, &conversion, problems.console)?;
        }
        Ok(fields)
    }

    fn write<W: Write>(&self, out: W, to: Format, problems: &mut Problems) -> Result<(W, Value, Conversion)> {
        let Self { source: Source { from, text }, rating, check, skip_invalid, plain, .. } = *self;
        let options = options!(ConvertOptions {
            to,
            from,
            encoding: text.encoding,
            rating,
            check,
            skip_invalid,
            plain,
            threads: self.threads.get(),
        });
        let mut converter = Converter::new(out, &options)?;
        let progress = problems.console.progress("converting", files::total_size(&self.files));
        let mut inputs = Vec::new();
        for path in &self.files {
            let (name, source) =
                (files::name(path), files::open(path).map_err(|error| suggest_build(error, path))?);
            let format =
                converter.add(name, progress.counting(source), |problem| problems.report(name, problem))?;
            inputs.push(json!({ "path": name.to_string_lossy(), "format": format }));
        }
        let (out, conversion) = converter.finish()?;
        progress.finish();
        let name = self.output.as_deref().filter(|path| !files::is_standard(path));
        problems.warn(name.unwrap_or(Path::new("<stdout>")), conversion.dropped.warnings(to))?;
        let mut fields = json!(conversion);
        (fields["format"], fields["files"]) = (json!(to), json!(inputs));
        Ok((out, fields, conversion))
    }

    fn announce(
        &self,
        path: &Path,
        to: Format,
        conversion: &Conversion,
        console: &mut Console,
    ) -> Result<()> {
        let ratings = conversion.ratings.filter(|_| to == Format::Spp);
        let rated = match ratings {
            Some((lowest, highest)) if lowest == highest => format!(", rated {lowest},"),
            Some((lowest, highest)) => format!(", rated {lowest} to {highest},"),
            None => String::new(),
        };
        let left_out = match conversion.rejected {
            0 => String::new(),
            rejected => format!(", and left out {}", number(rejected)),
        };
        console.line(format!(
            "Wrote {}{rated} to {}{left_out}.",
            count(conversion.written, "puzzle"),
            shell_word(path)
        ))?;
        if !console.wants_json() && ratings.is_some_and(|(lowest, highest)| lowest != highest) {
            console.notice(
                "A pack should hold one level: `spp build` splits by level, and --rating N sets one.",
            );
        }
        Ok(())
    }
}

fn which_format(output: &Path) -> Error {
    if files::is_standard(output) {
        return Error::usage("nothing says which format to write")
            .with_help("name a file with -o, such as Acme-Easy.spp, or a format with --to, such as lines");
    }
    let extension = output.extension().unwrap_or_default().to_ascii_lowercase();
    let help = match extension.to_str() {
        Some("pdf") => "`spp print` makes a booklet",
        Some("cab" | "zip") => "`spp package` puts packs into an archive",
        Some("xlsx" | "xls" | "ods") => "a spreadsheet opens a .csv file",
        _ => "end it in .spp, .txt, .sdm, .csv, .json or .opensudoku, or name the format with --to",
    };
    Error::usage(format!("the name {} does not tell which format to write", shell_word(output)))
        .with_help(help)
}

fn suggest_build(error: Error, path: &Path) -> Error {
    if path.is_dir() {
        error.with_help("name its files, or let `spp build` read the whole folder")
    } else {
        error
    }
}
