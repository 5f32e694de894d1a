use asobiba_play::bingo::SoloResult;
use asobiba_play::bingo::hand::{Action, Hand};
use asobiba_play::{Finish, Rank};
use yew::prelude::*;

use super::text::TEXT;
use crate::games::bingo::text::TEXT as GAME_TEXT;
use crate::i18n::{fill, use_text};
use crate::state::{Handle, use_history};
use crate::ui::{Button, Drawing, Ending, SHARED_TEXT};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub hand: Handle<Hand>,
}

#[component]
pub fn HandEnding(Props { hand }: &Props) -> Html {
    let (text, game_text, shared) = (
        use_text(&TEXT),
        use_text(&GAME_TEXT),
        use_text(&SHARED_TEXT),
    );
    let (mut honours, mut notes) = (Vec::new(), Vec::new());
    match hand.merit(&use_history::<SoloResult>()) {
        Some((calls, rank)) => {
            notes.push(fill(text.in_calls, &[&calls]));
            match rank {
                Rank::First => {}
                Rank::Record(beaten) => honours.push(fill(text.record, &[&beaten])),
                Rank::Short(best) => notes.push(fill(text.best, &[&best])),
            }
        }
        None if hand.deserves_cheers() => {}
        None => notes.push(text.not_by_calls.into()),
    }
    let next = html! { <Button label={shared.play_again} icon={Drawing::RESET} primary=true onpress={hand.on(|()| Action::NewCard)} /> };

    html! { <Ending finish={Finish::Won} headline={game_text.won} {honours} {notes} celebrate={hand.has_just_won()} {next} /> }
}
