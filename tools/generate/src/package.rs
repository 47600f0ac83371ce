//! The library's types that the npm package gives and takes. Those inside them follow.

use parlour::{diagnostic, sudoku};

use crate::typescript::Modules;

macro_rules! modules {
    ($($module:literal: gives [$($output:ty),* $(,)?] takes [$($input:ty),* $(,)?])*) => {
        pub fn modules() -> Modules {
            let mut modules = Modules::default();
            $(
                modules.begin($module);
                $(modules.output::<$output>();)*
                $(modules.input::<$input>();)*
            )*
            modules
        }
    };
}

modules! {
    "diagnostic": gives [diagnostic::Diagnostic] takes [parlour::Encoding]
    "sudoku": gives [sudoku::Grid, sudoku::Grade, sudoku::Step, sudoku::Hint] takes [sudoku::Recipe]
}
