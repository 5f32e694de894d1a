mod club;
mod coach;
mod diagram;
mod discs;
mod editor;
mod frame;
mod import;
mod large_network;
mod my_games;
mod play;
mod players;
mod preview;
mod problems;
mod progress;
mod reading;
mod records;
mod review;
mod routing;
mod school;
mod share_moves;
mod stickers;
mod study;
mod text;

use asobiba_play::othello;
use asobiba_play::saves::Group;
use asobiba_play::summary::Summarise;

use super::{Listing, Offer};
use crate::games::Entry;
use crate::part::in_part;
use crate::ui::Drawing;

pub use preview::draw as preview;
pub use routing::count_due;

const PUZZLES: &str = "puzzles.txt";

pub const LISTING: Listing = Listing {
    page: othello::PAGE,
    load: in_part!(othello, othello_entry: Entry = ENTRY),
    title: ["Othello", "オセロ", "黑白棋"],
    tagline: [
        "Trap discs, flip them, take the corners.",
        "はさんで返して、隅をねらえ。",
        "夹住翻转，抢占角落。",
    ],
    picture: include_str!("picture.svg"),
    // Play fetches the kept games once it is drawn, unless its link may name one.
    more_saves: |address| {
        let is_resumed = address.mode.is_empty() && !address.has_query();
        let is_in_school = othello::school::is_link(address)
            && !(address.mode == "mistakes" && address.has_query());
        (!is_resumed && !is_in_school).then_some(Group::OthelloGames)
    },
    is_toy: false,
    offers: &[
        Offer {
            label: ["Learn Othello", "オセロを学ぶ", "学黑白棋"],
            drawing: Drawing::HINT,
            link: "#/othello/learn",
        },
        Offer {
            label: ["Review my games", "棋譜をふり返る", "复盘我的对局"],
            drawing: Drawing::LENS,
            link: "#/othello/games?import=1",
        },
        Offer {
            label: ["Play a friend", "友だちと対戦", "和朋友对战"],
            drawing: Drawing::PEOPLE,
            link: "#/othello/friend",
        },
    ],
    has_records: true,
};

const ENTRY: Entry = Entry {
    styles: &[include_str!("board.css"), include_str!("coach/coach.css")],
    open: routing::open,
    summary: in_part!(othello_later, othello_summary: Summarise = othello::summary),
    records: routing::records,
};
