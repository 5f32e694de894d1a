//! The running score against each opponent.

use asobiba_rules::Game;
use asobiba_rules::tic_tac_toe::{Mark, Opponent, Outcome};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::board::symbol;
use super::model::Table;
use super::text::Text;
use crate::saves::{Stored, add_record, remove_record};
use crate::ui::markup::tallies;

#[derive(Serialize, Deserialize)]
pub struct Score {
    opponent: Option<Opponent>,
    /// 1 if the visitor won (or ○, of two players), 0 for a draw, and otherwise -1.
    result: i32,
}

impl Stored for Score {
    const KIND: &'static str = "tic-tac-toe-score";
}

/// A game counts once: one that is undone and finished again counts as it ended last.
pub fn keep_score(table: &Table) {
    let rival = table.computer_mark().unwrap_or(Mark::X);
    let result = match table.session.state().outcome() {
        None => return,
        Some(Outcome::Draw) => 0,
        Some(Outcome::Win(mark)) if mark == rival => -1,
        Some(Outcome::Win(_)) => 1,
    };
    let opponent = table.opponent();
    add_record(&table.id.to_string(), &Score { opponent, result });
}

pub fn clear(scores: &[(String, Score)], opponent: Option<Opponent>) {
    for (id, _) in scores
        .iter()
        .filter(|(_, score)| score.opponent == opponent)
    {
        remove_record::<Score>(id);
    }
}

/// Two players see none until they have finished a game.
pub fn tally(scores: &[(String, Score)], opponent: Option<Opponent>, text: &Text) -> Option<Html> {
    let counts = [1, 0, -1].map(|result| {
        let alike =
            |(_, score): &&(String, Score)| (score.opponent, score.result) == (opponent, result);
        scores.iter().filter(alike).count()
    });
    let names = match opponent {
        Some(_) => [text.you, text.draws, text.computer],
        None if counts == [0; 3] => return None,
        None => [symbol(Mark::O), text.draws, symbol(Mark::X)],
    };

    Some(tallies(
        &[0, 1, 2].map(|side| (names[side], counts[side].into())),
    ))
}
