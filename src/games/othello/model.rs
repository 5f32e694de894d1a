use asobiba_rules::Session;
use asobiba_rules::othello::{IllegalMove, Position, Square};
use serde::{Deserialize, Serialize};

use crate::saves::{Model, Stored};
use crate::ui::Step;

#[derive(Clone, Serialize, Deserialize)]
pub struct Table {
    pub session: Session<Position>,
    #[serde(skip)]
    pub refused: Option<(Square, IllegalMove)>,
}

pub enum Action {
    Play(Square),
    Step(Step),
}

impl Default for Table {
    fn default() -> Self {
        Self {
            session: Session::new(Position::START),
            refused: None,
        }
    }
}

impl Stored for Table {
    const KIND: &'static str = "othello";
}

impl Model for Table {
    type Action = Action;

    fn apply(&mut self, action: Action) {
        self.refused = None;
        match action {
            Action::Play(square) => {
                self.refused = self.session.play(square).err().map(|why| (square, why))
            }
            Action::Step(Step::Undo) => self.session.undo(),
            Action::Step(Step::Redo) => self.session.redo(),
            Action::Step(Step::Reset) => *self = Self::default(),
        }
    }
}
