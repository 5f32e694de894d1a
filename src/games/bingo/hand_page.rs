use asobiba_play::bingo::hand::{Action, Hand};
use asobiba_play::bingo::{Kind, Route};
use yew::prelude::*;

use super::live_card::LiveCard;
use super::navigation::modes;
use super::text::TEXT;
use crate::i18n::use_text;
use crate::state::use_model;
use crate::ui::{Button, GamePage};

/// The single card.
#[component]
pub fn HandPage() -> Html {
    let text = use_text(&TEXT);
    let hand = use_model("", |world| Hand::deal(&mut world.dice));
    let rules = vec![text.how_to_mark.into(), text.how_to_win.into()];
    let play_area = html! {
        <LiveCard
            kind={Kind::Numbers}
            marking={hand.marking()}
            ontoggle={hand.on(Action::Toggle)}
            onbringback={hand.bring_back()}
        />
    };

    html! {
        <GamePage name="bingo" title={text.title} modes={modes(&Route::Hand, text)} {rules} {play_area}>
            <div class="controls">
                <Button label={text.new_card} onpress={hand.on(|()| Action::NewCard)} />
            </div>
        </GamePage>
    }
}
