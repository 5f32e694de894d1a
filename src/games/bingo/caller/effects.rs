//! What the caller does besides drawing itself: sound, timers, keys and keeping the screen on.

use asobiba_rules::bingo::Deck;
use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::model::{Action, Calling, Show};
use crate::browser::entropy::Entropy;
use crate::browser::{self, drum, focus, screen, speech};
use crate::games::bingo::set::Set;
use crate::i18n::use_language;
use crate::saves::Handle;

pub fn draw(deck: Deck) -> Action {
    Action::Draw(deck.shuffled(&mut Entropy))
}

fn later(calling: &Handle<Calling>, delay_ms: u32, action: Action) -> Timeout {
    let (send, calls) = (calling.dispatcher(), calling.round.calls().len());
    Timeout::new(delay_ms, move || {
        send.emit(Action::After(calls, Box::new(action)))
    })
}

/// The drum roll, and then the call aloud.
#[hook]
pub fn use_announcer(calling: &Handle<Calling>, set: &Set, muted: bool) {
    let language = use_language();
    let name = calling.round.calls().last().map(|&ball| set.name(ball));
    let calling = calling.clone();
    use_effect_with((calling.show, name), move |(show, name)| {
        let (show, name) = (*show, name.clone().unwrap_or_default());
        // Starting a sound can take longer than a frame, so the call is drawn first.
        let sound = Timeout::new(0, move || match show {
            Show::Rolling if !muted => drum::roll(),
            Show::Announced if !muted => speech::say(&name, language.tag()).unwrap_or_default(),
            _ => {}
        });
        let reveal =
            (show == Show::Rolling).then(|| later(&calling, drum::ROLL_MS, Action::Reveal));
        move || {
            drop((sound, reveal));
            if show == Show::Announced {
                speech::hush();
            }
        }
    });
    use_effect_with(muted, |_| speech::hush());
}

#[hook]
pub fn use_autoplay(calling: &Handle<Calling>, deck: Deck, pace_in_seconds: u8) {
    let calling = calling.clone();
    let delay_ms = calling
        .autoplay
        .then_some(u32::from(pace_in_seconds) * 1000);
    use_effect_with((delay_ms, calling.round.calls().len()), move |_| {
        let timer = delay_ms.map(|delay_ms| later(&calling, delay_ms, draw(deck)));
        move || drop(timer)
    });
}

/// Keeps the screen on, and calls on Enter or Space when no control has the focus.
#[hook]
pub fn use_big_screen(next: Callback<()>) {
    use_effect_with((), move |()| {
        let options = EventListenerOptions::enable_prevent_default();
        let keys = EventListener::new_with_options(
            &browser::document(),
            "keydown",
            options,
            move |event| {
                let event: &KeyboardEvent = event.unchecked_ref();
                let plain = !(event.ctrl_key() || event.alt_key() || event.meta_key());
                if !plain || !matches!(event.key().as_str(), "Enter" | " ") {
                    return;
                }
                // A key held down must not empty the cage, nor take every call back.
                if focus::is_idle() || (event.repeat() && event.key() == "Enter") {
                    event.prevent_default();
                    if !event.repeat() {
                        next.emit(());
                    }
                }
            },
        );
        let awake = screen::keep_awake();
        move || drop((keys, awake))
    });
}
