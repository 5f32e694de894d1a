//! Calls that come from a real cage, or a hat.

use std::rc::Rc;

use asobiba_rules::bingo::Ball;
use yew::prelude::*;

use super::model::{Action, Calling};
use super::text::Text;
use crate::browser::text::normalise;
use crate::games::bingo::fields::{Ask, read_number};
use crate::games::bingo::host::fold;
use crate::games::bingo::set::Set;
use crate::i18n::fill;
use crate::saves::Handle;
use crate::ui::markup::{disclosure, group};

/// An entry of the list, or a number with or without its own letter.
fn read_ball(set: &Set, typed: &str) -> Option<Ball> {
    if let Some(words) = &set.words {
        let typed = fold(typed.trim());
        let index = words
            .entries()
            .iter()
            .position(|entry| fold(entry) == typed)?;
        return Some(index as Ball + 1);
    }
    let typed = normalise(typed).to_ascii_uppercase();
    let (letter, digits) = typed.split_at(typed.find(|c: char| c.is_ascii_digit())?);
    let ball = read_number(digits, set.deck().balls())?;
    let letter = letter.trim();
    (letter.is_empty() || Some(letter.trim_end_matches([' ', '-'])) == set.letter(ball))
        .then_some(ball)
}

pub fn by_hand(set: &Rc<Set>, calling: &Handle<Calling>, text: &'static Text) -> Html {
    let (named, calling) = (set.clone(), calling.clone());
    let unknown = if set.words.is_some() {
        text.bad_entry
    } else {
        text.bad_ball
    };
    let enter = move |typed: String| {
        let ball = read_ball(&named, &typed).ok_or(("ball", unknown.into()))?;
        if let Some(turn) = calling.round.turns().of(ball) {
            return Err(("repeat", fill(text.repeat, &[&named.name(ball), &turn])));
        }
        calling.send(Action::Enter(ball));
        Ok(())
    };

    let list = set.words.as_ref().map(|_| "entries");
    let entries = set.words.as_ref().map_or(&[][..], |words| words.entries());
    let parts = vec![
        html! { <Ask label={text.drawn} button={text.add} {list} onanswer={enter} /> },
        html! { <datalist id={list}>{for entries.iter().map(|entry| html! { <option>{entry}</option> })}</datalist> },
    ];
    disclosure(text.by_hand, group(parts))
}
