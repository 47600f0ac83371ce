//! A table's talk window.

use std::collections::VecDeque;
use std::sync::Arc;

use parlour::games::Seat;
use parlour::words::{is_unprintable, number};

use crate::limits;
use crate::protocol::{Line, Refusal};
use crate::refusal::Reason;

/// The latest lines, each with the id that its sender gave it.
#[derive(Clone, Debug, Default)]
pub struct Talk {
    lines: VecDeque<Arc<(u64, Line)>>,
    lines_by_seat: [usize; 4],
}

impl Talk {
    /// The number of the last line.
    pub fn count(&self) -> usize {
        self.lines_by_seat.iter().sum()
    }

    pub fn has(&self, seat: Seat, id: u64) -> bool {
        self.lines.iter().any(|said| said.0 == id && said.1.seat == seat)
    }

    pub fn after(&self, number: usize) -> Vec<Line> {
        self.lines.iter().map(|said| &said.1).filter(|line| line.number > number).cloned().collect()
    }

    pub fn check(&self, seat: Seat, text: &str) -> Result<(), Refusal> {
        let message = if text.trim().is_empty() {
            "there is nothing to say".to_owned()
        } else if text.chars().count() > limits::TALK_CHARACTERS {
            format!("a line of talk has at most {} characters", limits::TALK_CHARACTERS)
        } else if text.contains(is_unprintable) {
            "a line of talk cannot hold a control character".to_owned()
        } else if self.lines_by_seat[seat.index()] >= limits::TALK_LINES_OF_A_SEAT {
            format!("a seat has at most {} lines of talk", number(limits::TALK_LINES_OF_A_SEAT as u64))
        } else {
            return Ok(());
        };
        Err(Reason::BadTalk.because(message))
    }

    pub fn add(&mut self, seat: Seat, id: u64, text: &str) {
        self.lines_by_seat[seat.index()] += 1;
        if self.lines.len() == limits::TALK_LINES_KEPT {
            self.lines.pop_front();
        }
        self.lines.push_back(Arc::new((id, Line { number: self.count(), seat, text: text.to_owned() })));
    }
}
