use asobiba_rules::bingo::Pattern;
use yew::prelude::*;

use super::text::TEXT;
use crate::i18n::use_text;
use crate::ui::Select;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub chosen: Pattern,
    pub onchoose: Callback<Pattern>,
}

#[component]
pub fn PatternSelect(props: &Props) -> Html {
    let text = use_text(&TEXT);
    let options =
        Vec::from(Pattern::ALL.map(|pattern| (pattern, text.pattern_name(pattern).into())));

    html! { <Select<Pattern> label={text.pattern} {options} chosen={props.chosen} onchoose={&props.onchoose} /> }
}
