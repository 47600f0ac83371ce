//! Scores and times. Python has times in seconds, and the library in milliseconds.

use parlour::Error;
use parlour::diagnostic::Code;
use parlour::scores::Unit;
use serde::Deserialize;
use serde_json::Number;

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a number, a timedelta, or text such as `1:36.3`")]
pub enum Value {
    Number(Number),
    Typed(String),
    /// A `timedelta`, a table's row, or a score of a game's outcome.
    Measured {
        value: Number,
        unit: String,
    },
}

impl Value {
    /// The whole number that the library has for this value in `wanted`.
    pub fn stored(&self, wanted: &Unit) -> parlour::Result<i64> {
        let (number, unit) = match self {
            Self::Typed(text) => return wanted.parse_value(text),
            Self::Number(number) => (number, wanted.to_string()),
            Self::Measured { value, unit } => (value, unit.clone()),
        };
        let refused = |cause: String| Error::new(Code::BadArgument, cause);
        let amount = number.as_f64().unwrap_or(f64::INFINITY);
        let whole = match unit.as_str() {
            "milliseconds" if wanted.is_time() => amount.round(),
            unit if unit != wanted.to_string() => {
                return Err(refused(format!("expected {wanted}, found a value in {unit}")));
            }
            _ if wanted.is_time() => (amount * 1000.0).round(),
            _ => match number.as_i64() {
                Some(count) => return Ok(count),
                None if amount.fract() == 0.0 => amount,
                None => return Err(refused(format!("expected a whole number of {unit}, found {number}"))),
            },
        };
        if whole.abs() >= i64::MAX as f64 {
            return Err(refused(format!("{number} is too large")));
        }
        Ok(whole as i64)
    }
}

/// Turns the times among an outcome's scores into seconds, so that a table takes a score's `value` as it is meant.
pub fn outcome_in_seconds(outcome: &mut serde_json::Value) {
    for score in outcome.get_mut("scores").and_then(|scores| scores.as_array_mut()).into_iter().flatten() {
        if let (Some(time), Some("milliseconds")) = (score["value"].as_f64(), score["unit"].as_str()) {
            (score["value"], score["unit"]) = ((time / 1000.0).into(), "seconds".into());
        }
    }
}
