//! The flags that choose the rules.

use parlour::diagnostic::Code;
use parlour::games::pig::Options;
use parlour::{Error, Result};

const RULES_HELP: &str = "\
Settle a disputed rule; repeat it for several. The first value is the default:
  pig=QS|JS                which card is the Pig
  moon-shown=double|flat   all hearts with AH shown count -400, or -200
  moon-pig=stays|flips     beside all hearts the Pig counts +100, or -100
  alone=strict|lenient     2H, 3H or 4H spoils a lone Transformer, or not
  slam=ends|scores         all 16 scoring cards win the game, or only score
  limit=1000               the total that ends the game
  end=plus|either          minus the limit ends it too, and wins
  opening=2S|2C|free       the first lead of the game
  shown-delay=on|off       a shown card sits out the first trick of its suit
  hearts-lead=free|broken  a heart may be led at once, or after one was played
  pair-score=sum|pooled    partners score alone, or as one pile
  pair-limit=team|player   a pair's total ends the game, or one partner's";

#[derive(clap::Args)]
pub struct Rules {
    /// Play without showing cards
    #[arg(long, alias = "noshow")]
    no_show: bool,
    /// Settle a disputed rule, such as moon-pig=flips; --help lists them
    #[arg(long = "rule", value_name = "NAME=VALUE", value_delimiter = ',', long_help = RULES_HELP)]
    rules: Vec<String>,
}

impl Rules {
    pub fn options(&self) -> Result<Options> {
        let mut options = options!(Options { no_show: self.no_show });
        for rule in &self.rules {
            let (name, value) = rule.split_once('=').unwrap_or((rule, "true"));
            options.set(name, value).map_err(as_usage)?;
        }
        Ok(options)
    }
}

/// The same complaint, as one about the command line.
pub fn as_usage(error: Error) -> Error {
    let mut diagnostic = error.into_diagnostic();
    diagnostic.code = Code::Usage.name();
    diagnostic.into()
}
