use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use yew::prelude::*;

use super::text::TEXT;
use crate::browser::speech;
use crate::i18n::{use_language, use_text};
use crate::state::use_mute;
use crate::ui::{Drawing, Icon, ToggleButton};

/// Once it is on it stays on through the visit, so that a child needn't ask for each sentence.
static LISTENS: AtomicBool = AtomicBool::new(false);

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Spoken whenever they change.
    pub words: AttrValue,
}

#[component]
pub fn Listen(Props { words }: &Props) -> Html {
    let (text, language) = (use_text(&TEXT), use_language().tag());
    let (is_muted, switch_sound) = use_mute();
    let (listens, redraw) = (LISTENS.load(Relaxed) && !is_muted, use_force_update());
    let has_voice = speech::has_voice(language);
    use_memo((), |()| {
        let redraw = redraw.clone();
        speech::watch_voices(move || redraw.force_update())
    });
    use_effect_with(
        (words.clone(), listens && has_voice),
        move |(words, speaks)| {
            if *speaks {
                speech::say(words, language);
            }
            speech::hush
        },
    );
    let ontoggle = move |()| {
        speech::unlock();
        LISTENS.store(!listens, Relaxed);
        if is_muted {
            switch_sound.emit(());
        }
        redraw.force_update();
    };
    html! {
        <>
            <ToggleButton pressed={listens} {ontoggle}><Icon drawing={Drawing::SOUND} /><span>{text.listen}</span></ToggleButton>
            if listens && !has_voice { <p class="note no-voice" role="note">{text.no_voice}</p> }
        </>
    }
}
