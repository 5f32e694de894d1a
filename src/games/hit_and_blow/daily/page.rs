use gloo_timers::callback::Interval;
use yew::prelude::*;

use super::calendar::{game_of, keep, puzzle, turn_to};
use super::results::{share_text, statistics};
use super::text::TEXT;
use crate::browser::clock;
use crate::games::hit_and_blow::model::{Table, use_table};
use crate::games::hit_and_blow::modes::DAILY;
use crate::games::hit_and_blow::screen::{Screen, use_screen};
use crate::games::hit_and_blow::text::TEXT as GAME_TEXT;
use crate::i18n::{fill, use_text};
use crate::saves::use_records;
use crate::ui::{Button, ReformSome, Share};

/// After a longer break in milliseconds, a visit on a new date opens that date's puzzle and offers the old one.
const SAME_SITTING: u64 = 3 * 60 * 60 * 1000;
const MIDNIGHT_CHECK: u32 = 10_000;

#[component]
pub fn DailyPage() -> Html {
    let (text, title) = (use_text(&TEXT), use_text(&GAME_TEXT).title);
    let today = clock::today();
    let table = use_table("daily", &|| puzzle(today));
    let calendar = use_records();
    let redraw = use_force_update();
    let watch = use_memo((), |()| {
        (
            today,
            Interval::new(MIDNIGHT_CHECK, move || redraw.force_update()),
        )
    });
    let turn = {
        let (table, calendar) = (table.clone(), calendar.clone());
        Callback::from(move |day| turn_to(day, &table, &calendar))
    };

    let (day, under_way) = (table.day, table.is_under_way());
    let just_arrived = watch.0 == today;
    let abandoned = just_arrived && clock::now().abs_diff(table.moved_at) > SAME_SITTING;
    // The first result of a day may have come from an import.
    let done_elsewhere = !table.is_over() && game_of(day, &calendar).is_some_and(Table::is_over);
    let (game, kept, turn_page) = (table.clone(), calendar.clone(), turn.clone());
    use_effect_with(today, move |_| {
        if done_elsewhere || (day != today && (!under_way || abandoned)) {
            turn_page.emit(today);
        }
    });
    use_effect_with((day, table.is_over()), move |&(_, over)| {
        if over {
            keep(&game, &kept);
        }
    });
    // A game under way counts for the day it began. Any other guess is for the date it is now.
    let onguess =
        turn.reform_some(move |()| Some(clock::today()).filter(|&now| now != day && !under_way));

    let yesterday = today.saturating_sub(1);
    let other_day = if day == today {
        let unfinished = game_of(yesterday, &calendar).is_some_and(Table::is_under_way);
        unfinished.then_some((text.finish_yesterdays, yesterday))
    } else {
        Some((text.todays, today))
    };
    let head = html! {
        <div class="dateline note">
            <p>{fill(text.puzzle_of, &[&clock::date_text(day)])}</p>
            if let Some((label, day)) = other_day { <Button {label} onpress={turn.reform(move |()| day)} /> }
        </div>
    };
    let ending = html! {
        <>
            <Share label={text.share} content={share_text(&table, title, text)} />
            if day == today { <p class="note">{text.come_back}</p> }
        </>
    };

    let screen = Screen {
        mode: DAILY,
        onguess,
        head,
        ending,
        side: statistics(&calendar, today, text),
        ..Screen::default()
    };
    use_screen(&table, screen)
}
