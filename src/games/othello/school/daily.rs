use asobiba_play::calendar::{another_open_day, date_text, weekday};
use asobiba_play::othello::PAGE;
use asobiba_play::othello::school::{Attempt, Days, Puzzle, Puzzles, Route, puzzle_of_day};
use asobiba_play::saves::Stored;
use yew::prelude::*;

use super::PUZZLES;
use super::ending::PuzzleEnding;
use super::exercise::ExerciseScreen;
use super::records::DailyTallies;
use super::text::{TEXT, Text};
use crate::browser::location;
use crate::games::othello::frame::{Section, frame};
use crate::games::othello::text::TEXT as GAME_TEXT;
use crate::i18n::{fill, use_text};
use crate::state::{use_model, use_stored, use_today};
use crate::today::NextToday;
use crate::ui::{
    Button, Calendar, DAILY_TEXT, Drawing, GamePage, LinkButton, SHARED_TEXT, Share, use_content,
};

#[derive(PartialEq, Properties)]
pub struct CalendarProps {
    pub bad_link: bool,
}

#[component]
pub fn CalendarPage(&CalendarProps { bad_link }: &CalendarProps) -> Html {
    let (text, daily, game_text) = (use_text(&TEXT), use_text(&DAILY_TEXT), use_text(&GAME_TEXT));
    let title = use_text(&SHARED_TEXT).past_puzzles;
    let (days, today) = (use_stored(Attempt::KIND, Days::read), use_today());
    let play_area = html! { <Calendar {bad_link} {today} marks={days.marks.clone()} link={|day| Route::Past(day).to_string()} /> };
    let rules = vec![daily.calendar_help.into(), text.daily_help.into()];

    html! { <GamePage frame={frame(Section::Learn, game_text).headed(title)} {rules} {play_area}><DailyTallies /></GamePage> }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    #[prop_or_default]
    pub past: Option<u16>,
}

/// At midnight it offers the new puzzle, and leaves the one in hand on the board.
#[component]
pub fn DailyPage(&Props { past }: &Props) -> Html {
    let (puzzles, today) = (use_content::<Puzzles>(PUZZLES), use_today());
    let shown = use_state(|| past.unwrap_or(today));
    let day = *shown;
    let onturn =
        (past.is_none() && day != today).then(|| Callback::from(move |()| shown.set(today)));

    match puzzles.map(|puzzles| puzzles.get(puzzle_of_day(day))) {
        Ok(puzzle) => {
            html! { if let Some(puzzle) = puzzle { <Solving key={day} {puzzle} {day} {today} is_past={past.is_some()} {onturn} /> } }
        }
        Err(missing) => missing,
    }
}

/// How it went and how hard it was, with no square in it.
fn result(attempt: &Attempt, day: u16, text: &Text) -> String {
    let how = match (attempt.slips, attempt.hinted) {
        (0, false) => text.clean.into(),
        (0, true) => text.solved.into(),
        (slips, _) => fill(text.slips, &[&slips]),
    };
    let stars = usize::from(weekday(day)) + 1;
    let hint = if attempt.hinted { text.with_hint } else { "" };
    let difficulty = fill(text.stars, &[&("★".repeat(stars) + &"☆".repeat(7 - stars))]);
    format!("{difficulty}\n{how}{hint}")
}

#[derive(PartialEq, Properties)]
struct SolvingProps {
    puzzle: Puzzle,
    day: u16,
    today: u16,
    is_past: bool,
    /// Turns to today's, once that is another.
    onturn: Option<Callback<()>>,
}

#[component]
fn Solving(props: &SolvingProps) -> Html {
    let (text, daily, game_text) = (use_text(&TEXT), use_text(&DAILY_TEXT), use_text(&GAME_TEXT));
    let SolvingProps {
        puzzle,
        day,
        today,
        is_past,
        ..
    } = *props;
    let exercise = use_model(&Days::save_name(day), |_| puzzle.exercise(None));
    let days = use_stored(Attempt::KIND, Days::read);

    let mut share = Html::default();
    let (honour, note, next) = if is_past {
        let another = another_open_day(&days.marks, day, today);
        let next = html! { if let Some(day) = another { <a class="button primary" href={Route::Past(day).to_string()}>{daily.another}</a> } };
        (None, daily.counting(days.mark(day)), next)
    } else {
        let heading = format!("{} {}", game_text.title, date_text(day));
        let content = [
            heading,
            result(&exercise.attempt, day, text),
            location::full_link(&Route::Daily),
        ]
        .join("\n");
        let next = html! { <NextToday after={PAGE} /> };
        share = html! { <Share label={daily.share} {content} /> };
        (
            daily.honour(days.streaks(today)),
            (day == today).then(|| daily.come_back.into()),
            next,
        )
    };
    let ending = html! {
        <PuzzleEnding {puzzle} exercise={exercise.clone()} honours={Vec::from_iter(honour)} notes={Vec::from_iter(note)} {next}>{share}</PuzzleEnding>
    };
    let onward = html! { <LinkButton label={daily.calendar} icon={Drawing::CALENDAR} href={Route::Calendar.to_string()} /> };

    html! {
        <ExerciseScreen
            exercise={exercise.clone()}
            title={if is_past { date_text(day) } else { text.daily.into() }}
            ask={fill(text.to_win, &[&game_text.side(exercise.side())])}
            {onward}
            {ending}
            rules={vec![text.puzzle_help.into(), text.hint_help.into(), daily.calendar_help.into(), text.daily_help.into()]}
        >
            <div class="dateline note">
                <p>{fill(if is_past { daily.past_puzzle_of } else { daily.puzzle_of }, &[&date_text(day)])}</p>
                if let Some(onpress) = &props.onturn { <Button label={daily.todays} {onpress} /> }
            </div>
            <DailyTallies />
        </ExerciseScreen>
    }
}
