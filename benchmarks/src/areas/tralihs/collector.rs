//! A deck as a keen player has it, made by real swaps.

use std::cmp::Reverse;

use parlour::deck::{Addressee, ApplyOptions, Card, Collection, Deck, IssuerKey, PlayDeck, Terms, Trust};

/// A registered player's deck, in which swaps with three friends have completed two collections.
pub fn collected_deck(seed: u64) -> PlayDeck {
    let mut generator = fastrand::Rng::with_seed(seed);
    let mut random = || std::array::from_fn(|_| generator.u8(..));
    let now = "2030-01-07T09:00:00Z".parse().unwrap();
    let club = IssuerKey::new("Club", random()).unwrap();
    let [ann, friends @ ..] =
        ["Ann", "Bob", "Cy", "Di"].map(|name| club.register(name, now, random()).unwrap());

    let mut deck = Deck::new(Deck::DEFAULT_SIZE, Some(&ann), now, random()).unwrap();

    let mut aims: Vec<Collection> = Collection::all().collect();
    aims.sort_by_key(|aim| Reverse(aim.cards().iter().filter(|card| deck.cards().contains(card)).count()));
    aims.truncate(2);
    let missing: Vec<Card> =
        aims.iter().flat_map(|aim| aim.cards()).filter(|card| !deck.cards().contains(card)).collect();
    for (wanted, friend) in missing.into_iter().zip(friends.iter().cycle()) {
        let mut deals = std::iter::repeat_with(|| Deck::new(64, Some(friend), now, random()).unwrap());
        let mut theirs = deals.find(|theirs| theirs.cards().contains(&wanted)).unwrap();
        let spares: Vec<Card> =
            deck.cards().iter().copied().filter(|card| !aims.contains(&card.collection())).collect();
        let (spare, wanted) =
            (spares[usize::from(random()[0]) % spares.len()].to_string(), wanted.to_string());
        let terms = Terms::parse(&spare, &wanted).unwrap();
        let offer = deck.offer(&terms, Addressee::Deck(theirs.id()), Some(&ann), now, random()).unwrap();
        let accepted = theirs.apply(&offer.mail, &ApplyOptions::default(), Some(friend), now).unwrap();
        deck.apply(&accepted.answer.unwrap(), &ApplyOptions::default(), Some(&ann), now).unwrap();
    }
    deck.play_deck(Some(&ann), &Trust::default())
}
