//! The state of every mode in which the visitor guesses.

use asobiba_rules::hit_and_blow::{Code, Rules, Secrets, Series, Turn};
use asobiba_rules::{Game, Session};
use serde::{Deserialize, Serialize};
use yew::hook;

use super::notes::Notes;
use crate::saves::{Handle, Model, Stored, use_saved};

/// A finished game stays, with its log, until another is started.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Table {
    pub session: Session<Series>,
    /// The date of a daily puzzle.
    #[serde(default)]
    pub day: u16,
    #[serde(default)]
    pub hinted: bool,
    #[serde(default)]
    pub gave_up: bool,
    #[serde(default)]
    pub notes: Notes,
    #[serde(default)]
    pub started_at: Option<u64>,
    /// The time of the latest guess, or of giving up.
    #[serde(default)]
    pub moved_at: u64,
    #[serde(skip)]
    pub hint_shown: bool,
    /// A guess came after the end.
    #[serde(skip)]
    pub too_late: bool,
}

pub enum Action {
    /// `next`, if any, is played against when the game is already over.
    Guess {
        guess: Code,
        now: u64,
        next: Option<Secrets>,
    },
    Start(Table),
    Hint,
    SeeSecretsLeft,
    Note(u8),
    GiveUp(u64),
}

impl Table {
    pub fn new(secrets: Secrets) -> Self {
        Self {
            session: Session::new(secrets),
            day: 0,
            hinted: false,
            gave_up: false,
            notes: Notes::default(),
            started_at: None,
            moved_at: 0,
            hint_shown: false,
            too_late: false,
        }
    }

    pub fn rules(&self) -> Rules {
        self.session.setup().rules()
    }

    pub fn is_solved(&self) -> bool {
        self.session.state().outcome().is_some()
    }

    pub fn is_over(&self) -> bool {
        self.gave_up || self.is_solved()
    }

    pub fn is_under_way(&self) -> bool {
        self.started_at.is_some() && !self.is_over()
    }

    /// What is known of the secret that the next guess will meet. It is all that the coach is told.
    pub fn clues(&self) -> &[Turn] {
        let series = self.session.state();
        if self.gave_up || series.just_solved() {
            &[]
        } else {
            series.log()
        }
    }

    /// The turns of every game in the series.
    pub fn all_turns(&self) -> Vec<Turn> {
        let latest = |series: &Series| series.log().last().copied();
        self.session.states().iter().filter_map(latest).collect()
    }

    /// Frozen once the game is over.
    pub fn elapsed(&self, now: u64) -> u64 {
        let end = if self.is_over() { self.moved_at } else { now };
        self.started_at.map_or(0, |start| end.saturating_sub(start))
    }

    fn end_move(&mut self, now: u64) {
        self.started_at.get_or_insert(now);
        self.moved_at = now;
        self.hint_shown = false;
        if self.clues().is_empty() {
            self.notes = Notes::default();
        }
    }
}

impl Stored for Table {
    const KIND: &'static str = "hit-and-blow";
}

impl Model for Table {
    type Action = Action;

    fn apply(&mut self, action: Action) {
        self.too_late = false;
        match action {
            Action::Guess { guess, now, next } => {
                if let Some(next) = next.filter(|_| self.is_over()) {
                    // A hint or a note made after the end was for this new secret.
                    *self = Self {
                        hinted: self.hint_shown,
                        notes: self.notes,
                        ..Self::new(next)
                    };
                }
                self.too_late = self.is_over();
                if !self.too_late && self.session.play(guess).is_ok() {
                    self.end_move(now);
                }
            }
            Action::Start(table) => *self = table,
            Action::Hint => {
                self.hint_shown = true;
                self.hinted |= !self.is_over();
            }
            Action::SeeSecretsLeft => self.hinted |= !self.clues().is_empty(),
            Action::Note(digit) => self.notes.cycle(digit),
            Action::GiveUp(now) if !self.is_over() => {
                self.gave_up = true;
                self.end_move(now);
            }
            Action::GiveUp(_) => {}
        }
    }
}

/// The mode's save. Taking `fresh` by reference keeps one copy of the hook in the page for all modes.
#[hook]
pub fn use_table(name: &str, fresh: &dyn Fn() -> Table) -> Handle<Table> {
    use_saved(name, fresh)
}
