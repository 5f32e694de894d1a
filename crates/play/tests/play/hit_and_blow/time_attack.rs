use std::collections::BTreeMap;

use asobiba_play::hit_and_blow::{Bests, RunRecord};
use asobiba_rules::hit_and_blow::Rules;
use proptest::prelude::*;

use super::steps::{Page, RACE_264_871_395, Step, step};
use crate::support::{Device, seeded};

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_first_unaided_run_on_each_set_of_secrets_is_its_one_record(
        seed: u64,
        // `None` follows a race link.
        steps in prop::collection::vec(prop::option::weighted(0.95, step()), 150),
    ) {
        let mut page = Page::open(Device::new(seed), "#/hit-and-blow/time-attack");
        let mut expected = BTreeMap::new();
        for step in steps {
            match step {
                Some(step) => page.take(step),
                None => page.go_to(RACE_264_871_395),
            }
            page.assert_saved();
            let run = page.attempt();
            if let Some(milliseconds) = run.solved_in().filter(|_| !run.hinted) {
                let misses = run.guesses().len() - run.games();
                let record = RunRecord { rules: run.rules(), games: run.games(), milliseconds, misses };
                expected.entry(run.secrets().to_link_code()).or_insert(record);
            }
            prop_assert_eq!(page.device.records::<RunRecord>(), Vec::from_iter(expected.values().copied()));
        }
    }
}

#[test]
fn the_clock_runs_from_the_first_guess_to_the_last() {
    let mut page = Page::open(Device::new(1), RACE_264_871_395);
    page.take(Step::WaitHours(1));
    page.guess("123 264 871 395");
    page.take(Step::WaitHours(1));
    assert_eq!(page.attempt().elapsed(page.device.world.now), Some(3000));
    let records = page.device.records::<RunRecord>();
    assert_eq!(
        Bests::of(Rules::BASE, 3, &records),
        Some(Bests {
            milliseconds: 3000,
            misses: 1
        })
    );
    assert_eq!(Bests::of(Rules::BASE, 5, &records), None);
}

#[test]
fn a_run_during_which_the_clock_was_set_back_has_no_time_and_no_record() {
    for set_back in [1500, 2500, 3_600_000] {
        let mut page = Page::open(Device::new(1), RACE_264_871_395);
        page.guess("123 264");
        page.device.world.now -= set_back;
        page.guess("871 395");
        assert!(page.attempt().is_solved());
        assert_eq!(page.attempt().solved_in(), None);
        assert_eq!(page.device.records::<RunRecord>(), []);
    }
}

#[test]
fn a_stored_record_of_no_time_is_no_best() {
    let run = |milliseconds| RunRecord {
        rules: Rules::BASE,
        games: 3,
        milliseconds,
        misses: 4,
    };
    let bests = Bests::of(Rules::BASE, 3, &[run(0), run(9000)]).unwrap();
    assert_eq!(bests.milliseconds, 9000);
}

#[test]
fn a_race_link_resumes_its_own_run() {
    let mut page = Page::open(Device::new(1), RACE_264_871_395);
    page.guess("123 264");
    page.go_to(RACE_264_871_395);
    assert_eq!(page.attempt().guesses().len(), 2);
}

#[test]
fn a_finished_run_that_has_no_record_gets_one_before_a_link_replaces_it() {
    let mut device = Device::new(1);
    let run = r#"{"session":"3of1-9 123 456 789;123 456 789;3","startedAt":1000,"movedAt":9000}"#;
    device.plant("hit-and-blow:time-attack", 1, 9000, run);
    let page = Page::open(device, RACE_264_871_395);
    assert_eq!(page.device.records::<RunRecord>()[0].milliseconds, 8000);
}
