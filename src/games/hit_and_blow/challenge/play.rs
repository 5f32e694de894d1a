use asobiba_rules::hit_and_blow::Secrets;
use yew::prelude::*;

use super::text::TEXT;
use crate::games::hit_and_blow::model::{Table, use_table};
use crate::games::hit_and_blow::modes::CHALLENGE;
use crate::games::hit_and_blow::screen::{Screen, use_screen};
use crate::i18n::use_text;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub secret: Secrets,
}

/// Each challenge has a save of its own, so its link resumes it and disturbs no other game.
#[component]
pub fn ChallengePage(Props { secret }: &Props) -> Html {
    let text = use_text(&TEXT);
    let name = ["challenge-", &secret.to_link_code()].concat();
    let table = use_table(&name, &|| Table::new(secret.clone()));
    let screen = Screen {
        head: html! { <p class="dateline note">{text.received}</p> },
        ending: html! { <a class="button" href={CHALLENGE}>{text.send_back}</a> },
        ..Screen::default()
    };
    use_screen(&table, screen)
}
