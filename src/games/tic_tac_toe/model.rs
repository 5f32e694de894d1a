use asobiba_rules::tic_tac_toe::{IllegalMove, Mark, Opponent, Square, TicTacToe};
use asobiba_rules::{Game, SeededDice, Session};
use serde::{Deserialize, Serialize};

use crate::saves::{Model, Stored};
use crate::ui::Step;

/// Who plays, and who starts.
#[derive(Clone, Copy, PartialEq)]
pub enum Players {
    Two {
        first: Mark,
    },
    /// ○ starts, whoever has it.
    Computer {
        level: Opponent,
        starts: bool,
    },
}

/// The computer answers within the visitor's action, so a game is never left on its turn.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Table {
    pub session: Session<TicTacToe>,
    #[serde(default)]
    opponent: Option<Opponent>,
    #[serde(default)]
    computer_starts: bool,
    /// Names the game in the tally.
    #[serde(default)]
    pub id: u32,
    #[serde(default)]
    pub teaching: bool,
    #[serde(skip)]
    pub hint: Option<Square>,
    #[serde(skip)]
    pub refused: Option<IllegalMove>,
}

pub enum Command {
    Play(Square),
    Step(Step),
    Start(Players),
    Hint,
    Teach(bool),
}

pub struct Action {
    pub command: Command,
    /// For the computer's choice, and a new game's id.
    pub seed: u32,
}

impl Table {
    pub fn new(players: Players, id: u32) -> Self {
        let (first, opponent, computer_starts) = match players {
            Players::Two { first } => (first, None, false),
            Players::Computer { level, starts } => (Mark::O, Some(level), starts),
        };
        Self {
            session: Session::new(first),
            opponent,
            computer_starts,
            id,
            teaching: false,
            hint: None,
            refused: None,
        }
    }

    pub fn players(&self) -> Players {
        let (first, starts) = (*self.session.setup(), self.computer_starts);
        self.opponent
            .map_or(Players::Two { first }, |level| Players::Computer {
                level,
                starts,
            })
    }

    pub fn opponent(&self) -> Option<Opponent> {
        self.opponent
    }

    pub fn computer_mark(&self) -> Option<Mark> {
        let mark = if self.computer_starts {
            Mark::O
        } else {
            Mark::X
        };
        self.opponent.map(|_| mark)
    }

    /// The computer's opening move stays.
    pub fn can_undo(&self) -> bool {
        self.session.played().len() > usize::from(self.computer_starts)
    }

    fn computer_to_move(&self) -> bool {
        let game = self.session.state();
        self.computer_mark() == Some(game.turn()) && game.outcome().is_none()
    }

    /// Passes over the computer's move, to the visitor's next or last turn.
    fn step(&mut self, step: fn(&mut Session<TicTacToe>)) {
        step(&mut self.session);
        if self.computer_to_move() {
            step(&mut self.session);
        }
    }

    fn start(&mut self, players: Players, id: u32) {
        *self = Self {
            teaching: self.teaching,
            ..Self::new(players, id)
        };
    }
}

impl Stored for Table {
    const KIND: &'static str = "tic-tac-toe";
}

impl Model for Table {
    type Action = Action;

    fn apply(&mut self, Action { command, seed }: Action) {
        let mut dice = SeededDice::new(seed.into());
        let hint = self.hint.take();
        self.refused = None;
        match command {
            Command::Play(square) => self.refused = self.session.play(square).err(),
            Command::Step(Step::Undo) if self.can_undo() => self.step(Session::undo),
            Command::Step(Step::Undo) => {}
            Command::Step(Step::Redo) => self.step(Session::redo),
            Command::Step(Step::Reset) => self.start(self.players(), seed),
            Command::Start(players) => self.start(players, seed),
            Command::Hint => {
                self.hint =
                    hint.or_else(|| Opponent::Perfect.choose(self.session.state(), &mut dice));
            }
            Command::Teach(teaching) => self.teaching = teaching,
        }
        if let Some(level) = self.opponent.filter(|_| self.computer_to_move())
            && let Some(reply) = level.choose(self.session.state(), &mut dice)
        {
            self.session.play(reply).unwrap_or_default();
        }
    }
}
