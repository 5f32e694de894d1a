use asobiba_rules::Session;
use asobiba_rules::tic_tac_toe::{IllegalMove, Mark, Square, TicTacToe};
use serde::{Deserialize, Serialize};

use crate::saves::{Model, Stored};
use crate::ui::Step;

#[derive(Clone, Serialize, Deserialize)]
pub struct Table {
    pub session: Session<TicTacToe>,
    #[serde(skip)]
    pub refused: Option<IllegalMove>,
}

pub enum Action {
    Play(Square),
    Step(Step),
    Start(Mark),
}

impl Table {
    pub fn new(first: Mark) -> Self {
        Self {
            session: Session::new(first),
            refused: None,
        }
    }
}

impl Stored for Table {
    const KIND: &'static str = "tic-tac-toe";
}

impl Model for Table {
    type Action = Action;

    fn apply(&mut self, action: Action) {
        self.refused = None;
        match action {
            Action::Play(square) => self.refused = self.session.play(square).err(),
            Action::Step(Step::Undo) => self.session.undo(),
            Action::Step(Step::Redo) => self.session.redo(),
            Action::Step(Step::Reset) => *self = Self::new(*self.session.setup()),
            Action::Start(first) => *self = Self::new(first),
        }
    }
}
