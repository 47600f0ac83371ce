//! Honest players with skewed clocks and programs that get killed, and mail that is lost, late, repeated,
//! reordered and forwarded. When all of it has been delivered in the end, no card is lost or doubled.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Range;
use std::sync::LazyLock;

use chrono::{DateTime, TimeDelta, Utc};
use fastrand::Rng;
use parlour::deck::{
    Addressee, ApplyOptions, Card, Deck, Id, IssuerKey, Kind, Mail, OfferState, OfferStatus, Outcome,
    Refusal, Registration, Swap, Trust,
};

use crate::support::{findings, hour, posted, reread, terms};

const CARDS: usize = 180;
const SEATS: usize = 4;
/// The steps of a short world, of which there are many.
const STEPS: usize = 7;

/// The player of the first two seats.
static TWIN: LazyLock<Registration> =
    LazyLock::new(|| IssuerKey::new("Club", [1; 32]).unwrap().register("Twin", hour(0), [2; 32]).unwrap());

/// Cards to discard, and cards to obtain.
type Wish = (Vec<Card>, Vec<Card>);

/// The copies of each card.
type Balance = [i8; CARDS];

fn count(balance: &mut Balance, Swap { gave, got }: Swap) {
    balance[gave.index()] -= 1;
    balance[got.index()] += 1;
}

/// The cards of `deck`, less those that it owes and plus those that it is due.
fn balance(deck: &Deck) -> Balance {
    let mut balance = [0; CARDS];
    deck.cards().iter().for_each(|card| balance[card.index()] += 1);
    deck.debts().iter().for_each(|debt| count(&mut balance, debt.swap()));
    balance
}

struct Seat {
    deck: Deck,
    user: Option<Registration>,
    skew: TimeDelta,
    /// The cards by our own bookkeeping, with every debt counted as settled.
    balance: Balance,
    /// All that the owner has proposed, and what they allowed for each offer of theirs.
    proposed: Vec<Wish>,
    allowed: HashMap<Id, Wish>,
    effects: HashSet<Id>,
    dealt: Vec<Card>,
}

struct World {
    rng: Rng,
    time: DateTime<Utc>,
    seats: Vec<Seat>,
    post: Vec<(DateTime<Utc>, usize, Mail)>,
    /// Accepted offers to one deck: the id, its maker and its taker.
    promises: Vec<(Id, usize, usize)>,
    /// Whether every file is audited, some are read back, and promises are checked, all of which takes time.
    is_thorough: bool,
    sent: Vec<Mail>,
    seen: BTreeSet<String>,
}

impl World {
    fn new(seed: u64, is_thorough: bool) -> Self {
        let mut rng = Rng::with_seed(seed);
        let seat = |index| {
            let (user, skew) = ((index < 2).then(|| TWIN.clone()), TimeDelta::minutes(rng.i64(-30..=30)));
            let random = std::array::from_fn(|_| rng.u8(..));
            let deck = Deck::new(rng.usize(32..=64), user.as_ref(), hour(0) + skew, random).unwrap();
            let (proposed, allowed, effects) = Default::default();
            let (balance, dealt) = (balance(&deck), deck.cards().to_vec());
            Seat { deck, user, skew, balance, proposed, allowed, effects, dealt }
        };
        let seats = (0..SEATS).map(seat).collect();
        let (post, promises, sent, seen) = Default::default();
        Self { rng, time: hour(0), seats, post, promises, is_thorough, sent, seen }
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
        if self.is_thorough {
            self.sent.push(if self.rng.u8(..40) == 0 { posted(&mail) } else { mail.clone() });
        }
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
                .map(|_| self.seats[seat].deck.cards()[self.rng.usize(..8)])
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
            let readers = if to == Addressee::Anyone { 0..SEATS } else { partner..partner + 1 };
            readers.filter(|&seat| seat != at).for_each(|seat| self.send(seat, made.mail.clone()));
        }
    }

    fn act(&mut self) {
        let at = self.rng.usize(..SEATS);
        let partner = (at + self.rng.usize(1..SEATS)) % SEATS;
        let mut wish = self.wish(at, partner);
        if self.rng.bool() {
            // A wish that any deck can meet, for a card that came by a swap if there is one.
            let seat = &self.seats[at];
            wish.0 =
                vec![*seat.deck.cards().iter().find(|card| !seat.dealt.contains(card)).unwrap_or(&wish.0[0])];
            wish.1 = self.seats.iter().map(|seat| seat.deck.cards()[0]).collect();
        }
        let offers = self.seats[at].deck.offers(&Trust::default(), self.time).offers;
        let recent = self.rng.choice(offers.iter().rev().take(6).map(|offer| offer.id).collect::<Vec<_>>());
        match (self.rng.u8(..12), recent) {
            (0 | 1, _) => {
                let terms = terms(&wish.0, &wish.1);
                if let Some((_, made)) = self.run(at, |deck, user, now, _| deck.propose(&terms, user, now)) {
                    self.seats[at].proposed.push(wish);
                    self.send(partner, made.mail);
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
                if let Some((_, made)) = self.run(at, |deck, user, now, _| deck.resend(id, user, now)) {
                    (0..SEATS).for_each(|to| self.send(to, made.mail.clone()));
                }
            }
            _ => self.offer(at, partner, wish),
        }
    }

    fn receive(&mut self, at: usize, mail: &Mail) {
        let sender = self.seats.iter().position(|seat| seat.deck.id() == mail.deck()).unwrap();
        let said = mail.message(&Trust::default(), self.time);
        let wish = (said.obtain.clone(), said.discard[..1].to_vec());
        let chosen = (self.rng.u8(..4) > 0).then(|| terms(&wish.0, &wish.1));
        if mail.kind() == Kind::Propose {
            let reply =
                self.run(at, |deck, user, now, random| deck.reply(mail, chosen.as_ref(), user, now, random));
            if let Some((_, made)) = reply {
                let allowed = if chosen.is_some() { wish } else { (said.obtain, said.discard) };
                self.seats[at].allowed.entry(made.id).or_insert(allowed);
                self.send(sender, made.mail);
            }
            return;
        }
        let mut options = ApplyOptions::default();
        (options.terms, options.late) = (chosen, self.rng.bool());
        options.return_answer = mail.kind() == Kind::Swapped && self.rng.u8(..4) == 0;
        let Some((applied, last)) = self.run(at, |deck, user, now, _| deck.apply(mail, &options, user, now))
        else {
            return;
        };
        self.seen.insert(format!("{:?}", applied.outcome));
        let (seat, Swap { gave, got }) = (&mut self.seats[at], applied.swap);
        let allows = |wish: &Wish| wish.0.contains(&gave) && wish.1.contains(&got);
        if matches!(applied.outcome, Outcome::Accepted | Outcome::Completed) {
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
        }
        if applied.took_effect || applied.outcome == Outcome::Owed {
            count(&mut seat.balance, applied.swap);
        }
        self.seen.extend(applied.settled.first().map(|_| "settled".to_owned()));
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
            let offer = maker
                .deck
                .offers(&Trust::default(), now)
                .offers
                .into_iter()
                .find(|offer| offer.id == id)
                .unwrap();
            let has_ended = matches!(offer.state, OfferState::Completed | OfferState::Cancelled);
            if has_ended || offer.state == OfferState::Lapsed {
                return false;
            }
            let fresh = taker.deck.resend(id, taker.user.as_ref(), soon + taker.skew).unwrap().mail;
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
        self.seats.iter().for_each(|seat| assert_eq!(balance(&seat.deck), seat.balance));
        if self.is_thorough {
            self.check_promises();
        }
    }

    /// Every taker whose answer has not come back sends it again, and takes any return. Makers complete
    /// or return it as they like. Then the decks together hold what they were dealt.
    fn resend_lost_mail_and_count(&mut self, seed: u64) {
        self.time += TimeDelta::hours(self.rng.i64(1..500));
        let (trust, now) = (Trust::default(), self.time);
        let offers: Vec<_> = self.seats.iter().map(|seat| seat.deck.offers(&trust, now).offers).collect();
        for taker in 0..SEATS {
            for offer in offers[taker].iter().filter(|offer| offer.state == OfferState::Accepted) {
                let has_made = |own: &OfferStatus| {
                    own.id == offer.id && !matches!(own.state, OfferState::Accepted | OfferState::Returned)
                };
                let maker = offers.iter().position(|offers| offers.iter().any(has_made)).unwrap();
                let [maker, taker] = self.seats.get_disjoint_mut([maker, taker]).unwrap();
                let answer = taker.deck.resend(offer.id, taker.user.as_ref(), now).unwrap().mail;
                let mut options = ApplyOptions::default();
                options.late = self.rng.bool();
                let mut apply = |options: &_| maker.deck.apply(&answer, options, maker.user.as_ref(), now);
                let applied = apply(&options).unwrap_or_else(|refusal| {
                    assert!(matches!(refusal.code(), "late" | "card-gone"), "seed {seed}: {refusal}");
                    options.return_answer = true;
                    apply(&options).unwrap()
                });
                self.seen.insert(format!("{:?}", applied.outcome));
                if let Some(back) = applied.answer {
                    let undone = taker.deck.apply(&back, &ApplyOptions::default(), taker.user.as_ref(), now);
                    self.seen.insert(format!("{:?}", undone.unwrap().outcome));
                }
            }
        }
        let balances: Vec<Balance> = self.seats.iter().map(|seat| balance(&seat.deck)).collect();
        for card in Card::all() {
            let held: i8 = balances.iter().map(|balance| balance[card.index()]).sum();
            let dealt =
                self.seats.iter().flat_map(|seat| &seat.dealt).filter(|&&dealt| dealt == card).count();
            assert_eq!(held, dealt as i8, "seed {seed}: {card}");
        }
        assert!(self.seats.iter().all(|seat| seat.deck.cards().len() == seat.dealt.len()));
    }
}

#[test]
fn no_honest_player_loses_a_card_or_is_accused() {
    let mut seen = BTreeSet::new();
    for seed in 0..4 {
        let mut world = World::new(seed, true);
        (0..250).for_each(|_| world.step());
        world.resend_lost_mail_and_count(seed);
        let decks: Vec<Deck> = world.seats.iter().map(|seat| reread(&seat.deck)).collect();
        let found = findings(&Vec::from_iter(&decks), &Vec::from_iter(&world.sent));
        assert!(!found.iter().any(|finding| finding.proof), "seed {seed}: {found:?}");
        seen.append(&mut world.seen);
    }
    let wanted = "Accepted,Completed,AlreadyAccepted,AlreadyCompleted,TakenTwice,Returned,AlreadyReturned,Undone,\
                  Owed,AlreadyUndone,settled,promise kept,expired,older-than-deck,wrong-deck,card-reserved,\
                  crossed-offers,late,card-gone,offer-live,selection-needed";
    for event in wanted.split(',') {
        assert!(seen.contains(event), "the simulation never came to {event}: {seen:?}");
    }
}

/// Runs the short worlds of `seeds` on two threads. Enough of them must come to each hard case to mean something.
fn conserve(seeds: Range<u64>) {
    let run = |parity| {
        let world = |seed| {
            let mut world = World::new(seed, false);
            (0..STEPS).for_each(|_| world.step());
            world.resend_lost_mail_and_count(seed);
            world.seen
        };
        seeds.clone().filter(|seed| seed % 2 == parity).map(world).collect::<Vec<_>>()
    };
    let seen = std::thread::scope(|scope| {
        let odd = scope.spawn(|| run(1));
        [run(0), odd.join().unwrap()].concat()
    });
    for (event, per_cent) in
        [("Completed", 50), ("TakenTwice", 15), ("Returned", 15), ("Undone", 30), ("Owed", 1)]
    {
        let worlds = seen.iter().filter(|seen| seen.contains(event)).count();
        println!("{event}: {worlds} of {} worlds", seen.len());
        assert!(
            worlds * 100 >= seen.len() * per_cent,
            "only {worlds} of {} worlds came to {event}",
            seen.len()
        );
    }
}

#[test]
fn cards_are_conserved_in_300_worlds() {
    conserve(0..300);
}

#[test]
#[ignore = "takes about a minute"]
fn cards_are_conserved_in_10_000_worlds() {
    conserve(0..10_000);
}
