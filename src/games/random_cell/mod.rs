mod page;
mod text;

use asobiba_play::summary::{Summarise, Summary};
use yew::prelude::*;

use super::Listing;
use crate::games::Entry;
use crate::part::in_part;
use crate::ui::NotFound;

pub const LISTING: Listing = Listing {
    page: "random-cell",
    load: in_part!(random_cell, random_cell_entry: Entry = ENTRY),
    title: ["Random cell", "ランダムなマス", "随机方格"],
    tagline: [
        "Let chance pick one of 25.",
        "25マスから、運まかせで1つ。",
        "25 个格子，随机选一个。",
    ],
    picture: include_str!("picture.svg"),
    more_saves: |_| None,
    is_toy: true,
    offers: &[],
    has_records: false,
};

const ENTRY: Entry = Entry {
    styles: &[include_str!("cells.css")],
    open: |address| html! { if address.mode.is_empty() { <page::RandomCellPage /> } else { <NotFound /> } },
    summary: in_part!(random_cell, random_cell_summary: Summarise = |_, _| Summary::default()),
    records: Html::default,
};
