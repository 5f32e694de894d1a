use asobiba_play::Rank;
use asobiba_play::hit_and_blow::{Action, Guessing, Route, Solve};
use yew::prelude::*;

use super::ending::AttemptEnding;
use super::rules_choice::RulesChoice;
use super::screen::GuessingScreen;
use super::text::TEXT;
use crate::i18n::{fill, use_text};
use crate::state::{Handle, use_history, use_model};
use crate::ui::{Button, Drawing, SHARED_TEXT};

#[component]
pub fn ClassicPage() -> Html {
    let game = use_model(Guessing::CLASSIC_SAVE, Guessing::classic);
    let options = html! {
        <RulesChoice rules={game.attempt.rules()} onchange={game.on(Action::ChangeRules)} />
    };
    let ending = html! { <ClassicEnding game={game.clone()} /> };

    html! { <GuessingScreen {game} route={Route::Classic} {ending} {options} /> }
}

#[derive(PartialEq, Properties)]
struct EndingProps {
    game: Handle<Guessing>,
}

#[component]
fn ClassicEnding(EndingProps { game }: &EndingProps) -> Html {
    let (text, shared) = (use_text(&TEXT), use_text(&SHARED_TEXT));
    let solves = use_history::<Solve>();
    let rank = Solve::rank(&game.attempt, &solves);
    let (mut honours, mut notes) = (Vec::new(), Vec::new());
    match rank {
        Some(Rank::First) => honours.push(text.first_solve.into()),
        Some(Rank::Record(beaten)) => honours.push(fill(text.fewest_yet, &[&beaten])),
        Some(Rank::Short(_)) => {
            notes.push(text.average_of(&Solve::guesses_under(game.attempt.rules(), solves.all())))
        }
        None => {}
    }
    let next = html! { <Button label={shared.play_again} icon={Drawing::RESET} primary=true onpress={game.on(|()| Action::Reset)} /> };

    html! { <AttemptEnding game={game.clone()} {honours} {notes} {next} /> }
}
