//! The computer player: it hides its planes at random, and shoots by the layouts that are still possible.

use super::layouts::{Candidate, Evidence, Halt};
use super::{Cell, Options, Plane, Shot};
use crate::support::random::Random;

/// The planes that one step of a move may test.
const WORK: u64 = 3_000_000;
/// How much a chance of a head is worth beside what a shot reveals.
const GREED: f64 = 1.0;
/// How much more a sample counts if it accounts for every reply.
const WHOLE_SAMPLE: u64 = 1000;

/// A layout that follows from `seed`. If [`tight_layout`] finds one, so does this.
pub(super) fn layout(options: Options, seed: u64) -> Option<Vec<Plane>> {
    let mut random = Random::new(seed);
    let mut evidence = Evidence::new(options, &[]);
    let pool: Vec<&Candidate> = evidence.candidates.iter().collect();
    // With one draw a plane, every layout is as likely as any other. Crowded fields need more.
    for tries in [1, 100] {
        let mut search = evidence.search(WORK / 10);
        while search.work_left > 0 {
            if let Some(planes) = search.fill_at_random(&pool, tries, &mut random) {
                return Some(planes);
            }
            search.clear();
        }
    }
    random.shuffle(&mut evidence.candidates);
    first_layout(&evidence).or_else(|| tight_layout(options))
}

/// A layout packed from the top down, if a bounded search finds one.
pub(super) fn tight_layout(options: Options) -> Option<Vec<Plane>> {
    let mut evidence = Evidence::new(options, &[]);
    evidence.candidates.sort_by_key(|candidate| candidate.cells.into_iter().max());
    first_layout(&evidence)
}

fn first_layout(evidence: &Evidence) -> Option<Vec<Plane>> {
    let mut found = None;
    let _ = evidence.walk(3 * WORK, &mut |chosen, last| {
        let Some(last) = last.first() else { return Ok(()) };
        found = Some(chosen.iter().chain([last]).map(|candidate| candidate.plane).collect());
        Err(Halt::Found)
    });
    found
}

/// In how many layouts each cell would reply hit, and destroy.
struct ReplyCounts {
    layouts: u64,
    hits: Vec<u64>,
    heads: Vec<u64>,
    completely_destroy: bool,
}

impl ReplyCounts {
    fn new(options: Options) -> Self {
        let zeros = vec![0; options.area()];
        Self { layouts: 0, hits: zeros.clone(), heads: zeros, completely_destroy: options.completely_destroy }
    }

    fn add(&mut self, planes: &[&Candidate], weight: u64) {
        for plane in planes.iter().filter(|plane| !(plane.destroyed && self.completely_destroy)) {
            self.heads[usize::from(plane.cells[0])] += weight;
            plane.cells[1..].iter().for_each(|&cell| self.hits[usize::from(cell)] += weight);
        }
    }

    /// The chance that two layouts reply differently at a cell, plus `greed` times that of a head.
    fn worth(&self, cell: usize, greed: f64) -> f64 {
        let share = |layouts: u64| layouts as f64 / self.layouts.max(1) as f64;
        let (hit, head) = (share(self.hits[cell]), share(self.heads[cell]));
        let void = 1.0 - hit - head;
        1.0 - void * void - hit * hit - head * head + greed * head
    }
}

pub(super) fn shot(options: Options, shots: &[Shot], targets: &[Cell], seed: u64) -> Option<Cell> {
    let mut random = Random::new(seed);
    let evidence = Evidence::new(options, shots);
    let mut counts = ReplyCounts::new(options);
    let counted = evidence.walk(WORK, &mut |chosen, last| {
        counts.layouts += last.len() as u64;
        counts.add(chosen, last.len() as u64);
        counts.add(last, 1);
        Ok(())
    });
    if counted.is_err() {
        counts = ReplyCounts::new(options);
        evidence.sample(WORK, &mut random, |planes, whole| {
            let weight = if whole { WHOLE_SAMPLE } else { 1 };
            counts.layouts += weight;
            counts.add(planes, weight);
        });
    }
    // Samples also differ in ways that no longer matter, such as how a destroyed plane lay.
    let greed = if counted.is_ok() { GREED } else { 3.0 * GREED };
    let mut targets: Vec<Cell> = targets.iter().copied().filter(|&cell| options.contains(cell)).collect();
    random.shuffle(&mut targets);
    let worth = |&cell: &Cell| counts.worth(options.index(cell), greed);
    targets.into_iter().max_by(|one, other| worth(one).total_cmp(&worth(other)))
}
