//! `spp fmt`.

use std::io;
use std::path::{Path, PathBuf};

use parlour::Result;
use parlour::publish::{Formatted, Wanted};
use parlour::store::{self, Inputs};
use parlour::words::count;

use crate::common::console::{Console, Status};
use crate::common::style::{STRONG, paint};
use crate::common::{files, render};
use crate::flags::Text;
use crate::reporter::{show_progress, status};

/// Rewrite packs in the standard layout, and fix what has only one meaning
///
/// The order of the puzzles, comments, credits and unknown elements are kept. A pack with an error that
/// needs your judgement is left as it is.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  spp fmt Acme-Easy.spp\n  spp fmt --check packs/")]
pub struct Fmt {
    /// Packs or folders of packs; - goes from standard input to standard output
    #[arg(required = true, value_name = "PACK")]
    paths: Vec<PathBuf>,
    /// Change nothing, and exit with 1 if a pack would change
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    text: Text,
}

impl Fmt {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        self.paths.iter().filter(|_| !self.check).try_for_each(|path| console.admit(path))?;
        let packs = Inputs::find(&self.paths, Wanted::Packs, None);
        show_progress(console, "formatting", &[&packs], if self.check { 1 } else { 2 });
        let report = store::format_packs(&packs, self.text.encoding, self.check, io::stdout())?;
        console.finish()?;
        if console.wants_json() {
            return console.json_report(&report).map(|()| status(&report.outcome));
        }
        for file in &report.files {
            let path = Path::new(&file.path);
            if let Some(formatted) =
                file.formatted.filter(|_| self.check || path != files::name(Path::new("-")))
            {
                console.line(format!("{}: {}", paint(STRONG, &file.path), self.verdict(formatted)))?;
            }
            for error in &file.diagnostics {
                console.complain(render::diagnostic(Some(path), error));
                if error.place.is_some() {
                    console.notice("\nThe pack is unchanged. `spp validate` lists all its problems.");
                }
            }
        }
        Ok(status(&report.outcome))
    }

    fn verdict(&self, Formatted { changed, fixed, .. }: Formatted) -> String {
        let verb = if self.check { "would be reformatted" } else { "reformatted" };
        match (changed, fixed) {
            (false, _) => "already in the standard layout".to_owned(),
            (true, 0) => verb.to_owned(),
            (true, _) => format!("{verb}, with {} fixed", count(fixed, "problem")),
        }
    }
}
