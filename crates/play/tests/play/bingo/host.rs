use asobiba_play::Driver;
use asobiba_play::bingo::event;
use asobiba_play::bingo::event::Event;
use asobiba_play::bingo::host::{
    Action, Contents, Draft, Form, Layout, ListReview, Paper, SetUp, check_list,
};
use asobiba_play::bingo::typed::{Entrance, read_entrance};
use asobiba_play::settings::{self, Settings, is_muted};
use asobiba_play::text::narrow;
use asobiba_rules::bingo::{Deck, ListFault};
use proptest::prelude::*;
use proptest::sample::select;

use super::{UNICODE, class, party};
use crate::support::{Device, seeded};

pub fn open_settings(device: &mut Device) -> Driver<SetUp> {
    let name = latest_event(device);
    device.open(&name, SetUp(Event::default()))
}

fn latest_event(device: &mut Device) -> String {
    event::open_set_up(None, UNICODE, &mut device.store, &mut device.world)
}

fn action() -> impl Strategy<Value = Action> {
    let typed: [fn(String) -> Action; 5] = [
        Action::SetCode,
        Action::SetCards,
        Action::SetList,
        Action::SetTitle,
        Action::SetAddress,
    ];
    prop_oneof![
        5 => (select(typed.to_vec()), "[0-9]{1,3}|[a-zＡ猫\"\\\\\n ,]{0,60}").prop_map(|(set, text)| set(text)),
        1 => select(vec![Action::NewCode, Action::SetContents(Contents::Numbers), Action::SetContents(Contents::Words)]),
        1 => (3..=5u8).prop_map(|side| Action::SetSide(Some(side))),
        1 => select(&Layout::ALL).prop_map(Action::SetLayout),
        1 => select(&[Paper::A4, Paper::Letter]).prop_map(Action::SetPaper),

    ]
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn whatever_is_typed_is_saved_as_typed(seed: u64, actions in prop::collection::vec(action(), 100)) {
        let mut device = Device::new(seed);
        let mut settings = open_settings(&mut device);
        for action in actions {
            device.send(&mut settings, action);
            let name = latest_event(&mut device);
            device.assert_saved(&name, &settings);
        }
    }
}

#[test]
fn a_released_form_makes_the_set_that_it_made() {
    let mut device = Device::new(1);
    let form = r#"{"code":" ｃｌａｓｓ","cards":"24","side":3,"list":"ant\nbee\ncat\nCAT\ndog\neel\nfox\ngnu\nhen\n猫",
        "title":"","address":"","perPage":6,"letter":true,"pace":12,"muted":true}"#;
    device.plant("bingo-host:", 1, 5, form);
    let mut settings = open_settings(&mut device);
    let (Form { layout, paper, .. }, pace) =
        (settings.model().form.clone(), settings.model().calling.pace);
    assert_eq!(
        (layout, paper, pace.seconds()),
        (Layout::Six, Paper::Letter, 12)
    );
    assert_eq!(
        Draft::read(&settings.model().form, UNICODE).pack(),
        Some(class(24))
    );

    device.send(&mut settings, Action::SetSide(Some(4)));
    let draft = Draft::read(&settings.model().form, UNICODE);
    assert_eq!(draft.pack(), None);
    let list = draft.list.unwrap();
    assert_eq!(list.words, Err(ListFault::TooFew { needed: 16 }));
    assert_eq!(
        (list.entries.rows.len(), list.entries.repeats),
        (9, vec!["cat".into()])
    );
}

const LOOK_ALIKES: &str = "2²\n22\nCO\nCo\nＣＯ\ncafé\ncafe\u{301}\na\nb\nc\nd\ne\nf";

fn review(settings: &Driver<SetUp>) -> ListReview {
    Draft::read(&settings.model().form, UNICODE).list.unwrap()
}

#[test]
fn only_the_same_text_is_a_repeat_and_case_is_pointed_out() {
    let mut device = Device::new(1);
    let mut settings = open_settings(&mut device);
    device.send(&mut settings, Action::SetContents(Contents::Words));
    device.send(&mut settings, Action::SetList(LOOK_ALIKES.into()));
    let list = review(&settings);
    assert_eq!(list.entries.rows.len(), 11);
    assert_eq!(list.entries.repeats, ["CO", "café"]);
    assert_eq!(list.alike, [["CO", "Co"]]);
}

#[test]
fn a_list_of_version_1_keeps_its_entries_for_as_long_as_it_is_that_list() {
    let mut device = Device::new(1);
    let form = serde_json::json!({"code": "A", "cards": "9", "side": 3, "list": LOOK_ALIKES, "title": "",
        "address": "", "perPage": 4, "letter": false, "pace": 8, "muted": false});
    device.plant("bingo-host:", 1, 5, &form.to_string());
    let mut settings = open_settings(&mut device);
    let released = review(&settings).words.unwrap();
    assert_eq!(
        released.entries(),
        ["2²", "CO", "café", "a", "b", "c", "d", "e", "f"]
    );

    device.send(&mut settings, Action::SetList(format!("{LOOK_ALIKES}\ng")));
    assert_eq!(review(&settings).entries.rows.len(), 12);
    device.send(&mut settings, Action::SetList(format!("{LOOK_ALIKES}\n")));
    assert_eq!(review(&open_settings(&mut device)).words, Ok(released));
}

#[test]
fn a_file_with_an_overlong_entry_is_refused() {
    assert_eq!(check_list(&"\u{301}".repeat(200), UNICODE), Ok(()));
    let entry = "\u{301}".repeat(201);
    assert_eq!(
        check_list(&entry, UNICODE),
        Err(ListFault::TooLong { entry })
    );
}

#[test]
fn the_code_from_before_new_code_can_be_brought_back_until_the_form_is_used() {
    let mut device = Device::new(1);
    let mut settings = open_settings(&mut device);
    let first = settings.model().form.code.clone();
    device.send(&mut settings, Action::NewCode);
    device.send(&mut settings, Action::NewCode);
    assert_ne!(settings.model().form.code, first);
    device.send(&mut settings, Action::BringBack);
    assert_eq!(settings.model().form.code, first);

    for action in [
        Action::NewCode,
        Action::SetList("ant".into()),
        Action::BringBack,
    ] {
        device.send(&mut settings, action);
    }
    assert_ne!(settings.model().form.code, first);
}

#[test]
fn a_cards_size_follows_from_its_list_until_one_is_chosen() {
    let side = |entries: usize, chosen| {
        let list = asobiba_play::text::joined((0..entries).map(|entry| format!("w{entry}")), "\n");
        super::lists::draft([Action::SetList(list), Action::SetSide(chosen)])
            .kind
            .map(|kind| kind.deck().side())
    };
    assert_eq!(
        [9, 15, 16, 23, 24, 500].map(|entries| side(entries, None)),
        [3, 3, 4, 4, 5, 5].map(Ok)
    );
    assert_eq!(
        [side(8, None), side(30, Some(3))],
        [Err(ListFault::TooFew { needed: 9 }), Ok(3)]
    );
}

#[test]
fn a_word_sets_name_is_never_taken_for_a_code() {
    assert_eq!(
        [party(1).set.name(), class(1).set.name()],
        ["PARTY-75", "CLASS-005E-161B"]
    );
    for typed in [
        "CLASS-005E-161B",
        " class 005e 161b",
        "ＣＬＡＳＳー００５Ｅー１６１Ｂ",
        "CLASS005E161B",
    ] {
        assert_eq!(
            read_entrance(typed, narrow),
            Some(Entrance::List),
            "{typed}"
        );
    }
    for typed in ["CLASS", "A005E161B", "a-b", "thirteenchars", "", "猫"] {
        assert_ne!(
            read_entrance(typed, narrow),
            Some(Entrance::List),
            "{typed}"
        );
    }
}

#[test]
fn a_deck_reaches_the_forecast_as_itself_and_an_impossible_one_is_refused() {
    for deck in [Deck::NUMBERS, Deck::words(4, 30).unwrap()] {
        let json = serde_json::to_string(&deck).unwrap();
        assert_eq!(serde_json::from_str(&json).ok(), Some(deck));
        assert!(
            serde_json::from_str::<Deck>(&json.replace("30", "15").replace("numbers", "x"))
                .is_err()
        );
    }
}

#[test]
fn the_callers_released_mute_holds_until_the_sites_switch_is_used() {
    let mut device = Device::new(1);
    assert!(!is_muted(&device.store));
    let form = r#"{"code":"a","cards":"24","side":0,"list":"","title":"","address":"","perPage":6,"letter":true,"pace":12,"muted":true}"#;
    device.plant("bingo-host:", 1, 5, form);
    let mut site = device.open("", Settings::default());
    open_settings(&mut device);
    for muted in [true, false, true] {
        assert_eq!(is_muted(&device.store), muted);
        device.send(&mut site, settings::Action::SwitchSound);
    }
}
