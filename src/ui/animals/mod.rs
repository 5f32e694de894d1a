//! The site's cast: ten animals, from the weakest player to the strongest.

mod face;
mod stickers;

use asobiba_play::{Mood, Star};
use face::Head;
pub use stickers::{NewSticker, Sticker, Stickers};
use yew::prelude::*;

use crate::browser::styles;
use crate::i18n::use_text;

crate::i18n::texts! {
    chick: ["Chick", "ヒヨコ", "小鸡"],
    frog: ["Frog", "カエル", "青蛙"],
    pig: ["Pig", "ブタ", "小猪"],
    penguin: ["Penguin", "ペンギン", "企鹅"],
    koala: ["Koala", "コアラ", "考拉"],
    panda: ["Panda", "パンダ", "熊猫"],
    fox: ["Fox", "キツネ", "狐狸"],
    bear: ["Bear", "クマ", "棕熊"],
    owl: ["Owl", "フクロウ", "猫头鹰"],
    lion: ["Lion", "ライオン", "狮子"],
    stickers: ["Stickers: {0} of {1}", "シール {0} / {1}", "贴纸 {0} / {1}"],
    new_sticker: ["You got the {0} sticker!", "{0}のシールを もらったよ！", "你得到了{0}贴纸！"],
}

const fn head(
    drawing: &'static str,
    eye: (&'static str, &'static str),
    mouth: Option<&'static str>,
) -> Head {
    Head {
        drawing,
        eye,
        mouth,
    }
}

static HEADS: [Head; 10] = [
    head(include_str!("chick.svg"), ("21", "16"), None),
    head(
        include_str!("frog.svg"),
        ("23", "9.5"),
        Some("matrix(2.2 0 0 1.6 16 20)"),
    ),
    head(
        include_str!("pig.svg"),
        ("22", "15"),
        Some("translate(16 26)"),
    ),
    head(include_str!("penguin.svg"), ("20.5", "17"), None),
    head(
        include_str!("koala.svg"),
        ("22", "17"),
        Some("translate(16 25.8)"),
    ),
    head(
        include_str!("panda.svg"),
        ("21.5", "17"),
        Some("translate(16 25.3)"),
    ),
    head(include_str!("fox.svg"), ("21.5", "17"), None),
    head(
        include_str!("bear.svg"),
        ("21.5", "15.5"),
        Some("translate(16 24)"),
    ),
    head(include_str!("owl.svg"), ("22", "16"), None),
    head(
        include_str!("lion.svg"),
        ("20.5", "15"),
        Some("translate(16 23)"),
    ),
];

#[derive(Clone, Copy, PartialEq)]
pub struct Animal {
    pub name: &'static str,
    head: &'static Head,
}

impl Animal {
    pub fn face(self) -> Html {
        self.feeling(Mood::Calm)
    }

    pub fn feeling(self, mood: Mood) -> Html {
        self.head.draw(mood)
    }
}

#[derive(Clone, Copy)]
pub struct Animals(&'static Text);

/// Named in the page's language.
#[hook]
pub fn use_animals() -> Animals {
    styles::add("animals", &[include_str!("animals.css")]);
    Animals(use_text(&TEXT))
}

impl Animals {
    pub fn at(self, level: u8) -> Animal {
        let text = self.0;
        let names = [
            text.chick,
            text.frog,
            text.pig,
            text.penguin,
            text.koala,
            text.panda,
            text.fox,
            text.bear,
            text.owl,
            text.lion,
        ];
        let place = usize::from(level).clamp(1, HEADS.len()) - 1;
        Animal {
            name: names[place],
            head: &HEADS[place],
        }
    }
    /// For the level, counted from 1, of a game that has three.
    pub fn of_three(self, level: u8) -> Animal {
        self.at([1, 6, 10][usize::from(level).clamp(1, 3) - 1])
    }
}

/// Beside the face of a level that is beaten.
pub fn star(star: Option<Star>) -> Html {
    match star {
        Some(Star::Clean) => html! { <i class="beaten">{"★"}</i> },
        Some(Star::Helped) => html! { <i class="beaten helped">{"☆"}</i> },
        None => Html::default(),
    }
}
