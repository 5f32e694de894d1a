use asobiba_play::calendar::{another_open_day, date_text};
use asobiba_play::hit_and_blow::{Guessing, Route};
use yew::prelude::*;

use super::archive::use_archive;
use super::page::Par;
use crate::games::hit_and_blow::ending::AttemptEnding;
use crate::games::hit_and_blow::screen::GuessingScreen;
use crate::i18n::{fill, use_text};
use crate::state::{Handle, read_store, use_model, use_today};
use crate::ui::DAILY_TEXT;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub day: u16,
}

#[component]
pub fn PastPage(&Props { day }: &Props) -> Html {
    let text = use_text(&DAILY_TEXT);
    let game = use_model(&Guessing::past_save(day), |_| {
        read_store(|store| Guessing::past(day, store))
    });
    let head = html! { <div class="dateline note"><p>{fill(text.past_puzzle_of, &[&date_text(day)])}</p><Par {day} /></div> };
    let ending = html! { <PastEnding game={game.clone()} {day} /> };

    html! { <GuessingScreen {game} route={Route::Past(day)} {head} {ending} /> }
}

#[derive(PartialEq, Properties)]
struct EndingProps {
    game: Handle<Guessing>,
    day: u16,
}

#[component]
fn PastEnding(&EndingProps { ref game, day }: &EndingProps) -> Html {
    let text = use_text(&DAILY_TEXT);
    let (archive, today) = (use_archive(), use_today());
    let note = text.counting(archive.mark(day));
    let another = another_open_day(&archive.marks, day, today);
    let next = html! {
        if let Some(day) = another { <a class="button primary" href={Route::Past(day).to_string()}>{text.another}</a> }
    };

    html! {
        <AttemptEnding game={game.clone()} notes={Vec::from_iter(note)} {next}>
            <a class="button" href={Route::Calendar.to_string()}>{text.calendar}</a>
        </AttemptEnding>
    }
}
