//! Reads every message to every seat and to a spectator, through whole games, for what they may not see.
//!
//! What is allowed is worked out from the rules as the manual gives them, and not from the reader's own view.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use parlour::games::pig::{self, Pig};
use parlour::games::planefight::PlaneFight;
use parlour::games::tralihs::Tralihs;
use parlour::games::{Game, Seat};
use serde_json::{Value, json};

use crate::harness::{Server, table_of};
use crate::shadow::Shadow;

/// A game in progress, with its moves so far.
struct Truth<'a, G> {
    game: &'a G,
    moves: &'a [(Seat, Value)],
}

type Check<G> = fn(&Truth<G>, Option<Seat>, &Value);

/// Each value inside a message, the message included.
fn parts(value: &Value) -> Vec<&Value> {
    let inner: Vec<&Value> = match value {
        Value::Array(items) => items.iter().collect(),
        Value::Object(fields) => fields.values().collect(),
        _ => Vec::new(),
    };
    inner.into_iter().flat_map(parts).chain([value]).collect()
}

/// The words in a message's texts.
fn words(value: &Value) -> BTreeSet<String> {
    let texts = parts(value).into_iter().filter_map(Value::as_str);
    texts
        .flat_map(|text| text.split(|sign: char| !sign.is_alphanumeric() && sign != '-'))
        .map(String::from)
        .collect()
}

fn fields(value: &Value) -> String {
    let names: BTreeSet<&str> = value.as_object().unwrap().keys().map(String::as_str).collect();
    Vec::from_iter(names).join(" ")
}

/// `view_fields` makes whoever adds a field to a view think about what it tells.
async fn audit<G: Game>(setup: Value, seed: u64, view_fields: &str, check: Check<G>) {
    let mut server = Server::start("--rate 100000");
    let invitation = server.open(&table_of(G::NAME, setup)).await;
    let mut shadow = Shadow::<G>::seeded(&mut server, &invitation, seed);
    let mut clients = server.seat_all(&invitation).await;
    clients.push(server.join(&invitation.table, &invitation.watch, Some(&invitation.host)).await);
    let readers: Vec<_> = shadow.game.seats().iter().copied().map(Some).chain([None]).collect();
    let keys: Vec<_> =
        invitation.seats.iter().flatten().chain([&invitation.watch, &invitation.host]).collect();

    let (mut moves, mut states, mut sees_leaks) = (Vec::new(), 0, false);
    while let Some((seat, action)) = shadow.choose() {
        // The check must be able to fail: a player's own view is a leak if a spectator gets it.
        let leak = json!({"view": shadow.game.view(seat)});
        let truth = Truth { game: &shadow.game, moves: &moves };
        sees_leaks = sees_leaks || catch_unwind(AssertUnwindSafe(|| check(&truth, None, &leak))).is_err();

        // Refusals and talk are messages too.
        let other = (seat.index() + 1) % shadow.game.seats().len();
        if !shadow.game.waits_for(readers[other].unwrap()) {
            assert_ne!(clients[other].play(shadow.moves[other] + 1, &action).await, "done");
        }
        if moves.len() % 20 == 0 {
            clients[other].request(json!({"type": "say", "id": moves.len(), "text": "well played"})).await;
        }
        for (client, &reader) in clients.iter_mut().zip(&readers) {
            client.catch_up().await;
            for text in client.received.drain(..) {
                assert!(
                    !keys.iter().chain([&&shadow.seed]).any(|secret| text.contains(&secret[..12])),
                    "{text}"
                );
                let message: Value = serde_json::from_str(&text).unwrap();
                match message["type"].as_str().unwrap() {
                    "state" => {
                        assert_eq!(
                            fields(&message),
                            "game moves players record scores seat type view waiting"
                        );
                        assert_eq!(fields(&message["view"]), view_fields);
                        assert_eq!((&message["seat"], &message["record"]), (&json!(reader), &Value::Null));
                        states += 1;
                    }
                    "refused" => assert_eq!(fields(&message), "code message type"),
                    kind => assert!(["done", "talk", "alive"].contains(&kind), "{text}"),
                }
                check(&truth, reader, &message);
            }
        }
        assert_eq!(clients[seat.index()].play(shadow.play(seat, &action), &action).await, "done");
        moves.push((seat, action));
    }

    assert!(sees_leaks);
    assert!(moves.len() > 20 && states > moves.len(), "{states} states for {} moves", moves.len());
    for client in &mut clients {
        client.catch_up().await;
        assert_eq!(client.state()["record"], shadow.game.record());
    }
}

fn pig_hides_the_other_hands(Truth { game, moves }: &Truth<Pig>, reader: Option<Seat>, message: &Value) {
    let is_play = |(_, action): &&(Seat, Value)| action["type"] == "play";
    let hands_done = moves.iter().filter(is_play).count() / 52;
    let ends = moves.iter().enumerate().filter(|(_, made)| is_play(made)).map(|(at, _)| at + 1);
    let hand_began = ends.take(52 * hands_done).last().unwrap_or(0);

    let mut allowed: BTreeSet<String> =
        moves[hand_began..].iter().flat_map(|(_, action)| words(action)).collect();
    allowed.extend(reader.into_iter().flat_map(|seat| game.view(seat).cards).map(|card| card.to_string()));

    let mut message = message.clone();
    if let Some(view) = message.get_mut("view") {
        // These name cards whoever holds them: the rules, the values of the 16, and the hands that are over.
        assert_eq!(view["options"].take(), json!(game.sheet().options()));
        let shown = words(&view["shown"]);
        let worths = view["worth"].take();
        assert_eq!(words(&worths).iter().filter(|word| word.len() == 2).count(), 16);
        for (card, field, plain) in
            [("QS", "points", 100), ("JD", "points", -100), ("AH", "points", 50), ("TC", "factor", 2)]
        {
            let worth = worths.as_array().unwrap().iter().find(|worth| worth["card"] == card).unwrap();
            assert_eq!(worth[field], if shown.contains(card) { 2 * plain } else { plain });
        }
        assert_eq!(view["sheet"].take().as_array().unwrap().len(), hands_done);
        let earlier = moves[..hand_began].iter().rev().take(4).flat_map(|(_, action)| words(action));
        let last_trick = words(&view["last_trick"].take()["cards"]);
        assert!(last_trick.is_subset(&allowed) || last_trick.is_subset(&earlier.collect()));
    }
    for word in
        words(&message).into_iter().filter(|word| word.len() == 2 && word.parse::<pig::Card>().is_ok())
    {
        assert!(allowed.contains(&word), "{reader:?} was told of {word}: {message}");
    }
}

#[tokio::test]
async fn pig() {
    let fields = "cards held last_trick options outcome phase playable players points seat sheet showable shown \
                  standings taken trick tricks turn worth";
    let options = [json!({}), json!({"pairs": true, "limit": 600}), json!({"no_show": true, "limit": 400})];
    for (options, seed) in options.into_iter().zip(1..) {
        audit(json!({"options": options}), seed, fields, pig_hides_the_other_hands).await;
    }
}

fn planefight_hides_the_other_planes(truth: &Truth<PlaneFight>, reader: Option<Seat>, message: &Value) {
    let cell = |part: &Value| Some((part.get("x")?.as_u64()?, part.get("y")?.as_u64()?));
    let own = json!(reader.map(|seat| truth.game.view(seat).fields[seat.index()].planes.clone()));
    let shots = truth.moves.iter().map(|(_, action)| action).filter(|action| action["type"] == "shoot");
    let allowed: BTreeSet<_> = parts(&own).into_iter().chain(shots).filter_map(cell).collect();
    for part in parts(message) {
        assert!(cell(part).is_none_or(|cell| allowed.contains(&cell)), "{reader:?} was told of {part}");
        assert!(part.get("facing").is_none() || parts(&own).contains(&part), "{reader:?} was told of {part}");
    }
    assert!(message["message"].as_str().is_none_or(|text| !text.contains('(')), "a refusal names a cell");
}

#[tokio::test]
async fn planefight() {
    let options = [
        json!({}),
        json!({"width": 7, "height": 8, "planes": 2, "cross_border": true, "completely_destroy": true}),
    ];
    for (options, seed) in options.into_iter().zip(1..) {
        let fields = "fields first options outcome phase seat turn";
        audit(json!({"options": options}), seed, fields, planefight_hides_the_other_planes).await;
    }
}

#[tokio::test]
async fn placing_a_plane_sends_nobody_else_anything() {
    let server = Server::start("");
    let invitation = server.open(&table_of("planefight", json!({}))).await;
    let mut clients = server.seat_all(&invitation).await;
    clients.push(server.join(&invitation.table, &invitation.watch, None).await);
    for client in &mut clients {
        client.catch_up().await;
        client.received.clear();
    }
    let place = json!({"type": "place", "plane": {"x": 3, "y": 4, "facing": "down"}});
    assert_eq!(clients[0].play(1, &place).await, "done");
    for client in &mut clients[1..] {
        client.catch_up().await;
        assert!(client.received.iter().all(|text| !text.contains("state")), "{:?}", client.received);
    }
}

fn tralihs_hides_the_piles(Truth { game, .. }: &Truth<Tralihs>, reader: Option<Seat>, message: &Value) {
    let mut allowed = BTreeSet::new();
    for &owner in game.seats() {
        let view = json!(game.view(owner));
        for (at, place) in view["players"][owner.index()]["row"].as_array().unwrap().iter().enumerate() {
            if place["fee"] != 1 || (reader == Some(owner) && view["top_card"] != "back") {
                allowed.extend(words(place));
            } else if let Some(sent) = message.pointer(&format!("/view/players/{}/row/{at}", owner.index())) {
                let affordable = view["credits"] != 0;
                assert_eq!(
                    *sent,
                    json!({"face": {"kind": "back"}, "fee": 1, "price": null, "affordable": affordable})
                );
            }
        }
    }
    for word in words(message).into_iter().filter(|word| word.parse::<parlour::deck::Card>().is_ok()) {
        assert!(allowed.contains(&word), "{reader:?} was told of {word}: {message}");
    }
    if let Some(moves) = message.pointer("/view/legal_moves").filter(|_| reader != game.turn()) {
        assert_eq!(*moves, json!([]));
    }
}

#[tokio::test]
async fn tralihs() {
    let fields = "board credits height legal_moves loose outcome picked players seat top_card turn turns_to_draw width";
    for (top_card, seed) in ["path", "picture", "back"].into_iter().zip(1..) {
        audit(json!({"width": 12, "height": 7, "top_card": top_card}), seed, fields, tralihs_hides_the_piles)
            .await;
    }
}
