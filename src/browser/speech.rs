use wasm_bindgen::JsCast;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use super::window;

fn synthesis() -> Option<SpeechSynthesis> {
    let synthesis = window().speech_synthesis().ok()?;
    (!synthesis.is_undefined()).then_some(synthesis)
}

/// Stops any speech. It also asks for the voices, which a browser loads only once asked.
pub fn hush() {
    if let Some(synthesis) = synthesis() {
        synthesis.cancel();
        synthesis.get_voices();
    }
}

/// Sets both language and voice, as some browsers heed only one. With no voice, the language must do.
pub fn say(text: &str, language_tag: &str) -> Option<()> {
    let synthesis = synthesis()?;
    let utterance = SpeechSynthesisUtterance::new_with_text(text).ok()?;
    utterance.set_lang(language_tag);
    let voices = synthesis
        .get_voices()
        .into_iter()
        .map(SpeechSynthesisVoice::unchecked_from_js);
    let best = voices
        .filter(|voice| voice.lang().get(..2) == language_tag.get(..2))
        // The region tells Mandarin from Cantonese; a local voice works offline.
        .min_by_key(|voice| {
            let other_region =
                voice.lang().get(3..5) != language_tag.get(3..5).or(voice.lang().get(3..5));
            u8::from(other_region) * 4
                + u8::from(!voice.local_service()) * 2
                + u8::from(!voice.default())
        });
    if let Some(voice) = best {
        utterance.set_voice(Some(&voice));
    }
    synthesis.speak(&utterance);
    Some(())
}
