//! Each limit, and the check of the origin, gives a clear refusal and spares everyone else.

use std::fs;
use std::time::Duration;

use futures_util::SinkExt;
use serde_json::{Value, json};
use tokio::io::AsyncReadExt;
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::{self, Message};

use crate::harness::{Headers, PATIENCE, Server, is, table_of};

fn pig() -> Value {
    table_of("pig", json!({}))
}

#[tokio::test]
async fn other_origins_are_refused() {
    let server = Server::start("--origin HTTPS://games.example:443/club/");
    let table = server.open(&pig()).await.table;
    let own = format!("http://{}", server.address);
    // These are only the words of headers. Every connection goes to the server above.
    let cases: [(Headers, bool); 9] = [
        (&[("origin", &own)], true),
        (&[("origin", "http://localhost:1"), ("host", "localhost:1")], true),
        (&[("origin", "https://games.example"), ("host", "games.example")], true),
        (&[("origin", "https://games.example")], true),
        (&[("origin", "http://games.example"), ("host", "games.example")], false),
        (&[("origin", "https://games.example.other.example")], false),
        (&[("origin", "http://127.0.0.1:1")], false),
        (&[("origin", "null")], false),
        (&[("origin", "http://other.example"), ("host", "other.example")], false),
    ];
    for (headers, is_allowed) in cases {
        let (status, body) = server.post(headers, &pig()).await;
        let expected = if is_allowed { (201, Value::Null) } else { (403, json!("wrong-origin")) };
        assert_eq!((status, body["code"].clone()), expected, "{headers:?}");
        match server.connect(&table, headers).await {
            Err(tungstenite::Error::Http(response)) => assert!(!is_allowed && response.status() == 403),
            other => assert!(is_allowed && other.is_ok(), "{headers:?}"),
        }
    }
    assert_eq!(server.http("GET /scores/issuer.pub", &[("host", "other.example")], "").await.0, 403);
}

#[tokio::test]
async fn a_message_must_be_small_and_well_formed() {
    let server = Server::start("");
    let invitation = server.open(&pig()).await;
    let mut clients = server.seat_all(&invitation).await;
    for message in [Message::text("{"), Message::text("[".repeat(20_000)), Message::binary(&b"{}"[..])] {
        clients[0].socket.send(message).await.unwrap();
        assert_eq!(clients[0].answer().await.unwrap()["code"], "bad-message");
    }
    assert_eq!(clients[0].play(1, &json!({"type": "shoot", "x": 1, "y": 1})).await, "bad-message");

    let large = json!({"type": "say", "id": 1, "text": "o".repeat(32 << 10)});
    let answer = clients[0].request(large.clone()).await.unwrap();
    let message = "a message has at most 32 KiB";
    assert_eq!(answer, json!({"type": "closed", "code": "too-large", "message": message, "retry": false}));
    assert_eq!(server.post(&[], &large).await, (413, json!({"code": "too-large", "message": message})));
    clients[1].until(|state| state["players"][0]["screens"] == 0).await;
}

#[tokio::test]
async fn a_flood_is_cut_off() {
    let server = Server::start("--rate 2");
    let invitation = server.open(&pig()).await;
    let mut clients = server.seat_all(&invitation).await;
    for _ in 0..500 {
        clients[0].socket.feed(Message::text("{}")).await.unwrap();
    }
    clients[0].socket.flush().await.unwrap();
    let closed = clients[0].next_of(&["closed"]).await.unwrap();
    assert!(closed.contains("too-fast") && closed.contains("2 messages a second") && closed.contains("true"));
    assert_eq!(clients[1].verdict(json!({"type": "say", "id": 1, "text": "Quiet now"})).await, "done");
}

#[tokio::test]
async fn many_connections_do_not_multiply_the_rate() {
    let server = Server::start("--rate 1");
    let invitation = server.open(&pig()).await;
    let knocks = (0..60).map(|_| server.knock(&invitation.table, &invitation.watch, None));
    let answers = futures_util::future::join_all(knocks).await;
    assert!(answers.iter().any(|(_, answer)| answer["message"] == "an address may send 5 messages a second"));
}

#[tokio::test]
async fn tables_are_limited_in_all_and_for_each_address() {
    let mut server = Server::start("--tables 4 --tables-per-address 1 --behind-proxy");
    let cases = [
        ("192.0.2.1", ""),
        ("192.0.2.9, 192.0.2.1", "1 table from one address"),
        ("::ffff:192.0.2.1", "1 table from one address"),
        ("2001:db8::1", ""),
        ("2001:db8::2", "1 table from one address"),
        ("2001:db8:1::1", ""),
        ("192.0.2.2", ""),
        ("192.0.2.3", "4 tables at a time"),
    ];
    for (from, refusal) in cases {
        let (status, body) = server.post(&[("x-forwarded-for", from)], &pig()).await;
        assert_eq!(status, if refusal.is_empty() { 201 } else { 503 }, "{from}");
        assert!(body["message"].as_str().unwrap_or_default().contains(refusal), "{from}: {body}");
    }
    server.restart();
    assert_eq!(server.post(&[], &pig()).await.1["code"], "busy");

    let direct = Server::start("--tables-per-address 1");
    assert_eq!(
        direct.post(&[], &table_of("chess", json!({}))).await.0,
        400,
        "a refused table uses nothing up"
    );
    direct.open(&pig()).await;
    assert_eq!(direct.post(&[("x-forwarded-for", "192.0.2.1")], &pig()).await.0, 503);
}

#[tokio::test]
async fn connections_are_limited() {
    let cases = [
        ("--connections 3", true, 3, "3 connections at a time"),
        ("--connections-per-address 2", true, 2, "2 connections from one address"),
        ("", true, 8, "8 screens on a seat"),
        ("--rate 1000", false, 64, "64 spectators"),
    ];
    for (flags, is_seat, most, refusal) in cases {
        let server = Server::start(flags);
        let invitation = server.open(&pig()).await;
        let key = if is_seat { invitation.seats[0].as_ref().unwrap() } else { &invitation.watch };
        let mut clients = Vec::new();
        for _ in 0..most {
            clients.push(server.join(&invitation.table, key, None).await);
        }
        let (_, answer) = server.knock(&invitation.table, key, None).await;
        assert_eq!((&answer["code"], &answer["retry"]), (&json!("busy"), &json!(true)));
        assert!(answer["message"].as_str().unwrap().contains(refusal), "{answer}");

        clients.pop();
        let room = async {
            while server.knock(&invitation.table, key, None).await.1["type"] != "done" {
                sleep(Duration::from_millis(50)).await;
            }
        };
        timeout(PATIENCE, room).await.unwrap();
    }
}

#[tokio::test]
async fn connections_that_say_nothing_are_limited_and_closed() {
    let server = Server::start("--connections-per-address 1");
    let mut mute = server.connect("any", &[]).await.unwrap();
    let mut silent = Vec::new();
    for _ in 0..60 {
        silent.push(TcpStream::connect(server.address).await.unwrap());
    }
    let mut refused = 0;
    for stream in &mut silent {
        let mut response = String::new();
        timeout(PATIENCE, stream.read_to_string(&mut response)).await.unwrap().unwrap();
        refused +=
            usize::from(response.starts_with("HTTP/1.1 503") && response.contains("51 HTTP connections"));
    }
    assert!((1..60).contains(&refused), "{refused}");
    assert_eq!(mute.answer().await.unwrap()["code"], "too-slow");
    assert_eq!(server.http("GET /", &[], "").await.0, 200);
}

#[tokio::test]
async fn an_idle_table_expires_and_makes_room() {
    let server = Server::start("--idle 3 --tables 1");
    let invitation = server.open(&pig()).await;
    let (mut spectator, mut answer) = server.knock(&invitation.table, &invitation.watch, None).await;
    if answer["type"] == "done" {
        answer = spectator.answer().await.unwrap();
    }
    assert_eq!((&answer["code"], &answer["retry"]), (&json!("no-such-table"), &json!(false)));
    assert!(!server.journal(&invitation).exists());
    assert_eq!(spectator.answer().await, None);
    server.open(&pig()).await;
}

#[tokio::test]
async fn a_full_journal_takes_no_more() {
    let mut server = Server::start("");
    let invitation = server.open(&pig()).await;
    let padded = format!("{}{}\n", json!({"type": "return", "seat": 1}), " ".repeat(12 << 20));
    fs::write(
        server.journal(&invitation),
        fs::read_to_string(server.journal(&invitation)).unwrap() + &padded,
    )
    .unwrap();
    server.restart();
    assert_eq!(
        server.seat_all(&invitation).await[0].play(1, &json!({"type": "show", "cards": []})).await,
        "table-full"
    );
}

#[tokio::test]
async fn a_client_that_reads_nothing_delays_nobody_and_gets_no_backlog() {
    const MOVES: usize = 700;
    let server = Server::start("--rate 100000");
    let options = json!({"width": 64, "height": 64, "planes": 100});
    let invitation = server.open(&table_of("planefight", json!({"options": options}))).await;
    let mut slow = server.seat_all(&invitation).await.remove(0);
    let mut quick = server.seat_all(&invitation).await.remove(0);

    // Each state has 20 KB, so together they are more than the system's buffers hold.
    let planes: Vec<_> =
        (0..100).map(|at| json!({"x": 2 + at % 10 * 5, "y": at / 10 * 4, "facing": "up"})).collect();
    let moves = [json!({"type": "remove", "x": 2, "y": 0}), json!({"type": "place", "plane": planes[0]})];
    assert_eq!(quick.play(1, &json!({"type": "arrange", "planes": planes})).await, "done");
    for number in 2..=MOVES {
        assert_eq!(quick.play(number, &moves[number % 2]).await, "done");
        quick.received.clear();
    }
    // It ends with the latest state, unless it has been dropped for its slowness.
    while slow.state()["moves"] != MOVES && slow.next_of(&["state"]).await.is_some() {}
    assert!(slow.received.iter().filter(|text| is("state", text)).count() < MOVES);
}
