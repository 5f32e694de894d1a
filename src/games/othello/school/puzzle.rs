use std::rc::Rc;

use asobiba_play::othello::Theme;
use asobiba_play::othello::school::{Attempt, Puzzle, PuzzleRecord, Puzzles, Route, Standing};
use asobiba_play::saves::Stored;
use yew::prelude::*;

use super::PUZZLES;
use super::ending::PuzzleEnding;
use super::exercise::ExerciseScreen;
use super::text::TEXT;
use super::{RatingCurve, THEME_TEXT};
use crate::browser::location;
use crate::games::othello::frame::{Section, frame};
use crate::games::othello::text::{TEXT as GAME_TEXT, signed};
use crate::i18n::{fill, use_text};
use crate::state::{read_store, use_model, use_stored};
use crate::ui::{
    Alert, Drawing, LinkButton, MenuGroup, Page, SHARED_TEXT, Share, Tallies, Tally, use_content,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The one that is being practised.
    #[prop_or_default]
    pub theme: Option<Theme>,
    pub number: Option<usize>,
}

#[component]
pub fn PuzzlePage(&Props { theme, number }: &Props) -> Html {
    let (text, game_text) = (use_text(&TEXT), use_text(&GAME_TEXT));
    let puzzles = use_content::<Puzzles>(PUZZLES);
    let chosen = use_memo(puzzles.is_ok(), |_| {
        let puzzles = puzzles.as_ref().ok()?;
        Some(number.unwrap_or_else(|| read_store(PuzzleRecord::read).resume(theme, puzzles)))
    });
    use_effect_with(*chosen, move |&chosen| {
        location::replace(&Route::puzzle(theme, chosen.or(number)))
    });
    let (puzzles, number) = match puzzles {
        Ok(puzzles) => (puzzles, chosen.unwrap_or_default()),
        Err(missing) => return missing,
    };

    match puzzles.get(number) {
        Some(puzzle) => html! { <Solving {puzzle} {puzzles} {theme} /> },
        None => html! {
            <Page frame={frame(Section::Learn, game_text).headed(text.puzzles)}>
                <div class="school stack">
                    <Alert code="link" message={fill(text.no_such_number, &[&number, &puzzles.count()])} />
                    <a class="button primary" href={Route::Puzzle(None).to_string()}>{text.on_to_puzzles}</a>
                </div>
            </Page>
        },
    }
}

#[derive(PartialEq, Properties)]
struct SolvingProps {
    puzzle: Puzzle,
    puzzles: Rc<Puzzles>,
    theme: Option<Theme>,
}

#[component]
fn Solving(
    &SolvingProps {
        puzzle,
        ref puzzles,
        theme,
    }: &SolvingProps,
) -> Html {
    let (copy_link, themes) = (use_text(&SHARED_TEXT).copy_link, use_text(&THEME_TEXT));
    let (text, game_text) = (use_text(&TEXT), use_text(&GAME_TEXT));
    let exercise = use_model(&puzzle.save_name(), |_| puzzle.exercise(theme));
    let record = use_stored(Attempt::KIND, PuzzleRecord::read);
    let is_solved = exercise.attempt.standing == Standing::Solved;

    let next = use_memo(record.rating(), |_| {
        Route::puzzle(
            theme,
            Some(record.next_after(puzzle.number, theme, puzzles)),
        )
    });
    let onward = html! {
        <LinkButton label={if is_solved { text.next } else { text.skip }} icon={Drawing::ONWARD} primary={is_solved} href={next.to_string()} />
    };

    let change = record
        .change(puzzle.number)
        .map(|change| fill(text.rating_now, &[&record.rating(), &signed(change)]));
    let ending = html! { <PuzzleEnding {puzzle} exercise={exercise.clone()} notes={Vec::from_iter(change)} /> };
    let (ask, help) = if puzzle.is_endgame() {
        (text.to_win, text.puzzle_help)
    } else {
        (text.best_move, text.midgame_help)
    };
    let menu = html! {
        <MenuGroup heading={text.puzzles}><Share label={copy_link} content={location::full_link(&Route::Puzzle(Some(puzzle.number)))} /></MenuGroup>
    };

    html! {
        <ExerciseScreen
            exercise={exercise.clone()}
            title={theme.map_or_else(|| fill(text.puzzle, &[&puzzle.number]), |theme| fill(text.practising, &[&themes.name(theme), &puzzle.number]))}
            ask={fill(ask, &[&game_text.side(exercise.side())])}
            {menu}
            {onward}
            {ending}
            rules={vec![help.into(), text.hint_help.into(), text.rating_help.into()]}
        >
            if !is_solved { <p class="note">{text.hint_costs}</p> }
            <Tallies>
                <Tally name={text.your_rating}>{record.rating()}</Tally>
                <Tally name={text.difficulty}>{puzzle.rating}</Tally>
                <Tally name={text.solved_count}>{record.solved()}</Tally>
            </Tallies>
            <RatingCurve />
        </ExerciseScreen>
    }
}
