//! Prints figures beside their targets.

use std::process::ExitCode;

/// What a figure should be, in its own unit.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
    /// The figure is only for information.
    None,
}

/// A table that is printed row by row.
#[derive(Debug)]
pub struct Report {
    misses: usize,
}

impl Report {
    /// Prints the title.
    pub fn new(title: &str) -> Self {
        println!("{title}");
        Self { misses: 0 }
    }

    /// Prints one row.
    pub fn figure(&mut self, label: &str, value: f64, unit: &str, target: Target) {
        let (wanted, met) = match target {
            Target::AtLeast(least) => (format!("at least {least} {unit}"), value >= least),
            Target::AtMost(most) => (format!("at most {most} {unit}"), value <= most),
            Target::None => return println!("  {label:<60} {value:>10.2} {unit}"),
        };
        println!("  {label:<60} {value:>10.2} {unit:<5} {wanted:<20} {}", if met { "met" } else { "MISSED" });
        self.misses += usize::from(!met);
    }

    /// Failure, if a target was missed.
    pub fn finish(self) -> ExitCode {
        if self.misses == 0 {
            return ExitCode::SUCCESS;
        }
        println!("targets missed: {}", self.misses);
        ExitCode::FAILURE
    }
}
