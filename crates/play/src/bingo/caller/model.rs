use std::rc::Rc;

use asobiba_rules::Dice;
use asobiba_rules::bingo::{Ball, Face, Pattern, Round, Win};

use super::SavedRound;
use super::standings::{self, HeadCount, Verdict};
use crate::bingo::host::{HostSettings, Pace};
use crate::bingo::typed::{Normalise, read_ball};
use crate::bingo::{Kind, Room};
use crate::{Context, Model};

#[derive(Clone, Debug)]
pub struct Caller {
    kind: Kind,
    faces: Rc<[Face]>,
    round: Round,
    announcement: Option<Announcement>,
    verdict: Option<Verdict>,
    autoplay: Option<Pace>,
}

/// How far this tab has got in presenting the last call, which is saved before any of it.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Announcement {
    Rolling { muted: bool },
    Speaking,
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Draw,
    /// A ball from a real cage.
    Enter(Ball),
    TakeBack,
    StartOver,
    Choose(Pattern),
    /// A card, by its number.
    Check(u16),
    HideVerdict,
    ToggleAutoplay,
    ChangePace(Pace),
    /// From [`Job::DrumRoll`].
    RollEnded,
    /// From [`Job::AwaitNextCall`].
    NextCallDue,
}

/// Each holds the number of the last call, so that the next call starts it afresh.
#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    DrumRoll { call: usize, muted: bool },
    Speak { call: usize, words: String },
    AwaitNextCall { call: usize, pace: Pace },
}

/// Why a call that was typed can't be entered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CallFault {
    Unknown,
    Repeat { name: String, call: u16 },
}

impl Caller {
    pub fn new(room: &Room) -> Self {
        Self {
            kind: room.set.kind.clone(),
            faces: room.faces().into(),
            round: Round::new(room.set.kind.deck()),
            announcement: None,
            verdict: None,
            autoplay: None,
        }
    }

    pub fn kind(&self) -> &Kind {
        &self.kind
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn last_ball(&self) -> Option<Ball> {
        self.round.calls().last().copied()
    }

    pub fn is_cage_empty(&self) -> bool {
        self.round.calls().len() >= self.kind.deck().balls().into()
    }

    /// The last call is still to be kept out of sight.
    pub fn is_rolling(&self) -> bool {
        matches!(self.announcement, Some(Announcement::Rolling { .. }))
    }

    pub fn is_autoplaying(&self) -> bool {
        self.autoplay.is_some()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    pub fn head_count(&self) -> HeadCount {
        HeadCount::of(&self.faces, &self.round)
    }

    /// For the pattern in play, claimed or not, in the order of the cards.
    pub fn every_win(&self) -> Vec<Win> {
        standings::every_win(&self.faces, &self.round)
    }

    /// # Errors
    /// The text names no ball that is still in the cage.
    pub fn read_call(&self, typed: &str, normalise: Normalise) -> Result<Ball, CallFault> {
        let ball = read_ball(typed, &self.kind, normalise).ok_or(CallFault::Unknown)?;
        match self.round.turns().of(ball) {
            Some(call) => Err(CallFault::Repeat {
                name: self.kind.name(ball),
                call,
            }),
            None => Ok(ball),
        }
    }

    fn draw(&mut self, context: &mut Context) {
        let turns = self.round.turns();
        let balls = 1..=self.kind.deck().balls();
        let cage: Vec<Ball> = balls.filter(|&ball| turns.of(ball).is_none()).collect();
        let drawn = cage.get(context.dice.below(cage.len()));
        if drawn.is_some_and(|&ball| self.round.call(ball).is_ok()) {
            self.announcement = Some(Announcement::Rolling {
                muted: is_muted(context),
            });
            self.verdict = None;
        } else {
            self.autoplay = None;
        }
    }

    fn speak(&mut self, context: &Context) {
        self.announcement = (!is_muted(context)).then_some(Announcement::Speaking);
    }

    fn check(&mut self, card: u16) {
        let face = usize::from(card)
            .checked_sub(1)
            .and_then(|index| self.faces.get(index));
        self.verdict = face.map(|&face| Verdict::on(card, face, &self.round));
        if let Some(face) = face {
            self.round.claim(card, face);
            self.autoplay = None;
        }
    }

    /// For when the calls change other than by a draw here.
    fn come_to_rest(&mut self) {
        (self.announcement, self.verdict, self.autoplay) = (None, None, None);
    }
}

fn host_settings(context: &Context) -> Option<HostSettings> {
    context.store.load("")
}

fn is_muted(context: &Context) -> bool {
    host_settings(context).is_some_and(|settings| settings.muted)
}

impl Model for Caller {
    type Saved = SavedRound;
    type Action = Action;
    type Job = Job;

    fn saved(&self) -> SavedRound {
        SavedRound {
            round: self.round.clone(),
        }
    }

    fn take_up(&mut self, saved: SavedRound) {
        self.round = saved.round;
        self.come_to_rest();
    }

    fn apply(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Draw => self.draw(context),
            Action::Enter(ball) => {
                if self.round.call(ball).is_ok() {
                    self.come_to_rest();
                    self.speak(context);
                }
            }
            Action::TakeBack => {
                self.round.take_back();
                self.come_to_rest();
            }
            Action::StartOver => {
                self.round.start_over();
                self.come_to_rest();
            }
            Action::Choose(pattern) => {
                self.round.pattern = pattern;
                self.verdict = None;
            }
            Action::Check(card) => self.check(card),
            Action::HideVerdict => self.verdict = None,
            Action::ToggleAutoplay if self.is_autoplaying() => self.autoplay = None,
            Action::ToggleAutoplay => {
                let pace = host_settings(context).map(|settings| settings.pace);
                self.autoplay = Some(pace.unwrap_or_default());
            }
            Action::ChangePace(pace) => self.autoplay = self.autoplay.and(Some(pace)),
            Action::RollEnded if self.is_rolling() => self.speak(context),
            Action::NextCallDue if self.is_autoplaying() => self.draw(context),
            // Another tab moved the round on while the timer ran.
            Action::RollEnded | Action::NextCallDue => {}
        }
    }

    fn jobs(&self) -> Vec<Job> {
        let call = self.round.calls().len();
        let announce = |(announcement, ball)| match announcement {
            Announcement::Rolling { muted } => Job::DrumRoll { call, muted },
            Announcement::Speaking => Job::Speak {
                call,
                words: self.kind.name(ball),
            },
        };
        let announcing = self.announcement.zip(self.last_ball()).map(announce);
        let waiting = self.autoplay.map(|pace| Job::AwaitNextCall { call, pace });
        announcing.into_iter().chain(waiting).collect()
    }
}
