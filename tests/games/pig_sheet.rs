//! The end of a game, and `scores pig`.

use std::thread;

use parlour::games::pig::{Options, Sheet};
use parlour::games::verify;
use serde_json::{Value, json};

use crate::common::{Sandbox, schema_faults};
use crate::{fixture, from_json};

/// A sheet after `hands`, each the four piles and then the cards shown, between bars.
fn sheet(options: Value, hands: &[&str]) -> Sheet {
    let options: Options = from_json(options);
    let mut sheet = Sheet::new(["Ann", "Bo", "Cy", "Di"].map(String::from), options).unwrap();
    for hand in hands {
        let parts: Vec<&str> = hand.split('|').collect();
        let taken = options.read_piles(parts[..4].try_into().unwrap()).unwrap();
        sheet.add(&taken, &options.read_shown(parts.get(4).unwrap_or(&"")).unwrap()).unwrap();
    }
    sheet
}

fn ending(options: Value, hands: &[&str]) -> String {
    sheet(options, hands).outcome().map_or("goes on".to_owned(), |outcome| outcome.summary)
}

/// Scores +100, +90, -100 and +840.
const HAND: &str = "JH QH AH 4H|2H 3H 5H-8H TH KH|JD|QS TC 9H|QS TC";

#[test]
fn the_game_ends_exactly_at_the_limit() {
    assert_eq!(ending(json!({}), &["rest|TC|JD|QS AH 5H", HAND]), "Cy won on -200 points after 2 hands");
    assert_eq!(ending(json!({}), &["rest|TC|JD|QS AH", HAND]), "goes on");
    let replay = verify(sheet(json!({}), &["rest|TC|JD|QS AH 5H", HAND]).record().as_bytes()).unwrap();
    assert_eq!(["Ann", "bo", "Cy", "Di"].map(|name| replay.score(name).unwrap()), [240, 40, -200, 1000]);
    assert_eq!(replay.score("Ed").unwrap_err().code(), "unknown-player");
}

#[test]
fn equal_totals_share_a_place_and_all_at_the_limit_lose() {
    let tied = sheet(json!({"limit": 100}), &["QS JD TC|2H||rest"]);
    assert_eq!(tied.standings().iter().map(|side| side.place).collect::<Vec<_>>(), [1, 1, 1, 4]);
    assert_eq!(tied.outcome().unwrap().summary, "Ann, Bo and Cy won on 0 points after 1 hand");
    assert_eq!(ending(json!({"limit": 10}), &["QS JD 5H TC|6H|7H|rest"]), "nobody won, after 1 hand");
    assert_eq!(
        ending(json!({"limit": 200, "end": "either"}), &["JD TC|QS|AH|rest"]),
        "Ann won on -200 points after 1 hand"
    );
    assert_eq!(ending(json!({"limit": 200}), &["JD TC|QS|AH|rest"]), "goes on");
}

#[test]
fn a_slam_wins_whatever_the_totals() {
    let slam = sheet(json!({}), &[HAND, "|||all"]);
    assert_eq!(slam.outcome().unwrap().summary, "Di won with a slam in hand 2");
    assert_eq!((slam.standings()[0].name.as_str(), slam.standings()[0].total), ("Di", 440));
    assert_eq!(ending(json!({"slam": "scores"}), &[HAND, "|||all"]), "goes on");
    assert_eq!(ending(json!({"pairs": true}), &["|||all"]), "Bo and Di won with a slam in hand 1");
    assert_eq!(ending(json!({"pairs": true}), &["|QS||rest"]), "goes on");
    let pooled = json!({"pairs": true, "pair_score": "pooled"});
    assert_eq!(ending(pooled, &["|QS||rest"]), "Bo and Di won with a slam in hand 1");
}

#[test]
fn pairs_win_and_lose_together() {
    let won = "Ann and Cy won on 0 points after 1 hand";
    assert_eq!(ending(json!({"pairs": true, "limit": 900}), &[HAND]), won);
    assert_eq!(ending(json!({"pairs": true, "limit": 900, "pair_limit": "player"}), &[HAND]), "goes on");
    assert_eq!(ending(json!({"pairs": true, "limit": 840, "pair_limit": "player"}), &[HAND]), won);
    let both = json!({"pairs": true, "limit": 50});
    assert_eq!(ending(both.clone(), &["QS JD TC|AH KH|rest|"]), "Bo and Di won on +90 points after 1 hand");
    assert_eq!(ending(both, &["QS JD TC|AH KH|rest|5H"]), "nobody won, after 1 hand");
    let contradiction = from_json(json!({"pairs": true, "pair_score": "pooled", "pair_limit": "player"}));
    assert_eq!(
        Sheet::new(["a", "b", "c", "d"].map(String::from), contradiction).unwrap_err().code(),
        "bad-option"
    );
}

#[test]
fn hand_scores_and_explains() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("scores pig hand --taken qs,10C --json").exits(0);
    assert_eq!((&run.json()["ok"], &run.json()["score"]), (&json!(true), &json!(200)));
    for (arguments, score) in [("''", 0), ("-", 0), ("TC QS --shown 'TC qs'", 800), ("JS --rule pig=js", 100)]
    {
        assert_eq!(
            sandbox.run(&format!("scores pig hand --json --taken {arguments}")).json()["score"],
            score
        );
    }
    let run = sandbox.run("scores pig hand --taken 5H,KH,QS,TC --shown AH").exits(0);
    let expected = "+100  hearts, doubled as AH was shown (5H KH)\n+100  the Pig (QS)\n\
                    +200  the Transformer doubles the score (TC)\n+400  in all\n";
    assert_eq!(run.stdout, expected);
    sandbox.run("scores pig hand --taken QS,1H").exits(1).reports("`1H` is not a card");
    sandbox.run("scores pig hand --taken QS,qs").exits(1).reports("QS is listed twice");
    sandbox.run("scores pig hand --taken QS --shown KS").exits(1).reports("KS cannot be shown");
    sandbox
        .run("scores pig hand --taken QS --rule moon-pgi=flips")
        .exits(2)
        .reports("did you mean `moon-pig`?");
    sandbox
        .run("scores pig hand --taken QS --rule alone=x")
        .exits(2)
        .reports("alone takes `strict` or `lenient`, not `x`");
}

fn table() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run("scores pig new s.json Ann Bo Cy Andy").exits(0);
    sandbox
}

const ADD: &str = "scores pig add s.json ann=JH QH AH 4H 2=rest c=jd And=QS,10c,9h --shown QS,TC";

#[test]
fn an_evening_at_the_table() {
    let sandbox = table();
    sandbox
        .run(ADD)
        .exits(0)
        .prints("Total  +100  +90  -100  +840")
        .prints("Andy took the Pig, and leads hand 2");
    let after_one = sandbox.text("s.json");
    assert_eq!(schema_faults("record.schema.json", &serde_json::from_str(&after_one).unwrap()), None);
    sandbox.run(ADD).exits(0).prints("Game over: Cy won on -200 points after 2 hands.");
    let after_two = sandbox.text("s.json");
    sandbox.run(ADD).exits(1).reports("the game is over");
    let shown = sandbox.run("scores pig show s.json --json").exits(0).json();
    assert_eq!((&shown["standings"][3]["total"], &shown["outcome"]["winners"]), (&json!(1680), &json!([3])));

    let undone = sandbox.run("scores pig undo s.json").exits(0);
    assert_eq!(sandbox.text("s.json"), after_one);
    sandbox.run(undone.stdout.lines().nth(1).unwrap()).exits(0);
    assert_eq!(sandbox.text("s.json"), after_two, "undo prints the command that puts the hand back");
}

#[test]
fn a_refused_hand_leaves_the_sheet_alone() {
    let sandbox = table();
    let before = sandbox.text("s.json");
    for (arguments, code, says) in [
        ("Ann=QS,3H-AH Bo=JD", 1, "nobody took 2H or TC"),
        ("Ann=QS Bo=QS Cy=rest", 1, "it is given to Ann and Bo"),
        ("Ann=2S-AS Bo=2H-AH Cy=2D-AD 4=2C-AC", 1, "the piles need 16 tricks"),
        ("Ann=rest Bo=rest", 1, "only one player"),
        ("An=rest", 1, "`An` could be Ann or Andy"),
        ("Ed=rest", 1, "nobody at this table is called `Ed`"),
        ("Ann=rest --shown 2H", 1, "2H cannot be shown"),
        ("QS Ann=rest", 2, "nothing says who took `QS`"),
    ] {
        sandbox.run(&format!("scores pig add s.json {arguments}")).exits(code).reports(says);
    }
    sandbox.run("scores pig undo s.json").exits(1).reports("no hand to take back");
    sandbox.run("scores pig new s.json").exits(2).reports("--force");
    sandbox.run("scores pig new t.json Ann Bo Cy").exits(2).reports("four players");
    sandbox.run("scores pig new t.json Ann Bo Cy ann").exits(2).reports("an earlier seat has");
    sandbox
        .run(&format!("scores pig new t.json a b c {}", "d".repeat(65)))
        .exits(2)
        .reports("longer than 64");
    sandbox.run("scores pig add missing.json 1=rest").exits(2);
    assert_eq!(sandbox.text("s.json"), before);
}

#[test]
fn a_file_that_is_no_sheet_is_never_overwritten() {
    let sandbox = table();
    let whole = sandbox.text("s.json");
    for text in [&whole[..40], &fixture("pig").to_string(), &fixture("4digits").to_string()] {
        sandbox.write("s.json", text);
        sandbox.run("scores pig undo s.json").exits(1);
        sandbox.run(ADD).exits(1);
        assert_eq!(sandbox.text("s.json"), text);
    }
    sandbox
        .run_with_input("scores pig show - --explain", fixture("pig").to_string())
        .exits(0)
        .prints("Game over");
}

#[test]
fn hands_added_at_once_all_arrive() {
    let sandbox = Sandbox::new();
    sandbox.run("scores pig new s.json --pair --rule limit=100000").exits(0);
    thread::scope(|scope| {
        for _ in 0..10 {
            scope.spawn(|| sandbox.run("scores pig add s.json 1=QS 2=rest").exits(0));
        }
    });
    assert_eq!(Sheet::replay(&sandbox.read("s.json")).unwrap().rows().len(), 10);
}

#[test]
fn spellings_of_a_name_are_one_player_but_a_stored_sheet_opens() {
    let sheet = Sheet::new(["Zo\u{EB}", "Bo", "Cy", "Di"].map(String::from), Options::default()).unwrap();
    assert_eq!(sheet.seat_of(" ZOE\u{308}").unwrap().number(), 1);
    let twins = ["Zo\u{EB}", "Zoe\u{308}", "Cy", "Di"].map(String::from);
    assert_eq!(Sheet::new(twins, Options::default()).unwrap_err().code(), "bad-name");
    let stored = Sheet::replay(sheet.record().replace("Bo", "Zoe\u{308}").as_bytes()).unwrap();
    assert_eq!(stored.seat_of("Zoe\u{308}").unwrap().number(), 2);
}

#[test]
fn a_standing_has_the_score_of_each_hand() {
    let standings = sheet(json!({"pairs": true}), &[HAND]).standings();
    assert_eq!([&standings[0].hands, &standings[1].hands], [&[0], &[930]]);
}
