use asobiba_play::hit_and_blow::{Action, Day, Guessing, Route, Statistics, date_text};
use yew::prelude::*;

use super::share::ShareResult;
use super::statistics::DailyStatistics;
use super::text::TEXT;
use crate::games::hit_and_blow::screen::GuessingScreen;
use crate::i18n::{fill, use_text};
use crate::state::{use_model, use_records};
use crate::ui::Button;

#[component]
pub fn DailyPage() -> Html {
    let text = use_text(&TEXT);
    let game = use_model(Guessing::DAILY_SAVE, Guessing::daily);
    let records = use_records::<Day>();
    let days = || records.iter().map(|(_, day)| &day.data);
    let day = game.attempt.day;
    let today = game.today().unwrap_or(day);

    let head = html! {
        <div class="dateline note">
            <p>{fill(text.puzzle_of, &[&date_text(day)])}</p>
            if let Some(offered) = game.day_on_offer(days()) {
                <Button
                    label={if offered == today { text.todays } else { text.finish_yesterdays }}
                    once=true
                    onpress={game.on(move |()| Action::TurnTo(offered))}
                />
            }
        </div>
    };
    let ending = html! {
        <>
            <ShareResult attempt={game.attempt.clone()} />
            if day == today { <p class="note">{text.come_back}</p> }
        </>
    };

    html! {
        <GuessingScreen {game} route={Route::Daily} {head} {ending}>
            <DailyStatistics statistics={Statistics::of(days(), today)} />
        </GuessingScreen>
    }
}
