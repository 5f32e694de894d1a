use asobiba_play::Driver;
use asobiba_play::bingo::host::{Action, Contents, Draft, HostSettings, Layout, Pace, Paper};
use asobiba_play::text::narrow;
use asobiba_rules::bingo::{Deck, ListFault};
use proptest::prelude::*;
use proptest::sample::select;

use super::class;
use crate::support::{Device, seeded};

pub fn open_settings(device: &mut Device) -> Driver<HostSettings> {
    let fresh = HostSettings::new(&mut device.world.dice);
    device.open("", fresh)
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
        1 => select(vec![Action::NewCode, Action::ToggleMute, Action::SetContents(Contents::Numbers)]),
        1 => (3..=5u8).prop_map(|side| Action::SetContents(Contents::Words { side })),
        1 => select(&Layout::ALL).prop_map(Action::SetLayout),
        1 => select(&[Paper::A4, Paper::Letter]).prop_map(Action::SetPaper),
        1 => select(&Pace::ALL).prop_map(Action::SetPace),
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
            device.assert_saved("", &settings);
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
    let HostSettings {
        layout,
        paper,
        pace,
        ..
    } = **settings.model();
    assert_eq!(
        (layout, paper, pace.seconds()),
        (Layout::Six, Paper::Letter, 12)
    );
    assert_eq!(
        Draft::read(settings.model(), narrow).room(),
        Some(class(24))
    );

    device.send(
        &mut settings,
        Action::SetContents(Contents::Words { side: 4 }),
    );
    let draft = Draft::read(settings.model(), narrow);
    assert_eq!(draft.room(), None);
    let list = draft.list.unwrap();
    assert_eq!(list.words, Err(ListFault::TooFew { needed: 16 }));
    assert_eq!((list.found, list.repeats), (9, vec!["cat".into()]));
}

#[test]
fn an_import_fills_an_untouched_form_and_never_replaces_a_filled_one() {
    let (mut here, mut there) = (Device::new(1), Device::new(2));
    open_settings(&mut here);
    let mut theirs = open_settings(&mut there);
    there.send(&mut theirs, Action::SetCode("first".into()));
    here.import_from(&there);
    assert_eq!(open_settings(&mut here).model().code, "first");

    there.send(&mut theirs, Action::SetCode("second".into()));
    here.import_from(&there);
    assert_eq!(open_settings(&mut here).model().code, "first");
    assert!(
        here.disk
            .entries
            .borrow()
            .values()
            .any(|text| text.contains("second"))
    );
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
