use std::collections::BTreeSet;

use parlour::games::pig::{Card, Options, Refusal};

fn score(options: Options, taken: &str, shown: &str) -> i32 {
    let hand =
        options.score(&options.read_taken(taken).unwrap(), &options.read_shown(shown).unwrap()).unwrap();
    assert_eq!(hand.steps.iter().map(|step| step.change).sum::<i32>(), hand.score);
    assert_eq!(hand.slam, taken == "all");
    hand.score
}

/// The cards taken, the cards shown, the score, and each option that gives another.
type Case = (&'static str, &'static str, i32, &'static [(&'static str, i32)]);

const PILES: &[Case] = &[
    ("", "", 0, &[]),
    ("2H 3H 4H", "", 0, &[]),
    ("5H TH JH", "", 40, &[]),
    ("QH KH AH", "", 120, &[]),
    ("5H KH", "AH", 100, &[]),
    ("QS", "", 100, &[("pig=JS", 0)]),
    ("pig", "pig", 200, &[]),
    ("JS", "", 0, &[("pig=JS", 100)]),
    ("JD", "", -100, &[]),
    ("JD", "JD", -200, &[]),
    ("pig JD", "pig", 100, &[]),
    ("TC", "", -50, &[]),
    ("TC", "TC", -100, &[]),
    ("TC", "pig JD AH", -50, &[]),
    ("TC 2H", "", 0, &[("alone=lenient", -50)]),
    ("TC 4H", "TC", 0, &[("alone=lenient", -100)]),
    ("TC 2C AS KD", "", -50, &[]),
    ("TC pig JD", "", 0, &[]),
    ("TC pig", "", 200, &[]),
    ("TC JD", "JD TC", -800, &[]),
    ("TC JD AH", "", -100, &[]),
    ("TC pig AH", "pig AH TC", 1200, &[]),
    ("3H-AH", "", 200, &[]),
    ("3H-AH pig TC", "all", 2400, &[]),
    ("hearts", "", -200, &[]),
    ("hearts", "AH", -400, &[("moon-shown=flat", -200)]),
    ("hearts pig", "", -100, &[("moon-pig=flips", -300)]),
    ("hearts pig", "pig AH", -200, &[("moon-shown=flat", 0), ("moon-pig=flips", -600)]),
    ("hearts JD", "", -300, &[]),
    ("hearts TC", "", -400, &[]),
    ("hearts JD TC", "all", -2400, &[("moon-shown=flat", -1600)]),
    ("all", "", -400, &[("moon-pig=flips", -800)]),
    ("all", "all", -1600, &[("moon-shown=flat", -800), ("moon-pig=flips", -3200)]),
];

#[test]
fn each_pile_scores_as_the_table_says_under_each_option() {
    for &(taken, shown, usual, others) in PILES {
        assert_eq!(score(Options::default(), taken, shown), usual, "{taken} / {shown}");
        for rule in ["pig=JS", "alone=lenient", "moon-shown=flat", "moon-pig=flips"] {
            let mut options = Options::default();
            let (name, value) = rule.split_once('=').unwrap();
            options.set(name, value).unwrap();
            let expected = others.iter().find(|other| other.0 == rule).map_or(usual, |other| other.1);
            assert_eq!(score(options, taken, shown), expected, "{taken} / {shown} / {rule}");
        }
    }
}

#[test]
fn all_piles_with_all_showings() {
    let options = Options::default();
    let subsets = |cards: Vec<Card>| {
        (0..1 << cards.len()).map(move |bits| {
            (0..cards.len()).filter(|bit| bits >> bit & 1 == 1).map(|bit| cards[bit]).collect::<Vec<_>>()
        })
    };
    let showings: Vec<_> = subsets(options.read_shown("all").unwrap()).collect();
    let (mut sum, mut zeros, mut values) = (0, 0, BTreeSet::new());
    for taken in subsets(options.read_taken("all").unwrap()) {
        for shown in &showings {
            let score = options.score(&taken, shown).unwrap().score;
            sum += score;
            zeros += usize::from(score == 0);
            values.insert(score);
        }
    }
    assert_eq!((sum, zeros, values.len()), (314_418_000, 20_496, 137));
    assert_eq!((values.first(), values.last()), (Some(&-2400), Some(&2400)));
}

#[test]
fn cards_are_read_as_people_type_them() {
    let read = |text| Options::default().read_taken(text).map(|cards| format!("{cards:?}"));
    assert_eq!(read(" qs,10c; Th\tJ♦\u{FE0F}，a♥,").unwrap(), "[QS, TC, TH, JD, AH]");
    assert_eq!(read("7h–5H Sheep none -").unwrap(), "[5H, 6H, 7H, JD]");
    for text in ["1H", "11H", "H", "Q", "QX", "23H", "5H-9S", "5H-", "é", "rest"] {
        assert_eq!(read(text).unwrap_err().code(), "bad-card", "{text}");
    }
    assert!(Card::all().all(|card| card.to_string().parse::<Card>().unwrap() == card));
}

#[test]
fn an_impossible_pile_is_refused() {
    let mut options = Options::default();
    let [pig, king] = ["QS", "KS"].map(|card| card.parse::<Card>().unwrap());
    assert_eq!(options.score(&[pig, pig], &[]), Err(Refusal::CardRepeated { card: pig }));
    assert_eq!(options.score(&[pig], &[king]), Err(Refusal::NotShowable { card: king }));
    options.no_show = true;
    assert_eq!(options.score(&[pig], &[pig]), Err(Refusal::NoShow));
    assert_eq!(score(options, "QS TC", ""), 200);
}
