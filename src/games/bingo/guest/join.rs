use std::rc::Rc;

use asobiba_rules::bingo::MOST_CARDS;
use yew::prelude::*;

use super::text::TEXT;
use crate::browser::address;
use crate::games::bingo::fields::{Ask, field, read_number};
use crate::games::bingo::modes::{JOIN, form_page};
use crate::games::bingo::set::{Set, read_code};
use crate::i18n::{fill, use_text};
use crate::ui::markup::paragraph;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Without one, the guest types its code.
    #[prop_or_default]
    pub set: Option<Rc<Set>>,
    #[prop_or(MOST_CARDS)]
    pub cards: u16,
}

#[component]
pub fn JoinPage(props: &Props) -> Html {
    let (text, shared) = (use_text(&TEXT), use_text(&crate::games::bingo::text::TEXT));
    let code = use_state(String::new);
    let (linked, typed_code, cards) = (props.set.clone(), code.clone(), props.cards);
    let open = move |typed: String| {
        let typed_set = || {
            Some(Rc::new(Set {
                code: read_code(&typed_code)?,
                words: None,
            }))
        };
        let set = linked
            .clone()
            .or_else(typed_set)
            .ok_or(("code", shared.bad_code.into()))?;
        let card = read_number(&typed, cards).ok_or(("card", fill(shared.bad_card, &[&cards])))?;
        address::follow(&format!("{}{card}", set.link("", "card")));
        Ok(())
    };
    let set_code = code.setter();

    let mut form = match &props.set {
        Some(set) => vec![
            paragraph("muted", &fill(shared.set_n, &[&set.code])),
            paragraph("", text.ask),
        ],
        None => {
            let onedit = Callback::from(move |code| set_code.set(code));
            vec![
                paragraph("", text.ask_both),
                field(shared.set_code, "text", &code, onedit),
            ]
        }
    };
    form.push(html! { <Ask label={shared.card_number} button={text.open} onanswer={open} /> });
    form_page(JOIN, shared, form)
}
