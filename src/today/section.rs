use std::rc::Rc;

use asobiba_play::calendar::{DayMark, date_text};
use asobiba_play::othello::school::Route;
use asobiba_play::route::{Address, HOME};
use asobiba_play::summary::Summary;
use asobiba_play::text::joined;
use yew::prelude::*;

use super::text::{TEXT, Text};
use super::use_due;
use crate::browser::clock::{DatePart, date_name};
use crate::browser::location;
use crate::games::{GAMES, preview_of};
use crate::i18n::{fill, use_language, use_text};
use crate::state::use_today;
use crate::ui::{Drawing, Icon, SHARED_TEXT, Share, look_of};

/// How it went, in words that give nothing away.
fn result(Summary { today, daily, .. }: &Summary, text: &Text) -> Option<String> {
    let how = match (today.mark, daily.replies.len(), daily.slips) {
        (DayMark::Unplayed | DayMark::UnderWay, ..) => return None,
        (DayMark::Missed, ..) => text.gave_up.into(),
        (_, guesses @ 1.., _) => fill(text.guesses, &[&guesses, &daily.par]),
        (DayMark::SolvedWithHints, _, 0) => text.solved.into(),
        (_, _, 0) => text.clean.into(),
        (_, _, slips) => fill(text.slips, &[&slips]),
    };
    Some(
        how + if today.mark == DayMark::SolvedWithHints {
            text.with_hints
        } else {
            ""
        },
    )
}

fn square(mark: DayMark) -> &'static str {
    match mark {
        DayMark::Solved => "🟩",
        DayMark::SolvedWithHints | DayMark::SolvedLate => "🟨",
        DayMark::Missed => "🟥",
        DayMark::Unplayed | DayMark::UnderWay => "⬜",
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// One for each of [`GAMES`].
    pub summaries: Rc<Vec<Summary>>,
}

#[component]
pub fn TodaySection(Props { summaries }: &Props) -> Html {
    let (text, shared, language) = (use_text(&TEXT), use_text(&SHARED_TEXT), use_language());
    let (today, due) = (use_today(), use_due());
    let puzzles = GAMES.iter().zip(summaries.iter());
    let puzzles = Vec::from_iter(puzzles.filter_map(|(game, summary)| {
        Some((
            game,
            game.title[language as usize],
            preview_of(game.page)?,
            summary,
        ))
    }));
    let week = || today.saturating_sub(6)..=today;

    let results = puzzles.iter().filter_map(|&(_, title, _, summary)| {
        let days = String::from_iter(week().map(|day| square(summary.daily.mark(day))));
        Some(format!(
            "{}\n{days}",
            fill(text.named, &[&title, &result(summary, text)?])
        ))
    });
    let content = match joined(results, "\n") {
        results if results.is_empty() => results,
        results => format!(
            "Asobiba {}\n{results}\n{}",
            date_text(today),
            location::full_link(&HOME)
        ),
    };
    let is_all_done = puzzles
        .iter()
        .all(|(.., summary)| !summary.today.mark.is_open())
        && due.as_ref().is_some_and(|due| due.by(today) == 0);
    let day = |day: u16| {
        let looks = Vec::from_iter(puzzles.iter().map(|&(game, title, _, summary)| {
            (game.page, title, look_of(summary.daily.mark(day), shared))
        }));
        let said = joined(
            looks
                .iter()
                .map(|(_, title, (.., name))| fill(text.named, &[title, name])),
            ", ",
        );
        html! {
            <li data-testid="day" data-marks={joined(looks.iter().map(|(_, _, (class, ..))| class), " ")}>
                <span class="unseen">{date_name(day, DatePart::Day, language.tag())}{", "}{said}</span>
                <span aria-hidden="true">
                    {date_name(day, DatePart::Weekday, language.tag())}
                    for (page, _, (class, ..)) in looks { <i class={classes!(page, class)} /> }
                </span>
            </li>
        }
    };

    html! {
        <section class="today">
            <h2>{text.today}</h2>
            <ul class="todays-puzzles">
                for &(game, title, preview, summary) in &puzzles {
                    <li class={classes!("todays-puzzle", game.page, summary.today.mark.is_in_streak().then_some("solved"))}>
                        <a href={Address::new(game.page, "daily").to_string()}>
                            <span class="preview" aria-hidden="true">{preview(&summary.daily, today)}</span>
                            <b>{title}</b>{" "}
                            <small>
                                {result(summary, text).unwrap_or_else(|| if summary.today.mark == DayMark::Unplayed { shared.ready_for_you } else { shared.under_way }.into())}
                            </small>
                            if summary.today.streak > 0 {
                                <span class="streak" data-testid="streak"><Icon drawing={Drawing::FLAME} />{fill(shared.days_running, &[&summary.today.streak])}</span>
                            }
                        </a>
                    </li>
                }
            </ul>
            <ol class="week" aria-label={text.week}>{for week().map(day)}</ol>
            <div class="todays-rest">
                <a class="button" data-testid="due" href={Route::Mistakes(None).to_string()}>
                    {match due { None => text.mistakes.into(), Some(due) if !due.has_any() => text.mistakes.into(), Some(due) if due.by(today) == 0 => text.none_due.into(), Some(due) => fill(text.due, &[&due.by(today)]) }}
                </a>
                <Share label={text.share} icon={Drawing::EXPORT} primary={is_all_done} {content} />
            </div>
        </section>
    }
}
