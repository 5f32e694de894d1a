use std::rc::Rc;

use asobiba_rules::bingo::{MOST_CARDS, SetCode};
use yew::prelude::*;

use super::text::TEXT;
use super::words::{ListFields, review};
use crate::browser::entropy::Entropy;
use crate::games::bingo::fields::{field, read_number};
use crate::games::bingo::forecast::forecast;
use crate::games::bingo::modes::{HOST, form_page};
use crate::games::bingo::phones::phones;
use crate::games::bingo::set::{Set, SetProps, read_code};
use crate::games::bingo::settings::{edit, use_settings};
use crate::i18n::{fill, use_language, use_text};
use crate::ui::alert;
use crate::ui::markup::{button, choice, div, lines, paragraph, when};

#[component]
pub fn HostPage() -> Html {
    let (text, shared) = (use_text(&TEXT), use_text(&crate::games::bingo::text::TEXT));
    let language = use_language();
    let settings = use_settings();
    let (code, cards) = (
        read_code(&settings.code),
        read_number(&settings.cards, MOST_CARDS),
    );
    let has_words = settings.side > 0;
    let (words, remarks) = if has_words {
        review(&settings.list, settings.side, text)
    } else {
        Default::default()
    };
    let room = code
        .clone()
        .zip(cards)
        .filter(|_| words.is_some() == has_words);
    let room = room.map(|(code, cards)| SetProps {
        set: Rc::new(Set { code, words }),
        cards,
    });

    let set_code = edit(&settings, |s, code| s.code = code);
    let new_code = set_code.reform(|()| SetCode::random(&mut Entropy).to_string());
    let choose_kind = edit(&settings, |s, index: usize| s.side = 5 * index as u8);
    let link = |label: &'static str, mode, class: &'static str| {
        let href = room
            .as_ref()
            .map(|room| format!("{}{}", room.set.link(mode, "cards"), room.cards));
        let class = if href.is_some() { class } else { "button idle" };
        html! { <a {class} {href}>{label}</a> }
    };

    let code_fields = vec![
        field(shared.set_code, "text", &settings.code, set_code),
        button(text.new_code, new_code),
        when(code.is_none(), alert("code", shared.bad_code)),
    ];
    let mut form = vec![
        paragraph("", text.lead),
        div("ask code", &code_fields),
        field(
            text.cards,
            "numeric",
            &settings.cards,
            edit(&settings, |s, cards| s.cards = cards),
        ),
        when(
            cards.is_none(),
            alert("cards", &fill(shared.bad_count, &[&MOST_CARDS])),
        ),
        choice(text.kind, &lines(text.kinds), has_words.into(), choose_kind),
        when(has_words, html! { <ListFields {settings} {remarks} /> }),
        div(
            "controls",
            &[
                link(text.print, "/print", "button"),
                link(text.call, "/caller", "button primary"),
            ],
        ),
    ];
    form.extend(room.map(|room| {
        div(
            "",
            &[
                phones(room.clone(), language),
                forecast(room, None, language),
            ],
        )
    }));
    form_page(HOST, shared, form)
}
