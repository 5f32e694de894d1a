//! Exercises, with the real engine.

use asobiba_play::Driver;
use asobiba_play::calendar::DayMark;
use asobiba_play::othello::school::{
    Action, Days, Exercise, LessonProgress, Lessons, Mistake, Puzzle, PuzzleRecord, Route,
    Standing, puzzle_of_day,
};
use asobiba_play::othello::{self, BadRoute, LinkFault};
use asobiba_play::othello::{Hint, Theme};
use asobiba_play::route::BadLink;
use asobiba_protocol::othello_study::Probe;
use asobiba_rules::othello::{Colour, Position, Square};
use asobiba_rules::{Dice, Game, SeededDice};

use super::engine::{minimax, survey};
use super::puzzle_file::puzzles;
use super::squares;
use crate::support::{Device, assert_round_trips, read, requests};

struct Pupil {
    device: Device,
    driver: Driver<Exercise>,
}

impl Pupil {
    fn open(mut device: Device, name: &str, exercise: Exercise) -> Self {
        let driver = device.open(name, exercise);
        Self { device, driver }
    }

    fn at(device: Device, puzzle: Puzzle) -> Self {
        Self::open(device, &puzzle.save_name(), puzzle.exercise(None))
    }

    fn on_day(device: Device, day: u16) -> Self {
        Self::open(
            device,
            &Days::save_name(day),
            puzzles().get(puzzle_of_day(day)).unwrap().exercise(None),
        )
    }

    fn exercise(&self) -> &Exercise {
        self.driver.model()
    }

    fn position(&self) -> Position {
        *self.exercise().session().state()
    }

    fn work(&mut self) -> bool {
        let probe = requests::<Probe>(self.exercise()).first().copied();
        self.device.end_wait(&mut self.driver)
            || probe
                .map(|probe| self.device.answer(&mut self.driver, probe, survey(probe)))
                .is_some()
    }

    fn send(&mut self, action: Action) {
        self.device.send(&mut self.driver, action);
        while self.work() {}
    }

    fn moves_that(&self, win: bool) -> Vec<Square> {
        let position = self.position();
        position
            .legal_moves()
            .filter(|&square| (minimax(position, square) > 0) == win)
            .collect()
    }

    /// By the narrowest wins.
    fn solve(&mut self) {
        while self.exercise().takes_move() {
            let wins = self.moves_that(true).into_iter();
            self.send(Action::Play(
                wins.min_by_key(|&square| minimax(self.position(), square))
                    .unwrap(),
            ));
        }
        assert_eq!(self.exercise().attempt.standing, Standing::Solved);
    }

    fn slip(&mut self) {
        self.send(Action::Play(self.moves_that(false)[0]));
        self.send(Action::TryAgain);
    }
}

fn small_puzzles() -> impl Iterator<Item = Puzzle> {
    let puzzles = puzzles();
    (1..)
        .map_while(move |number| puzzles.get(number))
        .filter(|puzzle| puzzle.position.empties() <= 7)
}

#[test]
fn every_lesson_can_be_played_through_and_stays_done() {
    let file = include_str!("../../../../../content/lessons.json");
    let mut device = Device::new(1);
    let steps_left =
        |device: &Device, lesson| LessonProgress::read(&device.store).steps_left(lesson);
    let Lessons(lessons) = file.parse().unwrap();
    for lesson in &lessons {
        for (step, task) in (1..).zip(&lesson.exercises) {
            assert_eq!(steps_left(&device, lesson).first(), Some(&step));
            let mut pupil = Pupil::open(device, &lesson.save_name(step), lesson.exercise(step));
            pupil.send(Action::Play(task.answer));
            assert!(task.to_the_end || !pupil.exercise().takes_move());
            pupil.solve();
            assert!(!task.to_the_end || pupil.position().outcome().is_some());
            assert_eq!(pupil.exercise().attempt.is_clean(), Some(true));
            device = pupil.device;
        }
    }
    assert!(
        lessons
            .iter()
            .all(|lesson| steps_left(&device, lesson).is_empty())
    );
}

#[test]
fn any_move_that_keeps_the_win_is_right_and_the_defence_is_the_best() {
    for puzzle in small_puzzles().take(40) {
        let mut pupil = Pupil::at(Device::new(1), puzzle);
        pupil.solve();
        assert_eq!(pupil.exercise().attempt.is_clean(), Some(true));
        assert_eq!(
            pupil.position().outcome().unwrap().winner(),
            Some(Colour::Black)
        );
        let game = pupil.exercise().session();
        for (&position, &square) in game
            .states()
            .iter()
            .zip(game.moves())
            .filter(|(at, _)| at.turn() == Colour::White)
        {
            assert!(
                position
                    .legal_moves()
                    .all(|other| minimax(position, other) <= minimax(position, square))
            );
        }
    }
}

#[test]
fn a_wrong_move_is_refuted_by_a_line_that_ends_as_it_says() {
    for puzzle in small_puzzles().take(40) {
        let mut pupil = Pupil::at(Device::new(1), puzzle);
        let wrong = pupil.moves_that(false)[0];
        pupil.send(Action::Play(wrong));
        let refutation = pupil.exercise().refutation().unwrap();
        let end = refutation
            .rest
            .iter()
            .fold(pupil.position(), |at, &(square, _)| {
                at.play(square).unwrap()
            });
        let score = end.outcome().unwrap();
        assert_eq!(
            [refutation.lead, score.black as i8 - score.white as i8],
            [minimax(puzzle.position, wrong); 2]
        );
        assert_eq!(
            refutation.reply,
            pupil.exercise().attempt.moves.get(1).copied()
        );

        for _ in 0..=refutation.rest.len() {
            pupil.send(Action::Unfold);
        }
        assert_eq!(*pupil.exercise().shown().state(), end);
        pupil.send(Action::Play(
            Square::all().find(|&square| square != wrong).unwrap(),
        ));
        assert_eq!(pupil.exercise().refusal, Some(othello::Refusal::GameOver));

        pupil.send(Action::TryAgain);
        assert_eq!(*pupil.exercise().shown().state(), puzzle.position);
        pupil.solve();
        assert_eq!(
            (
                pupil.exercise().attempt.slips,
                pupil.exercise().attempt.is_clean()
            ),
            (1, Some(false))
        );
    }
}

#[test]
fn whatever_is_pressed_and_whenever_the_page_reloads_it_can_still_be_solved() {
    for (seed, puzzle) in (0..30).zip(small_puzzles()) {
        let (mut pupil, mut dice) = (Pupil::at(Device::new(seed), puzzle), SeededDice::new(seed));
        for _ in 0..60 {
            let legal: Vec<_> = pupil.position().legal_moves().collect();
            let action = match dice.below(12) {
                0 => Action::Hint,
                1 => Action::TryAgain,
                2 => {
                    pupil = Pupil::at(pupil.device, puzzle);
                    continue;
                }
                3..7 if !legal.is_empty() => Action::Play(legal[dice.below(legal.len())]),
                _ => {
                    pupil.work();
                    continue;
                }
            };
            pupil.device.send(&mut pupil.driver, action);
            pupil
                .device
                .assert_saved(&puzzle.save_name(), &pupil.driver);
        }
        while pupil.work() {}
        if pupil.exercise().attempt.standing == Standing::Missed {
            pupil.send(Action::TryAgain);
        }
        pupil.solve();
    }
}

#[test]
fn a_puzzle_counts_once_and_the_rating_picks_the_next() {
    let mut small = small_puzzles();
    let [first, second] = [(); 2].map(|()| small.next().unwrap());
    let mut pupil = Pupil::at(Device::new(1), first);
    pupil.solve();
    let risen = PuzzleRecord::read(&pupil.device.store).rating();
    pupil.send(Action::TryAgain);
    pupil.slip();
    assert_eq!(PuzzleRecord::read(&pupil.device.store).rating(), risen);

    let mut pupil = Pupil::at(pupil.device, second);
    let hints = [(); 3].map(|()| {
        pupil.send(Action::Hint);
        pupil.exercise().hint().unwrap()
    });
    let [
        Hint::Idea(idea),
        Hint::Region(same, quarter),
        Hint::Move(advice),
    ] = hints
    else {
        panic!("{hints:?}")
    };
    assert_eq!(pupil.moves_that(true), [advice.square]);
    assert!(idea.is_some() && idea == same && quarter.count() == 16 && quarter.has(advice.square));
    pupil.solve();
    let record = PuzzleRecord::read(&pupil.device.store);
    assert!(record.change(first.number) > Some(0) && record.change(second.number).unwrap() < 0);
    let next = puzzles()
        .get(record.next_after(second.number, None, &puzzles()))
        .unwrap();
    assert!(next.rating.abs_diff(record.rating()) <= 10 && ![first, second].contains(&next));
}

#[test]
fn a_midgame_puzzle_asks_for_its_one_move() {
    let puzzle = puzzles().get(2101).unwrap();
    let mut pupil = Pupil::at(Device::new(1), puzzle);
    pupil.send(Action::Play(
        puzzle
            .position
            .legal_moves()
            .find(|&square| square != puzzle.answer)
            .unwrap(),
    ));
    assert_eq!(pupil.exercise().attempt.standing, Standing::Missed);
    pupil.send(Action::TryAgain);
    pupil.send(Action::Play(puzzle.answer));
    assert_eq!(pupil.exercise().attempt.is_clean(), Some(false));

    let record = PuzzleRecord::read(&pupil.device.store);
    assert_eq!(record.history(), [700, record.rating()]);
    assert!(record.rating() < 700);
}

#[test]
fn the_practice_of_a_theme_keeps_to_it_and_never_runs_out() {
    let (puzzles, theme, mut device) = (puzzles(), Theme::Passing, Device::new(1));
    let all = Vec::from_iter(
        (1..)
            .map_while(|number| puzzles.get(number))
            .filter(|puzzle| puzzle.themes().contains(&theme))
            .map(|puzzle| puzzle.number),
    );
    let (mut number, mut seen) = (
        PuzzleRecord::read(&device.store).resume(Some(theme), &puzzles),
        Vec::new(),
    );
    for _ in 0..all.len() + 2 {
        let puzzle = puzzles.get(number).unwrap();
        device.open(&puzzle.save_name(), puzzle.exercise(Some(theme)));
        seen.push(number);
        number = PuzzleRecord::read(&device.store).next_after(number, Some(theme), &puzzles);
    }
    let again = seen.split_off(all.len());
    seen.sort_unstable();
    assert_eq!(seen, all);
    assert!(again[0] != again[1] && again.iter().all(|number| all.contains(number)));
}

#[test]
fn two_devices_results_add_up_and_the_first_solving_stands() {
    let mut small = small_puzzles();
    let [both, one] = [(); 2].map(|()| small.next().unwrap());
    let mut phone = Pupil::at(Device::new(1), both);
    phone.slip();
    phone.solve();
    let mut later = Device::new(2);
    later.world.now += 1_000_000;
    let mut desktop = Pupil::at(later, both);
    desktop.solve();
    let mut desktop = Pupil::at(desktop.device, one);
    desktop.solve();

    desktop.device.import_from(&phone.device);
    phone.device.import_from(&desktop.device);
    let record = PuzzleRecord::read(&phone.device.store);
    assert_eq!(record, PuzzleRecord::read(&desktop.device.store));
    assert!(record.solved() == 2 && record.change(both.number).unwrap() < 0);
}

#[test]
fn only_a_puzzle_solved_on_its_day_builds_the_streak() {
    const MONDAY: u16 = 20_815;
    let mut device = Device::new(1);
    for (today, day) in [
        (MONDAY, MONDAY),
        (MONDAY + 1, MONDAY + 1),
        (MONDAY + 1, MONDAY - 7),
    ] {
        device.world.today = today;
        let mut pupil = Pupil::on_day(device, day);
        pupil.slip();
        pupil.solve();
        device = pupil.device;
    }
    let days = Days::read(&device.store);
    assert_eq!(
        [MONDAY, MONDAY - 7].map(|day| days.mark(day)),
        [DayMark::Solved, DayMark::SolvedLate]
    );
    assert_eq!(
        [1, 2, 3].map(|later| days.streaks(MONDAY + later).current),
        [2, 2, 0]
    );
    assert_eq!(PuzzleRecord::read(&device.store).solved(), 0);
}

#[test]
fn a_streak_stands_while_yesterdays_puzzle_can_be_finished() {
    const MONDAY: u16 = 20_815;
    for (begun_on, streak) in [(MONDAY + 1, 1), (MONDAY + 2, 0)] {
        let mut device = Device::new(1);
        device.world.today = MONDAY;
        let mut pupil = Pupil::on_day(device, MONDAY);
        pupil.solve();
        pupil.device.world.today = begun_on;
        let mut pupil = Pupil::on_day(pupil.device, MONDAY + 1);
        pupil.slip();
        let days = Days::read(&pupil.device.store);
        assert_eq!(
            [2, 3].map(|later| days.streaks(MONDAY + later).current),
            [streak, 0]
        );
    }
}

/// The days that a mistake comes back after, when it is asked each time that it is due.
fn waits(answers: &[bool]) -> Vec<u16> {
    let mut device = super::coach::reviewed_loss().device;
    let position = Mistake::all(&device.store, 0)[0].position;
    let find = |device: &Device| {
        Mistake::all(&device.store, 0)
            .into_iter()
            .find(|kept| kept.position == position)
            .unwrap()
    };
    let mut waits = Vec::new();
    for &is_right in answers {
        let mistake = find(&device);
        let mut pupil = Pupil::open(device, &mistake.save_name(), mistake.exercise(None));
        if !is_right {
            pupil.send(Action::Play(mistake.played));
            assert_eq!(pupil.exercise().verdict(), Some((mistake.played, false)));
            pupil.send(Action::TryAgain);
        }
        pupil.send(Action::Play(mistake.best));
        device = pupil.device;
        waits.push(find(&device).recall.due - device.world.today);
        device.world.today = find(&device).recall.due;
    }
    waits
}

#[test]
fn a_mistake_that_was_missed_comes_back_sooner() {
    assert_eq!(waits(&[true; 4]), [1, 3, 7, 16]);
    assert_eq!(
        waits(&[true, false, true, true, true, true]),
        [1, 0, 1, 2, 5, 11]
    );
}

/// As an earlier release kept it.
fn old_mistake(position: &str, played: &str, best: &str) -> Pupil {
    let json = format!(
        r#"{{"position":"{position}","played":"{played}","best":"{best}","loss":4,"recall":{{"run":1,"misses":0,"due":7,"at":5}}}}"#
    );
    let (mistake, mut device) = (
        serde_json::from_str::<Mistake>(&json).unwrap(),
        Device::new(1),
    );
    device.plant(&format!("othello-mistake:{}", mistake.name()), 1, 5, &json);
    Pupil::open(device, &mistake.save_name(), mistake.exercise(None))
}

#[test]
fn a_mistake_that_its_review_proved_is_judged_by_proofs() {
    // Black gets -24 by h4, -26 by b7, and -28 by a2 or d7.
    let position = "O-XXXXX--OXXXX----OXXXXXXXXOXOO---OXOOXOOOOOXOOO----XO-O----XXX- X";
    let mut pupil = old_mistake(position, "a2", "h4");
    let best = "h4".parse().unwrap();
    for (name, is_right, better) in [
        ("d7", false, None),
        ("b7", true, Some((best, 2))),
        ("h4", true, None),
    ] {
        let square = name.parse().unwrap();
        pupil.send(Action::Play(square));
        assert_eq!(pupil.exercise().verdict(), Some((square, is_right)));
        assert_eq!(pupil.exercise().better_still(), better);
        pupil.send(Action::Restart);
    }
}

#[test]
fn an_old_estimate_is_withdrawn_or_confirmed_by_a_closer_look_before_it_costs_anything() {
    let after = |moves| {
        othello::session_of(Position::START, &squares(moves))
            .state()
            .to_string()
    };
    // The four first moves are alike.
    let mut pupil = old_mistake(&after(""), "f5", "d3");
    assert!(pupil.exercise().is_in_doubt());
    pupil.send(Action::Play("f5".parse().unwrap()));
    assert!(pupil.exercise().is_withdrawn && pupil.exercise().attempt.slips == 0);
    assert_eq!(pupil.device.records::<Mistake>(), []);

    let mut pupil = old_mistake(&after("d3c3c4e3"), "b2", "d2");
    while pupil.work() {}
    let [kept] = pupil.device.records::<Mistake>()[..] else {
        panic!("a real mistake was lost");
    };
    assert!(kept.checked && kept.loss >= 10 && kept.recall.due == 7);
    assert!(pupil.exercise().takes_move() && !pupil.exercise().is_in_doubt());
}

#[test]
fn a_hint_costs_nothing_until_it_appears() {
    let puzzle = small_puzzles().next().unwrap();
    let asked_in_vain = || {
        let mut pupil = Pupil::at(Device::new(1), puzzle);
        pupil.device.send(&mut pupil.driver, Action::Hint);
        for probe in requests::<Probe>(pupil.exercise()) {
            pupil.device.fail(&mut pupil.driver, probe);
        }
        assert_eq!(pupil.exercise().hint(), None);
        pupil
    };
    let change = |pupil: &Pupil| PuzzleRecord::read(&pupil.device.store).change(puzzle.number);

    let mut reloaded = Pupil::at(asked_in_vain().device, puzzle);
    assert_eq!(
        (change(&reloaded), reloaded.exercise().attempt.began),
        (None, None)
    );
    reloaded.solve();
    assert!(change(&reloaded) > Some(0));

    let mut quicker = Pupil::at(Device::new(1), puzzle);
    quicker.device.send(&mut quicker.driver, Action::Hint);
    quicker.solve();
    assert!(change(&quicker) > Some(0));

    let mut retried = asked_in_vain();
    while retried.work() {}
    assert!(retried.exercise().hint().is_some() && change(&retried).unwrap() < 0);
}

#[test]
fn a_hint_that_has_not_appeared_leaves_a_mistakes_return_alone() {
    let mut pupil = old_mistake(&Position::START.to_string(), "f5", "d3");
    let before = pupil.device.records::<Mistake>();
    pupil.device.send(&mut pupil.driver, Action::Hint);
    assert_eq!(pupil.exercise().hint(), None);
    assert_eq!(pupil.device.records::<Mistake>(), before);
}

#[test]
fn links_round_trip_and_a_bad_one_is_named() {
    let lesson = |step| Route::Lesson("corners".into(), step);
    let puzzles = [None, Some(7)].map(Route::Puzzle);
    let others = [
        Route::Learn,
        lesson(0),
        lesson(2),
        Route::Daily,
        Route::Calendar,
        Route::Past(20_800),
        Route::Mistakes(None),
        Route::Mistakes(Some(Theme::Walls)),
        Route::Practice(Theme::Quiet, None),
        Route::Practice(Theme::Danger, Some(2101)),
    ];
    for route in puzzles.into_iter().chain(others) {
        assert_round_trips(&othello::Route::School(route));
    }
    let read = |number: &str| read::<othello::Route>(&format!("#/othello/puzzles?n={number}"));
    assert_eq!(read("１２"), read("12"));
    for number in ["x", "-1", "1.5", "99999999999999999999999"] {
        assert!(
            matches!(
                read(number),
                Err(BadLink::Fault(BadRoute {
                    fault: LinkFault::NoPuzzle,
                    ..
                }))
            ),
            "{number}"
        );
    }
}
