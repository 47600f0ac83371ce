//! Suggests the next guess.

use super::Code;

/// The guess whose largest class of replies is smallest; on a tie a possible secret, then the smallest number.
///
/// `possible` is sorted. The work is at most 4,536 replies for each of them.
pub(super) fn best_guess(possible: &[Code]) -> Option<Code> {
    if possible.len() == Code::COUNT {
        return "1234".parse().ok();
    }
    if possible.len() <= 2 {
        return possible.first().copied();
    }
    let mut best = None;
    let mut to_beat = usize::MAX;
    // Possible secrets come first, so that they win ties.
    for guess in possible.iter().copied().chain(Code::all()) {
        if let Some(largest) = largest_class(guess, possible, to_beat) {
            (best, to_beat) = (Some(guess), largest);
        }
    }
    best
}

/// The most secrets that give one reply to `guess`, if that is fewer than `to_beat`.
fn largest_class(guess: Code, possible: &[Code], to_beat: usize) -> Option<usize> {
    let mut classes = [0; 25];
    for secret in possible {
        let reply = secret.reply_to(guess);
        let class = &mut classes[usize::from(reply.in_place() * 5 + reply.elsewhere())];
        *class += 1;
        if *class >= to_beat {
            return None;
        }
    }
    classes.into_iter().max()
}
