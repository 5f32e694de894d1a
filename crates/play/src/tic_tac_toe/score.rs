//! The running score against each opponent.

use asobiba_rules::Game;
use asobiba_rules::tic_tac_toe::{Mark, Opponent, Outcome};
use serde::{Deserialize, Serialize};

use super::Match;
use crate::saves::{Dated, Merge, Stored, Subject};

/// How one game ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub opponent: Option<Opponent>,
    /// 1 if the visitor won (or ○, of two players), 0 for a draw, and otherwise -1.
    result: i8,
}

impl Score {
    pub fn of(game: &Match) -> Option<Self> {
        let rival = game.players.computer_mark().unwrap_or(Mark::X);
        let result = match game.session.state().outcome()? {
            Outcome::Draw => 0,
            Outcome::Win(mark) if mark == rival => -1,
            Outcome::Win(_) => 1,
        };
        let opponent = game.players.opponent();
        Some(Self { opponent, result })
    }
}

impl Stored for Score {
    const KIND: &'static str = "tic-tac-toe-score";
    /// The same data as version 1, under a name that no other game has.
    const VERSION: u32 = 2;

    fn upgrade(_: u32, json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }

    fn subject(_: &str) -> Subject {
        Subject::TicTacToe
    }

    fn preview(&self) -> String {
        let tally = Tally::against(self.opponent, [self]);
        format!("{}–{}", tally.wins, tally.losses)
    }

    fn merge(ours: &Dated<Self>, theirs: &Dated<Self>) -> Merge {
        if ours.version == 1 || theirs.version == 1 {
            Merge::Both
        } else {
            Merge::later(ours, theirs)
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

impl Tally {
    pub fn against<'a>(
        opponent: Option<Opponent>,
        scores: impl IntoIterator<Item = &'a Score>,
    ) -> Self {
        let mut tally = Self::default();
        for score in scores
            .into_iter()
            .filter(|score| score.opponent == opponent)
        {
            match score.result {
                1.. => tally.wins += 1,
                0 => tally.draws += 1,
                _ => tally.losses += 1,
            }
        }
        tally
    }
}
