use std::collections::BTreeMap;

use parlour::games::fourdigits::{Code, FourDigits, HintGrid, Move, Refusal, Reply, Setup, View};
use parlour::games::{Game, Seat, verify};

const PLAYER: Seat = Seat::FIRST;

fn start(secret: &str) -> FourDigits {
    FourDigits::start(Setup::with_secret(secret.parse().unwrap())).unwrap()
}

/// Makes a guess, and gives its reply with the number of secrets left.
fn guess(game: &mut FourDigits, guess: &str) -> String {
    game.play(PLAYER, Move::guess(guess)).unwrap();
    let view = game.view(PLAYER);
    format!("{} {}", view.guesses.last().unwrap().reply, view.possible.len())
}

#[test]
fn the_won_game_of_the_manual() {
    let mut game = start("7564");
    game.set_clock(96_300);
    assert_eq!(game.view(PLAYER).secret, None);
    let replies = ["1234", "5678", "6789", "7859", "8596", "4567", "7564"].map(|text| guess(&mut game, text));
    assert_eq!(replies, ["1A0B 420", "0A3B 44", "0A2B 16", "1A1B 5", "1A1B 1", "2A2B 1", "4A0B 1"]);
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.winners, outcome.scores[0].value), (vec![PLAYER], 96_300));
    assert_eq!(outcome.summary, "won with 7 guesses in 96.3 s");
}

#[test]
fn the_lost_game_of_the_manual() {
    let mut game = start("6475");
    game.set_clock(146_200);
    let replies = ["1234", "5678", "6780", "7805", "8650", "5760", "6754"].map(|text| guess(&mut game, text));
    assert_eq!(replies, ["0A1B 1260", "1A2B 108", "1A1B 30", "1A1B 6", "0A2B 3", "0A3B 3", "1A3B 1"]);

    let mut lucky = game.clone();
    guess(&mut lucky, "6475");
    assert_eq!(lucky.outcome().unwrap().winners, [PLAYER], "a win on the eighth guess counts");

    assert_eq!(guess(&mut game, "6574"), "2A2B 1");
    assert_eq!(game.view(PLAYER).secret.unwrap().to_string(), "6475");
    assert_eq!(game.play(PLAYER, Move::guess("6475")), Err(Refusal::GameOver));
    assert_eq!(verify(game.record().as_bytes()).unwrap().score("Ann").unwrap_err().code(), "no-score");
}

fn classes(guess: Code, secrets: impl IntoIterator<Item = Code>) -> BTreeMap<Reply, Vec<Code>> {
    let mut classes: BTreeMap<_, Vec<_>> = BTreeMap::new();
    secrets.into_iter().for_each(|secret| classes.entry(secret.reply_to(guess)).or_default().push(secret));
    classes
}

#[test]
fn the_replies_to_1234() {
    let sizes = classes("1234".parse().unwrap(), Code::all());
    let sizes: Vec<_> = sizes.iter().map(|(reply, class)| format!("{reply} {}", class.len())).collect();
    let expected = "0A0B 300, 0A1B 1260, 0A2B 1155, 0A3B 253, 0A4B 9, 1A0B 420, 1A1B 660, 1A2B 207, 1A3B 8, \
                    2A0B 165, 2A1B 69, 2A2B 6, 3A0B 23, 4A0B 1";
    assert_eq!(sizes.join(", "), expected);
    let mut game = start("5184");
    assert!(guess(&mut game, "1234").starts_with("1A1B") && guess(&mut game, "3456").starts_with("0A2B"));
}

#[test]
fn a_bad_guess_is_refused_and_costs_no_turn() {
    let mut game = start("5184");
    guess(&mut game, "1234");
    for (text, refusal) in [
        ("", Refusal::EmptyGuess),
        ("0123", Refusal::LeadingZero),
        ("0x", Refusal::LeadingZero),
        ("-123", Refusal::NotANumber),
        ("+123", Refusal::NotANumber),
        ("１２３４", Refusal::NotANumber),
        ("113", Refusal::WrongLength { digits: 3 }),
        ("12345", Refusal::WrongLength { digits: 5 }),
        ("1123", Refusal::RepeatedDigit { digit: 1 }),
        ("1234", Refusal::AlreadyGuessed { guess: "1234".parse().unwrap() }),
    ] {
        assert_eq!(game.play(PLAYER, Move::guess(text)), Err(refusal), "{text}");
    }
    assert_eq!(game.view(PLAYER).guesses_left, 7);
}

/// The places that the left grid allows for each digit, then the digits that the right grid is sure of.
fn notes(game: &FourDigits) -> String {
    let table = game.view(PLAYER).hint_table;
    let mut text = String::new();
    for (digit, row) in table.possible.iter().enumerate() {
        let places: String =
            "1234".chars().zip(row.places).filter(|(_, on)| *on).map(|(place, _)| place).collect();
        text += &format!("{digit}:{} ", if row.present { places } else { format!("-{places}") });
    }
    let sure = (0..10).filter(|&digit| table.certain[digit].present).map(|digit| digit.to_string());
    format!("{text}| {}", sure.collect::<String>())
}

#[test]
fn auto_fill_follows_the_walk_through() {
    let mut game = start("7209");
    game.play(PLAYER, Move::ToggleAutoFill).unwrap();
    for (text, reply, expected) in [
        ("1234", "1A0B 420", "0:234 1:1 2:2 3:3 4:4 5:1234 6:1234 7:1234 8:1234 9:1234 | "),
        ("5678", "0A1B 54", "0:234 1:1 2:2 3:3 4:4 5:234 6:134 7:124 8:123 9:1234 | "),
        ("3456", "0A0B 14", "0:234 1:1 2:2 3:- 4:- 5:- 6:- 7:124 8:123 9:1234 | "),
        ("9027", "0A4B 2", "0:34 1:- 2:2 3:- 4:- 5:- 6:- 7:12 8:- 9:234 | 0279"),
        ("9072", "0A4B 2", "0:34 1:- 2:2 3:- 4:- 5:- 6:- 7:12 8:- 9:234 | 0279"),
        ("7209", "4A0B 1", "0:3 1:- 2:2 3:- 4:- 5:- 6:- 7:1 8:- 9:4 | 0279"),
    ] {
        assert_eq!((guess(&mut game, text).as_str(), notes(&game).as_str()), (reply, expected));
    }
    assert!(game.view(PLAYER).hint_table.certain.iter().all(|row| row.places == [false; 4]));
}

#[test]
fn notes_are_the_players_own_and_survive_a_reload() {
    let mut game = start("7209");
    let toggle = |grid, digit, place| Move::Toggle { grid, digit, place };
    guess(&mut game, "3456");
    game.play(PLAYER, Move::ToggleAutoFill).unwrap();
    game.play(PLAYER, toggle(HintGrid::Possible, 7, Some(2))).unwrap();
    game.play(PLAYER, toggle(HintGrid::Possible, 7, None)).unwrap();
    game.play(PLAYER, toggle(HintGrid::Certain, 9, None)).unwrap();
    for (digit, place) in [(10, None), (1, Some(0)), (1, Some(5))] {
        assert_eq!(game.play(PLAYER, toggle(HintGrid::Certain, digit, place)), Err(Refusal::NoSuchBox));
    }
    let resumed = FourDigits::replay(game.record().as_bytes()).unwrap();
    assert_eq!(notes(&resumed), "0:234 1:1234 2:1234 3:1234 4:1234 5:1234 6:1234 7:-134 8:1234 9:1234 | 9");
    assert!(resumed.view(PLAYER).auto_fill);
}

#[test]
fn the_clock_never_runs_backwards_and_an_untimed_win_gives_no_score() {
    let mut game = start("5184");
    let mut untimed = game.clone();
    game.set_clock(5000);
    game.set_clock(10);
    assert_eq!(game.view(PLAYER).milliseconds, 5000);
    guess(&mut untimed, "5184");
    assert_eq!(untimed.outcome().unwrap().scores, []);
}

/// Adds to `solved` how many of `secrets`, which all answer `made` alike, `strategy` finds with each guess.
fn count_solved(made: &[Code], secrets: Vec<Code>, strategy: &dyn Fn(&View) -> Code, solved: &mut [usize]) {
    let mut game = FourDigits::start(Setup::with_secret(secrets[0])).unwrap();
    made.iter().for_each(|guess| game.play(PLAYER, Move::guess(guess)).unwrap());
    let view = game.view(PLAYER);
    assert_eq!(view.possible, secrets);
    let guess = strategy(&view);
    for (reply, class) in classes(guess, secrets) {
        match reply.in_place() {
            4 => solved[made.len()] += 1,
            _ => count_solved(&[made, &[guess]].concat(), class, strategy, solved),
        }
    }
}

#[test]
fn the_computer_finds_every_secret_within_seven_guesses() {
    let computer = |view: &View| match FourDigits::computer_move(view, 0) {
        Some(Move::Guess { guess }) => guess.parse().unwrap(),
        other => panic!("{other:?}"),
    };
    let mut solved = [0; 7];
    count_solved(&[], Code::all().collect(), &computer, &mut solved);
    assert_eq!(solved, [1, 4, 48, 548, 2099, 1768, 68]);
}

#[test]
fn the_smallest_possible_secret_loses_four_games() {
    let mut solved = [0; 9];
    count_solved(&[], Code::all().collect(), &|view| view.possible[0], &mut solved);
    assert_eq!(solved, [1, 13, 108, 581, 1604, 1571, 576, 78, 4]);
}

#[test]
fn a_refusal_carries_its_facts_in_json() {
    let refusal = start("5184").play(PLAYER, Move::guess("1123")).unwrap_err();
    assert_eq!(serde_json::json!(refusal), serde_json::json!({"reason": "repeated-digit", "digit": 1}));
}
