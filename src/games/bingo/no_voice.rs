use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::text::TEXT;
use crate::browser::speech;
use crate::i18n::{fill, use_language, use_text};
use crate::state::use_mute;

/// How long a browser has to load its voices, before it is taken to have none.
const LOADING_MS: u32 = 1000;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The tag of the calls' language, if it isn't the page's.
    #[prop_or_default]
    pub voice: Option<String>,
}

/// Says why calls aren't spoken, if they can't be. It also has the voices loaded in time for the first call.
#[component]
pub fn NoVoice(Props { voice }: &Props) -> Html {
    let (text, language, (is_muted, _)) = (use_text(&TEXT), use_language(), use_mute());
    let is_missing = use_state(|| false);
    let setter = is_missing.setter();
    let voice = voice.clone().unwrap_or_else(|| language.tag()[..2].into());
    use_effect_with(voice.clone(), move |voice| {
        let (waiting, voice) = (
            (!speech::has_voice(voice)).then_some(LOADING_MS),
            voice.clone(),
        );
        let check = move || setter.set(!speech::has_voice(&voice));
        let timer = Timeout::new(waiting.unwrap_or(0), check.clone());
        let listener = speech::watch_voices(check);
        move || drop((timer, listener))
    });

    html! {
        if *is_missing && !is_muted { <p class="note no-voice" role="note">{fill(text.no_voice, &[&speech::language_name(&voice, language)])}</p> }
    }
}
