//! The frozen files: what changes harm them, what changes do not, and their schemas.

use parlour::deck::{AnyFile, ApplyOptions, Deck, IssuerKey, MAX_FILE_BYTES, Mail, Registration};
use serde_json::{Value, json};

use crate::common::{Sandbox, project_file};
use crate::support::{self, fixture};

const FIXTURES: [&str; 17] = [
    "club.key",
    "club.pub",
    "ann.key",
    "ann.pub",
    "ann.cert",
    "Tralihs.usr",
    "ann.deck",
    "bob.deck",
    "ann.propose",
    "bob.swap",
    "ann.swapped",
    "v2/cy.deck",
    "v2/cy.settled.deck",
    "v2/cy.propose",
    "v2/cy.swap",
    "v2/bob.swapped",
    "v2/ann.return",
];

fn read(value: &Value) -> parlour::Result<AnyFile> {
    AnyFile::from_bytes(value.to_string().as_bytes())
}

/// A copy of `file` for each value in it that `change` takes on, with the pointer to that value.
fn variants(file: &Value, change: impl Fn(&Value) -> Vec<Value>) -> Vec<(String, Value)> {
    let (mut pending, mut variants) = (vec![String::new()], Vec::new());
    while let Some(pointer) = pending.pop() {
        let value = file.pointer(&pointer).unwrap();
        pending.extend(value.as_object().into_iter().flatten().map(|(key, _)| format!("{pointer}/{key}")));
        pending.extend((0..value.as_array().map_or(0, Vec::len)).map(|index| format!("{pointer}/{index}")));
        for changed in change(value) {
            let mut variant = file.clone();
            *variant.pointer_mut(&pointer).unwrap() = changed;
            variants.push((pointer.clone(), variant));
        }
    }
    variants
}

fn schema_of(file: &Value, compiler: &mut boon::Compiler, schemas: &mut boon::Schemas) -> boon::SchemaIndex {
    let format = file["format"].as_str().unwrap().trim_start_matches("parlour-");
    let path = project_file(&format!("schemas/{format}.schema.json"));
    compiler.compile(path.to_str().unwrap(), schemas).unwrap()
}

#[test]
fn each_fixture_is_written_back_byte_for_byte() {
    for name in FIXTURES {
        let file = AnyFile::from_bytes(&fixture(name)).unwrap();
        assert_eq!(file.to_bytes(), fixture(name), "{name}");
        assert_eq!(file.has_secret(), support::json(&fixture(name)).get("secret_key").is_some(), "{name}");
    }
}

#[test]
fn the_frozen_cases_have_their_outcomes() {
    let user = Registration::from_bytes(&fixture("Tralihs.usr")).unwrap();
    let cases = support::json(&std::fs::read(project_file("fixtures/deck/cases.json")).unwrap());
    for case in cases.as_array().unwrap() {
        let text = |field: &str| case[field].as_str().unwrap();
        let mut deck = Deck::from_bytes(&fixture(text("deck"))).unwrap();
        let mail = Mail::from_bytes(&fixture(text("file"))).unwrap();
        let result = deck.apply(&mail, &ApplyOptions::default(), Some(&user), text("now").parse().unwrap());
        assert_eq!(
            result.map_or_else(|refusal| json!(refusal.code()), |done| json!(done.swap)),
            case["expect"]
        );
    }
}

#[test]
fn changing_any_value_is_refused() {
    let change = |value: &Value| match value {
        Value::Number(number) => vec![json!(number.as_u64().unwrap() + 1)],
        Value::Array(items) if !items.is_empty() => vec![json!(items[..items.len() - 1]), json!(items[1..])],
        Value::String(text) => {
            let at = text.rfind(|letter| letter != 'Z').unwrap();
            let digit = if text[at..].starts_with('1') { '2' } else { '1' };
            let respelled =
                [text.to_uppercase(), text.trim_start_matches('0').into(), text.replace('Z', "+00:00")];
            let changed = format!("{}{digit}{}", &text[..at], &text[at + 1..]);
            respelled.into_iter().chain([changed]).filter(|other| other != text).map(Value::from).collect()
        }
        _ => Vec::new(),
    };
    for name in FIXTURES {
        for (pointer, variant) in variants(&support::json(&fixture(name)), change) {
            assert!(read(&variant).is_err(), "{name} {pointer}");
        }
    }
}

#[test]
fn the_schemas_and_the_code_agree_on_each_field() {
    const OPTIONAL: [&str; 4] = ["certificate", "proposal", "renews", "partner"];
    let change = |value: &Value| {
        let Value::Object(fields) = value else { return vec![json!(true)] };
        let with = |key: &str, new: Option<Value>| {
            let mut fields = fields.clone();
            fields.remove(key);
            fields.extend(new.map(|new| (key.to_owned(), new)));
            Value::Object(fields)
        };
        let required =
            fields.keys().filter(|key| !OPTIONAL.contains(&key.as_str())).map(|key| with(key, None));
        let as_list = json!(fields.values().collect::<Vec<_>>());
        required.chain([with("extra", Some(json!(1))), with("renews", Some(Value::Null)), as_list]).collect()
    };
    let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
    for name in FIXTURES {
        let file = support::json(&fixture(name));
        let schema = schema_of(&file, &mut compiler, &mut schemas);
        assert!(schemas.validate(&file, schema).is_ok(), "{name}");
        for (pointer, variant) in variants(&file, change) {
            assert!(schemas.validate(&variant, schema).is_err(), "the schema takes {name} {pointer}");
            assert!(read(&variant).is_err(), "the code takes {name} {pointer}");
        }
    }
}

#[test]
fn the_schemas_know_what_each_kind_and_version_has() {
    let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
    let (own, proposal) = (support::json(&fixture("bob.deck")), support::json(&fixture("ann.propose")));
    for (name, pointer, field, value) in [
        ("bob.swap", "", "secret_key", own["secret_key"].clone()),
        ("ann.deck", "", "secret_key", own["secret_key"].clone()),
        ("ann.cert", "", "secret_key", own["secret_key"].clone()),
        ("bob.swap", "", "proposal", proposal["proposal"].clone()),
        ("bob.swap", "", "version", json!(2)),
        ("v2/cy.deck", "", "version", json!(1)),
        ("bob.swap", "/seal/body", "kind", json!("own")),
        ("bob.swap", "/seal/body", "date", json!("2030-01-09T12:00:00+00:00")),
        ("ann.swapped", "/history/0/accepted/partner", "owner", own["deck"]["owner"].clone()),
        ("bob.swap", "/deck", "size", json!(65)),
        ("bob.deck", "", "history", support::json(&fixture("v2/cy.deck"))["history"].clone()),
    ] {
        let mut file = support::json(&fixture(name));
        let schema = schema_of(&file, &mut compiler, &mut schemas);
        file.pointer_mut(pointer).unwrap()[field] = value;
        assert!(schemas.validate(&file, schema).is_err() && read(&file).is_err(), "{name} {field}");
    }
}

#[test]
fn what_mail_and_editors_do_is_harmless() {
    for name in FIXTURES {
        let text = String::from_utf8(fixture(name)).unwrap();
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let resaved = [
            text.replace('\n', "\r\n"),
            text.replace("  ", "\t").replace('Ä', "\\u00c4"),
            format!("\u{feff}{text}\n\n"),
            support::json(text.as_bytes()).to_string(),
        ];
        for bytes in resaved.map(String::into_bytes).into_iter().chain([utf16]) {
            assert_eq!(AnyFile::from_bytes(&bytes).unwrap().to_bytes(), text.as_bytes(), "{name}");
        }
    }
}

#[test]
fn damage_gets_a_clear_error_that_shows_no_secret() {
    let text = String::from_utf8(fixture("club.key")).unwrap();
    let secret = support::json(text.as_bytes())["secret_key"].as_str().unwrap().to_owned();
    for end in 1..text.trim_end().len() {
        let error = AnyFile::from_bytes(&text.as_bytes()[..end]).unwrap_err();
        assert_eq!(error.code(), "cut-off", "{end}");
        assert!(!format!("{error:?}").contains(&secret[..12]));
    }
    let cases = [
        (String::new(), "bad-json"),
        ("Dear Bob".into(), "bad-json"),
        ("[".repeat(100_000), "limit-exceeded"),
        (format!("{{\"format\": {}{}}}", "[".repeat(999), "]".repeat(999)), "limit-exceeded"),
        (text.clone() + &" ".repeat(MAX_FILE_BYTES as usize), "limit-exceeded"),
        (text.replace("\"name\"", "\"n\\u0061me\": \"x\", \"name\""), "duplicate-key"),
        (text.replace("\"version\": 1", "\"version\": 2, \"new\": []"), "later-version"),
        (text.replace("parlour-issuer-key", "parlour-scores"), "wrong-format"),
    ];
    for (damaged, code) in cases {
        assert_eq!(AnyFile::from_bytes(damaged.as_bytes()).unwrap_err().code(), code);
    }
    let error = AnyFile::from_bytes(text.replace("\"name\"", "\"nom\"").as_bytes()).unwrap_err();
    assert!(error.to_string().starts_with("line 6, column 7: unknown field `nom`"), "{error}");
}

#[test]
fn a_file_that_mail_has_damaged_gets_advice_and_a_secret_does_not() {
    let damages: [fn(&str) -> String; 7] = [
        |text| {
            text.lines()
                .flat_map(|line| line.as_bytes().chunks(76))
                .map(|line| String::from_utf8_lossy(line) + "\n")
                .collect()
        },
        |text| text.lines().map(|line| format!("> {line}\n")).collect(),
        |text| format!("Dear Bob,\n\n{text}\n-- \nAnn"),
        |text| text.replace("  ", "\u{a0} "),
        |text| text.replace('"', "”"),
        |text| text.replace('Ä', "=C3=84"),
        |text| text[..text.len() / 2].to_owned(),
    ];
    for (index, damage) in damages.iter().enumerate() {
        for (name, is_mailed) in
            [("ann.swapped", true), ("ann.cert", true), ("ann.deck", false), ("Tralihs.usr", false)]
        {
            let damaged = damage(str::from_utf8(&fixture(name)).unwrap());
            let error = AnyFile::from_bytes(damaged.as_bytes()).unwrap_err();
            let help = error.diagnostic().help.clone().unwrap_or_default();
            assert_eq!(
                help.contains("resend the file as an attachment"),
                is_mailed,
                "{name} {index}: {help}"
            );
        }
    }
    let saved_message =
        AnyFile::from_bytes(b"Content-Transfer-Encoding: base64\n\newogICJmb3JtYXQi").unwrap_err();
    assert!(saved_message.diagnostic().help.as_ref().unwrap().contains("save the attachment"));
}

#[test]
fn a_changed_file_changes_no_file() {
    let sandbox = Sandbox::new();
    let stretched =
        String::from_utf8(fixture("ann.swapped")).unwrap().replacen("2030-01-09", "2030-01-10", 1);
    sandbox.write("bob.deck", fixture("bob.deck"));
    sandbox.write("ann.swapped", &stretched);
    let run = sandbox.run("deck apply bob.deck ann.swapped --json --now 2030-01-10T12:00:00Z").exits(1);
    assert_eq!(run.json()["error"]["code"], "bad-signature");
    assert_eq!((sandbox.read("bob.deck"), sandbox.text("ann.swapped")), (fixture("bob.deck"), stretched));
}

#[test]
fn names_and_dates_have_bounds() {
    assert!(IssuerKey::new(&"é".repeat(64), [0; 32]).is_ok());
    for name in [&"é".repeat(65), "", " ", "red\u{1b}[31m", "\u{202e}nnA"] {
        assert_eq!(IssuerKey::new(name, [0; 32]).unwrap_err().code(), "bad-name");
    }
    for date in ["1969-12-31T23:59:59Z", "9999-01-01T00:00:00Z", "2030-06-30T23:59:60Z"] {
        let mut file = support::json(&fixture("ann.cert"));
        file["statement"]["body"]["date"] = json!(date);
        assert_eq!(read(&file).unwrap_err().code(), "bad-field");
    }
}
