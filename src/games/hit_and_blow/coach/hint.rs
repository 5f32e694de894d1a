use asobiba_protocol::hit_and_blow::{AskHint, Hint};
use yew::prelude::*;

use super::text::TEXT;
use crate::games::hit_and_blow::model::{Action, Table};
use crate::i18n::{fill, use_text};
use crate::saves::Handle;
use crate::ui::{Button, JobNotice, Stage, use_job};

/// The button, and beside it the hint, which lasts until the next guess.
/// `notice` takes that room while there is no hint.
#[hook]
pub fn use_hint(table: &Handle<Table>, idle: bool, notice: Option<&'static str>) -> Html {
    let text = use_text(&TEXT);
    let (rules, clues) = (table.rules(), table.clues());
    let job = use_job(table.hint_shown.then(|| AskHint(rules, clues.to_vec())));
    let advice = match (job.answer.as_deref(), job.stage) {
        (Some(&Some(Hint { guess, proven })), _) => html! {
            <p data-testid="hint" data-guess={guess.to_string()}>
                <b>{fill(if proven { text.try_proven } else { text.try_unproven }, &[&guess])}</b>
                {" "}{fill(text.left, &[&rules.secrets_left(clues).len()])}
            </p>
        },
        (_, Stage::Idle) => notice
            .or(table.hinted.then_some(text.hinted))
            .unwrap_or_default()
            .into(),
        (_, Stage::Working) => text.thinking.into(),
        (_, stage) => html! { <JobNotice {stage} retry={job.retry} /> },
    };

    html! {
        <>
            <Button label={text.hint} {idle} onpress={table.dispatcher().reform(|()| Action::Hint)} />
            <div class="advice note" aria-live="polite">{advice}</div>
        </>
    }
}
