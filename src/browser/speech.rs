//! Speech, by a voice on the device or not at all.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, Ordering};

use asobiba_play::settings::Language;
use asobiba_play::voice::{self, Voice};
use gloo_events::EventListener;
use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use super::{appearance, document, window};

static HAS_SPOKEN: AtomicBool = AtomicBool::new(false);

fn synthesis() -> Option<SpeechSynthesis> {
    let synthesis = window().speech_synthesis().ok()?;
    (!synthesis.is_undefined()).then_some(synthesis)
}

pub fn hush() {
    if let Some(synthesis) = synthesis() {
        synthesis.cancel();
    }
}

/// Safari speaks from a timer only once the page has spoken during a tap, so this says nothing aloud.
pub fn unlock() {
    if !HAS_SPOKEN.load(Ordering::Relaxed) {
        say("", language().tag());
    }
}

/// The page's.
pub fn language() -> Language {
    let root = document().document_element();
    Language::best_of(root.and_then(|root| root.get_attribute("lang")))
}

/// Speaks in the language with that tag. Left without a voice, a browser would pick one, which may be online.
pub fn say(text: &str, language: &str) {
    if let Some(synthesis) = synthesis()
        && let Some(voice) = best_voice(&synthesis, language)
        && let Ok(utterance) = SpeechSynthesisUtterance::new_with_text(text)
    {
        // Some browsers heed only one of the two.
        utterance.set_lang(&voice.lang().replace('_', "-"));
        utterance.set_voice(Some(&voice));
        synthesis.speak(&utterance);
        HAS_SPOKEN.store(true, Ordering::Relaxed);
    }
}

/// A browser may load its voices only once it is asked, and then some time later.
pub fn has_voice(language: &str) -> bool {
    synthesis().is_some_and(|synthesis| best_voice(&synthesis, language).is_some())
}

pub fn watch_voices(onchange: impl Fn() + 'static) -> Option<EventListener> {
    let synthesis = synthesis()?;
    Some(EventListener::new(&synthesis, "voiceschanged", move |_| {
        onchange()
    }))
}

/// The tags of those that the device has a voice for.
pub fn languages() -> BTreeSet<String> {
    let listed = synthesis().map(|synthesis| synthesis.get_voices());
    voice::languages(&listed.map(|listed| described(&listed)).unwrap_or_default())
}

/// As the other language writes it.
pub fn language_name(tag: &str, other: Language) -> String {
    #[wasm_bindgen(js_namespace = Intl)]
    extern "C" {
        type DisplayNames;

        #[wasm_bindgen(constructor)]
        fn new(locale: &str, options: &Object) -> DisplayNames;

        /// Throws for a tag that is malformed.
        #[wasm_bindgen(method, catch)]
        fn of(this: &DisplayNames, tag: &str) -> Result<String, JsValue>;
    }

    let options = Object::new();
    Reflect::set(&options, &"type".into(), &"language".into()).ok();
    DisplayNames::new(other.tag(), &options)
        .of(tag)
        .unwrap_or_else(|_| tag.into())
}

fn described(listed: &Array) -> Vec<Voice> {
    let describe = |voice: SpeechSynthesisVoice| Voice {
        uri: voice.voice_uri(),
        tag: voice.lang(),
        is_local: voice.local_service(),
        is_default: voice.default(),
    };
    Vec::from_iter(listed.iter().map(|voice| describe(voice.unchecked_into())))
}

fn best_voice(synthesis: &SpeechSynthesis, language: &str) -> Option<SpeechSynthesisVoice> {
    let listed = synthesis.get_voices();
    let wanted = Vec::from_iter(appearance::wanted_languages());
    let place = voice::choose(&described(&listed), language, &wanted)?;
    Some(listed.get(place as u32).unchecked_into())
}
