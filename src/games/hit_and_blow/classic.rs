use asobiba_play::hit_and_blow::{Action, Guessing, Route};
use yew::prelude::*;

use super::rules_choice::RulesChoice;
use super::screen::GuessingScreen;
use crate::state::use_model;

#[component]
pub fn ClassicPage() -> Html {
    let game = use_model(Guessing::CLASSIC_SAVE, Guessing::classic);
    let options = html! {
        <RulesChoice rules={game.attempt.rules()} onchange={game.on(Action::ChangeRules)} />
    };

    html! { <GuessingScreen {game} route={Route::Classic} {options} /> }
}
