//! What the audience sees. All of it is drawn from a broadcast, on the host's device or on another.

mod board;
mod ceremony;
mod facts;
mod fitted;
mod latest;
mod lobby;
mod page;
mod prizes;
mod reveal;
mod screen;
mod text;

use std::rc::Rc;

use asobiba_play::bingo::broadcast::{Act, Broadcast, State};
use yew::prelude::*;

pub use board::{Board, CallsInOrder};
pub use ceremony::CeremonyStage;
pub use latest::{LatestCall, as_sentence, latest_words};
pub use lobby::{Lobby, is_lobby};
pub use page::{Show, Waiting};
pub use prizes::{PrizeGallery, PrizeTile};
pub use screen::ScreenPage;
pub use text::TEXT as SHOW_TEXT;

use super::lettering::{Lettering, use_lettering};
use super::pictures::{Gallery, use_gallery};
use crate::browser::styles;
use crate::state::use_elapsed;

/// A broadcast, and what it takes to draw its balls and prizes.
#[derive(Clone, PartialEq, Properties)]
pub struct View {
    pub broadcast: Broadcast,
    pub lettering: Rc<Lettering>,
    pub photos: Option<Rc<Gallery>>,
}

#[hook]
pub fn use_view(broadcast: Broadcast) -> View {
    View {
        lettering: use_lettering(broadcast.pack()),
        photos: use_gallery(broadcast.photos()),
        broadcast,
    }
}

/// How far a check or a ceremony has come, in milliseconds. It redraws until the end.
#[hook]
pub fn use_act_time(state: &State) -> u32 {
    let (length, is_moving) = (
        state.act.length_ms(),
        state.is_playing && state.act != Act::Draw,
    );
    let elapsed = use_elapsed(state.since, if is_moving { length } else { 0 });
    if is_moving { elapsed } else { length }
}

pub fn add_styles() {
    styles::add(
        "bingo-show",
        &[include_str!("stage.css"), include_str!("show.css")],
    );
}
