//! The flags that several verbs share.

use parlour::scores::{Order, PartialSettings, Unit};

use crate::common::choice::one_of;

/// What a new table is a table of.
#[derive(clap::Args)]
#[command(next_help_heading = "The table")]
pub struct SettingsFlags {
    /// 4digits, sudoku, planefight, pig or tralihs; or any other game, with --order
    #[arg(long, value_name = "NAME")]
    game: Option<String>,
    /// Which values rank first
    #[arg(long, ignore_case = true, value_parser = one_of::<Order>(&["lowest", "highest"]))]
    order: Option<Order>,
    /// `seconds` for a time, or what is counted [default: the game's, or points]
    #[arg(long)]
    unit: Option<Unit>,
    /// A board size, level or pack, which keeps this table apart from the game's others
    #[arg(long, value_name = "NAME")]
    category: Option<String>,
    /// How many places to show; every entry is kept [default: 10]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    top: Option<u32>,
}

impl From<SettingsFlags> for PartialSettings {
    fn from(SettingsFlags { game, order, unit, category, top }: SettingsFlags) -> Self {
        options!(Self { game, category, order, unit, top })
    }
}
