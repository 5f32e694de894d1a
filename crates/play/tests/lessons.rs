//! The lessons that the site ships: they fit the screen, the engine agrees with them, and each answer shows its idea.

use asobiba_engine::othello::{Engine, Weights};
use asobiba_play::othello::school::{Lesson, Lessons, Measure, Task, Words, directions};
use asobiba_play::othello::{Squares, stable_discs};
use asobiba_play::settings::Language;
use asobiba_protocol::othello_study::{Basis, Probe, Reach, Scope, Score};
use asobiba_rules::Game;
use asobiba_rules::othello::Colour::{self, Black, White};
use asobiba_rules::othello::{Position, Square};

const LANGUAGES: [Language; 3] = [Language::English, Language::Japanese, Language::Chinese];
const PROVEN_EMPTIES: u32 = 18;
/// In discs, by which an answer that isn't proven must beat every other move.
const CLEAR_MARGIN: i8 = 6;

fn lessons() -> Vec<Lesson> {
    let file = include_str!("../../../content/lessons.json");
    file.parse::<Lessons>().unwrap().0
}

/// Each with a name for failures.
fn all_tasks() -> Vec<(String, Task)> {
    let named = |lesson: &Lesson| {
        let names = (1..).map(|step| lesson.save_name(step));
        Vec::from_iter(names.zip(lesson.exercises.clone()))
    };
    lessons().iter().flat_map(named).collect()
}

fn lesson(id: &str) -> Lesson {
    let found = lessons().into_iter().find(|lesson| lesson.id == id);
    found.unwrap()
}

fn tasks<const COUNT: usize>(id: &str) -> [Task; COUNT] {
    lesson(id).exercises.try_into().unwrap()
}

fn marked(marked: &[Square]) -> Squares {
    marked.iter().copied().collect()
}

/// A move of Black's.
#[derive(Clone, Copy)]
struct Move {
    square: Square,
    before: Position,
    after: Position,
}

impl Move {
    fn new(before: Position, square: Square) -> Self {
        Self {
            square,
            before,
            after: before.play(square).unwrap(),
        }
    }

    fn answering(task: &Task) -> Self {
        Self::new(task.position, task.answer)
    }

    fn flips(self) -> Squares {
        Squares::discs(&self.before, White) - Squares::discs(&self.after, White)
    }

    fn directions(self) -> u32 {
        (self.flips() & Squares::from(self.square).grown()).count()
    }

    fn replies(self) -> Squares {
        Squares::moves(&self.after, White)
    }

    fn offers_corner(self) -> bool {
        self.replies() & Squares::CORNERS != Squares::NONE
    }

    fn wins_corner(self) -> bool {
        let corners = self.replies().iter().fold(Squares::CORNERS, |left, reply| {
            left & Squares::moves(&self.after.play(reply).unwrap(), Black)
        });
        self.after.turn() == White && corners != Squares::NONE
    }

    fn is_beside(self, corners: Squares) -> bool {
        (corners.grown() - corners).has(self.square)
    }

    fn stable_gain(self) -> u32 {
        black_stable(&self.after).count() - black_stable(&self.before).count()
    }

    fn fills_gap(self, colour: Colour) -> bool {
        let beside = |other: &Square| {
            let columns = other.column().abs_diff(self.square.column());
            columns + other.row().abs_diff(self.square.row()) == 1
        };
        let on_edges = Squares::discs(&self.before, colour) & Squares::EDGES;
        Squares::EDGES.has(self.square) && on_edges.iter().filter(beside).count() == 2
    }
}

fn black_stable(position: &Position) -> Squares {
    stable_discs(position) & Squares::discs(position, Black)
}

#[track_caller]
fn assert_only_answer(task: &Task, fits: impl Fn(Move) -> bool) {
    let moves = task.position.legal_moves();
    let fitting = Vec::from_iter(moves.filter(|&square| fits(Move::new(task.position, square))));
    assert_eq!(fitting, [task.answer], "{}", task.ask[Language::English]);
}

#[track_caller]
fn assert_answer_has_least(task: &Task, count: impl Fn(Move) -> u32) {
    let least = count(Move::answering(task));
    assert_only_answer(task, |other| count(other) <= least);
}

/// From a new engine, so that no exercise's scores depend on those before it.
fn scores(position: Position, reach: Reach) -> Vec<Score> {
    let weights = Weights::read(include_bytes!(
        "../../engine/tests/othello/version-3.weights"
    ))
    .unwrap();
    let probe = Probe {
        position,
        scope: Scope::All,
        reach,
    };
    let mut engine = Engine::new(weights, 2);
    engine.probe(probe, &|| false, &|_| {}).moves
}

/// Saves and links name lessons by these ids.
#[test]
fn the_lessons_keep_their_ids_and_order() {
    let ids = Vec::from_iter(lessons().into_iter().map(|lesson| lesson.id));
    assert_eq!(
        ids.join(" "),
        "flipping passing corners danger stable fewer mobility quiet walls edges parity counting"
    );
}

#[test]
fn each_lesson_has_a_marked_figure_and_three_or_four_exercises() {
    for lesson in lessons() {
        assert!(!lesson.marked.is_empty(), "{}", lesson.id);
        assert!((3..=4).contains(&lesson.exercises.len()), "{}", lesson.id);
    }
}

#[test]
fn each_exercise_is_a_new_choice_for_black() {
    let mut seen = Vec::from_iter(lessons().iter().map(|lesson| lesson.figure));
    for (name, task) in all_tasks() {
        assert_eq!(task.position.turn(), Black, "{name}");
        assert!(task.position.legal_moves().count() > 1, "{name}");
        assert!(!seen.contains(&task.position), "{name}");
        seen.push(task.position);
    }
}

#[test]
fn the_words_are_in_every_language_and_fit_the_screen() {
    let check = |words: &Words, english: usize, cjk: usize| {
        for (language, most) in LANGUAGES.into_iter().zip([english, cjk, cjk]) {
            let text = &words[language];
            assert!((1..=most).contains(&text.trim().chars().count()), "{text}");
        }
    };
    for lesson in lessons() {
        check(&lesson.title, 16, 8);
        check(&lesson.text, 450, 225);
        let english = &lesson.text[Language::English];
        assert!(english.split_whitespace().count() <= 75, "{english}");
        for task in &lesson.exercises {
            check(&task.ask, 70, 36);
            check(&task.why, 110, 55);
        }
    }
}

#[test]
fn the_first_three_begin_with_a_tap_name_no_square_and_have_no_kanji() {
    for (place, lesson) in lessons().iter().enumerate() {
        assert_eq!(lesson.glowing.is_some(), place < 3);
        let Some(glowing) = lesson.glowing else {
            continue;
        };
        assert!(lesson.figure.play(glowing).is_ok() && lesson.marked.contains(&glowing));
        let of_tasks = lesson
            .exercises
            .iter()
            .flat_map(|task| [&task.ask, &task.why]);
        for words in of_tasks.chain([&lesson.title, &lesson.text]) {
            for text in LANGUAGES.map(|language| &words[language]) {
                assert!(
                    !Square::all().any(|square| text.contains(&square.to_string())),
                    "{text}"
                );
            }
            let japanese = &words[Language::Japanese];
            assert!(
                !japanese.contains(|it| ('\u{4e00}'..='\u{9fff}').contains(&it)),
                "{japanese}"
            );
        }
        assert!(
            LANGUAGES
                .iter()
                .all(|&language| lesson.text[language].lines().count() == 2)
        );
    }
}

#[test]
fn no_question_names_its_answer() {
    for (name, task) in all_tasks() {
        let answer = task.answer.to_string();
        for language in LANGUAGES {
            assert!(!task.ask[language].contains(&answer), "{name}");
        }
    }
}

#[test]
fn the_engine_finds_each_answer_clearly_best() {
    for (name, task) in all_tasks() {
        let (reaches, margin) = if task.position.empties() <= PROVEN_EMPTIES {
            (&[Reach::Proof][..], 1)
        } else {
            (&[Reach::Depth(10), Reach::Depth(12)][..], CLEAR_MARGIN)
        };
        for &reach in reaches {
            let scores = scores(task.position, reach);
            assert_eq!(scores[0].square, task.answer, "{name}: {scores:?}");
            assert!(
                scores[1].discs + margin <= scores[0].discs,
                "{name}: {scores:?}"
            );
        }
    }
}

#[test]
fn the_last_two_lessons_are_played_out_from_the_one_winning_move() {
    for (name, task) in all_tasks() {
        let is_ending = name.contains("parity") || name.contains("counting");
        assert_eq!(task.to_the_end, is_ending, "{name}");
        if is_ending {
            let scores = scores(task.position, Reach::Proof);
            assert!(scores.iter().all(|score| score.basis == Basis::Proven));
            let wins = scores.iter().filter(|score| score.discs > 0);
            let wins = Vec::from_iter(wins.map(|score| score.square));
            assert_eq!(wins, [task.answer], "{name}");
        }
    }
}

#[test]
fn flipping_goes_from_one_line_to_every_disc() {
    let all = tasks("flipping");
    let [line, two, three, every] = &all;
    assert_only_answer(line, |it| it.flips().count() == 3 && it.directions() == 1);
    assert_only_answer(two, |it| it.directions() >= 2);
    assert_only_answer(three, |it| it.directions() >= 3);
    assert_only_answer(every, |it| it.after.count(White) == 0);
    for task in &all {
        assert_eq!(marked(&task.marked), Move::answering(task).flips());
    }
}

#[test]
fn passing_gives_black_two_moves_in_a_row() {
    let lesson = lesson("passing");
    let tapped = lesson.figure.play(lesson.glowing.unwrap()).unwrap();
    assert!(tapped.turn() == Black && tapped.outcome().is_none());
    for task in &lesson.exercises {
        assert_only_answer(task, |it| {
            it.after.turn() == Black && it.after.outcome().is_none()
        });
    }
}

#[test]
fn corners_are_taken_or_kept_from_white() {
    let [near, far, guard] = tasks("corners");
    for task in [near, far] {
        assert_only_answer(&task, |it| Squares::CORNERS.has(it.square));
    }
    assert_only_answer(&guard, |it| !it.offers_corner());
}

#[test]
fn danger_lies_beside_empty_corners_only() {
    let [x_squares, c_square, punish, own_corner] = tasks("danger");
    for task in [x_squares, c_square] {
        let empty = Squares::CORNERS & Squares::empty(&task.position);
        assert_only_answer(&task, |it| !it.is_beside(empty));
        assert!(!Move::answering(&task).offers_corner());
    }
    assert_only_answer(&punish, Move::wins_corner);
    let owned = Squares::CORNERS & Squares::discs(&own_corner.position, Black);
    assert_only_answer(&own_corner, |it| it.is_beside(owned));
}

#[test]
fn stable_gains_the_most_stable_discs_and_marks_them() {
    let lesson = lesson("stable");
    assert_eq!(marked(&lesson.marked), black_stable(&lesson.figure));
    for task in &lesson.exercises {
        let answer = Move::answering(task);
        assert_only_answer(task, |it| it.stable_gain() >= answer.stable_gain());
        assert_eq!(marked(&task.marked), black_stable(&answer.after));
    }
}

#[test]
fn fewer_flips_the_fewest_discs() {
    for task in &lesson("fewer").exercises {
        assert_answer_has_least(task, |it| it.flips().count());
    }
}

#[test]
fn mobility_and_fewer_leave_the_fewest_replies() {
    for task in &[lesson("mobility").exercises, lesson("fewer").exercises].concat() {
        assert_answer_has_least(task, |it| it.replies().count());
        let replies = Move::answering(task).replies();
        assert_eq!(marked(&task.marked) - Squares::CORNERS, replies);
    }
}

#[test]
fn quiet_flips_no_disc_that_touches_an_empty_square() {
    for task in &lesson("quiet").exercises {
        assert_only_answer(task, |it| {
            it.flips() & Squares::frontier(&it.after, Black) == Squares::NONE
        });
    }
}

#[test]
fn walls_leaves_the_marked_wall_whole() {
    for task in &lesson("walls").exercises {
        let wall = marked(&task.marked);
        assert_eq!(wall & Squares::frontier(&task.position, White), wall);
        assert_only_answer(task, |it| it.flips() & wall == Squares::NONE);
        assert_answer_has_least(task, |it| it.replies().count());
    }
}

#[test]
fn the_edge_measure_names_each_reply_that_wedges_or_flips_on_an_edge() {
    let mut named = 0;
    for task in &lesson("edges").exercises {
        for it in task
            .position
            .legal_moves()
            .map(|square| Move::new(task.position, square))
            .filter(|it| it.after.turn() == White)
        {
            let on_edges =
                |position: &Position| (Squares::discs(position, Black) & Squares::EDGES).count();
            let attacks = |&square: &Square| {
                let reply = Move::new(it.after, square);
                reply.fills_gap(Black) && !Squares::CORNERS.has(square)
                    || on_edges(&reply.after) < on_edges(&it.after)
            };
            let expected = Squares::from_iter(it.replies().iter().filter(attacks));
            assert_eq!(Measure::Edge.of(&it.before, it.square), expected);
            named += expected.count();
        }
    }
    assert!(named > 0);
}

#[test]
fn edges_are_taken_closed_and_wedged_into() {
    let [take, close, wedge, second_corner] = tasks("edges");
    assert_only_answer(&take, |it| it.flips() & Squares::EDGES != Squares::NONE);
    assert_only_answer(&close, |it| it.fills_gap(Black));
    for task in [wedge, second_corner] {
        assert_only_answer(&task, |it| it.fills_gap(White));
        assert!(Move::answering(&task).wins_corner());
    }
}

#[test]
fn parity_leaves_white_only_even_regions_and_no_corner() {
    for task in &lesson("parity").exercises {
        let is_even = |region: &Squares| region.count().is_multiple_of(2);
        assert!(Squares::regions(&task.position).len() > 1);
        assert_only_answer(task, |it| {
            it.after.turn() == White
                && Squares::regions(&it.after).iter().all(is_even)
                && !it.offers_corner()
        });
    }
}

#[test]
fn counting_is_short_and_cannot_be_solved_by_greed() {
    for task in &lesson("counting").exercises {
        assert!(task.position.empties() <= 4);
        let flips = |square| Move::new(task.position, square).flips().count();
        let most = task.position.legal_moves().map(flips).max();
        assert!(Some(flips(task.answer)) < most);
    }
}

#[test]
fn what_a_lesson_counts_sets_each_answer_apart() {
    for lesson in lessons() {
        let Some(measure) = lesson
            .measure
            .filter(|measure| !matches!(measure, Measure::Wall | Measure::Edge))
        else {
            continue;
        };
        for task in &lesson.exercises {
            let count = |it: Move| {
                let counted = measure.of(&it.before, it.square).count();
                let exposed = it.flips() & Squares::frontier(&it.after, Black);
                let expected = match measure {
                    Measure::Flips => it.flips().count(),
                    Measure::Exposed => exposed.count(),
                    Measure::Stable => it.stable_gain(),
                    _ => it.replies().count(),
                };
                assert_eq!(
                    (counted, directions(&it.before, it.square)),
                    (expected, it.directions())
                );
                (
                    counted,
                    it.directions() * u32::from(measure == Measure::Flips),
                )
            };
            assert_only_answer(task, |it| count(it) == count(Move::answering(task)));
        }
    }
}
