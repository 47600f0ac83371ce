//! The computer player: it deals the unseen cards in many ways, plays each deal out, and takes the best average.

use super::card::{Card, Cards, Suit};
use super::hand::{Hand, after};
use super::options::{Options, Slam};
use super::scoring::heart_value;
use super::{Move, Phase, View};
use crate::games::Seat;
use crate::support::random::Random;

/// Each choice, of at most 16, is played out in this many deals.
const DEALS: usize = 200;
/// How often it tries for a deal in which nobody holds a suit that they failed to follow.
const TRIES: usize = 20;
/// The points a hand by which showing must promise to beat silence, since it tells the others something.
const SHOWING_MARGIN: i64 = 15;

pub(super) fn choose(view: &View, seed: u64) -> Option<Move> {
    if view.turn != Some(view.seat) {
        return None;
    }
    let mut random = Random::new(seed);
    if view.phase == Phase::Showing {
        let choices: Vec<Cards> =
            (Cards::from_iter(view.showable.iter().copied()) & view.options.showable()).subsets().collect();
        let show = |hand: &mut Hand, cards: Cards| hand.shown = hand.shown | cards;
        let cards = best(view, &choices, show, |cards| SHOWING_MARGIN * cards.len() as i64, &mut random)?;
        return Some(Move::Show { cards: cards.to_vec() });
    }
    let choices = Cards::from_iter(view.playable.iter().copied()).to_vec();
    best(view, &choices, |hand, card| _ = hand.put(card), |_| 0, &mut random).map(|card| Move::Play { card })
}

/// The choice that costs the seat least, counting a `handicap` in points against each.
fn best<T: Copy>(
    view: &View,
    choices: &[T],
    make: impl Fn(&mut Hand, T),
    handicap: impl Fn(T) -> i64,
    random: &mut Random,
) -> Option<T> {
    if choices.len() < 2 {
        return choices.first().copied();
    }
    let knowledge = Knowledge::of(view);
    let mut costs: Vec<i64> = choices.iter().map(|&choice| handicap(choice) * 3 * DEALS as i64).collect();
    for _ in 0..DEALS {
        let world = knowledge.imagine(view, random);
        // Every choice meets the same luck, so that fewer deals tell them apart.
        let luck = random.next_u64();
        for (cost, &choice) in costs.iter_mut().zip(choices) {
            let (mut hand, mut random) = (world, Random::new(luck));
            make(&mut hand, choice);
            while let Some(card) = quick_card(&hand, &view.options, &mut random) {
                hand.put(card);
            }
            *cost += cost_to(view.seat, &hand, &view.options);
        }
    }
    choices.iter().zip(costs).min_by_key(|&(_, cost)| cost).map(|(&choice, _)| choice)
}

/// How far the seat's side ends above the others' average, in thirds of a point.
fn cost_to(seat: Seat, hand: &Hand, options: &Options) -> i64 {
    let cost = |seats: &&[Seat]| {
        let taken: Cards = seats.iter().map(|seat| hand.taken[seat.index()]).collect();
        let wins = options.slam == Slam::Ends && taken.has_all(options.scoring_cards());
        let points = i64::from(options.points(taken, hand.shown)) - if wins { 1000 } else { 0 };
        match (same_side(seats[0], seat, options), options.pairs) {
            (true, _) => 3 * points,
            (false, true) => -3 * points,
            (false, false) => -points,
        }
    };
    options.piles().iter().map(cost).sum()
}

fn same_side(one: Seat, other: Seat, options: &Options) -> bool {
    one == other || (options.pairs && after(one, 2) == other)
}

/// What the seat can tell about the deal.
struct Knowledge {
    /// The cards that each seat is known to have been dealt.
    dealt: [Cards; 4],
    /// The suits that each seat has failed to follow.
    void: [Cards; 4],
    played: Vec<Card>,
}

impl Knowledge {
    fn of(view: &View) -> Self {
        let mut dealt = view.shown.each_ref().map(|shown| Cards::from_iter(shown.iter().copied()));
        dealt[view.seat.index()] = view.cards.iter().copied().collect();
        let (mut void, mut played) = ([Cards::NONE; 4], Vec::new());
        for trick in view.tricks.iter().chain(&view.trick).take(13) {
            for (offset, &card) in trick.cards.iter().take(4).enumerate() {
                let (seat, led) = (after(trick.leader, offset).index(), trick.cards[0].suit());
                dealt[seat] = dealt[seat] | card;
                if card.suit() != led {
                    void[seat] = void[seat] | Cards::suit(led);
                }
                played.push(card);
            }
        }
        Self { dealt, void, played }
    }

    /// A hand that looks to the seat just as the real one does.
    fn imagine(&self, view: &View, random: &mut Random) -> Hand {
        let fitting = (0..TRIES).find_map(|_| self.deal(self.void, random));
        let dealt = fitting.or_else(|| self.deal([Cards::NONE; 4], random)).unwrap_or(self.dealt);
        // Before the first lead the view does not name the leader, and any will do to weigh the showing.
        let first = view.tricks.first().or(view.trick.as_ref());
        let leader = first.map_or_else(|| Seat::ALL[random.below(4)], |trick| trick.leader);
        let mut hand = Hand::new(dealt, Some(leader), &view.options);
        hand.shown = view.shown.iter().flatten().copied().collect();
        for &card in &self.played {
            hand.put(card);
        }
        hand
    }

    fn deal(&self, void: [Cards; 4], random: &mut Random) -> Option<[Cards; 4]> {
        let mut dealt = self.dealt;
        let mut unseen = (Cards::DECK - Cards::from_iter(dealt)).to_vec();
        // The cards that fewest seats can hold go first, while those still have room.
        unseen.sort_by_key(|&card| void.iter().filter(|void| !void.has(card)).count());
        for card in unseen {
            let room: [usize; 4] = std::array::from_fn(|seat| {
                if void[seat].has(card) { 0 } else { 13_usize.saturating_sub(dealt[seat].len()) }
            });
            let slots = (0..4).flat_map(|seat| std::iter::repeat_n(seat, room[seat]));
            let seat = { slots }.nth(random.below(room.iter().sum()))?;
            dealt[seat] = dealt[seat] | card;
        }
        Some(dealt)
    }
}

/// A card by rule of thumb, for the imagined players: duck trouble, take gifts, and pass trouble on.
fn quick_card(hand: &Hand, options: &Options, random: &mut Random) -> Option<Card> {
    let playable = hand.playable(options);
    let mut any = |cards: Cards| cards.iter().nth(random.below(cards.len()));
    let precious = Cards::from(options.pig_card()) | Card::SHEEP;
    let Some(table) = hand.table else {
        let lows = playable.iter().filter(|&card| (playable & Cards::under(card)).is_empty());
        return any(Cards::from_iter(lows) - precious).or_else(|| any(playable));
    };
    let harm = |card: Card| match card {
        Card::SHEEP => -100,
        Card::TRANSFORMER => 30,
        _ if card == options.pig_card() => 100,
        _ if card.suit() == Suit::Hearts => heart_value(card),
        _ => 0,
    };
    // The card to hand to whoever is taking the trick: a gift for a partner, trouble for anyone else.
    let sign = if same_side(table.taker, hand.turn, options) { -1 } else { 1 };
    let give = |cards: Cards| cards.iter().max_by_key(|&card| sign * harm(card) + i32::from(card.rank()));
    if (playable & Cards::suit(table.best.suit())).is_empty() {
        return give(playable);
    }
    let losing = playable & Cards::under(table.best);
    let winning = playable - losing;
    let is_last = table.cards.len() == 3;
    let at_stake: i32 = table.cards.iter().map(harm).sum();
    if is_last && winning.has(Card::SHEEP) && at_stake < 100 {
        return Some(Card::SHEEP);
    }
    let harmless = winning - precious;
    let wanted = at_stake < 0 && sign > 0;
    let taking = if wanted || is_last { harmless.last() } else { harmless.first() };
    let ducking = give(losing);
    (if wanted { taking.or(ducking) } else { ducking.or(taking) }).or(playable.first())
}
