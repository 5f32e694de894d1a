//! The game that follows from two players' acts, whichever of them crossed on their way.

mod legality;
mod questions;
#[cfg(test)]
mod tests;

use super::statement::{Act, Deed, Offer, Pace};
use crate::versus::{Portable, Side, Stop};

/// Offers and claims, by one player in one game. It bounds the size of a statement.
const MOST_QUESTIONS: usize = 20;

/// A position that waited for a move.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Turn {
    pub side: Side,
    /// That side's milliseconds. There are none until the clock has been started and that side has moved.
    pub left: Option<u32>,
    /// It ended in a move that the player chose.
    was_chosen: bool,
}

#[derive(Clone)]
pub(super) struct Course<G: Portable> {
    pub moves: Vec<G::Move>,
    /// Before each move, and after the last.
    pub states: Vec<G>,
    /// How many moves and take-backs there have been.
    pub step: u16,
    /// One for each step, and the one in hand.
    pub turns: Vec<Turn>,
    pub left: Option<[u32; 2]>,
    pub has_clock_started: bool,
    /// The last step was a take-back.
    pub has_gone_back: bool,
    pub stop: Option<Stop>,
    acts: [Vec<Act>; 2],
}

impl<G: Portable> Course<G> {
    pub fn start(pace: Option<Pace>) -> Self {
        Self {
            moves: Vec::new(),
            states: vec![G::with_friend(Side::First, None).state().clone()],
            step: 0,
            turns: Vec::new(),
            left: pace.map(|pace| [u32::from(pace.minutes) * 60_000; 2]),
            has_clock_started: false,
            has_gone_back: false,
            stop: None,
            acts: Default::default(),
        }
    }

    /// `None` if anything in them is illegal.
    pub fn of(acts: [&[Act]; 2], pace: Option<Pace>) -> Option<Self> {
        let mut course = Self {
            acts: acts.map(<[Act]>::to_vec),
            ..Self::start(pace)
        };
        let increment = pace.map_or(0, |pace| u32::from(pace.increment) * 1000);
        let mut made = [0; 2];
        while let Some(side) = course.state().to_move() {
            let left = course
                .left
                .filter(|_| course.has_clock_started && made[side as usize] > 0)
                .map(|left| left[side as usize]);
            let mut turn = Turn {
                side,
                left,
                was_chosen: false,
            };
            // The side to move decides. So a move withdraws a wish to take the last one back.
            let decided = [side, side.other()].into_iter().find_map(|actor| {
                let mut now = acts[actor as usize]
                    .iter()
                    .filter(|act| act.step == course.step);
                Some((actor, now.find(|act| course.changes_board(actor, act))?))
            });
            match decided {
                Some((
                    actor,
                    Act {
                        deed: Deed::Move(bytes, tenths),
                        ..
                    },
                )) if actor == side => {
                    turn.was_chosen = G::is_choice(course.play(bytes)?);
                    made[side as usize] += 1;
                    course.has_gone_back = false;
                    course.has_clock_started |= acts[side as usize].contains(&Act {
                        step: course.step,
                        deed: Deed::StartClock,
                    });
                    if let Some((left, all)) = left.zip(course.left.as_mut()) {
                        all[side as usize] =
                            left.checked_sub(tenths.checked_mul(100)?)? + increment;
                    }
                }
                Some((
                    actor,
                    Act {
                        deed: Deed::Accept(_),
                        ..
                    },
                )) => {
                    let kept = course.take_back_target(actor.other())?;
                    course.moves.truncate(kept);
                    course.states.truncate(kept + 1);
                    course.has_gone_back = true;
                }
                Some(_) => return None,
                None => {
                    course.turns.push(turn);
                    break;
                }
            }
            course.turns.push(turn);
            course.step = course.step.checked_add(1)?;
        }
        course.stop = course.how_stopped();
        Side::BOTH
            .into_iter()
            .all(|side| course.is_orderly(side, made[side as usize]))
            .then_some(course)
    }

    pub fn state(&self) -> &G {
        &self.states[self.moves.len()]
    }

    /// `None` once it is over.
    pub fn turn(&self) -> Option<Turn> {
        self.turns
            .get(usize::from(self.step))
            .copied()
            .filter(|_| self.stop.is_none())
    }

    pub fn has_done(&self, side: Side, deed: &Deed) -> bool {
        self.acts[side as usize].iter().any(|act| act.deed == *deed)
    }

    pub fn reveal_of(&self, side: Side) -> Option<&str> {
        self.acts[side as usize]
            .iter()
            .find_map(|act| match &act.deed {
                Deed::Reveal(sealed) => Some(sealed.as_str()),
                _ => None,
            })
    }

    pub fn goes_on_to_rematch(&self) -> bool {
        self.turn().is_none()
            && Side::BOTH
                .iter()
                .all(|&side| self.has_done(side, &Deed::Rematch))
    }

    fn play(&mut self, mut bytes: &[u8]) -> Option<G::Move> {
        let step = self
            .state()
            .read_move(&mut bytes)
            .filter(|_| bytes.is_empty())?;
        self.states.push(self.state().play(step).ok()?);
        self.moves.push(step);
        Some(step)
    }

    /// How many moves come before that side's last choice.
    fn take_back_target(&self, side: Side) -> Option<usize> {
        (0..self.moves.len()).rfind(|&kept| {
            self.states[kept].to_move() == Some(side) && G::is_choice(self.moves[kept])
        })
    }

    fn changes_board(&self, side: Side, act: &Act) -> bool {
        matches!(act.deed, Deed::Move(..)) || self.accepted(side, act) == Some(Offer::TakeBack)
    }

    /// The side whose clock ran at that step.
    fn timed_at(&self, step: u16) -> Option<Side> {
        let turn = self.turns.get(usize::from(step))?;
        turn.left.and(Some(turn.side))
    }

    /// Of endings that cross, the board's comes first, and then these in their order.
    fn how_stopped(&self) -> Option<Stop> {
        self.state().to_move()?;
        let first = |is_it: &dyn Fn(Side, &Act) -> bool| {
            let step_of = |side: Side| {
                Some((
                    self.acts[side as usize]
                        .iter()
                        .find(|act| is_it(side, act))?
                        .step,
                    side,
                ))
            };
            Side::BOTH
                .into_iter()
                .filter_map(step_of)
                .min_by_key(|&(step, _)| step)
                .map(|(_, side)| side)
        };
        let resigned = first(&|_, act| act.deed == Deed::Resign).map(Stop::Resigned);
        let drawn = first(&|side, act| self.accepted(side, act) == Some(Offer::Draw))
            .map(|_| Stop::Declared(None));
        let vanished = Side::BOTH
            .into_iter()
            .find(|side| self.claim_of(side.other()).is_some());
        let flagged = first(&|_, act| act.deed == Deed::RunOut)
            .or(vanished)
            .map(Stop::OutOfTime);
        resigned.or(drawn).or(flagged)
    }
}
