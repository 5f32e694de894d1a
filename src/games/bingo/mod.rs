mod ask;
mod ball;
mod caller;
mod card_choice;
mod fit;
mod forecast;
mod frame;
mod guest;
mod hand;
mod host;
mod lettering;
mod live;
mod live_card;
mod no_voice;
mod patterns;
mod phones;
mod phrases;
mod pictures;
mod print;
mod prize_list;
mod reading;
mod routing;
mod show;
mod still_card;
mod text;

use asobiba_play::bingo;
use asobiba_play::summary::Summarise;
use yew::prelude::*;

use super::{Listing, Offer};
use crate::games::Entry;
use crate::part::in_part;
use crate::ui::Drawing;

pub const LISTING: Listing = Listing {
    page: bingo::PAGE,
    load: in_part!(bingo, bingo_entry: Entry = ENTRY),
    title: ["Bingo", "ビンゴ", "宾果"],
    tagline: [
        "Mark your card and shout first.",
        "数字を開けて、ラインをそろえよう。",
        "标记号码，抢先连成一线。",
    ],
    picture: include_str!("picture.svg"),
    more_saves: |_| None,
    is_toy: false,
    offers: &[Offer {
        label: ["Host a party", "ビンゴ大会を開く", "主持宾果派对"],
        drawing: Drawing::QR_CODE,
        link: "#/bingo/host",
    }],
    has_records: true,
};

const ENTRY: Entry = Entry {
    styles: &[include_str!("bingo.css")],
    open: routing::open,
    // It reads the host's events, which a guest's card doesn't need.
    summary: in_part!(bingo_more, bingo_summary: Summarise = bingo::summary),
    records: || html! { <hand::Records /> },
};
