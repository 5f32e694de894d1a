use asobiba_play::hit_and_blow::{Guessing, Hinted};
use asobiba_protocol::hit_and_blow::Hint;
use yew::prelude::*;

use super::text::TEXT;
use crate::i18n::{fill, use_text};
use crate::state::{Handle, WorkStatus};
use crate::ui::WorkNotice;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Handle<Guessing>,
    /// Takes the hint's room while there is none.
    pub notice: Option<&'static str>,
}

#[component]
pub fn HintLine(Props { game, notice }: &Props) -> Html {
    let (text, attempt) = (use_text(&TEXT), &game.attempt);
    let advice = match (game.hint, game.work()) {
        (Some(Hinted::Given(Some(Hint { guess, proven }))), _) => html! {
            <p data-testid="hint" data-guess={guess.to_string()}>
                <b>{fill(if proven { text.try_proven } else { text.try_unproven }, &[&guess])}</b>
                <span class="unseen">{"."}</span>{" "}{fill(text.left, &[&attempt.rules().secrets_left(attempt.clues()).len()])}
            </p>
        },
        (_, Some(WorkStatus::Working)) => html! { {text.thinking} },
        (_, Some(status)) => html! { <WorkNotice {status} onretry={game.retry()} /> },
        (_, None) => {
            html! { <>{notice.or((attempt.hinted && !attempt.is_over()).then_some(text.hinted))}</> }
        }
    };
    html! { <div class="advice note" aria-live="polite">{advice}</div> }
}
