//! Text in English, Japanese and Simplified Chinese. The translations are model-made.

mod language;
mod template;

pub use language::Language;
pub use template::{fill, placeholders};

use yew::prelude::*;

/// Declares a `Text` struct and its `TEXT` table from `name: [English, Japanese, Chinese]` rows.
/// A missing translation, or one with other placeholders, doesn't compile.
macro_rules! texts {
    ($($name:ident: [$english:literal, $japanese:literal, $chinese:literal $(,)?],)*) => {
        pub struct Text {
            $(pub $name: &'static str,)*
        }

        // One string a language, cut up on first use, weighs much less than a pointer for each phrase.
        pub static TEXT: std::sync::LazyLock<[Text; 3]> = std::sync::LazyLock::new(|| {
            [concat!($($english, "\0"),*), concat!($($japanese, "\0"),*), concat!($($chinese, "\0"),*)].map(|packed| {
                let mut phrases = [""; [$(stringify!($name)),*].len()];
                $crate::i18n::unpack(packed, &mut phrases);
                let [$($name),*] = phrases;
                Text { $($name),* }
            })
        });

        const _: () = {
            use $crate::i18n::placeholders;
            $(assert!(
                placeholders($english) == placeholders($japanese)
                    && placeholders($english) == placeholders($chinese),
                concat!("the placeholders of `", stringify!($name), "` differ"),
            );)*
        };
    };
}

pub(crate) use texts;

pub fn unpack(packed: &'static str, phrases: &mut [&'static str]) {
    for (place, phrase) in phrases.iter_mut().zip(packed.split('\0')) {
        *place = phrase;
    }
}

#[hook]
pub fn use_language() -> Language {
    use_context().unwrap_or(Language::English)
}

/// The row of a `TEXT` table in the page's language.
#[hook]
pub fn use_text<T: 'static>(table: &'static [T; 3]) -> &'static T {
    &table[use_language() as usize]
}
