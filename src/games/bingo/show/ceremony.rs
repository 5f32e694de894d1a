use asobiba_play::bingo::broadcast::{Act, Moment, Person};
use yew::prelude::*;

use super::fitted::Fitted;
use super::text::TEXT;
use super::{PrizeTile, View, use_act_time};
use crate::games::bingo::text::TEXT as SHARED;
use crate::i18n::{fill, use_text};
use crate::ui::confetti;

/// The giving of the latest prize. A screen reader hears only its outcome.
#[component]
pub fn CeremonyStage(
    View {
        broadcast, photos, ..
    }: &View,
) -> Html {
    let (text, shared, elapsed) = (
        use_text(&TEXT),
        use_text(&SHARED),
        use_act_time(&broadcast.state),
    );
    let Act::Prize(ceremony) = &broadcast.state.act else {
        return html! { <div class="ceremony-place" aria-live="polite" /> };
    };
    let (moment, (winners, more)) = (
        ceremony.at(elapsed, &broadcast.prizes_left()),
        &ceremony.winners,
    );
    let (phase, heading, people, prize) = match moment {
        Moment::Tie(_) => ("lots", text.drawing_lots, &ceremony.among, None),
        Moment::Wheel(prize) => ("wheel", text.drawing_prize, winners, Some(prize)),
        Moment::Given if ceremony.is_shared() => {
            ("given", text.they_share, winners, ceremony.prize.as_ref())
        }
        Moment::Given => (
            "given",
            text.congratulations,
            winners,
            ceremony.prize.as_ref(),
        ),
    };
    let person = |Person { card, name }: &Person| {
        let (is_lit, number) = (
            !matches!(moment, Moment::Tie(passing) if passing != *card),
            shared.card_name(*card),
        );
        html! { <li class={is_lit.then_some("lit")}>if name.is_empty() { {number} } else { {name}{" "}<small>{number}</small> }</li> }
    };
    let names = String::from_iter(people.iter().map(|person| person.name.as_str()));

    html! {
        <div class="ceremony-place" aria-live="polite">
            <div key={format!("{phase}{}", broadcast.state.since)} class={classes!("ceremony", phase)} data-testid="ceremony" aria-hidden={(moment != Moment::Given).then_some("true")}>
                <h2>{heading}</h2>
                <Fitted class="people" text={names}>
                    <ul>
                        {for people.iter().map(person)}
                        if *more > 0 {
                            <li>{fill(text.more, &[more])}</li>
                        }
                    </ul>
                </Fitted>
                if let Some(prize) = prize {
                    <PrizeTile prize={prize.clone()} {photos} />
                }
                if moment == Moment::Given {
                    {confetti()}
                }
            </div>
        </div>
    }
}
