//! The board and the buttons of every exercise.

use asobiba_play::othello::school::{Action, Exercise, Goal, Standing};
use asobiba_play::othello::{Hint, Refusal};
use asobiba_rules::Game;
use asobiba_rules::othello::{Played, Position};
use yew::prelude::*;

use super::THEME_TEXT;
use super::explanation::{Explainer, Teaching};
use super::text::{TEXT, Text};
use crate::games::othello::coach::{self, CoachBar, Marks};
use crate::games::othello::discs::{Discs, focus_board};
use crate::games::othello::frame::{Section, frame};
use crate::games::othello::players::Players;
use crate::games::othello::problems::problem;
use crate::games::othello::text::{TEXT as GAME_TEXT, Text as GameText};
use crate::i18n::{fill, use_text};
use crate::state::Handle;
use crate::ui::{Button, Drawing, EndingPlace, GamePage, Problem, SHARED_TEXT, Status, WorkNotice};

/// The status line's `data-outcome` and `data-turn`.
pub fn hooks(standing: Standing, position: &Position) -> (&'static str, Option<&'static str>) {
    match standing {
        Standing::Solved => ("solved", None),
        Standing::Missed => ("missed", None),
        Standing::Open | Standing::Played => ("playing", Some(position.turn().name())),
    }
}

fn message(exercise: &Exercise, ask: &str, text: &Text, game_text: &GameText) -> String {
    let (session, side) = (exercise.session(), exercise.side());
    let has_passed = session
        .states()
        .iter()
        .rev()
        .nth(1)
        .is_some_and(|before| before.turn() == side);
    match (
        exercise.attempt.standing,
        exercise.verdict(),
        session.state().outcome(),
    ) {
        _ if exercise.is_withdrawn => text.withdrawn.into(),
        _ if exercise.is_in_doubt() => text.checking.into(),
        (_, Some((square, false)), _) => fill(text.not_that, &[&square]),
        (Standing::Solved, _, Some(score)) if exercise.goal == Goal::Win => fill(
            text.solved_with,
            &[&score.black.max(score.white), &score.black.min(score.white)],
        ),
        (Standing::Solved, ..) => text.solved.into(),
        (Standing::Played, ..) => text.checking.into(),
        _ if !exercise.takes_move() => text.good.into(),
        _ => match exercise.hint() {
            Some(Hint::Move(hint)) => {
                fill(game_text.suggestion, &[&game_text.side(side), &hint.square])
            }
            // A long question leaves no room for the refusal.
            _ if exercise.refusal.is_some() => fill(game_text.turn, &[&game_text.side(side)]),
            _ if session.moves().is_empty() => ask.into(),
            _ if has_passed => fill(
                game_text.passed,
                &[&game_text.side(side.other()), &game_text.side(side)],
            ),
            _ => text.go_on.into(),
        },
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub exercise: Handle<Exercise>,
    pub title: AttrValue,
    pub ask: AttrValue,
    #[prop_or_default]
    pub teaching: Option<Teaching>,
    /// The way on, in the toolbar.
    #[prop_or_default]
    pub onward: Html,
    /// Shown once it is solved.
    #[prop_or_default]
    pub ending: Html,
    pub rules: Vec<AttrValue>,
    #[prop_or_default]
    pub menu: Html,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn ExerciseScreen(props: &Props) -> Html {
    let (text, game_text, coach_text) = (
        use_text(&TEXT),
        use_text(&GAME_TEXT),
        use_text(&coach::TEXT),
    );
    let (shared, themes, exercise) = (
        use_text(&SHARED_TEXT),
        use_text(&THEME_TEXT),
        &props.exercise,
    );
    let (session, standing) = (exercise.shown(), exercise.attempt.standing);
    let (position, last_move) = (*session.state(), Played::last_of(session.states()));
    let is_solved = standing == Standing::Solved;

    let teaching = props.teaching.as_ref();
    let (mut words, marks) = Explainer {
        exercise,
        teaching,
        text,
        game_text,
        coach_text,
        themes,
    }
    .explain();
    let message = message(exercise, &props.ask, text, game_text);
    // A lesson's question stays in view when the status line has something else to say, and no answer is on the board.
    if teaching.is_some()
        && exercise.goal != Goal::Win
        && standing == Standing::Open
        && props.ask != message
    {
        words = format!("{} {}", words.trim_end(), props.ask)
            .trim_start()
            .into();
    }
    let unfolds = exercise.refutation().filter(|_| exercise.goal == Goal::Win);

    let (outcome, turn) = hooks(standing, &position);
    let attempt = exercise.actions();
    let problem = match &exercise.refusal {
        Some(Refusal::GameOver) => Some(Problem {
            code: "missed",
            message: text.after_miss.into(),
            attempt,
        }),
        refusal => problem(refusal.as_ref(), None, attempt, game_text),
    };
    let play_area = html! {
        <Discs
            {position}
            {last_move}
            marks={Marks { verdict: exercise.verdict(), ..marks }}
            waiting={!exercise.takes_move()}
            onplay={exercise.on(Action::Play)}
        />
    };
    let try_again = exercise.on(|()| {
        focus_board();
        Action::TryAgain
    });
    let toolbar = html! {
        <>
            <Button
                label={if is_solved || exercise.takes_move() && last_move.is_some() { text.start_again } else { text.try_again }}
                icon={Drawing::RESET}
                primary={standing == Standing::Missed}
                idle={last_move.is_none()}
                once=true
                onpress={try_again}
            />
            <Button label={shared.hint} icon={Drawing::HINT} once=true idle={is_solved || exercise.is_withdrawn} onpress={exercise.on(|()| Action::Hint)} />
            {props.onward.clone()}
        </>
    };
    html! {
        <GamePage
            frame={frame(Section::Learn, game_text).headed(props.title.clone())}
            menu={props.menu.clone()}
            rules={props.rules.clone()}
            keys={vec![game_text.rule_of_keys.into()]}
            players={html! { <Players {position} /> }}
            {play_area}
            {toolbar}
        >
            <Status {outcome} {turn} is_loss={standing == Standing::Missed} {message} spoken={game_text.spoken(&position, last_move)} {problem} />
            <CoachBar {words}>
                if let Some(refutation) = unfolds {
                    <Button label={text.unfold} idle={refutation.rest.is_empty()} onpress={exercise.on(|()| Action::Unfold)} />
                }
            </CoachBar>
            <WorkNotice status={exercise.work()} onretry={exercise.retry()} />
            <EndingPlace>if is_solved { {props.ending.clone()} }</EndingPlace>
            {props.children.clone()}
        </GamePage>
    }
}
