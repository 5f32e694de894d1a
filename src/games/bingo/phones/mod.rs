//! Getting cards onto phones: the address that QR codes point to, and the one code for a whole room.

mod text;

use yew::prelude::*;

use super::fields::{field, note};
use super::qr;
use super::set::SetProps;
use super::settings::{Settings, edit, use_settings};
use crate::browser::{address, location};
use crate::i18n::{Language, fill, use_language};
use crate::saves::Handle;
use crate::ui::{Disclosure, Share, alert};
use text::TEXT;

/// Still readable from a projector.
const DENSEST_QR: u8 = 30;

pub fn site_address(settings: &Settings) -> String {
    address::read(&settings.address).unwrap_or_else(location::site_address)
}

/// Shown where it is needed or has been used.
pub fn address_field(settings: &Handle<Settings>, language: Language) -> Html {
    let text = &TEXT[language as usize];
    let given = !settings.address.trim().is_empty();
    html! {
        if given || address::is_local(&location::site_address()) {
            {field(text.address, "url", &settings.address, edit(settings, |s, address| s.address = address))}
            if given && address::read(&settings.address).is_none() {
                {alert("address", text.bad_address)}
            }
            if address::is_local(&site_address(settings)) {
                <p class="warning">{text.local}</p>
            }
        }
    }
}

pub fn phones(props: SetProps, language: Language) -> Html {
    html! { <Disclosure label={TEXT[language as usize].phones}><Phones ..props /></Disclosure> }
}

#[component]
fn Phones(SetProps { set, cards }: &SetProps) -> Html {
    let language = use_language();
    let text = &TEXT[language as usize];
    let settings = use_settings();
    let link = format!(
        "{}{}{cards}",
        site_address(&settings),
        set.link("", "cards")
    );

    html! {
        <>
            if let Some(code) = qr::svg(&link, DENSEST_QR, text.join_code) {
                <figure class="join-code">
                    {Html::from_html_unchecked(code.into())}
                    <figcaption>{fill(text.scan, &[cards])}</figcaption>
                </figure>
            } else {
                <p class="warning">{text.too_long}</p>
            }
            {note(text.distinct)}
            {address_field(&settings, language)}
            <div class="controls"><Share label={text.copy} content={link} /></div>
        </>
    }
}
