use std::rc::Rc;

use asobiba_play::bingo::{Kind, Pack};
use asobiba_rules::bingo::{Ball, Face};
use yew::prelude::*;

use super::fit;
use super::phrases::breakable;
use super::pictures::{Gallery, ids_of, use_gallery};
use super::text::{TEXT, Text};
use crate::i18n::{use_language, use_text};

/// How every ball is written, worked out once for all the cards of a set.
#[derive(PartialEq)]
pub struct Lettering {
    pub kind: Kind,
    /// By ball, from the free cell on.
    labels: Vec<Label>,
    pub gallery: Option<Rc<Gallery>>,
}

#[derive(PartialEq)]
pub struct Label {
    pub content: Html,
    /// The address of the picture that the content shows.
    pub picture: Option<AttrValue>,
    /// For a screen reader.
    pub name: String,
    pub class: &'static str,
    /// The value of `data-number`.
    pub number: Option<u8>,
    /// The value of `data-state` for a cell that holds no ball.
    pub fixed_state: Option<&'static str>,
}

impl Lettering {
    pub fn of_numbers(kind: &Kind, text: &Text) -> Self {
        Self::new(kind, text, |ball| Label {
            content: html! { {ball} },
            picture: None,
            name: kind.name(ball),
            class: "number",
            number: ball.try_into().ok(),
            fixed_state: None,
        })
    }

    /// A picture that isn't here is written as its name.
    fn of_list(pack: &Pack, gallery: Option<Rc<Gallery>>, text: &Text) -> Self {
        let entries = pack.set.kind.list().map_or(&[][..], |list| list.entries());
        let label = |ball: Ball| {
            let name = pack.name(ball);
            let address = (gallery.as_ref())
                .and_then(|gallery| gallery.address(&entries[usize::from(ball) - 1]));
            let (content, class) = match &address {
                Some(src) => (html! { <img {src} alt={name.clone()} /> }, "picture"),
                None if fit::is_long(&name) => (
                    html! { <span class="long">{breakable(&name)}</span> },
                    fit::class(&name),
                ),
                None => (breakable(&name), fit::class(&name)),
            };
            Label {
                content,
                picture: address,
                name,
                class,
                number: None,
                fixed_state: None,
            }
        };
        let lettering = Self::new(&pack.set.kind, text, label);
        Self {
            gallery,
            ..lettering
        }
    }

    fn new(kind: &Kind, text: &Text, label: impl Fn(Ball) -> Label) -> Self {
        let (content, name, state) = match kind {
            Kind::Ninety => (Html::default(), text.blank.into(), "blank"),
            Kind::Numbers => (text.free.into(), format!("N {}", text.free), "free"),
            _ => (text.free.into(), text.free.into(), "free"),
        };
        let fixed = Label {
            content,
            picture: None,
            name,
            class: state,
            number: None,
            fixed_state: Some(state),
        };
        let balls = Face::FREE + 1..=kind.deck().balls();
        Self {
            kind: kind.clone(),
            labels: [fixed].into_iter().chain(balls.map(label)).collect(),
            gallery: None,
        }
    }

    pub fn pictures(&self) -> impl Iterator<Item = (usize, &AttrValue)> {
        (self.labels.iter().enumerate())
            .filter_map(|(ball, label)| Some((ball, label.picture.as_ref()?)))
    }

    pub fn has_letters(&self) -> bool {
        self.kind == Kind::Numbers
    }

    /// For the balls of its own kind of game.
    pub fn of(&self, ball: Ball) -> &Label {
        &self.labels[usize::from(ball)]
    }
}

#[hook]
pub fn use_lettering(pack: &Pack) -> Rc<Lettering> {
    let (language, text) = (use_language(), use_text(&TEXT));
    let gallery = use_gallery(ids_of(&pack.set.kind));
    use_memo(
        (pack.clone(), gallery, language),
        |(pack, gallery, _)| match pack.set.kind.has_numbers() {
            true => Lettering::of_numbers(&pack.set.kind, text),
            false => Lettering::of_list(pack, gallery.clone(), text),
        },
    )
}
