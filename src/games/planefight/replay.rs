//! The record of a game of PlaneFight.

use serde::{Deserialize, Serialize};

use super::{Move, Options, Plane, PlaneFight, Refusal, Reply};
use crate::Result;
use crate::games::{Game, Seat, record};

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "PlaneFightRecord"))]
pub(in crate::games) struct Record {
    #[serde(default)]
    options: Options,
    #[cfg_attr(feature = "schema", schemars(extend("maximum" = 2)))]
    first: Seat,
    layouts: [Vec<Plane>; 2],
    /// The seats that are not ready.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    placing: Vec<Seat>,
    shots: Vec<RecordedShot>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(extend("maximum" = 2)))]
    surrendered: Option<Seat>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct RecordedShot {
    #[cfg_attr(feature = "schema", schemars(extend("maximum" = 2)))]
    seat: Seat,
    #[cfg_attr(feature = "schema", schemars(range(max = 63)))]
    x: u8,
    #[cfg_attr(feature = "schema", schemars(range(max = 63)))]
    y: u8,
    reply: Reply,
}

pub(super) fn write(game: &PlaneFight) -> String {
    let shots = game.shots.iter().enumerate().map(|(index, shot)| RecordedShot {
        seat: game.shooter(index),
        x: shot.x,
        y: shot.y,
        reply: shot.reply,
    });
    let body = Record {
        options: game.options,
        first: game.first,
        layouts: game
            .fields
            .each_ref()
            .map(|field| field.planes().iter().map(|placed| placed.plane).collect()),
        placing: game.placing().collect(),
        shots: shots.collect(),
        surrendered: game.surrendered,
    };
    record::write(PlaneFight::NAME, &body)
}

pub(super) fn read(bytes: &[u8]) -> Result<PlaneFight> {
    let Record { options, first, layouts, placing, shots, surrendered } =
        record::read(PlaneFight::NAME, bytes)?;
    let refused = |which: &str, pointer: &str, why: Refusal| {
        record::locate(record::bad_move(which, why), bytes, pointer)
    };
    options.check().map_err(|error| record::locate(error, bytes, "/options"))?;
    let mut game = PlaneFight::new(options, first).map_err(|error| record::locate(error, bytes, "/first"))?;
    for (seat, planes) in Seat::TWO.into_iter().zip(layouts) {
        let ready = (!placing.contains(&seat)).then_some(Move::Ready);
        for action in [Move::Arrange { planes }].into_iter().chain(ready) {
            game.play(seat, action).map_err(|why| {
                refused(&format!("the layout of {seat}"), &format!("/layouts/{}", seat.index()), why)
            })?;
        }
    }
    for (index, RecordedShot { seat, x, y, reply }) in shots.into_iter().enumerate() {
        let which = format!("shot {}, by {seat} at ({x},{y})", index + 1);
        game.play(seat, Move::Shoot { x, y })
            .map_err(|why| refused(&which, &format!("/shots/{index}"), why))?;
        let right = game.shots[index].reply;
        if right != reply {
            let error = record::wrong_reply(which, reply, right);
            return Err(record::locate(error, bytes, format_args!("/shots/{index}/reply")));
        }
    }
    if let Some(seat) = surrendered {
        game.play(seat, Move::Surrender)
            .map_err(|why| refused(&format!("the surrender of {seat}"), "/surrendered", why))?;
    }
    Ok(game)
}
