use asobiba_play::Finish;
use asobiba_play::othello::school::{Exercise, Puzzle, Route};
use yew::prelude::*;

use super::THEME_TEXT;
use super::text::TEXT;
use crate::games::othello::frame::analysis_link;
use crate::games::othello::text::TEXT as GAME_TEXT;
use crate::i18n::{fill, use_text};
use crate::state::Handle;
use crate::ui::{Ending, LinkButton};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub puzzle: Puzzle,
    pub exercise: Handle<Exercise>,
    #[prop_or_default]
    pub honours: Vec<String>,
    pub notes: Vec<String>,
    #[prop_or_default]
    pub next: Html,
    #[prop_or_default]
    pub children: Html,
}

/// It goes by the first solving, however the puzzle has been solved since.
#[component]
pub fn PuzzleEnding(
    props @ Props {
        puzzle, exercise, ..
    }: &Props,
) -> Html {
    let (text, game_text, themes) = (use_text(&TEXT), use_text(&GAME_TEXT), use_text(&THEME_TEXT));
    let attempt = &exercise.attempt;
    let headline = match (attempt.hinted, attempt.slips) {
        (false, 0) => text.clean.into(),
        (true, _) => text.with_help.into(),
        (false, slips) => fill(text.slips, &[&slips]),
    };

    html! {
        <Ending
            finish={Finish::Won}
            {headline}
            was_helped={attempt.is_clean() != Some(true)}
            honours={props.honours.clone()}
            notes={props.notes.clone()}
            celebrate={exercise.has_just_won()}
            next={props.next.clone()}
        >
            {props.children.clone()}
            <LinkButton label={game_text.analyse_it} href={analysis_link(puzzle.position, &[])} />
            <p class="themes note" data-testid="themes">
                {text.themes}
                for theme in puzzle.themes() { <a href={Route::Lesson(theme.id().into(), 0).to_string()}>{themes.name(theme)}</a> }
            </p>
        </Ending>
    }
}
