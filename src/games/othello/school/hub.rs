use asobiba_play::calendar::DayMark;
use asobiba_play::othello::club::drill::Training;
use asobiba_play::othello::school::{Attempt, Days, LessonProgress, Lessons, PuzzleRecord, Route};
use asobiba_play::othello::{self, LinkFault};
use asobiba_play::saves::Stored;
use yew::prelude::*;

use super::LESSONS;
use super::text::TEXT;
use crate::games::othello::frame::{Section, frame};
use crate::games::othello::text::TEXT as GAME_TEXT;
use crate::i18n::{fill, use_language, use_text};
use crate::state::{read_store, use_stored, use_today};
use crate::today::use_due;
use crate::ui::{Alert, Page, SHARED_TEXT, look_of, use_content};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub fault: Option<LinkFault>,
}

#[component]
pub fn Hub(props: &Props) -> Html {
    let (text, game_text, language) = (use_text(&TEXT), use_text(&GAME_TEXT), use_language());
    let lessons = use_content::<Lessons>(LESSONS);
    let progress = use_stored(Attempt::KIND, LessonProgress::read);
    let record = use_stored(Attempt::KIND, PuzzleRecord::read);
    let (shared, today) = (use_text(&SHARED_TEXT), use_today());
    let due = use_due();
    let lessons = match lessons {
        Ok(lessons) => lessons,
        Err(missing) => return missing,
    };

    let to_practise = match due {
        None => "…".into(),
        Some(due) if !due.has_any() => text.no_mistakes.into(),
        Some(due) => fill(text.mistakes_due, &[&due.by(today), &due.by(u16::MAX)]),
    };
    let about_openings = match read_store(|store| Training::lines_due(store, today)) {
        0 => text.about_openings.into(),
        lines => fill(text.lines_due, &[&lines]),
    };
    let standing = fill(
        text.rating_and_solved,
        &[&record.rating(), &record.solved()],
    );
    let problem = props.fault.as_ref().map(|fault| match fault {
        LinkFault::NoPuzzle => text.no_puzzle,
        _ => text.no_lesson,
    });
    let daily = match read_store(Days::read).mark(today) {
        DayMark::Unplayed => shared.ready_for_you,
        mark => look_of(mark, shared).2,
    };
    let row = |(number, lesson): (usize, &othello::school::Lesson)| {
        let (all, left) = (lesson.exercises.len(), progress.steps_left(lesson));
        let step = left
            .first()
            .copied()
            .filter(|_| left.len() < all)
            .unwrap_or(0);
        html! {
            <li data-testid="lesson" class={left.is_empty().then_some("done")}>
                <a href={Route::Lesson(lesson.id.clone(), step).to_string()}>
                    <i aria-hidden="true">if left.is_empty() { {"✓"} } else { {number} }</i>
                    <b>{&lesson.title[language]}</b>{" "}
                    <small>if left.is_empty() { {text.lesson_done} } else { {fill(text.exercises_solved, &[&(all - left.len()), &all])} }</small>
                </a>
            </li>
        }
    };

    html! {
        <Page frame={frame(Section::Learn, game_text)}>
            <div class="school for-you">
                if let Some(message) = problem { <Alert code="link" {message} /> }
                <ul class="go-on">
                    <li><a href={Route::Daily.to_string()}><b>{text.daily}</b>{" "}<small>{daily}</small></a></li>
                    <li><a href={Route::Puzzle(None).to_string()}><b>{text.puzzles}</b>{" "}<small>{standing}</small></a></li>
                    <li><a href={Route::Mistakes(None).to_string()}><b>{text.mistakes}</b>{" "}<small>{to_practise}</small></a></li>
                    <li><a href={othello::Route::Explore(None).to_string()}><b>{game_text.openings}</b>{" "}<small>{about_openings}</small></a></li>
                </ul>
                <h2>{text.lessons}</h2>
                <ol class="lessons">{for (1..).zip(&lessons.0).map(row)}</ol>
            </div>
        </Page>
    }
}
