//! The host's buttons.

use yew::prelude::*;

use super::model::{Action, Calling};
use super::text::Text;
use crate::browser::{focus, screen};
use crate::games::bingo::settings::{Settings, edit};
use crate::i18n::fill;
use crate::saves::Handle;
use crate::ui::Select;
use crate::ui::markup::{Tone, button, confirm, div, toned_button};

const PACES_IN_SECONDS: [u8; 7] = [3, 5, 8, 12, 20, 30, 60];

fn pace_index(settings: &Settings) -> usize {
    PACES_IN_SECONDS
        .iter()
        .position(|&pace| pace == settings.pace)
        .unwrap_or(2)
}

pub fn pace_in_seconds(settings: &Settings) -> u8 {
    PACES_IN_SECONDS[pace_index(settings)]
}

fn toggle(label: &'static str, on: bool, onpress: Callback<()>) -> Html {
    html! { <button class="button" aria-pressed={on.to_string()} onclick={onpress.reform(|_| ())}>{label}</button> }
}

/// Those used throughout a game.
pub fn at_hand(calling: &Handle<Calling>, settings: &Handle<Settings>, text: &Text) -> Html {
    let send = calling.dispatcher();
    let can_take_back = if calling.round.calls().is_empty() {
        Tone::Idle
    } else {
        Tone::Plain
    };
    let full_screen = Callback::from(|()| {
        screen::toggle_full_screen();
        // So that Enter and Space call, rather than press this again.
        focus::page_heading();
    });
    let buttons = vec![
        toned_button(
            text.take_back,
            can_take_back,
            send.reform(|()| Action::TakeBack),
        ),
        toggle(
            text.autoplay,
            calling.autoplay,
            send.reform(|()| Action::ToggleAutoplay),
        ),
        toggle(
            text.mute,
            settings.muted,
            edit(settings, |s, ()| s.muted = !s.muted),
        ),
        button(text.full_screen, full_screen),
    ];
    div("controls", &buttons)
}

pub fn seldom_used(calling: &Handle<Calling>, settings: &Handle<Settings>, text: &Text) -> Html {
    let options = PACES_IN_SECONDS
        .iter()
        .map(|pace| fill(text.seconds, &[pace]).into());
    let options: Vec<AttrValue> = options.collect();
    let onchoose = edit(settings, |s, index: usize| s.pace = PACES_IN_SECONDS[index]);
    let pace =
        html! { <Select label={text.pace} {options} chosen={pace_index(settings)} {onchoose} /> };
    let start_over = calling.dispatcher().reform(|()| Action::StartOver);
    let labels = [
        text.start_over,
        text.start_over_question,
        text.start_over_agree,
    ];
    div("stack", &[pace, confirm(labels, start_over)])
}
