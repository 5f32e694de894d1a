//! What the room is kept waiting for, and what waits its turn.

use asobiba_rules::bingo::Ball;

use super::{Action, Caller};
use crate::bingo::event::Scene;
use crate::bingo::{CardNumber, Kind};
use crate::text::joined;
use crate::{Context, Cue, Finish, Job};

/// How long a winner has the stage before what was cued takes it.
const APPLAUSE_MS: u32 = 2500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Suspense {
    /// This tab began the scene, and sounds its end.
    Own,
    /// It was under way when this tab came to it.
    Joined,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cued {
    Draw,
    Check(CardNumber),
}

impl Caller {
    /// The scene has yet to reach its end.
    pub fn is_playing(&self) -> bool {
        self.suspense.is_some()
    }

    /// The last call is still to be kept out of sight.
    pub fn is_rolling(&self) -> bool {
        self.is_playing() && self.rounds().scene == Scene::Draw
    }

    /// A prize is given, and its draw is still being shown.
    pub fn is_spinning(&self) -> bool {
        self.is_playing() && self.rounds().scene == Scene::Prize
    }

    fn scene_end(&self) -> u64 {
        self.rounds()
            .scene_at
            .saturating_add(self.act().length_ms().into())
    }

    pub(super) fn join_scene(&mut self) {
        self.suspense =
            (self.act().length_ms() > 0 && self.scene_end() > self.now).then_some(Suspense::Joined);
    }

    pub(super) fn stage(&mut self, scene: Scene, context: &mut Context) {
        if scene != Scene::Draw {
            self.speak_unspoken(context);
        }
        let rounds = self.hall.rounds_mut();
        (rounds.scene, rounds.scene_at, rounds.is_ball_waiting) = (scene, context.now, false);
        (self.aside, self.cued) = (None, None);
        self.suspense = Some(Suspense::Own);
        if self.act().length_ms() == 0 {
            self.end_scene(context);
        }
    }

    /// For when the calls change other than by a draw.
    pub(super) fn come_to_rest(&mut self) {
        (self.suspense, self.cued, self.aside) = (None, None, None);
        (self.unspoken, self.is_autoplaying) = (0, false);
        let rounds = self.hall.rounds_mut();
        (rounds.scene, rounds.scene_at, rounds.is_ball_waiting) = (Scene::Rest, 0, false);
        rounds.answered = rounds.answered.min(rounds.round.calls().len());
    }

    pub(super) fn end_scene(&mut self, context: &mut Context) {
        let is_triumph = match self.rounds().scene {
            Scene::Check(card) => self.round().has_winner(self.round().pattern, card),
            scene => scene == Scene::Prize,
        };
        if self.suspense.take() == Some(Suspense::Own) && is_triumph {
            context.cue(Cue::End(Finish::Won));
        }
        if !self.has_cue() {
            self.speak_unspoken(context);
        }
    }

    fn has_cue(&self) -> bool {
        self.cued.is_some() || self.rounds().is_ball_waiting
    }

    pub(super) fn take_cue(&mut self, context: &mut Context) {
        match self.cued.take() {
            Some(Cued::Draw) => self.draw(context),
            Some(Cued::Check(card)) => self.stage(Scene::Check(card), context),
            None => self.stage(Scene::Rest, context),
        }
    }

    /// A clock that was set back must not hold up a scene that was joined.
    pub(super) fn waits(&self) -> Vec<Job<Action>> {
        let (turn, end) = (
            self.rounds().scene_at + self.round().calls().len() as u64,
            || Action::SceneEnded,
        );
        match self.suspense {
            Some(Suspense::Own) => vec![Job::after(self.act().length_ms(), turn, end)],
            Some(Suspense::Joined) => vec![
                Job::at(self.scene_end(), end),
                Job::after(self.act().length_ms(), turn, end),
            ],
            None => Vec::from_iter(
                self.has_cue()
                    .then(|| Job::after(APPLAUSE_MS, turn, || Action::CueDue)),
            ),
        }
    }

    pub(super) fn speak_unspoken(&mut self, context: &mut Context) {
        let (calls, unspoken) = (
            self.hall.round().calls(),
            std::mem::take(&mut self.unspoken),
        );
        if unspoken > 0 {
            context.cue(self.speech(&calls[calls.len().saturating_sub(unspoken)..]));
        }
    }

    pub(super) fn speech(&self, balls: &[Ball]) -> Cue {
        let say = |words: &dyn Fn(Ball) -> String| joined(balls.iter().copied().map(words), ", ");
        let with_nickname = |ball| match self.nickname(ball) {
            Some(nickname) => format!("{nickname}, {ball}"),
            None => self.words_for(ball),
        };
        let words = say(&|ball| self.words_for(ball));
        match self.kind() {
            Kind::Ninety => Cue::Say {
                words,
                in_english: say(&with_nickname),
            },
            _ => self.in_own_voice(words),
        }
    }

    /// The tag of the list's language, if it isn't the page's.
    pub fn voice(&self) -> Option<&str> {
        self.event()
            .form
            .voice
            .as_deref()
            .filter(|_| !self.kind().has_numbers())
    }

    pub(super) fn in_own_voice(&self, words: String) -> Cue {
        match self.voice() {
            Some(language) => Cue::SayIn {
                words,
                language: language.into(),
            },
            None => Cue::say(words),
        }
    }
}
