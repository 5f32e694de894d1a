//! The workers of a review. They end when it does.

use asobiba_protocol::othello::{Search, Task, Verdict};
use asobiba_rules::othello::{Judgement, Square};
use yew::prelude::*;

use crate::games::othello::parts::notice;
use crate::games::othello::table::Table;
use crate::ui::{Stage, use_job};

/// Under review, a question for each move of the game, and one for the move that starts its side line.
pub fn questions(table: &Table) -> (Vec<Search>, Option<Search>) {
    let ask = |(index, &played): (usize, &Square)| Search {
        position: table.session.states()[index],
        task: Task::Review { played },
    };
    if !table.reviewing {
        return (Vec::new(), None);
    }
    let second_try = table
        .fork()
        .and_then(|fork| Some(ask((fork, table.line().moves().get(fork)?))));
    (
        table.game_moves().iter().enumerate().map(ask).collect(),
        second_try,
    )
}

fn judge(question: Search, verdict: &Verdict) -> Option<(Search, Judgement)> {
    let is_played = |square| question.task == Task::Review { played: square };
    let best = verdict.moves.first()?;
    let played = verdict
        .moves
        .iter()
        .find(|scored| is_played(scored.square))?;
    let judgement = Judgement {
        mover: question.position.turn(),
        best: best.square,
        best_score: best.score,
        played_score: played.score,
        exact: best.exact && played.exact,
    };
    Some((question, judgement))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The questions that have no answer yet.
    pub open: Vec<Search>,
    pub onjudge: Callback<(Search, Judgement)>,
}

/// Two workers take alternate moves, which cost about the same.
#[component]
pub fn Pool(Props { open, onjudge }: &Props) -> Html {
    let next = |parity| {
        open.iter()
            .find(|question| question.position.empties() % 2 == parity)
            .copied()
    };
    let (even, odd) = (use_job(next(0)), use_job(next(1)));
    let answers = [(0, &even), (1, &odd)].map(|(parity, job)| {
        judge(
            next(parity)?,
            job.answer.as_deref().filter(|_| job.stage == Stage::Done)?,
        )
    });
    let onjudge = onjudge.clone();
    use_effect_with(answers, move |answers| {
        answers
            .iter()
            .flatten()
            .for_each(|&answer| onjudge.emit(answer))
    });

    let stage = if odd.stage == Stage::Failed {
        odd.stage
    } else {
        even.stage
    };
    let retry = move |()| {
        even.retry.emit(());
        odd.retry.emit(());
    };
    notice(stage, retry.into())
}
