use asobiba_play::Finish;
use asobiba_play::hit_and_blow::{Guessing, Mode};
use yew::prelude::*;

use super::text::TEXT;
use crate::i18n::{fill, use_text};
use crate::state::Handle;
use crate::ui::Ending;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Handle<Guessing>,
    #[prop_or_default]
    pub honours: Vec<String>,
    #[prop_or_default]
    pub notes: Vec<String>,
    pub next: Html,
    #[prop_or_default]
    pub children: Html,
}

/// What every mode's ending shares. There is none while the game goes on.
#[component]
pub fn AttemptEnding(props: &Props) -> Html {
    let text = use_text(&TEXT);
    let Guessing { attempt, mode, .. } = &*props.game;
    let Some(finish) = attempt.finish() else {
        return Html::default();
    };
    let headline = match (finish, mode) {
        (Finish::Won, Mode::TimeAttack) => text.cleared.into(),
        (Finish::Won, _) => fill(text.found_in, &[&attempt.guesses().len()]),
        _ => text.not_found.into(),
    };
    let hints = match mode {
        Mode::Classic | Mode::TimeAttack => text.hints_set_no_record,
        _ => text.hints_used,
    };
    let hints = (attempt.hinted && finish == Finish::Won).then(|| hints.into());

    html! {
        <Ending
            {finish}
            {headline}
            was_helped={attempt.hinted}
            honours={props.honours.clone()}
            notes={hints.into_iter().chain(props.notes.clone()).collect::<Vec<_>>()}
            celebrate={props.game.has_just_won()}
            next={props.next.clone()}
        >
            {props.children.clone()}
        </Ending>
    }
}
