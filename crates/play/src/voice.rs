//! Which of a device's voices speaks.

use std::collections::BTreeSet;

/// Apple's sound effects, by their names and by the older ones in their ids. They sing, bleat or whisper.
const NOVELTIES: &str = "albert badnews bahh bells boing bubbles cellos deranged goodnews hysterical jester organ \
    pipeorgan princess superstar trinoids whisper wobble zarvox";
/// Apple's voices that are hard to follow in a room.
const ROBOTIC: &str = "eddy flo fred grandma grandpa junior kathy ralph reed rocko sandy shelley";

/// As the browser lists it.
#[derive(Clone, Debug)]
pub struct Voice {
    /// Safari and Firefox give Apple's own id, as in `com.apple.eloquence.en-US.Flo`. Chrome gives the name.
    pub uri: String,
    /// Not always a proper tag: Android has `ja_JP`, and its Firefox `jpn-JPN-f00`.
    pub tag: String,
    pub is_local: bool,
    pub is_default: bool,
}

impl Voice {
    fn is_among(&self, names: &str) -> bool {
        let name = self
            .uri
            .split('(')
            .next()
            .and_then(|id| id.rsplit('.').next());
        let name = name.unwrap_or_default().replace(' ', "");
        names
            .split(' ')
            .any(|known| known.eq_ignore_ascii_case(&name))
    }
}

/// The place of the best voice for the language with that tag. `wanted` are the visitor's own tags, which choose the accent.
///
/// A voice that isn't local would send what it says to its maker, so it is never chosen.
pub fn choose(voices: &[Voice], language: &str, wanted: &[String]) -> Option<usize> {
    let (language, _) = locale(language)?;
    // Safari calls every voice the default.
    let has_default = !voices.iter().all(|voice| voice.is_default);
    let wanted = Vec::from_iter(wanted.iter().filter_map(|tag| locale(tag)));
    let faults = |(place, voice): (usize, &Voice)| {
        let (spoken, region) = locale(&voice.tag)?;
        let accent = wanted
            .iter()
            .position(|own| own.0 == spoken && own.1 == region);
        let faults = (
            spoken == "zh" && matches!(region.as_str(), "hk" | "mo" | "ma"),
            // It may be the visitor's own choice.
            !(has_default && voice.is_default),
            voice.is_among(ROBOTIC) || voice.uri.contains("eSpeak"),
            accent.unwrap_or(wanted.len()),
            !matches!(region.as_str(), "us" | "jp" | "cn" | "ch"),
        );
        let can_speak = voice.is_local && spoken == language && !voice.is_among(NOVELTIES);
        can_speak.then_some((faults, place))
    };
    let (_, place) = voices.iter().enumerate().filter_map(faults).min()?;
    Some(place)
}

/// The tags of the languages that those voices can speak on the device.
pub fn languages(voices: &[Voice]) -> BTreeSet<String> {
    let local = voices
        .iter()
        .filter(|voice| voice.is_local && !voice.is_among(NOVELTIES));
    local
        .filter_map(|voice| Some(locale(&voice.tag)?.0))
        .collect()
}

/// The language, and the first two letters of any region. Hong Kong's and Macau's Chinese is Cantonese.
fn locale(tag: &str) -> Option<(String, String)> {
    let tag = tag.to_ascii_lowercase();
    let mut parts = tag.split(['-', '_']);
    let language = match parts.next()? {
        "eng" => "en",
        "jpn" => "ja",
        "zho" | "chi" | "cmn" => "zh",
        other => other,
    };
    let region = parts
        .find(|part| part.len() < 4)
        .and_then(|part| part.get(..2));
    Some((language.into(), region.unwrap_or_default().into()))
}
