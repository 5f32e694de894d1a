use asobiba_play::hit_and_blow::{Guessing, Route};
use asobiba_rules::hit_and_blow::Secrets;
use yew::prelude::*;

use super::text::TEXT;
use crate::games::hit_and_blow::screen::GuessingScreen;
use crate::i18n::use_text;
use crate::state::use_model;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub secret: Secrets,
}

#[component]
pub fn ChallengePage(Props { secret }: &Props) -> Html {
    let text = use_text(&TEXT);
    let game = use_model(&Guessing::challenge_save(secret), |_| {
        Guessing::challenge(secret.clone())
    });
    let head = html! { <p class="dateline note">{text.received}</p> };
    let ending = html! { <a class="button" href={Route::Compose.to_string()}>{text.send_back}</a> };

    html! { <GuessingScreen {game} route={Route::Challenge(secret.clone())} {head} {ending} /> }
}
