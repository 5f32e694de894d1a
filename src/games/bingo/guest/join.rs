use std::rc::Rc;

use asobiba_rules::bingo::MOST_CARDS;
use yew::prelude::*;

use super::text::TEXT;
use crate::browser::address;
use crate::games::bingo::fields::{Ask, field, read_number};
use crate::games::bingo::modes::{JOIN, form_page};
use crate::games::bingo::set::{Set, read_code};
use crate::i18n::{fill, use_text};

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
    let typed_set = || {
        Some(Rc::new(Set {
            code: read_code(&code)?,
            words: None,
        }))
    };
    let (set, cards) = (props.set.clone().or_else(typed_set), props.cards);
    let open = move |typed: String| {
        let set = set.as_ref().ok_or(("code", shared.bad_code.into()))?;
        let card = read_number(&typed, cards).ok_or(("card", fill(shared.bad_card, &[&cards])))?;
        address::follow(&format!("{}{card}", set.link("", "card")));
        Ok(())
    };
    let set_code = code.setter();

    let form = html! {
        <>
            if let Some(set) = &props.set {
                <h2>{fill(shared.set_n, &[&set.code])}</h2>
                <p>{text.ask}</p>
            } else {
                <p>{text.ask_both}</p>
                {field(shared.set_code, "text", &code, Callback::from(move |code| set_code.set(code)))}
            }
            <Ask label={shared.card_number} button={text.open} onanswer={open} />
        </>
    };
    form_page(JOIN, shared, form)
}
