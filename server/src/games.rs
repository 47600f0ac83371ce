//! The games that a table can hold, and the little that differs between them.

use parlour::Error;
use parlour::diagnostic::Code;
use parlour::games::Game;
use parlour::games::pig::{self, Pig};
use parlour::games::planefight::PlaneFight;
use parlour::games::tralihs::Tralihs;
use parlour::words::{number, quoted};

use crate::limits;

pub trait Hosted: Game<Setup: Send, Move: Send, View: Send> + Send + Sync + 'static {
    /// Completes and checks the setup that a host chose.
    fn prepare(setup: Self::Setup, _names: &[String]) -> Result<Self::Setup, Error> {
        Ok(setup)
    }
}

impl Hosted for PlaneFight {}

impl Hosted for Tralihs {}

impl Hosted for Pig {
    fn prepare(mut setup: pig::Setup, names: &[String]) -> Result<pig::Setup, Error> {
        if setup.options.limit > limits::PIG_TOTAL {
            let most = number(limits::PIG_TOTAL.into());
            return Err(Error::new(
                Code::BadOption,
                format!("on a server, Pig ends at {most} points or fewer"),
            ));
        }
        setup.players.iter_mut().zip(names).for_each(|(player, name)| player.clone_from(name));
        Ok(setup)
    }
}

/// Work that is written once for every game.
pub trait ForGame: Sized {
    type Output;

    fn run<G: Hosted>(self) -> Self::Output;

    fn run_for(self, game: &str) -> Result<Self::Output, Error> {
        match game {
            Pig::NAME => Ok(self.run::<Pig>()),
            PlaneFight::NAME => Ok(self.run::<PlaneFight>()),
            Tralihs::NAME => Ok(self.run::<Tralihs>()),
            _ => {
                let message =
                    format!("a table is for `pig`, `planefight` or `tralihs`, not {}", quoted(game));
                Err(Error::new(Code::UnknownGame, message))
            }
        }
    }
}
