//! The hint, the secrets left and the review. Each works from the turns alone.

mod hint;
mod review;
mod secrets_left;
mod text;

pub use hint::use_hint;
pub use text::TEXT;

use yew::prelude::*;

use super::model::Table;
use crate::saves::Handle;
use crate::ui::Disclosure;

#[derive(PartialEq, Properties)]
struct TableProps {
    table: Handle<Table>,
}

/// The secrets left during a game, and its review afterwards.
pub fn panel(table: &Handle<Table>, text: &text::Text) -> Html {
    let (table, over) = (table.clone(), table.is_over());
    // Keyed apart, so that an open review never turns into help with the next game.
    match (over, table.session.moves().is_empty()) {
        (true, true) => Html::default(),
        (true, false) => html! {
            <Disclosure key="review" label={text.review}><review::Review {table} /></Disclosure>
        },
        (false, _) => html! {
            <Disclosure key="left" label={text.secrets_left}><secrets_left::SecretsLeft {table} /></Disclosure>
        },
    }
}
