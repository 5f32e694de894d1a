//! Each animal gives its sticker for a first win against it.

use asobiba_play::{Mood, Star};
use yew::prelude::*;

use super::{Animal, TEXT, star};
use crate::i18n::{fill, use_text};

/// Its place in a game's collection.
#[derive(Clone, Copy, PartialEq)]
pub struct Sticker {
    pub animal: Animal,
    pub is_earned: bool,
    pub star: Option<Star>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub all: Vec<Sticker>,
}

/// A game's collection, with room for those that are still to be won.
#[component]
pub fn Stickers(Props { all }: &Props) -> Html {
    let (text, earned) = (
        use_text(&TEXT),
        all.iter().filter(|it| it.is_earned).count(),
    );
    html! {
        <ul class="stickers" data-testid="stickers" aria-label={fill(text.stickers, &[&earned, &all.len()])}>
            for sticker in all {
                if sticker.is_earned {
                    <li class="sticker">{sticker.animal.feeling(Mood::Pleased)}<span class="unseen">{sticker.animal.name}</span><span aria-hidden="true">{star(sticker.star)}</span></li>
                } else {
                    <li aria-hidden="true">{sticker.animal.face()}</li>
                }
            }
        </ul>
    }
}

#[derive(PartialEq, Properties)]
pub struct NewProps {
    pub animal: Animal,
    /// It was won a moment ago, and so also fills the screen for a while.
    pub celebrate: bool,
    pub all: Vec<Sticker>,
}

#[component]
pub fn NewSticker(
    NewProps {
        animal,
        celebrate,
        all,
    }: &NewProps,
) -> Html {
    let text = use_text(&TEXT);
    html! {
        <div class="new-sticker" data-testid="new-sticker">
            <div class="sticker">{animal.feeling(Mood::Cheering)}</div>
            <p>{fill(text.new_sticker, &[&animal.name])}</p>
            <Stickers all={all.clone()} />
            if *celebrate { <div class="sticker fanfare">{animal.feeling(Mood::Cheering)}</div> }
        </div>
    }
}
