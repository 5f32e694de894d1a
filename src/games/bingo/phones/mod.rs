//! Getting cards onto phones: the address that QR codes point to, and the one code for a whole room.

mod text;

use yew::prelude::*;

use super::fields::field;
use super::qr;
use super::set::SetProps;
use super::settings::{Settings, edit, use_settings};
use crate::browser::{address, location};
use crate::i18n::{Language, fill, use_language};
use crate::saves::Handle;
use crate::ui::markup::{disclosure, div, group, note, paragraph, when};
use crate::ui::{Share, alert};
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
    let onedit = edit(settings, |s, address| s.address = address);
    let parts = vec![
        field(text.address, "url", &settings.address, onedit),
        when(
            given && address::read(&settings.address).is_none(),
            alert("address", text.bad_address),
        ),
        when(
            address::is_local(&site_address(settings)),
            paragraph("warning", text.local),
        ),
    ];
    when(
        given || address::is_local(&location::site_address()),
        group(parts),
    )
}

pub fn phones(props: SetProps, language: Language) -> Html {
    disclosure(TEXT[language as usize].phones, html! { <Phones ..props /> })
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

    let code = match qr::svg(&link, DENSEST_QR, text.join_code) {
        Some(svg) => div(
            "join-code",
            &[
                Html::from_html_unchecked(svg.into()),
                paragraph("", &fill(text.scan, &[cards])),
            ],
        ),
        None => paragraph("warning", text.too_long),
    };
    let share = div(
        "controls",
        &[html! { <Share label={text.copy} content={link} /> }],
    );
    group(vec![
        code,
        note(text.distinct),
        address_field(&settings, language),
        share,
    ])
}
