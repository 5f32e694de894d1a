mod challenge;
mod classic;
mod coach;
mod code_box;
mod computer;
mod daily;
mod duel;
mod ending;
mod entry;
mod example;
mod frame;
mod guess_pad;
mod keypad;
mod log;
mod preview;
mod records;
mod report;
mod routing;
mod rules_choice;
mod screen;
mod status_line;
mod text;
mod time_attack;
mod typing;

use asobiba_play::hit_and_blow;
use asobiba_play::summary::Summarise;

use super::Listing;
use crate::games::Entry;
use crate::part::in_part;

pub use preview::draw as preview;

pub const LISTING: Listing = Listing {
    page: hit_and_blow::PAGE,
    load: in_part!(hit_and_blow, hit_and_blow_entry: Entry = ENTRY),
    title: ["Hit & Blow", "ヒット＆ブロー", "猜数字"],
    tagline: [
        "Work out the secret number from the clues.",
        "ヒントをたよりに、秘密の数字を推理。",
        "根据提示，推理出秘密数字。",
    ],
    picture: include_str!("picture.svg"),
    more_saves: |_| None,
    is_toy: false,
    offers: &[],
    has_records: true,
};

const ENTRY: Entry = Entry {
    styles: &[include_str!("guessing.css"), include_str!("modes.css")],
    open: routing::open,
    summary: in_part!(hit_and_blow, hit_and_blow_summary: Summarise = hit_and_blow::summary),
    records: routing::records,
};
