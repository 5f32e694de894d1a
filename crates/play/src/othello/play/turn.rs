//! What the engine is asked about the position on the board: a start, its own move, a hint, or the coach's view.

use asobiba_protocol::othello::{BalancedStart, Search, Task};
use asobiba_protocol::othello_study::Survey;
use asobiba_rules::othello::Square;

use super::{Match, Play};
use crate::othello::coach::Watch;
use crate::othello::{Advice, Warning};
use crate::versus::{Hint, Seat};
use crate::{Job, Mood};

/// The least time before the computer moves: enough to see the last move's discs flip, or to read of a pass.
const PAUSE_MS: u32 = 400;
const PAUSE_AFTER_PASS_MS: u32 = 1200;

#[derive(Clone, Default)]
pub struct Turn {
    pub(super) is_after_move: bool,
    /// The computer waits for as long as there is one.
    pub(super) watch: Option<Watch>,
    /// On the visitor's turn, once the position has been looked at.
    pub(super) mood: Option<Mood>,
    reply: Option<Square>,
    has_paused: bool,
}

#[derive(Clone)]
pub enum Heard {
    Dealt(Vec<Square>),
    Reply(Survey),
    PauseOver,
    Hint(Survey),
    Mood(Mood),
    /// `None` if the engine failed.
    Coach(Option<Survey>),
}

impl Turn {
    /// The coach also looks again at a move that the computer has yet to answer.
    pub(super) fn of(game: &Match, is_after_move: bool) -> Self {
        let line = game.tree.played();
        let is_watched = game.extra.aids.coach
            && !game.is_over()
            && line.notes.last() == Some(&Some(Seat::Here));
        let watch = match (&line.states[..], line.moves.last()) {
            (&[.., before, _], Some(&played))
                if is_watched && (is_after_move || !game.is_own_turn()) =>
            {
                Some(Watch::new(before, played))
            }
            _ => None,
        };
        Self {
            is_after_move,
            watch,
            ..Self::default()
        }
    }

    pub(super) fn due_reply(&self) -> Option<Square> {
        self.reply.filter(|_| self.has_paused)
    }
}

impl Play {
    pub fn warning(&self) -> Option<&Warning> {
        self.live.watch.as_ref()?.warning.as_ref()
    }

    /// The hint, with its reason.
    pub fn advice(&self) -> Option<Advice> {
        match &self.hint {
            Hint::Given(line) => Advice::for_best(*self.game.state(), line),
            Hint::None | Hint::Asked => None,
        }
    }

    pub(super) fn hear(&mut self, heard: Heard) {
        let (game, turn) = (&mut self.game, &mut self.live);
        match heard {
            Heard::Dealt(moves) => {
                game.tree.add(&moves, std::iter::repeat(None));
                (game.fixed, game.extra.awaits_deal) = (game.tree.cursor(), false);
            }
            Heard::Reply(survey) => turn.reply = survey.moves.first().map(|chosen| chosen.square),
            Heard::PauseOver => turn.has_paused = true,
            Heard::Mood(mood) => turn.mood = Some(mood),
            Heard::Hint(survey) => self.hint = Hint::Given(survey.line),
            Heard::Coach(survey) => {
                turn.watch = turn
                    .watch
                    .take()
                    .zip(survey)
                    .and_then(|(watch, survey)| watch.hear(survey))
            }
        }
    }

    pub(super) fn engine_jobs(&self) -> Vec<Job<Heard>> {
        let (game, position) = (&self.game, *self.game.state());
        if game.extra.awaits_deal {
            return vec![Job::ask(
                BalancedStart {
                    seed: game.extra.id,
                },
                Heard::Dealt,
            )];
        }
        let hint = (self.hint == Hint::Asked).then(|| {
            Job::ask(
                Search {
                    position,
                    task: Task::Hint,
                },
                Heard::Hint,
            )
        });
        let rest = match (&self.live.watch, game.seat_to_move()) {
            (Some(watch), _) => {
                let ask = |probe| {
                    Job::ask(probe, |survey| Heard::Coach(Some(survey)))
                        .or_else(|| Heard::Coach(None))
                };
                Vec::from_iter(watch.wanted().map(ask))
            }
            (None, Some(Seat::Computer(level))) => self.computers_jobs(level),
            _ => Vec::new(),
        };
        hint.into_iter()
            .chain(rest)
            .chain(self.look_for_mood())
            .collect()
    }

    fn computers_jobs(&self, level: u8) -> Vec<Job<Heard>> {
        let (game, position) = (&self.game, *self.game.state());
        // A fifth of its share is left for the way to the worker and back.
        let milliseconds = game
            .clock
            .as_ref()
            .and_then(|clock| clock.share())
            .map(|share| share / 5 * 4);
        let seed = (game.extra.id as u32).wrapping_add(position.empties());
        let search = Search {
            position,
            task: Task::Play {
                level,
                seed,
                milliseconds,
            },
        };
        let pause = game
            .passer()
            .map_or(PAUSE_MS, |_| PAUSE_AFTER_PASS_MS)
            .min(milliseconds.unwrap_or(u32::MAX));
        let thinking = self
            .live
            .reply
            .is_none()
            .then(|| Job::ask(search, Heard::Reply));
        let pausing = (!self.live.has_paused)
            .then(|| Job::after(pause, position.empties().into(), || Heard::PauseOver));
        thinking.into_iter().chain(pausing).collect()
    }
}
