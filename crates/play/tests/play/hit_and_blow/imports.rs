use asobiba_play::hit_and_blow::{Attempt, Day, Quiz, RunRecord};
use asobiba_play::saves::Stored;
use asobiba_play::saves::backup::Imported;
use proptest::prelude::*;
use serde_json::Value;

use super::daily::DAILY;
use super::steps::{Page, RACE_264_871_395, Step, step};
use crate::support::{Device, seeded};

fn played(seed: u64, link: &str, steps: &[Step]) -> Page {
    let mut page = Page::open(Device::new(seed), link);
    page.take_all(steps);
    page
}

fn results(page: &Page) -> Vec<Day> {
    let days = page.device.records::<Day>().into_iter();
    days.filter(|day| day.0.is_over()).collect()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn two_devices_that_swap_backups_agree_on_every_daily_result(
        first_steps in prop::collection::vec(step(), 50),
        second_steps in prop::collection::vec(step(), 50),
    ) {
        let (mut first, mut second) = (played(1, DAILY, &first_steps), played(2, DAILY, &second_steps));
        let before = [results(&first), results(&second)].concat();
        first.device.import_from(&second.device);
        second.device.import_from(&first.device);

        let after = results(&first);
        prop_assert_eq!(&after, &results(&second));
        prop_assert!(before.iter().all(|old| after.iter().any(|new| new.0.day == old.0.day)));
        prop_assert!(after.iter().all(|new| before.contains(new)));
        prop_assert_eq!(first.device.import_from(&second.device).added, 0);
    }
}

#[test]
fn the_first_result_of_a_day_stands_over_a_later_or_an_unfinished_one() {
    let first = played(1, DAILY, &[Step::Try(0), Step::GiveUp]);
    for later_steps in [&[Step::WaitHours(1), Step::Hit][..], &[Step::Try(1)], &[]] {
        let mut later = played(2, DAILY, later_steps);
        let mut first_again = played(1, DAILY, &[Step::Try(0), Step::GiveUp]);
        first_again.device.import_from(&later.device);
        let imported = later.device.import_from(&first.device);
        assert_eq!(imported.set_aside > 0, !later_steps.is_empty());
        for page in [&mut later, &mut first_again] {
            page.take(Step::Reload);
            assert_eq!(page.attempt(), first.attempt());
            assert_eq!(results(page), results(&first));
        }
    }
}

#[test]
fn the_first_run_on_a_set_of_secrets_keeps_the_record() {
    let mut first = played(
        1,
        RACE_264_871_395,
        &[Step::Try(0), Step::Hit, Step::Hit, Step::Hit],
    );
    let mut later = played(
        2,
        RACE_264_871_395,
        &[Step::WaitHours(1), Step::Hit, Step::Hit, Step::Hit],
    );
    let record = first.device.records::<RunRecord>();
    first.device.import_from(&later.device);
    later.device.import_from(&first.device);
    assert_eq!(first.device.records::<RunRecord>(), record);
    assert_eq!(later.device.records::<RunRecord>(), record);
}

#[test]
fn a_game_under_way_gives_way_only_to_more_of_itself() {
    let link = "#/hit-and-blow";
    let mut ours = played(1, link, &[Step::Try(0)]);
    let game = ours.attempt().clone();
    let blank = played(2, link, &[Step::WaitHours(1), Step::Reset]);
    assert_eq!(ours.device.import_from(&blank.device), Imported::default());
    let other = played(3, link, &[Step::WaitHours(1), Step::Try(1)]);
    assert_eq!(ours.device.import_from(&other.device).set_aside, 1);
    assert_eq!(ours.device.store.load(""), Some(game));

    let further = played(1, link, &[Step::Try(0), Step::Try(1)]);
    assert_eq!(
        ours.device.import_from(&further.device),
        Imported {
            added: 1,
            set_aside: 0
        }
    );
    assert_eq!(ours.device.store.load("").as_ref(), Some(further.attempt()));
}

#[test]
fn every_released_save_is_written_again_as_it_was() {
    fn rewritten<T: Stored>(data: &Value) -> Value {
        serde_json::to_value(T::deserialize(data).unwrap()).unwrap()
    }
    let sample: Value = serde_json::from_str(include_str!(
        "../../../../../tests/samples/hit-and-blow.json"
    ))
    .unwrap();
    let saves = sample["stored"].as_object().unwrap();
    assert_eq!(saves.len(), 7);
    for (key, save) in saves {
        let rewrite = match key.split(':').next().unwrap() {
            Attempt::KIND => rewritten::<Attempt>,
            Day::KIND => rewritten::<Day>,
            RunRecord::KIND => rewritten::<RunRecord>,
            Quiz::KIND => rewritten::<Quiz>,
            kind => panic!("nothing reads {kind}"),
        };
        assert_eq!(rewrite(&save["data"]), save["data"], "{key}");
    }
}
