use super::{Ball, WordList};

/// The call on which each ball came out.
#[derive(Clone, Debug)]
pub struct Turns([Option<u16>; WordList::MOST_ENTRIES + 1]);

impl Turns {
    pub fn new(calls: &[Ball]) -> Self {
        let mut turns = [None; WordList::MOST_ENTRIES + 1];
        for (&ball, turn) in calls.iter().zip(1..=u16::MAX) {
            if let Some(slot) = turns.get_mut(usize::from(ball)) {
                *slot = Some(turn);
            }
        }
        turns[0] = Some(0);
        Self(turns)
    }

    /// Counted from 1; the free centre is out on call 0.
    pub fn of(&self, ball: Ball) -> Option<u16> {
        *self.0.get(usize::from(ball))?
    }
}
