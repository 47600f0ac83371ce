//! Cards, registration, and looking into files.

use parlour::deck::{self, AnyFile, Certificate, IssuerKey, KeyRequest, PlayDeck, PlayerKey};
use parlour_wasm::{Result, With, arg, file, json, object, random_seed, ts};
use wasm_bindgen::prelude::*;

use crate::context::{Context, read_files};

/// The 30 collections, with their six cards each.
#[wasm_bindgen(unchecked_return_type = "decks.CollectionInfo[]")]
pub fn collections() -> JsValue {
    json(&deck::series())
}

/// What a new guest's deck would bring, for a quick game.
#[wasm_bindgen(js_name = freshPlayDeck, unchecked_return_type = "decks.PlayDeck")]
pub fn fresh_play_deck(seed: Option<ts::Number>) -> Result {
    Ok(json(&PlayDeck::fresh(arg!(seed).or(random_seed).get()?)))
}

/// A new issuer, such as `club.key` and `club.pub`.
#[wasm_bindgen(js_name = newIssuer, unchecked_return_type = "own.KeyFiles")]
pub fn new_issuer(name: ts::Text, context: Option<ts::Context>) -> Result {
    let key = IssuerKey::new(&arg!(name).text()?, Context::read(&arg!(context))?.random)?;
    Ok(key_files(&key.to_bytes(), &key.issuer().to_bytes()))
}

/// A registration under a new key, whose secret the issuer sees.
#[wasm_bindgen(unchecked_return_type = "Bytes")]
pub fn register(issuer_key: ts::Source, name: ts::Text, context: Option<ts::Context>) -> Result {
    let Context { now, random, .. } = Context::read(&arg!(context))?;
    let issuer = IssuerKey::from_bytes(&arg!(issuer_key).bytes()?)?;
    Ok(file(&issuer.register(&arg!(name).text()?, now, random)?.to_bytes()))
}

/// A player's own key, and the request to send to an issuer.
#[wasm_bindgen(js_name = newPlayerKey, unchecked_return_type = "own.KeyFiles")]
pub fn new_player_key(context: Option<ts::Context>) -> Result {
    let key = PlayerKey::new(Context::read(&arg!(context))?.random);
    Ok(key_files(&key.to_bytes(), &key.request().to_bytes()))
}

/// The certificate that answers a player's request.
#[wasm_bindgen(unchecked_return_type = "Bytes")]
pub fn certify(
    issuer_key: ts::Source,
    name: ts::Text,
    request: ts::Source,
    context: Option<ts::Context>,
) -> Result {
    let request = KeyRequest::from_bytes(&arg!(request).bytes()?)?;
    let issuer = IssuerKey::from_bytes(&arg!(issuer_key).bytes()?)?;
    Ok(file(&issuer.certify(&arg!(name).text()?, &request, Context::read(&arg!(context))?.now)?.to_bytes()))
}

/// The registration made of a player's own key and its certificate.
#[wasm_bindgen(unchecked_return_type = "Bytes")]
pub fn install(player_key: ts::Source, certificate: ts::Source) -> Result {
    let certificate = Certificate::from_bytes(&arg!(certificate).bytes()?)?;
    Ok(file(&PlayerKey::from_bytes(&arg!(player_key).bytes()?)?.install(certificate)?.to_bytes()))
}

fn key_files(secret: &[u8], public: &[u8]) -> JsValue {
    object().with("secret", file(secret)).with("public", file(public))
}

/// Verifies a deck or key file of any kind, and tells what is in it, secrets apart.
#[wasm_bindgen(unchecked_return_type = "decks.Inspection")]
pub fn inspect(source: ts::Source, context: Option<ts::Context>) -> Result {
    let context = Context::read(&arg!(context))?;
    Ok(json(&AnyFile::from_bytes(&arg!(source).bytes()?)?.inspect(context.trust(), context.now)))
}

/// Checks the signatures and histories of deck and key files, as `deck verify` does.
#[wasm_bindgen(js_name = verifyFiles, unchecked_return_type = "decks.VerifyReport")]
pub fn verify(files: ts::NamedFiles) -> Result {
    Ok(json(&deck::verify(read_files(arg!(files), AnyFile::from_bytes)?)))
}

/// Compares the histories in own decks and mailed files, as `deck audit` does. Proofs of cheating come first.
#[wasm_bindgen(unchecked_return_type = "decks.AuditReport")]
pub fn audit(files: ts::NamedFiles, context: Option<ts::TrustOptions>) -> Result {
    Ok(json(&deck::audit(
        read_files(arg!(files), AnyFile::from_bytes)?,
        Context::read(&arg!(context))?.trust(),
    )))
}
