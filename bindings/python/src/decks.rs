//! Cards, registration, and looking into files.

use parlour::deck::{self, AnyFile, Certificate, IssuerKey, KeyRequest, MAX_FILE_BYTES, PlayDeck, PlayerKey};
use pyo3::prelude::*;

use crate::argument::{Json, Keywords};
use crate::chance;
use crate::context::Context;
use crate::error::Result;
use crate::reply::{Reply, json, object};
use crate::source::{Source, Sources};

/// The 30 collections, with their six cards each.
#[pyfunction]
pub fn collections() -> Reply {
    json(&deck::series())
}

/// What a new guest's deck would bring, for a quick game.
#[pyfunction]
#[pyo3(signature = (seed = None))]
pub fn fresh_play_deck(seed: Option<Json<u64>>) -> Result {
    Ok(json(&PlayDeck::fresh(chance::seed(seed)?)))
}

/// A new issuer's two files, such as `club.key` and `club.pub`.
#[pyfunction]
#[pyo3(signature = (name, **context))]
pub fn new_issuer(py: Python, name: &str, context: Option<Keywords>) -> Result {
    let key = IssuerKey::new(name, Context::of(py, context)?.random)?;
    Ok(key_files(key.to_bytes(), key.issuer().to_bytes()))
}

/// A registration under a new key, whose secret the issuer sees.
#[pyfunction]
#[pyo3(signature = (issuer_key, name, **context))]
pub fn register(py: Python, issuer_key: Source, name: &str, context: Option<Keywords>) -> Result<Vec<u8>> {
    let context = Context::of(py, context)?;
    let issuer = issuer_key.parse(MAX_FILE_BYTES, IssuerKey::from_bytes)?;
    Ok(issuer.register(name, context.now, context.random)?.to_bytes())
}

/// A player's own key, and the request to send to an issuer.
#[pyfunction]
#[pyo3(signature = (**context))]
pub fn new_player_key(py: Python, context: Option<Keywords>) -> Result {
    let key = PlayerKey::new(Context::of(py, context)?.random);
    Ok(key_files(key.to_bytes(), key.request().to_bytes()))
}

/// The certificate that answers a player's request.
#[pyfunction]
#[pyo3(signature = (issuer_key, name, request, **context))]
pub fn certify(
    py: Python,
    issuer_key: Source,
    name: &str,
    request: Source,
    context: Option<Keywords>,
) -> Result<Vec<u8>> {
    let issuer = issuer_key.parse(MAX_FILE_BYTES, IssuerKey::from_bytes)?;
    let request = request.parse(MAX_FILE_BYTES, KeyRequest::from_bytes)?;
    Ok(issuer.certify(name, &request, Context::of(py, context)?.now)?.to_bytes())
}

/// The registration made of a player's own key and its certificate.
#[pyfunction]
pub fn install(player_key: Source, certificate: Source) -> Result<Vec<u8>> {
    let key = player_key.parse(MAX_FILE_BYTES, PlayerKey::from_bytes)?;
    Ok(key.install(certificate.parse(MAX_FILE_BYTES, Certificate::from_bytes)?)?.to_bytes())
}

fn key_files(secret: Vec<u8>, public: Vec<u8>) -> Reply {
    object().with("secret", Reply::Bytes(secret)).with("public", Reply::Bytes(public))
}

/// Verifies a deck or key file of any kind, and tells what is in it, secrets apart.
#[pyfunction]
#[pyo3(signature = (source, **context))]
pub fn inspect(py: Python, source: Source, context: Option<Keywords>) -> Result {
    let context = Context::of(py, context)?;
    py.detach(|| {
        Ok(json(&source.parse(MAX_FILE_BYTES, AnyFile::from_bytes)?.inspect(context.trust(), context.now)))
    })
}

/// Checks the signatures and histories of deck and key files, as `deck verify` does.
#[pyfunction]
pub fn verify(py: Python, files: Sources) -> Reply {
    py.detach(|| json(&deck::verify(files.parse_each(MAX_FILE_BYTES, AnyFile::from_bytes))))
}

/// Compares the histories in own decks and mailed files, as `deck audit` does. Proofs of cheating come first.
#[pyfunction]
#[pyo3(signature = (files, **context))]
pub fn audit(py: Python, files: Sources, context: Option<Keywords>) -> Result {
    let trust = Context::of(py, context)?.trust().clone();
    Ok(py.detach(|| json(&deck::audit(files.parse_each(MAX_FILE_BYTES, AnyFile::from_bytes), &trust))))
}
