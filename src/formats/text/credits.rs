//! Which puzzles a line such as `# Author: A. Setter` or `type: diagonal` covers.

use std::collections::BTreeSet;
use std::mem;

use crate::Result;
use crate::diagnostic::{Code, Diagnostic, Place};
use crate::formats::entries::{Entries, Entry};
use crate::formats::{labels, messages};
use crate::spp::{Credits, Property};
use crate::sudoku::Grid;

/// Bytes in the credits of one block. Each puzzle below gets a copy.
pub(super) const LONGEST_BLOCK: usize = 64 << 10;
/// Levels of indented records that are told apart.
const DEEPEST: usize = 16;

/// Credit lines with no puzzle between them.
struct Block {
    credits: Credits,
    /// An empty `Author:` counts: it ends the block before, and credits nobody.
    names_author: bool,
    place: Place,
    /// Whether an empty line has followed.
    is_closed: bool,
}

/// A key or list item as YAML has them, whose indented lines credit its own puzzles alone.
struct Record {
    indent: usize,
    credits: Credits,
    variant: Option<&'static str>,
    puzzles: u64,
    place: Place,
}

/// A source that holds its puzzle, and so credits that one alone, whether it stands above it or below it.
pub(super) struct Link {
    pub grid: Grid,
    pub credits: Credits,
    pub place: Place,
}

#[derive(Default)]
pub(super) struct Scope {
    /// A block at the top that stands apart from the first puzzle's block, and so lasts for the whole file.
    header: Credits,
    /// What covers the next puzzle, unless `pending` replaces it.
    active: Credits,
    pending: Option<Block>,
    /// One that waits for the next puzzle.
    link: Option<Link>,
    records: Vec<Record>,
    /// The variant that the next puzzles are, where that was said, and after how many puzzles.
    variant: Option<(&'static str, Place, u64)>,
    /// What the latest puzzle had before it inherited any.
    latest_own: Credits,
    /// The puzzles that have their credits, rejected ones included.
    covered: u64,
    /// The puzzles since the last empty line.
    in_paragraph: u64,
    /// What all puzzles so far have inherited.
    common: Credits,
    /// The properties that the first puzzle has, and those that any has.
    on_first: BTreeSet<Property>,
    on_any: BTreeSet<Property>,
    /// For the first two blocks that have a title: whether an empty line followed.
    titled_blocks: Vec<bool>,
    is_first_title_a_puzzles: bool,
}

impl Scope {
    /// For the file whose start `preview` has read. A first title that is set like the second is not the file's.
    pub fn after(preview: &Self) -> Self {
        let is_first_title_a_puzzles =
            matches!(preview.titled_blocks[..], [first, second] if first == second);
        Self { is_first_title_a_puzzles, ..Self::default() }
    }

    /// Whether more puzzles can follow without a credit, and without a call to [`Scope::cover`] for each.
    pub fn is_idle(&self) -> bool {
        self.in_paragraph > 1
            && self.pending.is_none()
            && self.link.is_none()
            && self.active.is_empty()
            && self.variant().is_none()
            && self.records.iter().all(|record| record.credits.is_empty() && record.puzzles > 1)
    }

    /// Whether a line below the latest puzzle may still credit it.
    pub fn is_open(&self) -> bool {
        self.in_paragraph == 1 || self.records.iter().any(|record| record.puzzles == 1)
    }

    /// Whether a puzzle has come since the last empty line.
    pub fn follows_puzzle(&self) -> bool {
        self.in_paragraph > 0
    }

    pub fn is_in_record(&self) -> bool {
        !self.records.is_empty()
    }

    pub fn covered(&self) -> u64 {
        self.covered
    }

    /// Forgets the latest puzzle, which has turned out to be a solution.
    pub fn uncount(&mut self) {
        self.covered -= 1;
        self.in_paragraph = self.in_paragraph.saturating_sub(1);
        self.records.iter_mut().for_each(|record| record.puzzles = record.puzzles.saturating_sub(1));
    }

    pub fn add(
        &mut self,
        property: Property,
        value: &str,
        place: Place,
        entries: &mut Entries,
    ) -> Result<()> {
        let credits = match self.records.last_mut() {
            Some(record) => &mut record.credits,
            None => &mut self.block_for(property, place, entries).credits,
        };
        labels::credit(credits, property, value);
        check_size(credits, place)?;
        match self.records.last().map(|record| record.puzzles) {
            Some(1) => self.credit_latest(&Credits::default(), entries),
            Some(2..) => {
                entries.warn(messages::lost_credit(property, "stands below several puzzles").at(place))
            }
            _ => {}
        }
        Ok(())
    }

    pub fn add_link(&mut self, link: Link, entries: &mut Entries) {
        self.drop_link(entries);
        if entries.latest().is_some_and(|puzzle| puzzle.grid == link.grid) {
            self.credit_latest(&link.credits, entries);
        } else {
            self.link = Some(link);
        }
    }

    fn drop_link(&mut self, entries: &mut Entries) {
        let Some(link) = self.link.take() else { return };
        let warning = messages::lost_credit(
            Property::Source,
            "links to a puzzle that does not stand beside it",
        )
        .with_help(
            "to take that puzzle, give the link a line of its own; to keep the credit, start it with `#`",
        );
        entries.warn(warning.at(link.place));
    }

    /// Notes that the puzzles of the open record, or else those below, are this variant. `None` is for classic ones.
    pub fn declare(&mut self, variant: Option<&'static str>, place: Place, entries: &mut Entries) {
        if let Some(record) = self.records.last_mut() {
            record.variant = variant.or(record.variant);
            match variant {
                Some(what) if record.puzzles == 1 => {
                    entries.reject_queued(entries.count, messages::variant(what));
                }
                // Its puzzles have been given out, so the end of the file refuses them, if nothing follows.
                Some(what) if record.puzzles > 1 => self.variant = Some((what, place, self.covered)),
                _ => {}
            }
        } else if variant.is_some() || self.variant.is_some_and(|(.., after)| after < self.covered) {
            self.variant = variant.map(|what| (what, place, self.covered));
        }
    }

    fn variant(&self) -> Option<&'static str> {
        self.records.iter().find_map(|record| record.variant).or(self.variant.map(|(what, ..)| what))
    }

    fn block_for(&mut self, property: Property, place: Place, entries: &mut Entries) -> &mut Block {
        let is_at_top = self.covered == 0 && self.header.is_empty() && entries.credits.is_empty();
        let is_author = property == Property::Creator;
        if let Some(mut header) = self.pending.take_if(|block| block.is_closed && is_at_top) {
            entries.credits = take_title(&mut header.credits);
            self.active = header.credits.clone();
            self.header = header.credits;
        }
        self.pending.take_if(|block| block.is_closed && block.names_author && is_author);
        let credits = Credits::default();
        let block =
            self.pending.get_or_insert(Block { credits, names_author: false, place, is_closed: false });
        block.names_author |= is_author;
        block.is_closed = false;
        block
    }

    /// Leaves the records that a line at `indent` is outside of.
    pub fn close_records(&mut self, indent: usize, entries: &mut Entries) -> Result<()> {
        while let Some(record) = self.records.pop_if(|record| record.indent >= indent) {
            // With no puzzle in it, it was a list of the file's credits.
            for (property, value) in record.credits.iter().filter(|_| record.puzzles == 0) {
                self.add(property, value, record.place, entries)?;
            }
            if record.variant.is_some() && record.puzzles == 0 {
                self.declare(record.variant, record.place, entries);
            }
        }
        Ok(())
    }

    pub fn open_record(&mut self, indent: usize, place: Place) {
        if self.records.len() < DEEPEST {
            self.records.push(Record {
                indent,
                credits: Credits::default(),
                variant: None,
                puzzles: 0,
                place,
            });
        }
    }

    /// An empty line. A block between a lone puzzle and that line is the puzzle's, if it has no such credits yet.
    pub fn gap(&mut self, entries: &mut Entries) {
        let follows_lone_puzzle = mem::take(&mut self.in_paragraph) == 1;
        if let Some((what, ..)) =
            self.variant.take_if(|(.., after)| follows_lone_puzzle && *after == self.covered)
        {
            entries.reject_queued(entries.count, messages::variant(what));
        }
        let Some(block) = &mut self.pending else { return };
        let is_caption = follows_lone_puzzle
            && !block.credits.is_empty()
            && entries.latest().is_some_and(|puzzle| {
                block.credits.iter().all(|(property, _)| puzzle.credits.get(property).is_empty())
            });
        block.is_closed = true;
        if let Some(caption) = self.pending.take_if(|_| is_caption) {
            self.credit_latest(&caption.credits, entries);
        }
    }

    /// The end of one of several documents, whose credits do not pass to the next.
    pub fn end_document(&mut self, entries: &mut Entries) -> Result<()> {
        self.close_records(0, entries)?;
        self.gap(entries);
        self.active = self.header.clone();
        Ok(())
    }

    /// Gives their credits to the puzzles that were queued since the last call.
    pub fn cover(&mut self, entries: &mut Entries) {
        let new = entries.count - self.covered;
        if new == 0 {
            return;
        }
        let mut title = self.pending.take().map(|block| self.activate(block, entries)).unwrap_or_default();
        if self.covered == 0 {
            self.common = self.active.clone();
        }
        let is_covered =
            |entry: &Entry| matches!(entry, Entry::Puzzle(found) if found.number <= self.covered);
        let start = entries.queue.iter().rposition(is_covered).map_or(0, |index| index + 1);
        for entry in entries.queue.range_mut(start..) {
            let Entry::Puzzle(found) = entry else { continue };
            found.puzzle.credits.inherit(&mem::take(&mut title));
            if let Some(link) = self.link.take_if(|link| link.grid == found.puzzle.grid) {
                found.puzzle.credits.inherit(&link.credits);
            }
            self.latest_own = mem::take(&mut found.puzzle.credits);
            found.puzzle.credits = self.resolve(found.number);
            if let Some(what) = self.variant() {
                *entry = Entry::Rejected(messages::variant(what).at(found.place).in_puzzle(found.number));
            }
        }
        self.drop_link(entries);
        self.covered = entries.count;
        self.in_paragraph += new;
        self.records.iter_mut().for_each(|record| record.puzzles += new);
    }

    /// Puts `block` in force, and gives the title of the next puzzle.
    fn activate(&mut self, block: Block, entries: &mut Entries) -> Credits {
        let mut credits = block.credits;
        let mut title = take_title(&mut credits);
        if !title.is_empty() && self.titled_blocks.len() < 2 {
            self.titled_blocks.push(block.is_closed);
        }
        if self.covered == 0 && !self.is_first_title_a_puzzles && entries.credits.is_empty() {
            entries.credits = mem::take(&mut title);
        }
        let mut outer = if block.names_author { self.header.clone() } else { mem::take(&mut self.active) };
        if block.names_author && credits.first(Property::Creator).is_none() {
            if outer.first(Property::Creator).is_some() {
                outer.remove(Property::Rights);
            }
            outer.remove(Property::Creator);
        }
        credits.inherit(&outer);
        keep_shared(&mut self.common, &credits);
        self.active = credits;
        title
    }

    fn credit_latest(&mut self, more: &Credits, entries: &mut Entries) {
        let number = entries.count;
        if let Some(puzzle) = entries.latest() {
            self.latest_own.inherit(more);
            puzzle.credits = self.resolve(number);
        }
    }

    /// All the credits of the latest puzzle.
    fn resolve(&mut self, number: u64) -> Credits {
        let mut credits = self.latest_own.clone();
        self.records.iter().rev().for_each(|record| credits.inherit(&record.credits));
        credits.inherit(&self.active);
        keep_shared(&mut self.common, &credits);
        for (property, _) in credits.iter() {
            self.on_any.insert(property);
            if number == 1 {
                self.on_first.insert(property);
            }
        }
        credits
    }

    /// Settles the block below the last puzzle, and the credits of the whole file.
    pub fn finish(&mut self, entries: &mut Entries) -> Result<()> {
        self.close_records(0, entries)?;
        self.gap(entries);
        self.drop_link(entries);
        if let Some((what, place, _)) = self.variant.filter(|&(.., after)| after == self.covered && after > 0)
        {
            return Err(messages::variant(what).at(place).into());
        }
        entries.credits.inherit(&self.common);
        let Some(footer) = self.pending.take() else { return Ok(()) };
        // A licence does not pass from the footer's author to the puzzles of another.
        let author = footer.credits.get(Property::Creator);
        let is_anothers = !author.is_empty()
            && self.on_any.contains(&Property::Creator)
            && self.common.get(Property::Creator) != author;
        for (property, value) in footer.credits.iter() {
            if property == Property::Rights && is_anothers {
                entries.warn(messages::lost_credit(property, "has no puzzle below it").at(footer.place));
            } else if !self.on_any.contains(&property) {
                labels::credit(&mut entries.credits, property, value);
            } else if !self.on_first.contains(&property) {
                let fault =
                    messages::ambiguous("each credit line", "for the puzzles below it", "for those above it");
                return Err(fault.at(footer.place).with_help("move each one above its puzzles").into());
            } else if !self.common.get(property).iter().any(|known| known == value) {
                entries.warn(messages::lost_credit(property, "has no puzzle below it").at(footer.place));
            }
        }
        Ok(())
    }
}

/// Refuses credits that gather without end.
pub(super) fn check_size(credits: &Credits, place: Place) -> Result<()> {
    /// So that many short values are refused too.
    const OVERHEAD: usize = 32;
    if credits.iter().map(|(_, value)| value.len() + OVERHEAD).sum::<usize>() > LONGEST_BLOCK {
        let message = format!("these credit lines are longer than the limit of {} KiB", LONGEST_BLOCK >> 10);
        return Err(Diagnostic::error(Code::LimitExceeded, message).at(place).into());
    }
    Ok(())
}

fn take_title(credits: &mut Credits) -> Credits {
    let mut title = Credits::default();
    credits.get(Property::Title).iter().for_each(|value| title.add(Property::Title, value));
    credits.remove(Property::Title);
    title
}

/// Removes from `common` each property for which `credits` has other values.
fn keep_shared(common: &mut Credits, credits: &Credits) {
    let differs = |common: &Credits| {
        common
            .iter()
            .map(|(property, _)| property)
            .find(|&property| common.get(property) != credits.get(property))
    };
    while let Some(property) = differs(common) {
        common.remove(property);
    }
}
