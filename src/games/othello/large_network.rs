use yew::prelude::*;

use super::text::TEXT;
use crate::browser::large_network;
use crate::i18n::use_text;
use crate::ui::Loading;

/// Has the engine's large network fetched, and shows how far that has come.
#[component]
pub fn LargeNetwork() -> Html {
    let (text, percent) = (use_text(&TEXT), use_state_eq(|| None));
    let setter = percent.setter();
    use_effect_with((), move |()| large_network::want(setter.to_callback()));
    html! { if let Some(percent) = *percent { <Loading label={text.fetching_network} {percent} /> } }
}
