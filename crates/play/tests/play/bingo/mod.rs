mod answers;
pub mod caller;
mod cards;
mod event;
mod host;
mod lists;
mod live;
mod patterns;
mod prizes;
mod released;
mod routes;
mod scanning;
mod solo;
mod spreadsheet;

use asobiba_play::bingo::{Kind, Pack, Set, Unicode};
use asobiba_play::text::narrow;
use asobiba_rules::bingo::WordList;
use proptest::prelude::*;

/// As much of the browser's tables as these tests need.
pub const UNICODE: Unicode = Unicode {
    nfc: |text| text.replace("e\u{301}", "é"),
    nfkc: |text| narrow(text).replace('²', "2").replace("e\u{301}", "é"),
};

fn party(cards: u16) -> Pack {
    let (code, kind) = ("party".parse().unwrap(), Kind::Numbers);
    Pack::new(Set { code, kind }, cards)
}

fn class(cards: u16) -> Pack {
    let words: WordList = "3\nant\nbee\ncat\ndog\neel\nfox\ngnu\nhen\n猫"
        .parse()
        .unwrap();
    let (code, kind) = ("class".parse().unwrap(), Kind::Words(words.into()));
    Pack::new(Set { code, kind }, cards)
}

fn any_set() -> impl Strategy<Value = Set> {
    let entries = prop::collection::btree_set("[a-z &=+%#?.猫😀]{1,6}", 24..40);
    let words = (3..=5u8, entries).prop_map(|(side, entries)| {
        Kind::Words(WordList::new(side, Vec::from_iter(entries)).unwrap().into())
    });
    let kind = prop_oneof![Just(Kind::Numbers), Just(Kind::Ninety), words];
    ("[a-zA-Z0-9]{1,12}", kind).prop_map(|(code, kind)| Set {
        code: code.parse().unwrap(),
        kind,
    })
}
