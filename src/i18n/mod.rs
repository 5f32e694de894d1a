//! Text in English, Japanese and Simplified Chinese. The translations are model-made.

mod template;

pub use template::{fill, placeholders};

use asobiba_play::settings::Language;
use yew::prelude::*;

/// Declares a `Text` struct and its `TEXT` table from `name: [English, Japanese, Chinese]` rows.
/// A missing translation, or one with other placeholders, doesn't compile.
macro_rules! texts {
    ($($name:ident: [$english:literal, $japanese:literal, $chinese:literal $(,)?],)*) => {
        pub struct Text {
            $(pub $name: &'static str,)*
        }

        pub static TEXT: [Text; 3] = [
            Text { $($name: $english),* },
            Text { $($name: $japanese),* },
            Text { $($name: $chinese),* },
        ];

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

#[hook]
pub fn use_language() -> Language {
    use_context().unwrap_or(Language::English)
}

/// The row of a `TEXT` table in the page's language.
#[hook]
pub fn use_text<T: 'static>(table: &'static [T; 3]) -> &'static T {
    &table[use_language() as usize]
}
