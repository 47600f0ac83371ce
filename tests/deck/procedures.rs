//! Whole swaps, lucky and unlucky, by nothing but the commands that each step suggests.

use parlour::deck::{Card, Mail};
use serde_json::json;

use crate::common::{Run, Sandbox, project_file};
use crate::support::{copies, holder_of, load, run_at, table};

/// Runs the first `deck VERB` that `previous` suggests, with `player`'s deck for a placeholder.
#[track_caller]
fn follow(sandbox: &Sandbox, previous: &Run, verb: &str, player: &str, at: i64) -> Run {
    let said = format!("{}{}", previous.stdout, previous.stderr);
    let line = said.lines().map(str::trim).find(|line| line.starts_with(&format!("deck {verb} ")));
    let line = line.unwrap_or_else(|| panic!("no `deck {verb}` is suggested in:\n{said}"));
    run_at(sandbox, at, &line.replace("THEIR", player))
}

fn offer(sandbox: &Sandbox, player: &str, give: Card, get: Card) -> Run {
    run_at(sandbox, 1, &format!("deck swap {player}.deck --discard {give} --obtain {get} -o {player}.swap"))
        .exits(0)
}

#[track_caller]
fn assert_swapped(sandbox: &Sandbox, hers: Card, his: Card) {
    let counts = |name| [hers, his].map(|card| copies(&load(sandbox, name), card));
    assert_eq!([counts("ann.deck"), counts("bob.deck")], [[0, 1], [1, 0]]);
}

#[test]
fn the_short_procedure() {
    let (sandbox, hers, his) = table();
    let offered = offer(&sandbox, "ann", hers, his).reports("taken twice");
    let accepted = follow(&sandbox, &offered, "apply", "bob", 2).exits(0).reports("taken twice");
    follow(&sandbox, &accepted, "apply", "ann", 3).exits(0).prints("Completed");
    follow(&sandbox, &accepted, "apply", "ann", 4).exits(0).prints("completed already");
    assert_swapped(&sandbox, hers, his);
}

#[test]
fn the_long_procedure() {
    let (sandbox, ..) = table();
    let shown = run_at(&sandbox, 1, "deck show ann.deck").exits(0);
    let proposed = follow(&sandbox, &shown, "propose", "ann", 1).exits(0);
    let compared = follow(&sandbox, &proposed, "show", "bob", 2).exits(0).prints("swaps possible");
    let replied = follow(&sandbox, &compared, "swap", "bob", 2).exits(0);
    follow(&sandbox, &proposed, "show", "bob", 2).exits(0).prints("replied to this proposal already");
    follow(&sandbox, &proposed, "apply", "ann", 3).exits(0).prints("Accepted");
    run_at(&sandbox, 4, "deck offers bob.deck").prints("live");
    follow(&sandbox, &replied, "apply", "ann", 4).exits(0).prints("accepted already");
    run_at(&sandbox, 4, "deck apply bob.deck reply.swap").exits(0).prints("Completed");
}

#[test]
fn mail_that_arrives_on_day_8_both_ways() {
    let (sandbox, hers, his) = table();
    let refused =
        follow(&sandbox, &offer(&sandbox, "ann", hers, his), "apply", "bob", 180).exits(1).reports("rule 1");
    let renewed = follow(&sandbox, &refused, "renew", "ann", 181).exits(0);
    let accepted = follow(&sandbox, &renewed, "apply", "bob", 182).exits(0);
    let refused = follow(&sandbox, &accepted, "apply", "ann", 360).exits(1).reports("expired");
    let resent = follow(&sandbox, &refused, "resend", "bob", 361).exits(0);
    follow(&sandbox, &resent, "apply", "ann", 362).exits(0);
    assert_swapped(&sandbox, hers, his);
}

#[test]
fn a_deck_made_after_the_offer_came() {
    let (sandbox, ..) = table();
    let offered = run_at(&sandbox, 1, "deck swap ann.deck --discard all --obtain all -o ann.swap").exits(0);
    run_at(&sandbox, 2, "deck new -o cat.deck").exits(0);
    let refused = follow(&sandbox, &offered, "show", "cat", 3).exits(0).prints("older than your deck");
    let renewed = follow(&sandbox, &refused, "renew", "ann", 4).exits(0);
    let compared = follow(&sandbox, &renewed, "show", "cat", 5).exits(0);
    let accepted = follow(&sandbox, &compared, "apply", "cat", 5).exits(0);
    follow(&sandbox, &accepted, "apply", "ann", 6).exits(0).prints("Completed");
}

#[test]
fn crossed_offers() {
    let (sandbox, hers, his) = table();
    let mut sides = [("ann", offer(&sandbox, "ann", hers, his)), ("bob", offer(&sandbox, "bob", his, hers))];
    sides.sort_by_key(|(name, _)| Mail::from_bytes(&sandbox.read(&format!("{name}.swap"))).unwrap().offer());
    let [(lower, standing), (higher, yielding)] = &sides;
    follow(&sandbox, yielding, "apply", lower, 2).exits(1).reports("yours stands");
    let refused = follow(&sandbox, standing, "apply", higher, 2).exits(1).reports("theirs stands");
    follow(&sandbox, &refused, "cancel", higher, 3).exits(0);
    let accepted = follow(&sandbox, &refused, "apply", higher, 3).exits(0);
    follow(&sandbox, &accepted, "apply", lower, 4).exits(0);
    assert_swapped(&sandbox, hers, his);
}

#[test]
fn a_cancel_after_the_partner_accepted() {
    let (sandbox, hers, his) = table();
    let accepted = follow(&sandbox, &offer(&sandbox, "ann", hers, his), "apply", "bob", 2).exits(0);
    run_at(&sandbox, 3, "deck cancel ann.deck ann.swap").exits(0).reports("may already have accepted");
    let refused = follow(&sandbox, &accepted, "apply", "ann", 4).exits(1).reports("cancelled");
    follow(&sandbox, &refused, "apply", "ann", 4).exits(0);
    assert_swapped(&sandbox, hers, his);
}

#[test]
fn a_late_answer_that_is_returned_instead() {
    let (sandbox, hers, his) = table();
    let accepted = follow(&sandbox, &offer(&sandbox, "ann", hers, his), "apply", "bob", 2).exits(0);
    run_at(&sandbox, 3, "deck apply ann.deck ann.swap --return").exits(1).reports("still binds you");
    run_at(&sandbox, 3, "deck cancel ann.deck ann.swap").exits(0);
    let before = (sandbox.read("ann.deck"), sandbox.read("ann.swap"));
    follow(&sandbox, &accepted, "apply", "ann", 4).exits(1).reports("deck apply ann.deck ann.swap --return");
    follow(&sandbox, &accepted, "apply", "ann", 400).exits(1).reports("expired");
    run_at(&sandbox, 400, "deck apply ann.deck ann.swap --return --dry-run").exits(0).prints("Would return");
    assert_eq!(before, (sandbox.read("ann.deck"), sandbox.read("ann.swap")));
    let returned = run_at(&sandbox, 400, "deck apply ann.deck ann.swap --return").exits(0);
    follow(&sandbox, &returned, "apply", "bob", 9000).exits(0).prints("Undid");
    assert_swapped(&sandbox, his, hers);
}

#[test]
fn an_open_offer_that_two_players_take() {
    let (sandbox, hers, his) = table();
    let cat = holder_of(his);
    sandbox.write("cat.deck", cat.to_bytes());
    offer(&sandbox, "ann", hers, his);
    run_at(&sandbox, 2, "deck apply bob.deck ann.swap -o b.swapped").exits(0);
    run_at(&sandbox, 3, "deck apply cat.deck ann.swap -o c.swapped").exits(0);
    let report = run_at(&sandbox, 4, "deck apply ann.deck c.swapped b.swapped --json").exits(0).json();
    assert_eq!(report["swaps"], json!([{ "gave": hers, "got": his }]));
    let second = &report["files"][1];
    assert_eq!((&second["outcome"], &second["answer"]), (&json!("taken-twice"), &json!("c.swapped")));

    // The return is lost, and written again.
    let offer = second["offer"].as_str().unwrap();
    run_at(&sandbox, 5, "deck offers ann.deck").exits(0).prints("you returned");
    run_at(&sandbox, 5, &format!("deck resend ann.deck {offer} -o c.return"))
        .exits(0)
        .prints("does not expire");
    assert_eq!(sandbox.read("c.return"), sandbox.read("c.swapped"));
    let shown = run_at(&sandbox, 6, "deck show c.return --deck cat.deck").exits(0).prints("for ever");
    follow(&sandbox, &shown, "apply", "cat", 6).exits(0);
    assert_eq!(load(&sandbox, "cat.deck").cards(), cat.cards());
    run_at(&sandbox, 7, "deck cancel cat.deck c.return").exits(0).prints("returned to you already");
    assert_swapped(&sandbox, hers, his);
}

#[test]
fn a_debt_is_shown_until_it_is_settled() {
    let (sandbox, hers, his) = table();
    follow(&sandbox, &offer(&sandbox, "ann", hers, his), "apply", "bob", 2).exits(0);
    run_at(&sandbox, 3, "deck swap bob.deck --discard all --obtain missing -o on.swap").exits(0);
    run_at(&sandbox, 3, "deck cancel ann.deck ann.swap").exits(0);
    run_at(&sandbox, 3, "deck apply ann.deck ann.swap --return").exits(0);
    let foreseen = run_at(&sandbox, 4, "deck apply bob.deck ann.swap --dry-run --json").exits(0).json();
    assert_eq!(foreseen["debts"][0]["owes"], json!(hers));
    for line in ["deck apply bob.deck ann.swap", "deck show bob.deck", "deck offers bob.deck"] {
        run_at(&sandbox, 4, line).exits(0).prints(&format!("The deck owes {hers}"));
        let debts = run_at(&sandbox, 4, &format!("{line} --json")).json()["debts"].take();
        assert_eq!((&debts[0]["owes"], &debts[0]["due"]), (&json!(hers), &json!(his)));
    }
    sandbox.write("copy.deck", sandbox.read("bob.deck"));
    run_at(&sandbox, 5, "deck renew copy.deck on.swap -o fresh.swap").exits(0).prints("Settled the debt");
    run_at(&sandbox, 5, "deck cancel bob.deck on.swap").exits(0).prints("Settled the debt");
    assert_swapped(&sandbox, his, hers);
}

#[test]
fn the_walk_through_in_the_manual_runs() {
    let (sandbox, page) = (Sandbox::new(), std::fs::read_to_string(project_file("docs/decks.md")).unwrap());
    let blocks = page.split("```sh").skip(1).filter_map(|rest| rest.split("```").next());
    for line in blocks.flat_map(str::lines).filter(|line| !line.is_empty()) {
        sandbox.run(line.split(" #").next().unwrap()).exits(0);
    }
    assert_eq!(sandbox.run("deck show ann.deck --json").json()["swaps"], 2);
}
