//! Changes a JSON document and keeps it well-formed.

use fastrand::Rng;
use serde_json::{Value, json};

/// `None` unless `bytes` are a JSON list or object.
pub fn mutated(bytes: &[u8], random: &mut Rng) -> Option<String> {
    let mut document: Value = serde_json::from_slice(bytes).ok()?;
    let mut pointers = Vec::new();
    collect(&document, "", &mut pointers);
    let target = random.choice(&pointers)?;
    // A value from a field of the same name is the likeliest to be taken.
    let field = target.rsplit('/').next()?;
    let is_alike = random.u8(..4) > 0;
    let donors: Vec<_> = pointers.iter().filter(|pointer| !is_alike || pointer.ends_with(field)).collect();
    let donor = document.pointer(random.choice(donors)?)?.clone();
    let value = document.pointer_mut(target)?;
    if random.u8(..3) == 0 {
        *value = donor;
    } else {
        change(value, donor, random);
    }
    Some(document.to_string())
}

fn collect(value: &Value, pointer: &str, pointers: &mut Vec<String>) {
    let children: Vec<(String, &Value)> = match value {
        Value::Array(items) => items.iter().enumerate().map(|(at, item)| (at.to_string(), item)).collect(),
        Value::Object(fields) => fields.iter().map(|(name, field)| (name.clone(), field)).collect(),
        _ => return,
    };
    for (name, child) in children {
        let pointer = format!("{pointer}/{name}");
        collect(child, &pointer, pointers);
        pointers.push(pointer);
    }
}

fn change(value: &mut Value, donor: Value, random: &mut Rng) {
    match value {
        Value::Array(items) if !items.is_empty() => {
            let (one, other) = (random.usize(..items.len()), random.usize(..items.len()));
            match random.u8(..4) {
                0 => drop(items.remove(one)),
                1 => items.insert(one, items[other].clone()),
                2 => items.swap(one, other),
                _ => items.truncate(one),
            }
        }
        Value::Object(fields) if !fields.is_empty() => {
            let doomed = fields.keys().nth(random.usize(..fields.len())).cloned().unwrap_or_default();
            fields.remove(&doomed);
        }
        Value::String(text) => {
            let mut bytes = std::mem::take(text).into_bytes();
            let length = bytes.len();
            bytes.resize(length + 8, 0);
            let length = libfuzzer_sys::fuzzer_mutate(&mut bytes, length, length + 8);
            *text = String::from_utf8_lossy(&bytes[..length]).into_owned();
        }
        Value::Number(number) => {
            let base = if random.bool() { number.as_i64().unwrap_or(0) } else { 1 << random.u8(..64) };
            *value = json!(base.wrapping_add(random.i64(-2..=2)));
        }
        Value::Bool(truth) => *truth = !*truth,
        _ => *value = donor,
    }
}
