//! The days of a daily puzzle, a month at a time.

use std::collections::BTreeMap;

use asobiba_play::calendar::{DayMark, FIRST_DAY, month_of, weekday};
use yew::prelude::*;

use super::text::{TEXT, Text};
use super::{DAILY_TEXT, Drawing, IconButton, Problem, Status};
use crate::browser::clock::{DatePart, date_name};
use crate::i18n::{use_language, use_text};

/// Its class, its sign and its name.
pub fn look_of(mark: DayMark, text: &Text) -> (&'static str, &'static str, &'static str) {
    match mark {
        DayMark::Unplayed => ("unplayed", "", text.unplayed),
        DayMark::UnderWay => ("under-way", "…", text.under_way),
        DayMark::Solved => ("solved", "★", text.solved),
        DayMark::SolvedWithHints => ("solved-with-hints", "☆", text.solved_with_hints),
        DayMark::SolvedLate => ("solved-late", "✓", text.solved_late),
        DayMark::Missed => ("missed", "×", text.missed),
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// A link asked for a day that has no puzzle.
    pub bad_link: bool,
    pub today: u16,
    pub marks: BTreeMap<u16, DayMark>,
    /// Gives the link to a day's puzzle.
    pub link: Callback<u16, String>,
}

#[component]
pub fn Calendar(props: &Props) -> Html {
    let (text, language) = (use_text(&TEXT), use_language().tag());
    let daily = use_text(&DAILY_TEXT);
    let in_view = use_state(|| props.today);
    let month = month_of(*in_view);
    let monday = month.start.saturating_sub(weekday(month.start).into());
    let turn_to = |day: u16| {
        let in_view = in_view.setter();
        Callback::from(move |()| in_view.set(day))
    };
    let cell = |day: u16| {
        let number = day + 1 - month.start;
        let mark = props.marks.get(&day).copied().unwrap_or_default();
        let (class, sign, state) = look_of(mark, text);
        html! {
            if (FIRST_DAY..=props.today).contains(&day) {
                <a
                    {class}
                    href={props.link.emit(day)}
                    aria-label={format!("{}, {state}", date_name(day, DatePart::Day, language))}
                    aria-current={(day == props.today).then_some("date")}
                >
                    {number}<small>{sign}</small>
                </a>
            } else {
                <span aria-hidden="true">{number}</span>
            }
        }
    };
    let legend = [
        DayMark::Solved,
        DayMark::SolvedWithHints,
        DayMark::SolvedLate,
        DayMark::Missed,
        DayMark::UnderWay,
    ];

    let problem = props.bad_link.then(|| Problem {
        code: "link",
        message: daily.no_such_day.into(),
        attempt: 0,
    });

    html! {
        <div class="calendar">
            <Status message={daily.choose_day} {problem} />
            <div class="month">
                <IconButton
                    label={text.previous_month}
                    drawing={Drawing::PREVIOUS}
                    idle={month.start <= FIRST_DAY}
                    onpress={turn_to(month.start.saturating_sub(1))}
                />
                <h2 aria-live="polite">{date_name(month.start, DatePart::Month, language)}</h2>
                <IconButton label={text.next_month} drawing={Drawing::NEXT} idle={month.end > props.today} onpress={turn_to(month.end)} />
            </div>
            <div class="days">
                for day in (monday..).take(7) { <b aria-hidden="true">{date_name(day, DatePart::Weekday, language)}</b> }
                for _ in monday..month.start { <span /> }
                {for month.clone().map(cell)}
            </div>
            <p class="note" aria-hidden="true">
                for (_, sign, state) in legend.map(|mark| look_of(mark, text)) { <span>{sign}{" "}{state}</span> }
            </p>
        </div>
    }
}
