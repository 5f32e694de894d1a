use asobiba_play::WorkStatus;
use asobiba_play::othello::Route;
use asobiba_protocol::othello::Verdict;
use asobiba_rules::Game;
use asobiba_rules::othello::Position;
use yew::prelude::*;

use super::text::TEXT;
use crate::games::othello::text::{TEXT as GAME_TEXT, signed};
use crate::i18n::{fill, use_text};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub position: Position,
    pub verdict: Option<Verdict>,
    pub status: Option<WorkStatus>,
}

/// The score for the side to move, how sure it is, and the best line.
#[component]
pub fn Analysis(
    Props {
        position,
        verdict,
        status,
    }: &Props,
) -> Html {
    let (text, game_text) = (use_text(&TEXT), use_text(&GAME_TEXT));
    let best = verdict.as_ref().and_then(|verdict| verdict.moves.first());
    let result = position.outcome().map(|score| {
        let discs = [score.black, score.white][position.turn() as usize];
        (2 * discs as i32 - 64) as i8
    });
    let score = result.or(best.map(|best| best.score));
    let exact = result.is_some() || best.is_some_and(|best| best.exact);
    let certainty = match verdict {
        _ if exact => text.proven.into(),
        Some(verdict) => fill(text.depth, &[&verdict.depth]),
        None if *status == Some(WorkStatus::Failed) => String::new(),
        None => text.searching.into(),
    };
    let line = verdict.iter().flat_map(|verdict| &verdict.line);
    let line: String = line.map(|square| format!(" {square}")).collect();

    html! {
        <div
            class="analysis"
            data-testid="analysis"
            data-move={best.map(|best| best.square.to_string())}
            data-score={score.map(|score| score.to_string())}
            data-exact={exact.then_some("true")}
        >
            <p>
                <strong>{game_text.side(position.turn())}{" "}{score.map(signed)}</strong>
                <span class="certainty">{certainty}</span>
                <a href={Route::Edit(*position).to_string()}>{text.edit}</a>
            </p>
            <p class="note">if best.is_some() { {text.best_line}{line} }</p>
        </div>
    }
}
