//! Prints figures beside their targets.

use std::process::ExitCode;

use crate::Usage;

/// What a figure should be, in its own unit.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
    /// The figure is only for information.
    None,
}

/// A table that is printed row by row.
#[derive(Debug, Default)]
pub struct Report {
    misses: usize,
}

impl Report {
    pub fn title(&self, title: &str) {
        println!("\n{title}");
    }

    /// Prints what a job costs on ten times the input.
    pub fn growth(&mut self, job: &str, [small, large]: [Usage; 2]) {
        let label = format!("{job}: {:.2} s, {:.0} to {:.0} MiB", large.cpu, small.peak_mib, large.peak_mib);
        self.figure(&label, large.cpu / small.cpu, "×", Target::AtMost(12.0));
    }

    /// Prints one row.
    pub fn figure(&mut self, label: &str, value: f64, unit: &str, target: Target) {
        let (wanted, met) = match target {
            Target::AtLeast(least) => (format!("at least {least} {unit}"), value >= least),
            Target::AtMost(most) => (format!("at most {most} {unit}"), value <= most),
            Target::None => return println!("  {label:<76} {value:>10.2} {unit}"),
        };
        println!("  {label:<76} {value:>10.2} {unit:<5} {wanted:<20} {}", if met { "met" } else { "MISSED" });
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
