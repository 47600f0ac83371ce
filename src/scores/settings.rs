//! What a table is a table of.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Unit;
use crate::diagnostic::{Action, Code};
use crate::words::{list, nearest, quoted};
use crate::{Error, Result};

/// Each known game's name, title and unit. All rank the lowest value first.
const PRESETS: [(&str, &str, &str); 5] = [
    ("4digits", "4digits", "seconds"),
    ("sudoku", "Sudoku", "seconds"),
    ("planefight", "PlaneFight", "shots"),
    ("pig", "Pig", "points"),
    ("tralihs", "Tralihs", "turns"),
];

pub(super) const USUAL_TOP: u32 = 10;

/// Which values rank first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Order {
    /// Less is better, as with a time.
    Lowest,
    /// More is better.
    Highest,
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Lowest => "lowest",
            Self::Highest => "highest",
        })
    }
}

impl FromStr for Order {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.trim().to_lowercase().as_str() {
            "lowest" => Ok(Self::Lowest),
            "highest" => Ok(Self::Highest),
            _ => Err(Error::usage(format!("the order is `lowest` or `highest`, not {}", quoted(text)))),
        }
    }
}

/// The game that a table is for, and how it ranks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "PartialSettings")]
#[non_exhaustive]
pub struct Settings {
    /// The game's name.
    pub game: String,
    /// A board size, level or pack. Tables of different categories don't mix.
    pub category: Option<String>,
    /// Which values rank first.
    pub order: Order,
    /// What the values measure.
    pub unit: Unit,
    /// How many places are shown. The table keeps every entry.
    pub top: u32,
}

impl Settings {
    /// The settings of any game, with no category and ten places.
    pub fn new(game: impl Into<String>, order: Order, unit: Unit) -> Self {
        Self { game: game.into(), category: None, order, unit, top: USUAL_TOP }
    }

    /// The settings of `4digits`, `sudoku`, `planefight`, `pig` or `tralihs`, in any letter case.
    pub fn preset(game: &str) -> Option<Self> {
        let (name, _, unit) = PRESETS.iter().find(|(name, ..)| name.eq_ignore_ascii_case(game.trim()))?;
        Some(Self::new(*name, Order::Lowest, unit.parse().ok()?))
    }

    /// The same settings for one board size, level or pack.
    #[must_use]
    pub fn in_category(self, category: impl Into<String>) -> Self {
        Self { category: Some(category.into()), ..self }
    }

    /// The game's name as a heading spells it.
    pub fn title(&self) -> &str {
        PRESETS.iter().find(|(name, ..)| *name == self.game).map_or(&self.game, |(_, title, _)| title)
    }

    /// `fastest first`, `most points first`.
    pub fn ranking(&self) -> String {
        match (self.order, self.unit.is_time()) {
            (Order::Lowest, true) => "fastest first".into(),
            (Order::Highest, true) => "longest first".into(),
            (Order::Lowest, false) => format!("fewest {} first", self.unit),
            (Order::Highest, false) => format!("most {} first", self.unit),
        }
    }
}

/// Settings of which any may be missing: what a user has typed, or what a foreign file tells.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct PartialSettings {
    /// The game's name.
    pub game: Option<String>,
    /// The category. An empty one says that there is none.
    pub category: Option<String>,
    /// Which values rank first.
    pub order: Option<Order>,
    /// What the values measure.
    pub unit: Option<Unit>,
    /// How many places are shown.
    pub top: Option<u32>,
}

impl PartialSettings {
    /// Fills the gaps from the game's preset, or else with points and ten places.
    ///
    /// # Errors
    /// `usage` if there is no game, or no order for a game that has no preset, or no place to show.
    pub fn complete(self) -> Result<Settings> {
        let Some(game) = self.game.as_deref().map(str::trim).filter(|game| !game.is_empty()) else {
            return Err(Error::usage("a new table needs the name of its game")
                .suggesting(Action::ChooseGame, "give it"));
        };
        let usual = match (Settings::preset(game), self.order) {
            (Some(preset), _) => preset,
            (None, Some(order)) => Settings::new(game, order, Unit::points()),
            (None, None) => return Err(needs_order(game)),
        };
        if self.top == Some(0) {
            return Err(Error::usage("a table shows at least one place"));
        }
        Ok(Settings {
            game: usual.game,
            category: self.category.map(|name| name.trim().to_owned()).filter(|name| !name.is_empty()),
            order: self.order.unwrap_or(usual.order),
            unit: self.unit.unwrap_or(usual.unit),
            top: self.top.unwrap_or(usual.top),
        })
    }

    /// These settings, with their gaps filled from `other`.
    pub(crate) fn or(self, other: Self) -> Self {
        Self {
            game: self.game.or(other.game),
            category: self.category.or(other.category),
            order: self.order.or(other.order),
            unit: self.unit.or(other.unit),
            top: self.top.or(other.top),
        }
    }

    /// Refuses a difference that keeps results from being compared. `subject` is what these settings describe.
    pub(crate) fn agree_with(&self, table: &Settings, subject: &str) -> Result<()> {
        let game = self.game.as_deref().map(|game| Settings::preset(game).map_or(game.into(), |it| it.game));
        let pairs = [
            ("game", game, table.game.clone()),
            ("category", self.category.clone(), table.category.clone().unwrap_or_default()),
            ("unit", self.unit.as_ref().map(Unit::to_string), table.unit.to_string()),
            ("order", self.order.as_ref().map(Order::to_string), table.order.to_string()),
        ];
        for (setting, theirs, ours) in pairs {
            if let Some(theirs) = theirs.filter(|theirs| theirs.trim() != ours) {
                let shown = |text: &str| if text.is_empty() { "none".to_owned() } else { quoted(text) };
                let (theirs, ours) = (shown(&theirs), shown(&ours));
                let message = format!("the {setting} differs: {theirs} in {subject}, {ours} in the table");
                return Err(Error::new(Code::TableMismatch, message)
                    .with_help("each game, category, unit and order needs a table of its own"));
            }
        }
        Ok(())
    }
}

fn needs_order(game: &str) -> Error {
    let names = PRESETS.map(|(name, ..)| name);
    let hint = match nearest(game, names) {
        Some(name) => format!("if you did not mean `{name}`, say which"),
        None => format!("that is known only for {}, so say which", list(names, "and")),
    };
    Error::usage(format!("is the lowest or the highest value best in {}?", quoted(game)))
        .suggesting(Action::ChooseOrder, hint)
}

impl From<Settings> for PartialSettings {
    fn from(Settings { game, category, order, unit, top }: Settings) -> Self {
        let category = Some(category.unwrap_or_default());
        Self { game: Some(game), category, order: Some(order), unit: Some(unit), top: Some(top) }
    }
}

impl TryFrom<PartialSettings> for Settings {
    type Error = Error;

    fn try_from(settings: PartialSettings) -> Result<Self> {
        settings.complete()
    }
}
