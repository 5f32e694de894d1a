use asobiba_protocol::othello::Verdict;
use asobiba_rules::Game;
use asobiba_rules::othello::Position;
use yew::prelude::*;

use super::text::Text;
use crate::games::othello::link;
use crate::games::othello::text::{Text as GameText, signed};
use crate::i18n::fill;
use crate::ui::markup::{link_to, note, tag, worded};

/// The score for the side to move, how sure it is, and the best line.
pub fn analysis(
    position: &Position,
    verdict: Option<&Verdict>,
    text: &Text,
    game_text: &GameText,
) -> Html {
    let best = verdict.and_then(|verdict| verdict.moves.first());
    let result = position.outcome().map(|score| {
        let discs = [score.black, score.white][position.turn() as usize];
        (2 * discs as i32 - 64) as i8
    });
    let score = result.or(best.map(|best| best.score));
    let exact = result.is_some() || best.is_some_and(|best| best.exact);
    let certainty = match verdict {
        _ if exact => text.proven.into(),
        Some(verdict) => fill(text.depth, &[&verdict.depth]),
        None => text.searching.into(),
    };
    let mut line = best.map_or("", |_| text.best_line).to_owned();
    for square in verdict.map_or(&[][..], |verdict| &verdict.line) {
        line += &format!(" {square}");
    }
    let lead = format!(
        "{} {}",
        game_text.side(position.turn()),
        score.map(signed).unwrap_or_default()
    );
    let edit = link_to(
        "",
        text.edit,
        &["#/othello/edit?", &link::query(position, &[])],
    );

    html! {
        <div
            class="analysis"
            data-testid="analysis"
            data-move={best.map(|best| best.square.to_string())}
            data-score={score.map(|score| i32::from(score).to_string())}
            data-exact={exact.then_some("true")}
        >
            {tag("p", "", &[worded("strong", "", &lead), worded("span", "certainty", &certainty), edit])}
            {note(&line)}
        </div>
    }
}
