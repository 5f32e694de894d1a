use asobiba_play::hit_and_blow::{Action, Guessing, Route};
use yew::prelude::*;

use super::rules_choice::RulesChoice;
use super::screen::GuessingScreen;
use crate::state::use_model;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Shown in place of a challenge whose link can't be read.
    #[prop_or_default]
    pub bad_link: bool,
}

#[component]
pub fn ClassicPage(&Props { bad_link }: &Props) -> Html {
    let game = use_model(Guessing::CLASSIC_SAVE, Guessing::classic);
    let options = html! {
        <RulesChoice rules={game.attempt.rules()} onchange={game.on(Action::ChangeRules)} />
    };

    html! { <GuessingScreen {game} route={Route::Classic} {bad_link} {options} /> }
}
