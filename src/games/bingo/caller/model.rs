use asobiba_rules::bingo::{Ball, Deck, Face, Pattern, Round};
use serde::{Deserialize, Serialize};

use crate::saves::{Model, Stored};

/// How far this tab has got in presenting the last call, which is saved before any of it.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Show {
    #[default]
    Quiet,
    Rolling,
    Announced,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Calling {
    pub round: Round,
    #[serde(skip)]
    pub show: Show,
    /// The card whose verdict is up.
    #[serde(skip)]
    pub checked: Option<u16>,
    #[serde(skip)]
    pub autoplay: bool,
}

pub enum Action {
    /// Calls the first of these, freshly shuffled, that is still in the cage.
    Draw(Vec<Ball>),
    Enter(Ball),
    Reveal,
    /// From a timer: dropped unless there are still that many calls.
    After(usize, Box<Action>),
    TakeBack,
    StartOver,
    Choose(Pattern),
    Check(u16, Face),
    HideVerdict,
    ToggleAutoplay,
}

impl Calling {
    pub fn new(deck: Deck) -> Self {
        Self {
            round: Round::new(deck),
            show: Show::Quiet,
            checked: None,
            autoplay: false,
        }
    }

    fn present(&mut self, show: Show) {
        self.show = show;
        self.checked = None;
        // Whatever the host does by hand stops the automatic calls.
        self.autoplay &= show == Show::Rolling;
    }
}

impl Stored for Calling {
    const KIND: &'static str = "bingo-round";
}

impl Model for Calling {
    type Action = Action;

    fn apply(&mut self, action: Action) {
        match action {
            Action::Draw(balls) if balls.iter().any(|&ball| self.round.call(ball).is_ok()) => {
                self.present(Show::Rolling)
            }
            Action::Draw(_) => self.autoplay = false,
            Action::Enter(ball) if self.round.call(ball).is_ok() => self.present(Show::Announced),
            Action::Reveal if self.show == Show::Rolling => self.show = Show::Announced,
            Action::After(calls, action) if calls == self.round.calls().len() => {
                self.apply(*action)
            }
            Action::Enter(_) | Action::Reveal | Action::After(..) => {}
            Action::TakeBack => {
                self.round.take_back();
                self.present(Show::Quiet);
            }
            Action::StartOver => {
                self.round.start_over();
                self.present(Show::Quiet);
            }
            Action::Choose(pattern) => {
                self.round.pattern = pattern;
                self.checked = None;
            }
            Action::Check(card, face) => {
                self.round.claim(card, &face);
                (self.checked, self.autoplay) = (Some(card), false);
            }
            Action::HideVerdict => self.checked = None,
            Action::ToggleAutoplay => self.autoplay = !self.autoplay,
        }
    }
}
