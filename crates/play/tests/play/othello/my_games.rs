//! Whose games they are, their reviews in the background, and what they add up to.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use asobiba_play::Driver;
use asobiba_play::calendar::read_date;
use asobiba_play::othello::import::Destination;
use asobiba_play::othello::my_games::{
    Action, Form, Me, MyGames, Progress, Question, QueueAction, ReviewQueue,
};
use asobiba_play::othello::school::Mistake;
use asobiba_play::othello::{GameDigest, KeptGame, Mine, session_of};
use asobiba_protocol::othello_study::Unhurried;
use asobiba_rules::Game;
use asobiba_rules::othello::Colour::{self, Black, White};
use asobiba_rules::othello::{Position, Square, transcript};

use super::engine::{for_side, pretended, random_game};
use super::import::paste;
use crate::support::{Device, requests};

fn record(seed: u64, black: &str, white: &str, date: &str) -> String {
    format!(
        "[Black \"{black}\"]\n[White \"{white}\"]\n[Date \"{date}\"]\n{}\n\n",
        transcript(&random_game(seed))
    )
}

fn bring(device: &mut Device, text: &str) {
    device.world.now += 60_000;
    paste(text, Destination::MyGames, device);
}

fn send(device: &mut Device, action: Action) {
    let mut list = device.open("", MyGames);
    device.send(&mut list, action);
}

fn games(device: &Device) -> Vec<(String, GameDigest)> {
    device.store.digests::<KeptGame>()
}

fn question(device: &Device) -> Option<Question> {
    Me::read(&device.store).question(&games(device))
}

fn side_in(device: &Device, seed: u64) -> Option<Colour> {
    games(device)
        .into_iter()
        .find(|(_, game)| game.first_moves(60) == random_game(seed))
        .unwrap()
        .1
        .side
}

/// What each move of that game loses: some in each phase are blunders, where there is a choice.
fn costs(seed: u64) -> Vec<(Position, Square, i8)> {
    let moves = random_game(seed);
    let positions = session_of(Position::START, &moves).states().to_vec();
    let cost = |(index, (position, square)): (usize, (Position, Square))| {
        let is_blunder = [10, 11, 25, 26, 32, 33, 45, 46].contains(&(index + seed as usize % 3))
            && position.legal_moves().count() > 1;
        (
            position,
            square,
            if is_blunder {
                14 + (index / 20 + seed as usize % 4) as i8
            } else {
                0
            },
        )
    };
    positions
        .into_iter()
        .zip(moves)
        .enumerate()
        .map(cost)
        .collect()
}

/// Black's lead in each position of the games of these tests. Any move off a game keeps it.
static LEADS: LazyLock<HashMap<Position, i8>> = LazyLock::new(|| {
    let mut leads = HashMap::from([(Position::START, 0)]);
    for (position, square, cost) in (1..10).flat_map(costs) {
        leads.insert(
            position.play(square).unwrap(),
            leads[&position] - for_side(position.turn(), cost),
        );
    }
    leads
});

fn worth(position: Position, square: Square) -> i8 {
    for_side(
        position.turn(),
        *LEADS
            .get(&position.play(square).unwrap())
            .unwrap_or(&LEADS[&position]),
    )
}

fn want(device: &mut Device, queue: &mut Driver<ReviewQueue>, is_paused: bool) {
    let names = games(device)
        .into_iter()
        .filter(|(_, game)| game.awaits_review())
        .map(|(name, _)| name)
        .collect();
    device.send(queue, QueueAction::Want { names, is_paused });
}

/// Says whether there was anything to answer.
fn answer(device: &mut Device, queue: &mut Driver<ReviewQueue>) -> bool {
    let asked = requests::<Unhurried>(&**queue.model()).first().copied();
    asked
        .map(|asked| device.answer(queue, asked, pretended(asked.0, &worth)))
        .is_some()
}

fn review_all(device: &mut Device) {
    let mut queue = device.open("", ReviewQueue::default());
    want(device, &mut queue, false);
    while answer(device, &mut queue) {}
}

fn day_of(moment: u64) -> u16 {
    (moment / 86_400_000) as u16
}

#[test]
fn the_name_is_asked_once_and_found_however_it_is_typed() {
    let mut device = Device::new(1);
    bring(
        &mut device,
        &[
            record(1, "Kuro Neko", "Aka", ""),
            record(2, "Ao", "kuro  neko", ""),
            record(3, "Ao", "Midori", ""),
        ]
        .concat(),
    );
    let Some(Question::Name(names)) = question(&device) else {
        panic!()
    };
    assert_eq!(names.len(), 4);
    assert!(
        names[..2]
            .iter()
            .any(|name| name.to_lowercase().starts_with("kuro"))
    );

    send(&mut device, Action::Name(Some("Kuro Neko".into())));
    bring(
        &mut device,
        &[
            record(4, "Shiro", "Ki", ""),
            record(5, "Shiro", "ＫＵＲＯ　ＮＥＫＯ", ""),
        ]
        .concat(),
    );
    assert_eq!(question(&device), None);
    assert_eq!(
        [1, 2, 3, 4, 5].map(|seed| side_in(&device, seed)),
        [Some(Black), Some(White), None, None, Some(White)]
    );

    // Another site has another name for the same player.
    bring(&mut device, &record(6, "kuro88", "Cha", ""));
    assert_eq!(
        question(&device),
        Some(Question::Name(vec!["Cha".into(), "kuro88".into()]))
    );
    send(&mut device, Action::Name(None));
    assert_eq!((question(&device), side_in(&device, 6)), (None, None));
}

#[test]
fn the_colour_is_asked_for_games_that_name_nobody() {
    let mut device = Device::new(1);
    bring(&mut device, &transcript(&random_game(1)));
    assert_eq!(question(&device), Some(Question::Colour));
    send(&mut device, Action::Colour(Mine::White));
    bring(&mut device, &transcript(&random_game(2)));
    assert_eq!(
        (question(&device), side_in(&device, 1), side_in(&device, 2)),
        (None, Some(White), Some(White))
    );
}

#[test]
fn a_wrong_answer_can_be_taken_back_with_the_mistakes_that_came_of_it() {
    let mut device = Device::new(1);
    bring(&mut device, &record(1, "Kuro", "Shiro", ""));
    let sides = |device: &Device| {
        Vec::from_iter(
            device
                .records::<Mistake>()
                .iter()
                .map(|mistake| mistake.position.turn()),
        )
    };
    send(&mut device, Action::Name(Some("Kuro".into())));
    review_all(&mut device);
    assert_eq!(sides(&device), [Black; 3]);

    send(&mut device, Action::ForgetMe);
    assert!(sides(&device).is_empty() && question(&device).is_some());
    send(&mut device, Action::Name(Some("Shiro".into())));
    assert_eq!(sides(&device), [White; 3]);
    let (name, game) = games(&device).remove(0);
    assert!(!game.awaits_review());

    send(&mut device, Action::Delete(vec![name]));
    assert!(sides(&device).is_empty() && games(&device).is_empty());
}

#[test]
fn the_queue_pauses_outlasts_a_failure_and_brings_back_no_deleted_game() {
    let mut device = Device::new(1);
    bring(
        &mut device,
        &String::from_iter((1..=6).map(|seed| record(seed, "Kuro", "Shiro", ""))),
    );
    send(&mut device, Action::Name(Some("Kuro".into())));
    let mut queue = device.open("", ReviewQueue::default());
    want(&mut device, &mut queue, true);
    assert!(!answer(&mut device, &mut queue));
    want(&mut device, &mut queue, false);
    assert!(answer(&mut device, &mut queue));

    let asked = requests::<Unhurried>(&**queue.model())[0];
    device.fail(&mut queue, asked);
    assert!(!answer(&mut device, &mut queue) && device.end_wait(&mut queue));
    let first = games(&device)[0].0.clone();
    send(&mut device, Action::Delete(vec![first]));
    while answer(&mut device, &mut queue) {}
    assert_eq!(
        Vec::from_iter(
            games(&device)
                .iter()
                .map(|(_, game)| game.findings.is_some())
        ),
        [true; 5]
    );

    let due_by = |day| {
        device
            .records::<Mistake>()
            .iter()
            .filter(|mistake| mistake.recall.is_due(day))
            .count()
    };
    assert_eq!(
        [0, 1].map(|days| due_by(device.world.today + days)),
        [9, 15]
    );
}

#[test]
fn progress_adds_up_the_losses_that_the_engine_was_told_to_see() {
    let dates = [
        "2026.12.06",
        "2026-12-07",
        "2026.12.13",
        "2026/12/14",
        "2026.12.20",
        "",
        "2031.01.01",
    ];
    let mondays = [
        "2026-11-30",
        "2026-12-07",
        "2026-12-07",
        "2026-12-14",
        "2026-12-14",
        "2026-12-21",
        "2026-12-21",
    ];
    let (mut device, mut weeks, mut won, mut mistakes) =
        (Device::new(1), BTreeMap::<u16, Form>::new(), [0; 2], 0);
    for (seed, (date, monday)) in (1..).zip(dates.into_iter().zip(mondays)) {
        let (side, moves) = ([Black, White][seed as usize % 2], random_game(seed));
        bring(
            &mut device,
            &if side == Black {
                record(seed, "Kuro", "Aka", date)
            } else {
                record(seed, "Ao", "Kuro", date)
            },
        );
        if seed == 1 {
            send(&mut device, Action::Name(Some("Kuro".into())));
        }
        let (game, week) = (
            session_of(Position::START, &moves),
            weeks.entry(read_date(monday).unwrap()).or_default(),
        );
        week.games += 1;
        for (index, (_, _, cost)) in costs(seed)
            .into_iter()
            .enumerate()
            .filter(|(_, (position, ..))| position.turn() == side)
        {
            week.lost[index / 20] += cost as usize;
            mistakes += usize::from(cost > 0);
        }
        won[side as usize] += usize::from(game.state().outcome().unwrap().winner() == Some(side));

        review_all(&mut device);
        assert_eq!(
            Progress::of(&games(&device), day_of).has_enough(),
            seed >= 5
        );
    }
    // Neither somebody else's game nor an unfinished one counts.
    bring(
        &mut device,
        &(record(9, "Ao", "Aka", "") + "[Black \"Kuro\"]\n1. f5 d6 *"),
    );
    review_all(&mut device);

    let progress = Progress::of(&games(&device), day_of);
    assert_eq!(progress.weeks, Vec::from_iter(weeks));
    assert_eq!((progress.recent.games, progress.mistakes), (7, mistakes));
    assert_eq!(progress.by_colour.map(|tally| tally.wins), won);
    let (theme, count) = progress.commonest.unwrap();
    assert_eq!(Mistake::of_kind(theme, &device.store, day_of).len(), count);

    // A year alone is no week.
    for (seed, date) in [(8, "2021"), (9, "2025.??.??")] {
        bring(&mut device, &record(seed, "Kuro", "Aka", date));
    }
    review_all(&mut device);
    let (weeks, progress) = (progress.weeks, Progress::of(&games(&device), day_of));
    assert_eq!((progress.recent.games, &progress.weeks), (9, &weeks));

    let mut other = Device::new(2);
    other.import_from(&device);
    assert_eq!(
        (Progress::of(&games(&other), day_of), Me::read(&other.store)),
        (progress, Me::read(&device.store))
    );
}
