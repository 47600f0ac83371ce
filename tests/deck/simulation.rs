//! Honest players with skewed clocks and programs that get killed, and mail that is lost, late, repeated,
//! reordered and forwarded.

use std::collections::{BTreeSet, HashMap, HashSet};

use chrono::{DateTime, TimeDelta, Utc};
use fastrand::Rng;
use parlour::deck::{
    Addressee, ApplyOptions, Audit, Card, Deck, Id, IssuerKey, Kind, Mail, OfferState, Outcome, Refusal,
    Registration, Swap, Trust,
};

use crate::support::{hour, terms};

const SEATS: usize = 4;
const STEPS: usize = 400;

/// Cards to discard, and cards to obtain.
type Wish = (Vec<Card>, Vec<Card>);

struct Seat {
    deck: Deck,
    user: Option<Registration>,
    skew: TimeDelta,
    /// The cards by our own bookkeeping.
    cards: Vec<Card>,
    /// All that the owner has proposed, and what they allowed for each offer of theirs.
    proposed: Vec<Wish>,
    allowed: HashMap<Id, Wish>,
    effects: HashSet<Id>,
}

struct World {
    rng: Rng,
    time: DateTime<Utc>,
    seats: Vec<Seat>,
    post: Vec<(DateTime<Utc>, usize, Mail)>,
    /// Accepted offers to one deck: the id, its maker and its taker.
    promises: Vec<(Id, usize, usize)>,
    audit: Audit,
    seen: BTreeSet<String>,
}

impl World {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let user = IssuerKey::new("Club", [1; 32]).unwrap().register("Twin", hour(0), [2; 32]).unwrap();
        let seat = |index| {
            let (user, skew) = ((index < 2).then(|| user.clone()), TimeDelta::minutes(rng.i64(-30..=30)));
            let random = std::array::from_fn(|_| rng.u8(..));
            let deck = Deck::new(rng.usize(32..=64), user.as_ref(), hour(0) + skew, random).unwrap();
            let (cards, proposed, allowed, effects) =
                (deck.cards().to_vec(), vec![], HashMap::new(), HashSet::new());
            Seat { deck, user, skew, cards, proposed, allowed, effects }
        };
        let seats = (0..SEATS).map(seat).collect();
        let (post, promises, audit, seen) = Default::default();
        Self { rng, time: hour(0), seats, post, promises, audit, seen }
    }

    /// Runs a command of seat `at`. At times it is killed before or after it saves the deck, and run again.
    /// Gives the result of the run that counts first, and that of the last.
    fn run<T: Clone>(
        &mut self,
        at: usize,
        command: impl Fn(&mut Deck, Option<&Registration>, DateTime<Utc>, [u8; 32]) -> Result<T, Refusal>,
    ) -> Option<(T, T)> {
        let Seat { deck, user, skew, .. } = &mut self.seats[at];
        let (now, before, fate) = (self.time + *skew, deck.revision(), self.rng.u8(..8));
        let mut run = |deck: &mut Deck| command(deck, user.as_ref(), now, [self.rng.u8(..); 32]);
        if fate == 0 {
            let _ = run(&mut deck.clone());
        }
        match run(deck) {
            Ok(first) if fate == 1 => {
                let saved = deck.revision();
                let again = run(deck).expect("a rerun succeeds");
                assert_eq!(deck.revision(), saved, "a rerun changes nothing");
                Some((first, again))
            }
            Ok(only) => Some((only.clone(), only)),
            Err(refusal) => {
                assert!(deck.revision() == before && refusal.code() != "bad-history", "{refusal}");
                self.seen.insert(refusal.code().to_owned());
                None
            }
        }
    }

    fn send(&mut self, to: usize, mail: Mail) {
        let mail = if self.rng.u8(..40) == 0 { Mail::from_bytes(&mail.to_bytes()).unwrap() } else { mail };
        self.audit.add_mail(&mail);
        let forwarded = (self.rng.u8(..4) == 0).then(|| self.rng.usize(..SEATS));
        for to in std::iter::repeat_n(to, [0, 1, 1, 1, 1, 2][self.rng.usize(..6)]).chain(forwarded) {
            let longest = [60, 60, 600, 3000, 16_000][self.rng.usize(..5)];
            self.post.push((self.time + TimeDelta::minutes(self.rng.i64(0..longest)), to, mail.clone()));
        }
    }

    /// A few cards of each deck, from so few that offers often collide.
    fn wish(&mut self, at: usize, partner: usize) -> Wish {
        let mut pick = |seat: usize| {
            (0..self.rng.usize(1..=2))
                .map(|_| self.seats[seat].cards[self.rng.usize(..8)])
                .collect::<Vec<_>>()
        };
        (pick(at), pick(partner))
    }

    fn offer(&mut self, at: usize, partner: usize, wish: Wish) {
        let (theirs, terms) = (&self.seats[partner].deck, terms(&wish.0, &wish.1));
        let (deck, player) =
            (Addressee::Deck(theirs.id()), Addressee::Player(theirs.owner(&Trust::default()).key));
        let to = [deck, deck, player, Addressee::Anyone][self.rng.usize(..4)];
        if let Some((_, made)) =
            self.run(at, |deck, user, now, random| deck.offer(&terms, to, user, now, random))
        {
            self.seats[at].allowed.insert(made.id, wish);
            self.send(partner, made.mail);
        }
    }

    fn act(&mut self) {
        let at = self.rng.usize(..SEATS);
        let partner = (at + self.rng.usize(1..SEATS)) % SEATS;
        let wish = self.wish(at, partner);
        let offers = self.seats[at].deck.offers(&Trust::default(), self.time);
        let recent = self.rng.choice(offers.iter().rev().take(6).map(|offer| offer.id).collect::<Vec<_>>());
        match (self.rng.u8(..12), recent) {
            (0 | 1, _) => {
                let terms = terms(&wish.0, &wish.1);
                if let Some((_, mail)) = self.run(at, |deck, user, now, _| deck.propose(&terms, user, now)) {
                    self.seats[at].proposed.push(wish);
                    self.send(partner, mail);
                }
            }
            (2, _) => {
                self.offer(partner, at, (wish.1.clone(), wish.0.clone()));
                self.offer(at, partner, wish);
            }
            (3 | 4, Some(id)) => _ = self.run(at, |deck, user, now, _| deck.cancel(id, user, now)),
            (5, Some(id)) => {
                if let Some((_, made)) =
                    self.run(at, |deck, user, now, random| deck.renew(id, user, now, random))
                {
                    let wish = self.seats[at].allowed[&id].clone();
                    self.seats[at].allowed.insert(made.id, wish);
                    self.send(partner, made.mail);
                }
            }
            (6..=8, Some(id)) => {
                if let Some((_, mail)) = self.run(at, |deck, user, now, _| deck.resend(id, user, now)) {
                    (0..SEATS).for_each(|to| self.send(to, mail.clone()));
                }
            }
            _ => self.offer(at, partner, wish),
        }
    }

    fn receive(&mut self, at: usize, mail: &Mail) {
        let sender = self.seats.iter().position(|seat| seat.deck.id() == mail.deck()).unwrap();
        let said = mail.summary(&Trust::default(), self.time).message.unwrap();
        let wish = (said.obtain.clone(), said.discard[..1].to_vec());
        let chosen = self.rng.bool().then(|| terms(&wish.0, &wish.1));
        if mail.kind() == Kind::Propose {
            let reply =
                self.run(at, |deck, user, now, random| deck.reply(mail, chosen.as_ref(), user, now, random));
            if let Some((_, made)) = reply {
                self.seats[at]
                    .allowed
                    .insert(made.id, if chosen.is_some() { wish } else { (said.obtain, said.discard) });
                self.send(sender, made.mail);
            }
            return;
        }
        let mut options = ApplyOptions::default();
        (options.terms, options.late) = (chosen, self.rng.bool());
        let Some((applied, last)) = self.run(at, |deck, user, now, _| deck.apply(mail, &options, user, now))
        else {
            return;
        };
        self.seen.insert(format!("{:?}", applied.outcome));
        let (seat, Swap { gave, got }) = (&mut self.seats[at], applied.swap);
        let allows = |wish: &Wish| wish.0.contains(&gave) && wish.1.contains(&got);
        if applied.outcome.took_effect() {
            let is_on_terms = match applied.outcome {
                Outcome::Completed => allows(&seat.allowed[&applied.offer]),
                _ if options.terms.is_some() => allows(&wish),
                _ => {
                    (&said.obtain[..], &said.discard[..]) == (&[gave], &[got])
                        || seat.proposed.iter().any(allows)
                }
            };
            assert!(is_on_terms && gave != got, "a deck changes only on its owner's terms");
            assert!(seat.effects.insert(applied.offer), "an offer takes effect once");
            let leaving = seat.cards.iter().position(|&card| card == gave).unwrap();
            seat.cards[leaving] = got;
            seat.cards.sort();
        }
        if applied.outcome == Outcome::Accepted && !applied.can_be_taken_twice {
            self.promises.push((applied.offer, sender, at));
        }
        if let Some(answer) = last.answer {
            self.send(sender, answer);
        }
    }

    /// Each accepted, uncancelled offer to one deck can be completed, once the clocks' skew has passed.
    fn check_promises(&mut self) {
        let soon = self.time + TimeDelta::hours(1);
        self.promises.retain(|&(id, maker, taker)| {
            let (maker, taker) = (&self.seats[maker], &self.seats[taker]);
            let now = soon + maker.skew;
            let offer =
                maker.deck.offers(&Trust::default(), now).into_iter().find(|offer| offer.id == id).unwrap();
            let has_ended = matches!(offer.state, OfferState::Completed | OfferState::Cancelled);
            if has_ended || now > offer.date + TimeDelta::days(14) {
                return false;
            }
            let fresh = taker.deck.resend(id, taker.user.as_ref(), soon + taker.skew).unwrap();
            let applied =
                maker.deck.clone().apply(&fresh, &ApplyOptions::default(), maker.user.as_ref(), now);
            assert_eq!(applied.unwrap().outcome, Outcome::Completed);
            self.seen.insert("promise kept".to_owned());
            true
        });
    }

    fn step(&mut self) {
        self.time += TimeDelta::minutes(self.rng.i64(0..900));
        self.act();
        let time = self.time;
        let mut due: Vec<_> = self.post.extract_if(.., |letter| letter.0 <= time).collect();
        self.rng.shuffle(&mut due);
        due.iter().for_each(|(_, to, mail)| self.receive(*to, mail));
        self.seats.iter().for_each(|seat| assert_eq!(seat.deck.cards(), seat.cards));
        self.check_promises();
    }
}

#[test]
fn no_honest_player_loses_a_card_or_is_accused() {
    let mut seen = BTreeSet::new();
    for seed in 0..6 {
        let mut world = World::new(seed);
        (0..STEPS).for_each(|_| world.step());
        for seat in &world.seats {
            world.audit.add_deck(&Deck::from_bytes(&seat.deck.to_bytes()).unwrap());
        }
        let findings = world.audit.findings(&Trust::default());
        assert!(!findings.iter().any(|finding| finding.is_proof()), "seed {seed}: {findings:?}");
        seen.append(&mut world.seen);
    }
    let wanted = "Accepted,Completed,AlreadyAccepted,AlreadyCompleted,promise kept,expired,older-than-deck,\
                  wrong-deck,card-reserved,crossed-offers,late,card-gone,selection-needed";
    for event in wanted.split(',') {
        assert!(seen.contains(event), "the simulation never came to {event}: {seen:?}");
    }
}
