//! Two devices that look, play, export and import in any order. The test keeps its own history of which save
//! grew out of which, and so knows what each device should hold without asking the code that merges.

mod cases;
mod screens;

use std::collections::{BTreeMap, BTreeSet};

use asobiba_play::saves::{Backend, backup, kind_names};
use asobiba_rules::{Dice, SeededDice};
use proptest::prelude::*;
use serde_json::Value;

use crate::support::{Device, seeded};
use screens::{Results, SCHOOL_KINDS, SCREENS, Screen, Visit};

/// A game at one moment: its screen's key, and what it held.
type State = (String, String);

/// `None` for a save that is no game in play.
fn state_of(key: &str, text: &str) -> Option<State> {
    let key = key
        .strip_prefix("aside:")
        .map_or(key, |place| place.split_once(':').unwrap().1);
    let data = &serde_json::from_str::<Value>(text).ok()?["data"];
    let (key, content) = match key.split_once(':').unwrap().0 {
        "othello" | "othello-game" => {
            let game = &data["game"];
            (
                "othello:",
                format!("{} {} {}", game["id"], game["lines"], game["forfeit"]),
            )
        }
        "bingo-hosted" if key.ends_with("PARTY") => {
            (key, data["sets"][0]["rounds"]["round"].to_string())
        }
        "bingo-seat" if data["name"].is_null() => return None,
        "hit-and-blow-computer" => (key, format!("{} {}", data["began"], data["turns"])),
        "othello-exercise" if data["began"].is_null() => return None,
        kind if ["friend", "bingo-seat"].contains(&kind) || SCHOOL_KINDS.contains(&kind) => {
            (key, data.to_string())
        }
        _ => (
            SCREENS.iter().find(|screen| screen.key == key)?.key,
            data.to_string(),
        ),
    };
    Some((key.into(), content))
}

#[derive(Default)]
struct History {
    /// Every state that was played, with the one that it grew out of.
    parents: BTreeMap<State, Option<State>>,
    ends: BTreeSet<State>,
}

impl History {
    fn start_of<'a>(&'a self, state: &'a State) -> &'a State {
        self.parents[state]
            .as_ref()
            .map_or(state, |parent| self.start_of(parent))
    }
}

struct Owner {
    device: Device,
    /// What was played here, or on the other device before an export that came here.
    known: BTreeSet<State>,
}

impl Owner {
    fn states(&self) -> Vec<State> {
        let entries = self.device.disk.entries.borrow();
        let saves = entries
            .iter()
            .filter(|(key, _)| !key.starts_with("discarded:"));
        saves
            .filter_map(|(key, text)| state_of(key, text))
            .collect()
    }

    fn in_hand(&self, screen: &Screen) -> Option<State> {
        state_of(screen.key, &self.device.disk.get(screen.key)?)
    }

    fn count(&self, kind: &str) -> usize {
        let keys = self.device.disk.keys();
        keys.iter()
            .filter(|key| key.starts_with(&format!("{kind}:")))
            .count()
    }

    fn play(&mut self, screen: &Screen, visit: Visit, history: &mut History) {
        let (before, held) = (self.in_hand(screen), self.states());
        (screen.visit)(&mut self.device, visit);
        if screen.key.is_empty() {
            for state in self
                .states()
                .into_iter()
                .filter(|state| !held.contains(state))
            {
                history.parents.insert(state.clone(), None);
                self.known.insert(state);
            }
            return;
        }
        let after = self.in_hand(screen).unwrap();
        if Some(&after) != before.as_ref() {
            let parent = before.filter(|state| {
                history.parents.contains_key(state) && !history.ends.contains(state)
            });
            history.parents.insert(after.clone(), parent);
            if has_ended(screen, &self.device) {
                history.ends.insert(after.clone());
            }
            self.known.insert(after);
        }
    }

    #[track_caller]
    fn assert_holds_each_once(&self, history: &History) {
        let grown: BTreeSet<_> = self
            .known
            .iter()
            .filter_map(|state| history.parents[state].as_ref())
            .collect();
        let held = self.states();
        for state in self
            .known
            .iter()
            .filter(|state| !history.ends.contains(state))
        {
            let copies = held.iter().filter(|held| *held == state).count();
            assert_eq!(
                copies,
                usize::from(!grown.contains(state)),
                "{state:?} in {held:?}"
            );
        }
        let ended = |key| {
            self.known
                .iter()
                .filter(move |state| state.0 == key && history.ends.contains(state))
        };
        for screen in SCREENS {
            let (kind, expected) = match screen.results {
                Results::None => continue,
                Results::OfEachEnding(kind) => (kind, ended(screen.key).count()),
                Results::OfFirstEnding(kind) => {
                    let games = ended(screen.key).map(|state| history.start_of(state));
                    (kind, BTreeSet::from_iter(games).len())
                }
            };
            assert_eq!(self.count(kind), expected, "{kind}");
        }
    }
}

fn has_ended(screen: &Screen, device: &Device) -> bool {
    use asobiba_play::saves::{Progress, Stored};
    use asobiba_play::{bingo, hit_and_blow, othello, tic_tac_toe};
    fn is_over<T: Stored>(key: &str, device: &Device) -> bool {
        let name = key.strip_prefix(&format!("{}:", T::KIND));
        name.and_then(|name| device.store.load::<T>(name))
            .is_some_and(|game| game.progress() == Progress::Over)
    }
    let tests = [
        is_over::<tic_tac_toe::Save>,
        is_over::<hit_and_blow::Attempt>,
        is_over::<hit_and_blow::Quiz>,
        is_over::<hit_and_blow::duel::DuelSave>,
        is_over::<othello::Board>,
        is_over::<bingo::hand::Hand>,
    ];
    tests.iter().any(|test| test(screen.key, device))
}

proptest! {
    // A smaller seed is no simpler case.
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(120) })]

    #[test]
    fn any_order_of_look_play_export_and_import_keeps_each_game_and_result_once(seed: u64) {
        let mut dice = SeededDice::new(seed);
        let mut owners = [0, 1].map(|number| Owner { device: Device::new(seed ^ number), known: BTreeSet::new() });
        let (mut history, mut files, mut now) = (History::default(), Vec::new(), owners[0].device.world.now);
        // A few screens at a time, so that their games meet often.
        let screens = [(); 3].map(|()| &SCREENS[dice.below(SCREENS.len())]);
        for _ in 0..60 {
            let second = dice.below(2) == 1;
            let (owner, screen) = (&mut owners[usize::from(second)], screens[dice.below(3)]);
            owner.device.world.now = now + 1000;
            match dice.below(10) {
                0 | 1 => (screen.visit)(&mut owner.device, Visit::Look),
                2 | 3 => files.push((backup::export(&owner.device.store), owner.known.clone())),
                4..=6 if !files.is_empty() => {
                    // Half of the time the latest, and otherwise any, its own included.
                    let age = dice.below(files.len()) * dice.below(2);
                    let (file, known) = &files[files.len() - 1 - age];
                    crate::support::import(file, &mut owner.device.store).unwrap();
                    owner.known.extend(known.iter().cloned());
                    owner.assert_holds_each_once(&history);
                    let once = owner.device.disk.entries.borrow().clone();
                    crate::support::import(file, &mut owner.device.store).unwrap();
                    prop_assert_eq!(&*owner.device.disk.entries.borrow(), &once);
                }
                _ => owner.play(screen, Visit::Play { second, to_the_end: dice.below(3) == 0 }, &mut history),
            }
            now = owner.device.world.now;
        }
    }
}

#[test]
fn those_screens_store_every_kind_and_export_nothing_that_was_only_looked_at() {
    let mut device = Device::new(1);
    for screen in SCREENS {
        (screen.visit)(&mut device, Visit::Look);
    }
    assert_eq!(
        backup::export(&device.store),
        r#"{"asobiba":1,"entries":[]}"#
    );

    for screen in SCREENS {
        for visit in [false, true].map(|to_the_end| Visit::Play {
            second: false,
            to_the_end,
        }) {
            (screen.visit)(&mut device, visit);
        }
        (screen.visit)(&mut device, Visit::Look);
    }
    let file = backup::export(&device.store);
    let missing = kind_names().filter(|kind| !file.contains(&format!("[\"{kind}:")));
    // The card was finished, and its successor only looked at. A sticker is stored only as its tally is cleared.
    // Only earlier releases store the other kinds.
    assert_eq!(
        Vec::from_iter(missing),
        [
            "tic-tac-toe-sticker",
            "bingo",
            "bingo-host",
            "bingo-event",
            "bingo-set",
            "bingo-round"
        ]
    );
    assert!(device.disk.get("bingo:").is_some());
}
