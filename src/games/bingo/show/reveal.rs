use asobiba_play::bingo::broadcast::{Act, REVEAL_MS};
use asobiba_play::bingo::{Finding, Kind};
use yew::prelude::*;

use super::fitted::Fitted;
use super::text::TEXT;
use super::{View, use_act_time};
use crate::games::bingo::still_card::CheckedCard;
use crate::games::bingo::text::TEXT as SHARED;
use crate::i18n::use_text;
use crate::ui::confetti;

/// A check, cell by cell, and then its verdict.
#[component]
pub fn Reveal(
    View {
        broadcast,
        lettering,
        ..
    }: &View,
) -> Html {
    let (text, shared, elapsed) = (
        use_text(&TEXT),
        use_text(&SHARED),
        use_act_time(&broadcast.state),
    );
    let Act::Check(checked) = &broadcast.state.act else {
        return Html::default();
    };
    let (headline, detail) = match checked.finding {
        Finding::Won { .. } => (shared.won, text.well_done),
        Finding::OneShort => (text.not_yet, text.so_close),
        Finding::FarOff => (text.not_yet, text.keep_going),
    };
    let write = matches!(lettering.kind, Kind::Words(_))
        .then(|| Callback::from(|text: String| html! { <Fitted {text} /> }));
    let (is_told, holder) = (elapsed >= REVEAL_MS, &checked.holder);

    html! {
        <div class="reveal" data-testid={is_told.then_some("verdict")} data-bingo={is_told.then(|| checked.has_won().to_string())}>
            <CheckedCard marking={checked.revealed(&broadcast.pack().first_face(), broadcast.state.pattern, elapsed)} {lettering} {write} />
            <div class="told">
                <h2>{shared.card_name(holder.card)}</h2>{" "}
                <Fitted class="holder" text={holder.name.clone()} />
                <Fitted class="headline" text={if is_told { headline } else { "" }} />
                <p>{if is_told { detail } else { text.checking }}</p>
                if is_told && checked.has_won() {
                    {confetti()}
                }
            </div>
        </div>
    }
}
