use asobiba_play::calendar::date_text;
use asobiba_play::hit_and_blow::{Action, Day, Guessing, PAGE, Route, par};
use yew::prelude::*;

use super::archive::use_archive;
use super::share::ShareResult;
use super::statistics::DailyStatistics;
use super::text::TEXT;
use crate::games::hit_and_blow::ending::AttemptEnding;
use crate::games::hit_and_blow::screen::GuessingScreen;
use crate::i18n::{fill, use_text};
use crate::state::{use_history, use_model};
use crate::today::NextToday;
use crate::ui::{Button, DAILY_TEXT};

#[derive(PartialEq, Properties)]
pub struct ParProps {
    pub day: u16,
}

#[component]
pub fn Par(&ParProps { day }: &ParProps) -> Html {
    let text = use_text(&TEXT);
    html! { <b data-testid="par" title={text.about_par}>{fill(text.par, &[&par(day)])}</b> }
}

#[component]
pub fn DailyPage() -> Html {
    let (text, daily) = (use_text(&TEXT), use_text(&DAILY_TEXT));
    let game = use_model(Guessing::DAILY_SAVE, Guessing::daily);
    let days = use_history::<Day>();
    let day = game.attempt.day;
    let today = game.today().unwrap_or(day);

    let head = html! {
        <div class="dateline note">
            <p>{fill(daily.puzzle_of, &[&date_text(day)])}</p>
            <Par {day} />
            if let Some(offered) = game.day_on_offer(days.all()) {
                <Button
                    label={if offered == today { daily.todays } else { text.finish_yesterdays }}
                    once=true
                    onpress={game.on(move |()| Action::TurnTo(offered))}
                />
            }
        </div>
    };
    let streaks = use_archive().statistics(today).streaks;
    let against_par = Some(text.against_par(game.attempt.guesses().len(), par(day)));
    let honours = Vec::from_iter(
        [against_par, daily.honour(streaks)]
            .into_iter()
            .flatten()
            .filter(|_| !game.attempt.gave_up),
    );
    let is_broken = game.attempt.gave_up && streaks.current == 0;
    let mut notes = Vec::from_iter(is_broken.then(|| text.streak_starts_again.to_owned()));
    notes.extend((day == today).then(|| daily.come_back.into()));
    let ending = html! {
        <AttemptEnding game={game.clone()} {honours} {notes} next={html! { <NextToday after={if day == today { PAGE } else { "" }} /> }}>
            <ShareResult attempt={game.attempt.clone()} />
        </AttemptEnding>
    };

    html! { <GuessingScreen {game} route={Route::Daily} {head} {ending}><p class="note">{text.about_par}</p><DailyStatistics /></GuessingScreen> }
}
