//! Pictures of the puzzles in files of any format, alone or as a daily feed.

mod chosen;
mod drawing;
mod feed;
mod ledger;
mod schedule;

pub use chosen::PuzzleChoice;
pub use drawing::{DrawOptions, Drawing, Drawn, Subject, draw};
pub use feed::{Feed, FeedOptions, FeedPictures, feed};
pub use ledger::FeedDay;
#[cfg(feature = "schema")]
pub(crate) use ledger::schemas;
pub(crate) use ledger::{LARGEST_LEDGER, LEDGER_NAME};

use crate::Result;
use crate::draw::{Options, Picture};
use crate::support::pipeline;

/// Gives `take` the file of each picture, in order, with the label that came with it.
fn render_each<'a, Label: Send>(
    pictures: impl Iterator<Item = (Label, &'a Picture)>,
    options: &Options,
    threads: usize,
    mut take: impl FnMut(Label, Vec<u8>) -> Result<()>,
) -> Result<()> {
    /// Each may hold the largest PNG.
    const MOST_THREADS: usize = 4;
    let threads = if threads == 0 { MOST_THREADS } else { threads.min(MOST_THREADS) };
    let render = |(label, picture): (Label, &Picture)| (label, picture.render(options));
    pipeline::in_order(threads, pictures, render, |(label, file)| take(label, file?))
}
