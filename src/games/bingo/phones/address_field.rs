use yew::prelude::*;

use super::text::TEXT;
use crate::browser::{address, location};
use crate::i18n::use_text;
use crate::ui::{Alert, TextField};

/// Where phones find the site: at the address that the host typed, or else at this page's own.
pub fn public_address(typed: &str) -> String {
    address::read(typed).unwrap_or_else(location::site_address)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub typed: AttrValue,
    pub onedit: Callback<String>,
    #[prop_or_default]
    pub onfinish: Callback<()>,
}

/// Shown where it is needed or has been used.
#[component]
pub fn AddressField(
    Props {
        typed,
        onedit,
        onfinish,
    }: &Props,
) -> Html {
    let text = use_text(&TEXT);

    let is_given = !typed.trim().is_empty();

    html! {
        if is_given || address::is_local(&location::site_address()) {
            <TextField
                label={text.address}
                inputmode="url"
                value={typed.clone()}
                {onedit}
                {onfinish}
            />
            if is_given && address::read(typed).is_none() {
                <Alert code="address" message={text.bad_address} />
            }
            if address::is_local(&public_address(typed)) {
                <p class="warning">{text.local}</p>
            }
        }
    }
}
