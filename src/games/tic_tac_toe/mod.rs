mod cells;
mod ending;
mod opponent;
mod page;
mod records;
mod status_line;
mod stickers;
mod tally;
mod text;

use asobiba_play::friend;
use asobiba_play::route::{Address, BadLink};
use asobiba_play::summary::Summarise;
use asobiba_play::tic_tac_toe::{self, Route};
use yew::prelude::*;

use super::Listing;
use crate::games::Entry;
use crate::part::in_part;
use crate::state::follow;
use crate::ui::{NotFound, once_loaded};
use crate::versus;

type MatchProps = versus::MatchProps<asobiba_rules::tic_tac_toe::TicTacToe>;

pub const LISTING: Listing = Listing {
    page: tic_tac_toe::PAGE,
    load: in_part!(tic_tac_toe, tic_tac_toe_entry: Entry = ENTRY),
    title: ["Tic-tac-toe", "○×ゲーム", "井字棋"],
    tagline: [
        "Three in a row wins.",
        "先に3つ並べたら勝ち。",
        "三子连线就获胜。",
    ],
    picture: include_str!("picture.svg"),
    more_saves: |_| None,
    is_toy: false,
    offers: &[],
    has_records: true,
};

const ENTRY: Entry = Entry {
    styles: &[include_str!("board.css")],
    open,
    summary: in_part!(tic_tac_toe, tic_tac_toe_summary: Summarise = tic_tac_toe::summary),
    records: || html! { <records::Records /> },
};

fn with_friend(address: Address) -> Html {
    versus::friend::open(&address, |of| html! { <page::Screen {of} /> })
}

fn live(address: Address) -> Html {
    versus::live::open(&address, |of| html! { <page::Screen {of} /> })
}

fn open(address: Address) -> Html {
    if versus::live::is_link(&address) {
        let load = in_part!(tic_tac_toe_live, tic_tac_toe_live_page: fn(Address) -> Html = live);
        return once_loaded(load, Vec::new(), |page| page(address));
    }
    if friend::is_link(&address) {
        let load = in_part!(tic_tac_toe_friend, tic_tac_toe_with_friend: fn(Address) -> Html = with_friend);
        return once_loaded(load, Vec::new(), |page| page(address));
    }
    match follow::<Route>(&address) {
        Err(BadLink::NoSuchPage) => html! { <NotFound /> },
        route => html! { <page::TicTacToePage bad_link={route.is_err()} /> },
    }
}
