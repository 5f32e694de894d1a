use asobiba_play::Finish;
use asobiba_play::othello::LinkFault;
use asobiba_play::othello::school::{Attempt, Lesson, LessonProgress, Lessons, Route, Standing};
use asobiba_play::saves::Stored;
use yew::prelude::*;

use super::LESSONS;
use super::exercise::ExerciseScreen;
use super::explanation::Teaching;
use super::gentle::{FirstTapPage, GENTLE_TEXT, GentleExercise};
use super::hub::Hub;
use super::text::TEXT;
use crate::games::othello::coach::Marks;
use crate::games::othello::discs::Discs;
use crate::games::othello::frame::{Section, frame};
use crate::games::othello::text::TEXT as GAME_TEXT;
use crate::i18n::{fill, use_language, use_text};
use crate::state::{use_model, use_stored};
use crate::ui::{Drawing, Ending, LinkButton, Page, use_content};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: String,
    pub step: usize,
}

#[component]
pub fn LessonPage(&Props { ref id, step }: &Props) -> Html {
    let lessons = match use_content::<Lessons>(LESSONS) {
        Ok(lessons) => lessons,
        Err(missing) => return missing,
    };
    let mut from_here = lessons.0.iter().skip_while(|lesson| lesson.id != *id);
    let lesson = from_here
        .next()
        .filter(|lesson| step <= lesson.exercises.len())
        .cloned();
    let following = from_here.next().map(|lesson| lesson.id.clone());

    match (lesson, step) {
        (None, _) => html! { <Hub fault={LinkFault::NoLesson} /> },
        (
            Some(
                lesson @ Lesson {
                    glowing: Some(glowing),
                    ..
                },
            ),
            0,
        ) => html! {
            <FirstTapPage lesson={lesson.clone()} {glowing}><Steps {lesson} {step} /></FirstTapPage>
        },
        (Some(lesson), 0) => html! { <Reading {lesson} {step} /> },
        (Some(lesson), _) => html! { <Practice {lesson} {step} {following} /> },
    }
}

#[derive(PartialEq, Properties)]
struct StepProps {
    lesson: Lesson,
    step: usize,
    /// The next lesson's id.
    #[prop_or_default]
    following: Option<String>,
}

fn link(lesson: &Lesson, step: usize) -> String {
    Route::Lesson(lesson.id.clone(), step).to_string()
}

#[component]
fn Reading(StepProps { lesson, .. }: &StepProps) -> Html {
    let (text, game_text, language) = (use_text(&TEXT), use_text(&GAME_TEXT), use_language());
    let marks = Marks {
        ringed: lesson.marked.iter().copied().collect(),
        ..Marks::default()
    };

    html! {
        <Page frame={frame(Section::Learn, game_text).headed(lesson.title[language].clone())}>
            <div class="lesson">
                <div class="stack">for paragraph in lesson.text[language].lines() { <p>{paragraph}</p> }</div>
                <Discs position={lesson.figure} {marks} waiting=true onplay={Callback::noop()} />
                <div class="stack">
                    <LinkButton label={text.try_it} icon={Drawing::ONWARD} primary=true href={link(lesson, 1)} />
                    <Steps lesson={lesson.clone()} step=0 />
                </div>
            </div>
        </Page>
    }
}

#[component]
fn Practice(
    &StepProps {
        ref lesson,
        step,
        ref following,
    }: &StepProps,
) -> Html {
    let (text, gentle, language) = (use_text(&TEXT), use_text(&GENTLE_TEXT), use_language());
    let task = &lesson.exercises[step - 1];
    let exercise = use_model(&lesson.save_name(step), |_| lesson.exercise(step));
    let left = use_stored(Attempt::KIND, LessonProgress::read).steps_left(lesson);
    let was_complete = use_memo((), |()| left.is_empty());
    let is_solved = exercise.attempt.standing == Standing::Solved;

    let (beyond, beyond_label) = match following {
        Some(id) => (Route::Lesson(id.clone(), 0), text.next_lesson),
        None => (Route::Puzzle(None), text.on_to_puzzles),
    };
    let practice = Route::puzzle(lesson.theme(), None).to_string();
    let skipped = left
        .iter()
        .copied()
        .find(|&other| other < step && is_solved);
    let next_step = (step < lesson.exercises.len())
        .then_some(step + 1)
        .or(skipped);
    let is_gentle = lesson.glowing.is_some();
    let (next, complete, after_last) = match is_gentle {
        true => (gentle.next, gentle.complete, beyond.to_string()),
        false => (text.next, text.lesson_complete, practice.clone()),
    };
    let onward = html! {
        <LinkButton
            label={if is_solved { next } else { text.skip }}
            icon={Drawing::ONWARD}
            primary={is_solved}
            href={next_step.map_or(after_last, |step| link(lesson, step))}
        />
    };
    let ending = html! {
        if left.is_empty() && (next_step.is_none() || !*was_complete) {
            <Ending finish={Finish::Won} headline={complete} celebrate={exercise.has_just_won()}>
                if !is_gentle { <LinkButton label={text.practise_theme} icon={Drawing::RESET} href={practice} /> }
                <LinkButton label={if is_gentle { gentle.next_lesson } else { beyond_label }} icon={Drawing::ONWARD} href={beyond.to_string()} />
            </Ending>
        }
    };
    if is_gentle {
        return html! {
            <GentleExercise {exercise} lesson={lesson.clone()} {step} {onward} {ending}><Steps lesson={lesson.clone()} {step} /></GentleExercise>
        };
    }

    html! {
        <ExerciseScreen
            exercise={exercise.clone()}
            title={lesson.title[language].clone()}
            ask={task.ask[language].clone()}
            teaching={Teaching { why: task.why[language].clone(), ringed: task.marked.iter().copied().collect(), measure: lesson.measure }}
            {onward}
            {ending}
            rules={vec![text.lesson_help.into(), text.hint_help.into()]}
        >
            <Steps lesson={lesson.clone()} {step} />
        </ExerciseScreen>
    }
}

#[component]
fn Steps(
    &StepProps {
        ref lesson,
        step: current,
        ..
    }: &StepProps,
) -> Html {
    let (text, gentle) = (use_text(&TEXT), use_text(&GENTLE_TEXT));
    let (first, last) = lesson.glowing.map_or((text.read, text.practice), |_| {
        (gentle.start, gentle.practice)
    });
    let progress = use_stored(Attempt::KIND, LessonProgress::read);
    let exercise = |step: usize| {
        let (sign, said) = if progress.is_solved(lesson, step) {
            (" ✓", text.step_solved)
        } else {
            ("", "")
        };
        html! {
            <a href={link(lesson, step)} aria-label={fill(text.step_name, &[&step]) + said} aria-current={(step == current).then_some("step")}>
                <span>{step}{sign}</span>
            </a>
        }
    };

    html! {
        <nav class="tabs steps" aria-label={text.steps}>
            <a href={link(lesson, 0)} aria-current={(current == 0).then_some("step")}><span>{first}</span></a>
            {for (1..=lesson.exercises.len()).map(exercise)}
            <a href={Route::puzzle(lesson.theme(), None).to_string()}><span>{last}</span></a>
        </nav>
    }
}
