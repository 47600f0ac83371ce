//! A progress bar that stays away from quick work.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use parlour::words::printable;

const PATIENCE: Duration = Duration::from_millis(300);

#[derive(Clone)]
pub struct Progress(Option<ProgressBar>);

impl Progress {
    pub fn hidden() -> Self {
        Self(None)
    }

    pub fn new(label: &str, total: Option<u64>) -> Self {
        let template = match total {
            Some(_) => "{prefix} [{bar:30}] {percent}%, {eta} left  {wide_msg}",
            None => "{prefix} {spinner} {elapsed}  {wide_msg}",
        };
        let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
        Self(Some(bar.with_style(style.progress_chars("=> ")).with_prefix(label.to_owned())))
    }

    pub fn advance(&self, steps: u64) {
        let Some(bar) = &self.0 else { return };
        if bar.is_hidden() && bar.elapsed() > PATIENCE {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        bar.inc(steps);
    }

    /// A few words beside the bar.
    pub fn say(&self, message: &str) {
        if let Some(bar) = &self.0 {
            bar.set_message(printable(message).into_owned());
        }
    }

    pub fn finish(&self) {
        if let Some(bar) = &self.0 {
            bar.finish_and_clear();
        }
    }

    pub fn is_visible(&self) -> bool {
        self.0.as_ref().is_some_and(|bar| !bar.is_hidden() && !bar.is_finished())
    }

    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.0 {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }
}
