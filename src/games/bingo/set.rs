//! A set of cards, and the links that carry it.

use std::rc::Rc;

use asobiba_rules::bingo::{Ball, Deck, Face, MOST_CARDS, SetCode, WordList};
use yew::prelude::*;

use super::fields::read_number;
use super::modes::back_to_host;
use super::text::TEXT;
use crate::browser::base64;
use crate::browser::text::normalise;
use crate::i18n::{fill, use_text};
use crate::route::Route;
use crate::ui::alert;
use crate::ui::markup::page;

pub const LETTERS: [&str; 5] = ["B", "I", "N", "G", "O"];

#[derive(PartialEq)]
pub struct Set {
    pub code: SetCode,
    pub words: Option<WordList>,
}

/// A set, and how many of its cards are in play.
#[derive(Clone, PartialEq, Properties)]
pub struct SetProps {
    pub set: Rc<Set>,
    pub cards: u16,
}

impl Set {
    pub fn deck(&self) -> Deck {
        self.words.as_ref().map_or(Deck::NUMBERS, WordList::deck)
    }

    pub fn cards(&self, count: u16) -> Vec<Face> {
        self.deck().cards(&self.code, count)
    }

    /// Names its saves. The number of cards is no part of it, so a set can grow during a game.
    pub fn id(&self) -> String {
        match &self.words {
            Some(words) => format!("{}.{}", self.code, words.fingerprint()),
            None => self.code.to_string(),
        }
    }

    /// A link to one of its pages, lacking only the number at its end.
    /// The words come first, so that a link cut short never reads as a set of numbers.
    pub fn link(&self, mode: &str, number: &str) -> String {
        let words = self.words.as_ref().map(|words| {
            format!(
                "words={}.{}&",
                base64::encode(&words.to_string()),
                words.fingerprint()
            )
        });
        format!(
            "#/bingo{mode}?{}set={}&{number}=",
            words.unwrap_or_default(),
            self.code
        )
    }

    /// The ball as a card shows it.
    pub fn label(&self, ball: Ball) -> String {
        label(self.words.as_ref(), ball)
    }

    /// The ball as it is called.
    pub fn name(&self, ball: Ball) -> String {
        match self.letter(ball) {
            Some(letter) => format!("{letter} {ball}"),
            None => self.label(ball),
        }
    }

    pub fn letter(&self, ball: Ball) -> Option<&'static str> {
        let column = usize::from(ball.checked_sub(1)?) / 15;
        LETTERS
            .get(column)
            .copied()
            .filter(|_| self.words.is_none())
    }
}

pub fn label(words: Option<&WordList>, ball: Ball) -> String {
    let entry = words.and_then(|words| words.entries().get(usize::from(ball).checked_sub(1)?));
    entry.cloned().unwrap_or_else(|| ball.to_string())
}

pub fn read_code(typed: &str) -> Option<SetCode> {
    normalise(typed).trim().parse().ok()
}

fn read_words(param: &str) -> Option<WordList> {
    let (encoded, fingerprint) = param.split_once('.')?;
    let words: WordList = base64::decode(encoded)?.parse().ok()?;
    (words.fingerprint().to_string() == fingerprint).then_some(words)
}

pub fn is_linked(route: &Route) -> bool {
    ["set", "words", "card", "cards"]
        .iter()
        .any(|name| route.param(name).is_some())
}

#[derive(Clone, Copy, PartialEq)]
enum LinkFault {
    Words,
    Code,
    Card,
    Count,
}

/// The page for the link's set and its `card` or `cards`, or one that says what is wrong with the link.
pub fn with_set(route: &Route, number: &str, open: fn(Rc<Set>, u16) -> Html) -> Html {
    let read = || {
        let words = route
            .param("words")
            .map(|words| read_words(&words).ok_or(LinkFault::Words))
            .transpose()?;
        let code = route
            .param("set")
            .and_then(|code| read_code(&code))
            .ok_or(LinkFault::Code)?;
        let fault = if number == "card" {
            LinkFault::Card
        } else {
            LinkFault::Count
        };
        let number = match route.param(number) {
            // A guest needn't know how many cards there are.
            None if route.mode.is_empty() => MOST_CARDS,
            typed => typed
                .and_then(|typed| read_number(&typed, MOST_CARDS))
                .ok_or(fault)?,
        };
        Ok(open(Rc::new(Set { code, words }), number))
    };
    read().unwrap_or_else(|fault: LinkFault| html! { <BadLink {fault} /> })
}

#[derive(PartialEq, Properties)]
struct BadLinkProps {
    fault: LinkFault,
}

#[component]
fn BadLink(props: &BadLinkProps) -> Html {
    let text = use_text(&TEXT);
    let cause =
        [text.bad_words, text.bad_code, text.bad_card, text.bad_count][props.fault as usize];

    let message = fill(text.bad_link, &[&fill(cause, &[&MOST_CARDS])]);
    page(
        "bingo",
        text.title,
        back_to_host(text),
        alert("link", &message),
    )
}
