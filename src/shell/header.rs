use yew::prelude::*;

use super::settings::Choice;
use super::text::TEXT;
use crate::browser::appearance::prefers_dark;
use crate::i18n::{Language, use_language, use_text};
use crate::ui::{Icon, Select, icon};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub dark: Option<bool>,
    pub onchange: Callback<Choice>,
}

#[component]
pub fn Header(props: &Props) -> Html {
    let text = use_text(&TEXT);
    let language = use_language();
    let dark = props.dark.unwrap_or_else(prefers_dark);
    // Switching back to the system's theme follows the system again.
    let switch_theme = props
        .onchange
        .reform(move |_| Choice::Dark((dark == prefers_dark()).then_some(!dark)));

    html! {
        <header class="site-header">
            <a class="brand" href="#/"><img src="icon.svg" alt="" width="28" height="28" />{"Asobiba"}</a>
            <Select
                label={text.language}
                hide_label=true
                options={Language::ALL.map(|language| language.own_name().into()).to_vec()}
                chosen={language as usize}
                onchoose={props.onchange.reform(|index| Choice::Language(Language::ALL[index]))}
            />
            <button class="icon-button" aria-label={text.dark_theme} aria-pressed={dark.to_string()} onclick={switch_theme}>
                {icon(Icon::MOON)}
            </button>
        </header>
    }
}
