use asobiba_play::calendar::DayMark;
use asobiba_play::othello::school::{Attempt, Days, PuzzleRecord};
use asobiba_play::saves::Stored;
use yew::prelude::*;

use super::text::TEXT;
use crate::i18n::use_text;
use crate::state::{use_stored, use_today};
use crate::ui::{Curve, DAILY_TEXT, Tallies, Tally};

#[component]
pub fn DailyTallies() -> Html {
    let (text, daily) = (use_text(&TEXT), use_text(&DAILY_TEXT));
    let days = use_stored(Attempt::KIND, Days::read);
    let streaks = days.streaks(use_today());
    let solved = days
        .marks
        .values()
        .filter(|mark| mark.is_in_streak() || **mark == DayMark::SolvedLate);

    let solved = solved.count();
    if solved == 0 {
        return Html::default();
    }

    html! {
        <Tallies>
            <Tally name={text.solved_count}>{solved}</Tally>
            <Tally name={daily.streak}>{streaks.current}</Tally>
            <Tally name={daily.longest}>{streaks.longest}</Tally>
        </Tallies>
    }
}

#[component]
pub fn Records() -> Html {
    let text = use_text(&TEXT);
    let (record, days) = (
        use_stored(Attempt::KIND, PuzzleRecord::read),
        use_stored(Attempt::KIND, Days::read),
    );

    html! {
        <>
            if days.marks.values().any(|mark| !mark.is_open()) {
                <h3>{text.daily}</h3>
                <DailyTallies />
            }
            if record.history().len() > 1 {
                <h3>{text.puzzles}</h3>
                <Tallies>
                    <Tally name={text.your_rating}>{record.rating()}</Tally>
                    <Tally name={text.solved_count}>{record.solved()}</Tally>
                </Tallies>
                <RatingCurve />
            }
        </>
    }
}

/// Nothing, before the first puzzle has counted.
#[component]
pub fn RatingCurve() -> Html {
    let (text, figures) = (
        use_text(&TEXT),
        use_stored(Attempt::KIND, PuzzleRecord::read).history(),
    );

    html! { if figures.len() > 1 { <section><Curve caption={text.rating_curve} {figures} /></section> } }
}
