//! The layouts that suit a list of shots: walking through all of them, and drawing some.

use super::{Options, Plane, Reply, Shot};
use crate::support::random::Random;

/// A plane that no shot contradicts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub plane: Plane,
    /// The indexes of its cells, head first.
    pub cells: [u16; 10],
    /// How many hits and heads it would account for.
    explains: u32,
    pub destroyed: bool,
}

/// Why a walk ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    OutOfWork,
    Found,
}

/// Takes some planes, and the planes of which any one would make them a whole layout.
pub(super) type Visitor<'v> = dyn FnMut(&[&Candidate], &[&Candidate]) -> Result<(), Halt> + 'v;

/// A search among layouts. Its work is counted in planes tested against others.
pub(super) struct Search<'c> {
    planes: usize,
    /// The cells that some plane must cover, heads first.
    struck: &'c [u16],
    covered: Vec<bool>,
    chosen: Vec<&'c Candidate>,
    pub work_left: u64,
}

/// What a list of shots says about a field.
pub(super) struct Evidence {
    options: Options,
    pub candidates: Vec<Candidate>,
    struck: Vec<u16>,
}

impl Evidence {
    /// `options` have been checked. Shots off the field say nothing.
    pub fn new(options: Options, shots: &[Shot]) -> Self {
        let mut replies = vec![None; options.area()];
        for (time, shot) in shots.iter().enumerate().filter(|(_, shot)| options.contains(shot.cell())) {
            replies[options.index(shot.cell())].get_or_insert((time, shot.reply));
        }
        let candidates = options.placements().filter_map(|placement| {
            let cells = placement.cells.map(|cell| options.index(cell) as u16);
            let head = replies[usize::from(cells[0])];
            let vanished_at =
                head.filter(|_| options.completely_destroy).map_or(usize::MAX, |(time, _)| time);
            let mut explains = 0;
            for (part, cell) in cells.into_iter().enumerate() {
                let Some((time, reply)) = replies[usize::from(cell)] else { continue };
                let expected = match part {
                    0 => Reply::Destroy,
                    _ if time < vanished_at => Reply::Hit,
                    _ => Reply::Void,
                };
                if reply != expected {
                    return None;
                }
                explains += u32::from(reply != Reply::Void);
            }
            Some(Candidate { plane: placement.plane, cells, explains, destroyed: head.is_some() })
        });
        let replied = |wanted| {
            let replies = &replies;
            (0..replies.len() as u16).filter(
                move |&cell| matches!(replies[usize::from(cell)], Some((_, reply)) if reply == wanted),
            )
        };
        let struck = replied(Reply::Destroy).chain(replied(Reply::Hit)).collect();
        Self { options, candidates: candidates.collect(), struck }
    }

    pub fn search(&self, work: u64) -> Search<'_> {
        let covered = vec![false; self.options.area()];
        Search {
            planes: self.options.planes,
            struck: &self.struck,
            covered,
            chosen: Vec::new(),
            work_left: work,
        }
    }

    /// Shows `visit` each layout once, in the order of the candidates.
    pub fn walk(&self, work: u64, visit: &mut Visitor<'_>) -> Result<(), Halt> {
        self.search(work).walk(&self.candidates.iter().collect::<Vec<_>>(), visit)
    }

    /// Shows `visit` random layouts, roughly in proportion, and whether each accounts for every reply.
    pub fn sample(&self, work: u64, random: &mut Random, mut visit: impl FnMut(&[&Candidate], bool)) {
        let mut covering: Vec<Vec<&Candidate>> = vec![Vec::new(); self.options.area()];
        for candidate in self.candidates.iter().filter(|candidate| candidate.explains > 0) {
            candidate.cells.iter().for_each(|&cell| covering[usize::from(cell)].push(candidate));
        }
        let unseen: Vec<&Candidate> =
            self.candidates.iter().filter(|candidate| candidate.explains == 0).collect();
        let mut search = self.search(work);
        while search.spend(10 * self.options.planes).is_ok() {
            let whole = search.explain_at_random(&covering, random);
            search.fill_at_random(&unseen, 8, random);
            visit(&search.chosen, whole);
            search.clear();
        }
    }
}

impl<'c> Search<'c> {
    fn walk(&mut self, fitting: &[&'c Candidate], visit: &mut Visitor<'_>) -> Result<(), Halt> {
        let missing = self.planes - self.chosen.len();
        let open: Vec<u16> =
            self.struck.iter().copied().filter(|&cell| !self.covered[usize::from(cell)]).collect();
        self.spend(self.struck.len() + fitting.len())?;
        if fitting.len() < missing || open.len() > 10 * missing {
            return Ok(());
        }
        if missing == 1 {
            let closes = |candidate: &&Candidate| candidate.explains as usize == open.len();
            return visit(&self.chosen, &fitting.iter().copied().filter(closes).collect::<Vec<_>>());
        }
        let mut rest = Vec::with_capacity(fitting.len());
        for (index, &candidate) in fitting.iter().enumerate() {
            // Exactly one plane covers an open cell. With none open, taking planes in order avoids repeats.
            let others = match open.first() {
                Some(cell) if !candidate.cells.contains(cell) => continue,
                Some(_) => fitting,
                None => &fitting[index + 1..],
            };
            self.spend(others.len())?;
            self.push(candidate);
            rest.clear();
            rest.extend(others.iter().filter(|other| self.fits(other)));
            self.walk(&rest, visit)?;
            self.pop();
        }
        Ok(())
    }

    /// Covers the struck cells, favouring planes that account for several, and tells whether all were covered.
    fn explain_at_random(&mut self, covering: &[Vec<&'c Candidate>], random: &mut Random) -> bool {
        let mut whole = true;
        for cell in self.struck.iter().map(|&cell| usize::from(cell)) {
            if self.covered[cell] {
                continue;
            }
            let _ = self.spend(4 * covering[cell].len());
            let (mut total, mut drawn) = (0, None);
            for &candidate in covering[cell].iter().filter(|candidate| self.fits(candidate)) {
                let weight = 4_usize.pow(candidate.explains);
                total += weight;
                drawn = if random.below(total) < weight { Some(candidate) } else { drawn };
            }
            match drawn.filter(|_| self.chosen.len() < self.planes) {
                Some(candidate) => self.push(candidate),
                None => whole = false,
            }
        }
        whole
    }

    /// Adds planes from `pool`, with `tries` draws for each that is missing, and gives the layout if it is whole.
    pub fn fill_at_random(
        &mut self,
        pool: &[&'c Candidate],
        tries: usize,
        random: &mut Random,
    ) -> Option<Vec<Plane>> {
        for _ in 0..tries * (self.planes - self.chosen.len()) {
            let _ = self.spend(2);
            let candidate = pool.get(random.below(pool.len()))?;
            if self.fits(candidate) {
                self.push(candidate);
            }
            if self.chosen.len() == self.planes {
                return Some(self.chosen.iter().map(|candidate| candidate.plane).collect());
            }
        }
        None
    }

    pub fn clear(&mut self) {
        while !self.chosen.is_empty() {
            self.pop();
        }
    }

    fn spend(&mut self, work: usize) -> Result<(), Halt> {
        self.work_left = self.work_left.saturating_sub(work as u64);
        if self.work_left == 0 { Err(Halt::OutOfWork) } else { Ok(()) }
    }

    #[inline]
    fn fits(&self, candidate: &Candidate) -> bool {
        !candidate.cells.iter().fold(false, |clash, &cell| clash | self.covered[usize::from(cell)])
    }

    fn push(&mut self, candidate: &'c Candidate) {
        candidate.cells.iter().for_each(|&cell| self.covered[usize::from(cell)] = true);
        self.chosen.push(candidate);
    }

    fn pop(&mut self) {
        for cell in self.chosen.pop().into_iter().flat_map(|candidate| candidate.cells) {
            self.covered[usize::from(cell)] = false;
        }
    }
}

impl Options {
    /// How many layouts of the other's field suit `shots`, which are in the order made.
    ///
    /// It gives up with `None` after testing `work` planes, at some hundred million a second. Three planes on
    /// 10×10 need under a million. Options that no game allows have no layouts.
    pub fn count_layouts(&self, shots: &[Shot], work: u64) -> Option<u64> {
        let mut layouts = 0;
        if self.check().is_ok() {
            let mut add = |_: &[&Candidate], last: &[&Candidate]| {
                layouts += last.len() as u64;
                Ok(())
            };
            Evidence::new(*self, shots).walk(work, &mut add).ok()?;
        }
        Some(layouts)
    }
}
