//! Published test vectors, run through the code that signs our files.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::{Hex, PublicKey, SecretKey, signed_bytes};

fn vectors(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data/signing").join(name)
}

fn key(seed: &str) -> SecretKey {
    SecretKey::from_seed(Hex::parse(seed).unwrap().0)
}

#[test]
fn a_framed_statement_has_the_known_signature() {
    let message = signed_bytes("parlour.example.v1", &json!({ "size": 32, "card": "07-3" }));
    assert_eq!(message, br#"DSSEv1 18 parlour.example.v1 25 {"card":"07-3","size":32}"#);
    assert_eq!(
        key("9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60").sign(&message).to_string(),
        "24455c6b861867cda10367fd4ef93bccc9a0a5a58c99eb2c5e841c48877f2fa6\
         514b41803cde0791fc4917719893401a46a1e887e6b91ce5e4845c806b45e207"
    );
}

#[test]
fn a_key_for_which_anybody_can_sign_is_refused() {
    let weak = PublicKey(Hex(std::array::from_fn(|at| u8::from(at == 0))));
    assert!(!weak.is_valid());
    assert!(!weak.verifier().signed(b"anything", &Hex(std::array::from_fn(|at| u8::from(at == 0)))));
}

#[test]
#[ignore = "needs ../shared"]
fn rfc_8032() {
    let cases: Vec<Value> =
        serde_json::from_slice(&fs::read(vectors("rfc8032-ed25519.json")).unwrap()).unwrap();
    assert_eq!(cases.len(), 5);
    for case in cases {
        let field = |name: &str| case[name].as_str().unwrap();
        let message = hex::decode(field("message")).unwrap();
        let secret = key(field("secret_key"));
        let signature = secret.sign(&message);
        assert_eq!(secret.public().to_string(), field("public_key"));
        assert_eq!(signature.to_string(), field("signature"));
        assert!(secret.public().verifier().signed(&message, &signature));
        assert!(!secret.public().verifier().signed(&[&message[..], b"!"].concat(), &signature));
    }
}

#[test]
#[ignore = "needs ../shared"]
fn rfc_8785() {
    for name in ["arrays", "french", "structures", "unicode", "values", "weird"] {
        let read = |side: &str| fs::read_to_string(vectors(&format!("rfc8785/{side}/{name}.json"))).unwrap();
        let input: Value = serde_json::from_str(&read("input")).unwrap();
        let expected = format!("DSSEv1 1 t {} {}", read("output").len(), read("output"));
        assert_eq!(String::from_utf8(signed_bytes("t", &input)).unwrap(), expected);
    }
}
