use asobiba_play::othello::Hint;
use asobiba_play::othello::school::{Action, Exercise, Lesson, Measure, Standing, directions};
use asobiba_rules::othello::{Played, Square};
use yew::prelude::*;

use super::listen::Listen;
use super::text::{TEXT, Text};
use crate::games::othello::coach::{CoachBar, Marks};
use crate::games::othello::discs::{Discs, focus_board};
use crate::games::othello::frame::{Section, frame};
use crate::games::othello::school::exercise::hooks;
use crate::games::othello::text::TEXT as GAME_TEXT;
use crate::i18n::{fill, use_language, use_text};
use crate::state::{Handle, WorkStatus};
use crate::ui::{Button, Drawing, EndingPlace, GamePage, SHARED_TEXT, Status, WorkNotice};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub exercise: Handle<Exercise>,
    pub lesson: Lesson,
    pub step: usize,
    /// These three are as on an `ExerciseScreen`.
    pub onward: Html,
    pub ending: Html,
    pub children: Html,
}

fn what_it_did(
    square: Square,
    exercise: &Exercise,
    measure: Option<Measure>,
    text: &Text,
) -> String {
    let start = &exercise.start;
    match measure {
        Some(Measure::Flips) => fill(
            text.flips,
            &[
                &Measure::Flips.of(start, square).count(),
                &directions(start, square),
            ],
        ),
        Some(Measure::Replies) => text.white_can_move.into(),
        _ => String::new(),
    }
}

#[component]
pub fn GentleExercise(
    props @ Props {
        exercise, lesson, ..
    }: &Props,
) -> Html {
    let (text, game_text, shared, language) = (
        use_text(&TEXT),
        use_text(&GAME_TEXT),
        use_text(&SHARED_TEXT),
        use_language(),
    );
    let (task, session, standing) = (
        &lesson.exercises[props.step - 1],
        exercise.shown(),
        exercise.attempt.standing,
    );
    let (position, last_move) = (*session.state(), Played::last_of(session.states()));
    let mut marks = Marks {
        verdict: exercise.verdict(),
        ..Marks::default()
    };
    let (message, words) = match (exercise.verdict(), &exercise.refusal, exercise.hint()) {
        (Some((_, true)), ..) => {
            marks.ringed = task.marked.iter().copied().collect();
            (text.well_done, task.why[language].clone())
        }
        (Some((square, _)), ..) => (
            text.not_that,
            what_it_did(square, exercise, lesson.measure, text),
        ),
        (.., Some(Hint::Move(advice))) => {
            marks.hint = Some(advice.square);
            (&*task.ask[language], text.tap.into())
        }
        (_, refusal, _) => (
            &*task.ask[language],
            refusal.as_ref().map_or("", |_| text.cant_play).into(),
        ),
    };
    let (outcome, turn) = hooks(standing, &position);

    let spoken = marks.hint.map_or_else(
        || game_text.spoken(&position, last_move),
        |square| fill(text.glowing_is, &[&square]),
    );
    // A child who is told to try again taps the board.
    let has_slipped = matches!(exercise.verdict(), Some((_, false)));
    let onplay = exercise.on(move |square| {
        if has_slipped {
            Action::TryAgain
        } else {
            Action::Play(square)
        }
    });
    let play_area = html! {
        <div class="gentle"><Discs {position} {last_move} {marks} waiting={!exercise.takes_move()} {onplay} /></div>
    };
    let try_again = exercise.on(|()| {
        focus_board();
        Action::TryAgain
    });
    let toolbar = html! {
        <>
            <Listen words={format!("{message} {words}")} />
            <Button label={text.again} icon={Drawing::RESET} primary={standing == Standing::Missed} idle={last_move.is_none()} once=true onpress={try_again} />
            <Button label={shared.hint} icon={Drawing::HINT} once=true idle={standing == Standing::Solved} onpress={exercise.on(|()| Action::Hint)} />
            {props.onward.clone()}
        </>
    };
    html! {
        <GamePage frame={frame(Section::Learn, game_text).headed(lesson.title[language].clone())} {play_area} {toolbar}>
            <Status {outcome} {turn} is_loss={standing == Standing::Missed} message={message.to_owned()} {spoken} />
            <CoachBar {words} />
            <WorkNotice status={exercise.work().filter(|&work| work == WorkStatus::Failed)} onretry={exercise.retry()} />
            <EndingPlace>if standing == Standing::Solved { {props.ending.clone()} }</EndingPlace>
            {props.children.clone()}
        </GamePage>
    }
}
