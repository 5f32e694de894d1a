use std::rc::Rc;

use asobiba_rules::bingo::{MOST_CARDS, SetCode};
use yew::prelude::*;

use super::text::TEXT;
use super::words::{ListFields, review};
use crate::browser::entropy::Entropy;
use crate::games::bingo::fields::{field, options, read_number};
use crate::games::bingo::forecast::forecast;
use crate::games::bingo::modes::{HOST, form_page};
use crate::games::bingo::phones::phones;
use crate::games::bingo::set::{Set, SetProps, read_code};
use crate::games::bingo::settings::{edit, use_settings};
use crate::i18n::{fill, use_language, use_text};
use crate::ui::{Button, Choice, alert};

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

    let form = html! {
        <>
            <p>{text.lead}</p>
            <div class="ask code">
                {field(shared.set_code, "text", &settings.code, set_code)}
                <Button label={text.new_code} onpress={new_code} />
                if code.is_none() { {alert("code", shared.bad_code)} }
            </div>
            {field(text.cards, "numeric", &settings.cards, edit(&settings, |s, cards| s.cards = cards))}
            if cards.is_none() { {alert("cards", &fill(shared.bad_count, &[&MOST_CARDS]))} }
            <Choice label={text.kind} options={options(text.kinds)} chosen={usize::from(has_words)} onchoose={choose_kind} />
            if has_words { <ListFields settings={settings.clone()} {remarks} /> }
            <div class="controls">{link(text.print, "/print", "button")}{link(text.call, "/caller", "button primary")}</div>
            if let Some(room) = room.clone() {
                <div>{phones(room.clone(), language)}{forecast(room, None, language)}</div>
            }
        </>
    };
    form_page(HOST, shared, form)
}
