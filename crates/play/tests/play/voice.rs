use asobiba_play::settings::Language::{self, Chinese, English, Japanese};
use asobiba_play::voice::{Voice, choose};

/// Each voice is its tag and its URI. A `*` marks a default, and a `~` one that is online.
fn chosen<'a>(listed: &[&'a str], language: Language, wanted: &str) -> Option<&'a str> {
    let voice = |line: &&str| {
        let (tag, uri) = line.trim_start_matches(['*', '~']).split_once(' ').unwrap();
        Voice {
            uri: uri.into(),
            tag: tag.into(),
            is_local: !line.contains('~'),
            is_default: line.contains('*'),
        }
    };
    let voices = Vec::from_iter(listed.iter().map(voice));
    choose(&voices, language.tag(), &[wanted.into()]).map(|place| listed[place])
}

#[test]
fn an_online_voice_is_never_chosen() {
    let chrome = [
        "*~en-US Google US English",
        "~ja-JP Google 日本語",
        "~zh-CN Google 普通话（中国大陆）",
        "en-GB Microsoft Hazel - English (United Kingdom)",
        "zh-TW Microsoft Hanhan - Chinese (Traditional, Taiwan)",
    ];
    assert_eq!(
        Language::ALL.map(|language| chosen(&chrome, language, "en-US")),
        [Some(chrome[3]), None, Some(chrome[4])]
    );
    assert_eq!(chosen(&[], English, "en"), None);
}

#[test]
fn safari_gets_an_ordinary_voice_in_the_visitors_accent() {
    let safari = [
        "*en-US com.apple.speech.synthesis.voice.Albert",
        "*en-US com.apple.speech.synthesis.voice.Hysterical",
        "*en-US com.apple.speech.synthesis.voice.Fred",
        "*en-GB com.apple.eloquence.en-GB.Grandma",
        "*en-AU com.apple.voice.compact.en-AU.Karen",
        "*en-GB com.apple.voice.compact.en-GB.Daniel",
        "*en-US com.apple.voice.compact.en-US.Samantha",
        "*ja-JP com.apple.eloquence.ja-JP.Eddy",
        "*ja-JP com.apple.voice.compact.ja-JP.Kyoko",
    ];
    assert_eq!(chosen(&safari, English, "en-GB"), Some(safari[5]));
    assert_eq!(chosen(&safari, English, "ja"), Some(safari[6]));
    assert_eq!(chosen(&safari, Japanese, "ja-JP"), Some(safari[8]));
    assert_eq!(chosen(&safari[..3], English, "en"), Some(safari[2]));
    assert_eq!(chosen(&safari[..2], English, "en"), None);
}

#[test]
fn a_true_default_is_heeded_and_chromes_names_for_apples_voices_are_known() {
    let mac = [
        "en-US Bad News",
        "en-US Eddy (English (United States))",
        "en-US Samantha",
        "*en-IE Moira",
    ];
    assert_eq!(chosen(&mac, English, "en-US"), Some(mac[3]));
    assert_eq!(chosen(&mac[..3], English, "en-US"), Some(mac[2]));
}

#[test]
fn androids_tags_are_understood_and_mandarin_comes_before_cantonese() {
    let android = [
        "jav-IDN-f00 a",
        "zho-HKG-f00 b",
        "zho-TWN-f00 c",
        "zho-CHN-f00 d",
        "jpn-JPN-f00 e",
        "eng-USA-f00 f",
        "eng-GBR-f00 g",
    ];
    assert_eq!(
        Language::ALL.map(|language| chosen(&android, language, "en-GB")),
        [6, 4, 3].map(|place| Some(android[place]))
    );
    assert_eq!(chosen(&android[..1], Japanese, "ja"), None);
    for mandarin in ["zh_CN_#Hans b", "cmn-Hans-CN b", "zh-TW b"] {
        assert_eq!(
            chosen(&["*zh-Hant-HK a", mandarin], Chinese, "zh-HK"),
            Some(mandarin)
        );
    }
}
