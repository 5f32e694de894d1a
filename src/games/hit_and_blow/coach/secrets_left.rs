use yew::prelude::*;

use super::TableProps;
use super::text::TEXT;
use crate::games::hit_and_blow::model::Action;
use crate::i18n::{fill, use_text};

#[component]
pub(super) fn SecretsLeft(TableProps { table }: &TableProps) -> Html {
    let text = use_text(&TEXT);
    let send = table.dispatcher();
    use_effect_with(
        !table.hinted && !table.clues().is_empty(),
        move |&unmarked| {
            if unmarked {
                send.emit(Action::SeeSecretsLeft);
            }
        },
    );
    let secrets = table.rules().secrets_left(table.clues());
    let list = secrets
        .iter()
        .fold(String::new(), |list, code| list + &code.to_string() + " ");

    html! {
        <>
            <p class="note"><b>{fill(text.left, &[&secrets.len()])}</b>{" "}{text.counts_as_hint}</p>
            <section class="secrets" aria-label={text.secrets_left} tabindex="0">{list}</section>
        </>
    }
}
