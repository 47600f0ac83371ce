//! Follows one supposition as far as it goes, for the forcing chains.

use super::patterns;
use crate::sudoku::logic::board::Board;
use crate::sudoku::logic::marks::{Group, Mark};
use crate::sudoku::logic::sets::{Nine, Set};
use crate::sudoku::logic::{Statement, names};

/// What a supposition may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    /// Hidden singles of its own digit.
    OneDigit,
    /// The groups that have two members on the board as it stands.
    Static,
    /// All singles that appear.
    Dynamic,
    /// When those run out, also locked candidates, pairs and X-wings.
    Patterns,
}

/// That a mark is true, or that it is false.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Claim(u16);

impl Claim {
    const COUNT: usize = 2 * Mark::COUNT;

    #[inline]
    pub(super) fn new(mark: Mark, holds: bool) -> Self {
        Self(2 * mark.index() as u16 + u16::from(holds))
    }

    #[inline]
    pub(super) fn mark(self) -> Mark {
        Mark::from_index(self.index() / 2)
    }

    #[inline]
    pub(super) fn holds(self) -> bool {
        self.0 & 1 == 1
    }

    #[inline]
    pub(super) fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    #[inline]
    fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn statement(self) -> Statement {
        names::statement(self.mark(), self.holds())
    }
}

/// A set of claims, or of places in a trail.
#[derive(Clone, Copy, Default)]
pub(super) struct Claims([u64; Claim::COUNT.div_ceil(64)]);

impl Claims {
    #[inline]
    fn insert(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    #[inline]
    fn has(&self, index: usize) -> bool {
        self.0[index / 64].has(index % 64)
    }

    #[inline]
    pub(super) fn keep(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| *own &= other);
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Claim> {
        (0..)
            .step_by(64)
            .zip(self.0)
            .flat_map(|(base, word)| word.members().map(move |at| Claim(base + at as u16)))
    }
}

#[derive(Clone, Copy)]
struct Entry {
    claim: Claim,
    /// The statements on one line of causes from the supposition to here, both included.
    depth: u16,
    /// Where its causes end in [`Trail::causes`]. They start where those of the entry before end.
    causes_end: u16,
}

/// A supposition and its consequences, in the order in which they were found.
#[derive(Clone, Default)]
pub(super) struct Trail {
    entries: Vec<Entry>,
    causes: Vec<u16>,
    /// The consequences, but for one that contradicts another.
    pub(super) claims: Claims,
    /// A consequence whose opposite is one too.
    pub(super) contradiction: Option<Claim>,
}

impl Trail {
    /// Where `claim`, which must be a consequence, stands.
    pub(super) fn find(&self, claim: Claim) -> usize {
        self.entries.iter().position(|entry| entry.claim == claim).unwrap_or(0)
    }

    /// A lower bound for [`Self::length`].
    pub(super) fn depth(&self, at: usize) -> usize {
        self.entries[at].depth.into()
    }

    /// How many statements the one `at` rests on, itself included.
    pub(super) fn length(&self, at: usize) -> usize {
        self.grounds(at).count()
    }

    /// Those statements, from the supposition on.
    pub(super) fn chain(&self, at: usize) -> Vec<Statement> {
        let mut chain: Vec<_> = self.grounds(at).map(|at| self.entries[at].claim.statement()).collect();
        chain.reverse();
        chain
    }

    /// As [`Self::chain`], without the removals on the way that a placed digit makes plain.
    pub(super) fn outline(&self, end: usize) -> Vec<Statement> {
        let is_plain =
            |at| matches!(self.causes(at), &[cause] if self.entries[usize::from(cause)].claim.holds());
        let kept = self.grounds(end).filter(|&at| at == end || !is_plain(at));
        let mut outline: Vec<_> = kept.map(|at| self.entries[at].claim.statement()).collect();
        outline.reverse();
        outline
    }

    /// Each of those statements after each of its causes.
    pub(super) fn links(&self, end: usize) -> Vec<[Statement; 2]> {
        let statement = |at: usize| self.entries[at].claim.statement();
        let links = |at| self.causes(at).iter().map(move |&cause| [cause.into(), at].map(statement));
        self.grounds(end).flat_map(links).collect()
    }

    fn causes(&self, at: usize) -> &[u16] {
        let start = at.checked_sub(1).map_or(0, |before| self.entries[before].causes_end);
        &self.causes[start.into()..self.entries[at].causes_end.into()]
    }

    /// The entries that the one at `end` rests on, last first.
    fn grounds(&self, end: usize) -> impl Iterator<Item = usize> {
        let (mut needed, mut word) = (Claims::default(), end / 64);
        needed.insert(end);
        std::iter::from_fn(move || {
            while needed.0[word] == 0 {
                word = word.checked_sub(1)?;
            }
            let last = needed.0[word].ilog2() as usize;
            needed.0[word] ^= 1 << last;
            self.causes(word * 64 + last).iter().for_each(|&cause| needed.insert(cause.into()));
            Some(word * 64 + last)
        })
    }
}

/// Makes trails on one board.
pub(super) struct Propagator<'a> {
    board: &'a Board,
    reach: Reach,
    trail: Trail,
    /// Where each claim of the trail stands in it.
    place_of: [u16; Claim::COUNT],
    /// The members of each group that are not yet claimed false.
    unclaimed: [Nine; Group::COUNT],
    /// The same, but that a claim counts only once its own consequences have been drawn.
    left: [Nine; Group::COUNT],
}

/// The trail has met a contradiction, and ends.
struct Contradicted;

impl<'a> Propagator<'a> {
    pub(super) fn new(board: &'a Board, reach: Reach) -> Self {
        let groups = *board.groups();
        Self {
            board,
            reach,
            trail: Trail::default(),
            place_of: [0; Claim::COUNT],
            unclaimed: groups,
            left: groups,
        }
    }

    pub(super) fn follow(&mut self, supposition: Claim) -> &Trail {
        self.trail.entries.clear();
        self.trail.causes.clear();
        self.trail.claims = Claims::default();
        self.unclaimed = *self.board.groups();
        self.left = self.unclaimed;
        let ended = self.add(supposition, 1).and_then(|()| self.spread());
        self.trail.contradiction = ended.err().and(self.trail.entries.last()).map(|entry| entry.claim);
        &self.trail
    }

    /// Breadth first, but that true marks go before false ones.
    fn spread(&mut self) -> Result<(), Contradicted> {
        let mut next = 0;
        self.clear_rivals(0)?;
        loop {
            while let Some(&Entry { claim, .. }) = self.trail.entries.get(next) {
                if !claim.holds() {
                    let known = self.trail.entries.len();
                    self.find_singles(next)?;
                    (known..self.trail.entries.len()).try_for_each(|at| self.clear_rivals(at))?;
                }
                next += 1;
            }
            if self.reach == Reach::Patterns {
                self.use_patterns()?;
            }
            if next == self.trail.entries.len() {
                return Ok(());
            }
        }
    }

    #[inline]
    fn groups_of(&self, mark: Mark) -> &'static [(Group, Nine)] {
        &mark.groups()[usize::from(self.reach == Reach::OneDigit)..]
    }

    #[inline]
    fn clear_rivals(&mut self, at: usize) -> Result<(), Contradicted> {
        let Entry { claim, depth, .. } = self.trail.entries[at];
        if claim.holds() {
            for &(group, own) in self.groups_of(claim.mark()) {
                for rival in group.marks(self.unclaimed[group.index()] & !own) {
                    self.trail.causes.push(at as u16);
                    self.add(Claim::new(rival, false), depth + 1)?;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn find_singles(&mut self, at: usize) -> Result<(), Contradicted> {
        let Entry { claim, depth, .. } = self.trail.entries[at];
        for &(group, own) in self.groups_of(claim.mark()) {
            let left = self.left[group.index()] & !own;
            if self.reach != Reach::Static {
                self.left[group.index()] = left;
            }
            if left.is_single() {
                let single = Claim::new(group.mark(left.first()), true);
                if !self.trail.claims.has(single.index()) {
                    self.add_causes(group, left);
                    self.add(single, depth + 1)?;
                }
            }
        }
        Ok(())
    }

    fn use_patterns(&mut self) -> Result<(), Contradicted> {
        for (mark, bases) in patterns::removals(self.board, &self.left) {
            let claim = Claim::new(mark, false);
            if !self.trail.claims.has(claim.index()) {
                bases.into_iter().for_each(|group| self.add_causes(group, self.left[group.index()]));
                self.add(claim, 2)?;
            }
        }
        Ok(())
    }

    /// Gives as causes of the next entry the removals that have brought `group` down to `left`.
    #[inline]
    fn add_causes(&mut self, group: Group, left: Nine) {
        for gone in group.marks(self.board.left(group) & !left) {
            self.trail.causes.push(self.place_of[Claim::new(gone, false).index()]);
        }
    }

    #[inline(always)]
    fn add(&mut self, claim: Claim, depth: u16) -> Result<(), Contradicted> {
        let trail = &mut self.trail;
        self.place_of[claim.index()] = trail.entries.len() as u16;
        trail.entries.push(Entry { claim, depth, causes_end: trail.causes.len() as u16 });
        if trail.claims.has(claim.opposite().index()) {
            return Err(Contradicted);
        }
        trail.claims.insert(claim.index());
        if !claim.holds() {
            claim.mark().groups().iter().for_each(|&(group, own)| self.unclaimed[group.index()] &= !own);
        }
        Ok(())
    }
}
