//! Lists that version 2 of the saves holds. `released.json` has what the site that saved them made of each.

use asobiba_play::Driver;
use asobiba_play::bingo::caller;
use asobiba_play::bingo::event::{Event, PrizeEdit};
use asobiba_play::bingo::host::{Action, Draft, Pairing, SetUp};
use asobiba_play::bingo::released::gather;
use asobiba_play::bingo::{Kind, Pack, Route};
use asobiba_play::saves::Backend;
use asobiba_play::saves::backup::Imported;
use asobiba_rules::bingo::list::Picks;
use serde::Deserialize;
use serde_json::json;

use super::caller::open_caller;
use super::host::open_settings;
use super::{UNICODE, party};
use crate::support::{Device, import};
use asobiba_play::saves::backup;

#[derive(Deserialize)]
struct Released {
    /// A list, its pairing, and the link to its caller.
    forms: Vec<(String, Pairing, String)>,
    /// A list, and its prizes.
    prizes: Vec<(String, Vec<String>)>,
}

fn released() -> Released {
    serde_json::from_str(include_str!("released.json")).unwrap()
}

fn form(list: &str, pairing: Pairing) -> String {
    let form = json!({"code": "OLD", "cards": "30", "contents": "words", "side": 3, "list": list, "pairing": pairing,
        "pictures": [], "version1List": null, "title": "", "address": "", "perPage": 4, "letter": false, "pace": 8,
        "muted": false, "replaced": null});
    form.to_string()
}

fn pack(settings: &Driver<SetUp>) -> Option<Pack> {
    Draft::read(&settings.model().form, UNICODE).pack()
}

#[test]
fn a_saved_form_or_event_makes_the_link_that_it_made_and_the_link_the_same_set() {
    for (list, pairing, link) in released().forms {
        for (key, version) in [("bingo-host:", 2), ("bingo-event:7", 1)] {
            let mut device = Device::new(1);
            device.plant(key, version, 5, &form(&list, pairing));
            let mut settings = open_settings(&mut device);
            device.send(&mut settings, Action::SetTitle("Saved again".into()));
            let mut other = Device::new(2);
            other.import_from(&device);
            let caller = Route::Caller(pack(&open_settings(&mut other)).expect(&list));
            assert_eq!(caller.to_string(), link, "{list}");
            assert_eq!(crate::support::read(&link), Ok(caller));
        }
    }
}

#[test]
fn a_misread_list_keeps_its_cards_until_it_is_changed_or_read_afresh() {
    let (list, pairing, _) = released().forms.remove(0);
    let mut device = Device::new(1);
    device.plant("bingo-host:", 2, 5, &form(&list, pairing));
    let mut settings = open_settings(&mut device);
    let first_answer = |settings: &Driver<SetUp>| pack(settings).unwrap().name(1);
    assert_eq!(first_answer(&settings), "111");
    assert_eq!(
        Draft::read(&settings.model().form, UNICODE)
            .list
            .unwrap()
            .options,
        None
    );

    device.send(&mut settings, Action::SetList(format!("{list}\n1 × 1 = 1")));
    assert_eq!(first_answer(&settings), "1,111");
    device.send(&mut settings, Action::SetList(list));
    assert_eq!(first_answer(&settings), "111");
    device.send(&mut settings, Action::ReadAfresh);
    assert_eq!(first_answer(&settings), "1,111");
    device.send(&mut settings, Action::BringBack);
    assert_eq!(first_answer(&settings), "111");
}

#[test]
fn saved_prizes_stay_as_they_were_until_they_are_read_afresh() {
    let open = |list: &str| {
        let (mut device, save) = (
            Device::new(1),
            json!({"round": "75;line;5;", "prizes": {"list": list}}),
        );
        device.plant("bingo-round:PARTY", 2, 5, &save.to_string());
        let mut caller = open_caller(&mut device, &party(1));
        device.send(&mut caller, caller::Action::Draw);
        (open_caller(&mut device, &party(1)), device)
    };
    for (list, prizes) in released().prizes {
        assert_eq!(open(&list).0.model().event().prizes_left(), prizes);
    }

    let (mut caller, mut device) = open("¥10,000, ¥5,000, ¥1,000");
    assert!(caller.model().event().prizes.review().is_as_saved);
    device.send(
        &mut caller,
        caller::Action::Prizes(PrizeEdit::Pick(Picks::default())),
    );
    let prizes = &caller.model().event().prizes;
    assert!(prizes.items.len() == 3 && !prizes.review().is_as_saved);
}

fn plant_sample(device: &mut Device, sample: &str) {
    let sample: serde_json::Value = serde_json::from_str(sample).unwrap();
    for (key, save) in sample["stored"].as_object().unwrap() {
        device.disk.set(key, &save.to_string()).unwrap();
    }
}

const SAMPLES: [&str; 4] = [
    include_str!("../../../../../tests/samples/bingo.json"),
    include_str!("../../../../../tests/samples/bingo-2.json"),
    include_str!("../../../../../tests/samples/bingo-3.json"),
    include_str!("../../../../../tests/samples/bingo-lists.json"),
];

#[test]
fn forms_sets_and_calls_become_events_with_all_that_they_held() {
    let mut device = Device::new(1);
    plant_sample(&mut device, SAMPLES[2]);
    assert_eq!(open_settings(&mut device).model().form.code, "YTFPFF");
    let event = |name| device.store.load::<Event>(name).unwrap();
    let (class, party) = (event("XJA7X9"), event("PARTY"));
    assert_eq!(
        (
            class.form.title.as_str(),
            class.sets[0].rounds.round.calls()
        ),
        ("Class 3", &[8][..])
    );
    assert_eq!(class.sets[0].pack, Draft::read(&class.form, UNICODE).pack());
    let rounds = &party.sets[0].rounds;
    assert_eq!(
        (
            party.form.cards.as_str(),
            party.prizes_left(),
            rounds.round_number()
        ),
        ("80", vec!["Wine".into()], 2)
    );
    assert_eq!(
        (
            rounds.names[&1].as_str(),
            party.calling.real_cage,
            party.calling.own_patterns.len()
        ),
        ("Table four", true, 1)
    );
    assert_eq!(
        Vec::from_iter(
            device
                .disk
                .keys()
                .into_iter()
                .filter(|key| !key.starts_with("bingo-hosted:") && key.starts_with("bingo"))
        ),
        ["bingo-marks:HALL.ninety-2"]
    );
}

#[test]
fn an_old_backup_makes_the_events_that_its_device_does_and_only_once() {
    for sample in SAMPLES {
        let (mut old, mut other) = (Device::new(1), Device::new(2));
        plant_sample(&mut old, sample);
        let file = backup::export(&old.store);
        gather(&mut old.store);
        let events = old.records::<Event>();
        import(&file, &mut other.store).unwrap();
        for device in [&mut old, &mut other] {
            assert_eq!(import(&file, &mut device.store), Ok(Imported::default()));
            assert_eq!(device.records::<Event>(), events);
        }
    }
}

#[test]
fn old_saves_stay_until_their_events_can_be_stored() {
    let mut device = Device::new(1);
    plant_sample(&mut device, SAMPLES[2]);
    device.disk.full.set(true);
    assert_eq!(
        open_caller(&mut device, &party(80))
            .model()
            .rounds()
            .round_number(),
        2
    );
    device.disk.full.set(false);
    let mut later = Device::on(device.disk.clone(), 2);
    assert_eq!(
        open_caller(&mut later, &party(80))
            .model()
            .rounds()
            .round_number(),
        2
    );
}

#[test]
fn two_sets_of_one_code_keep_their_own_prizes_and_a_round_that_was_discarded() {
    let mut device = Device::new(1);
    device.plant(
        "bingo-round:PARTY",
        2,
        5,
        r#"{"round":"75;line;;","prizes":{"list":"Cake"}}"#,
    );
    device.plant(
        "discarded:bingo-round:PARTY",
        2,
        5,
        r#"{"round":"75;line;7 8;"}"#,
    );
    device.plant(
        "bingo-round:PARTY.ninety",
        2,
        5,
        r#"{"round":"90;line;9;","prizes":{"list":"Pen"}}"#,
    );
    let mut hall = party(6);
    hall.set.kind = Kind::Ninety;
    assert_eq!(
        open_caller(&mut device, &hall)
            .model()
            .event()
            .prizes_left(),
        ["Pen"]
    );
    let mut caller = open_caller(&mut device, &party(6));
    device.send(&mut caller, caller::Action::BringBack);
    assert_eq!(
        (
            caller.model().event().prizes_left(),
            caller.model().round().calls()
        ),
        (vec!["Cake".into()], &[7, 8][..])
    );
}
