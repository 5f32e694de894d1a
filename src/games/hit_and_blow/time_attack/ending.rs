use asobiba_play::Rank;
use asobiba_play::hit_and_blow::{Action, Guessing, Report, RunMerit, RunRecord, duration_text};
use yew::prelude::*;

use super::text::TEXT;
use crate::games::hit_and_blow::ending::AttemptEnding;
use crate::games::hit_and_blow::report::SendReport;
use crate::i18n::{fill, use_text};
use crate::state::{Handle, read_store, use_history};
use crate::ui::{Button, Drawing, SHARED_TEXT};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Handle<Guessing>,
    /// The invitation to race.
    pub children: Html,
}

#[component]
pub fn RunEnding(Props { game, children }: &Props) -> Html {
    let (text, shared) = (use_text(&TEXT), use_text(&SHARED_TEXT));
    let (mut honours, mut notes) = (Vec::new(), Vec::new());
    match RunMerit::of(&game.attempt, &use_history::<RunRecord>()) {
        Some(RunMerit::Counted {
            milliseconds,
            misses,
        }) => {
            match milliseconds {
                Rank::First => honours.push(text.first_record.into()),
                Rank::Record(beaten) => {
                    honours.push(fill(text.fastest_yet, &[&duration_text(beaten)]))
                }
                Rank::Short(best) => notes.push(fill(text.time_to_beat, &[&duration_text(best)])),
            }
            if let Rank::Record(beaten) = misses {
                honours.push(fill(text.fewest_yet, &[&beaten]));
            }
        }
        Some(RunMerit::GaveUp) => notes.push(text.gave_up.into()),
        Some(RunMerit::ClockWentBack) => notes.push(text.clock_went_back.into()),
        Some(RunMerit::SecretsKnown) => notes.push(text.secrets_known.into()),
        // Every mode's ending says so.
        Some(RunMerit::Hinted) | None => {}
    }
    let is_race = game.attempt.race;
    let label = if is_race {
        text.new_secrets
    } else {
        shared.play_again
    };
    let again = html! { <Button {label} icon={Drawing::RESET} primary={!is_race} onpress={game.on(|()| Action::Reset)} /> };
    let (next, other) = match is_race {
        true => (
            html! { <SendReport report={read_store(|store| Report::first_run(game.attempt.secrets(), store))} /> },
            again,
        ),
        false => (again, Html::default()),
    };

    html! { <AttemptEnding game={game.clone()} {honours} {notes} {next}>{other}{children.clone()}</AttemptEnding> }
}
