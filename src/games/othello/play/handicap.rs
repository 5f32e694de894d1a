use asobiba_rules::othello::{Colour, LARGEST_HANDICAP, Position};
use yew::prelude::*;

use super::text::TEXT;
use crate::i18n::{fill, use_text};
use crate::ui::{Sheet, Thumbnail};

fn start_with(corners: u8) -> Html {
    let start = Position::handicapped(corners);
    html! { <Thumbnail discs={[Colour::Black, Colour::White].map(|side| start.discs(side))} /> }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// In corners, and 0 for none.
    pub chosen: u8,
    pub onchoose: Callback<u8>,
}

/// A card among the opponents, and the sheet of pictures that it opens.
#[component]
pub fn HandicapCard(
    &Props {
        chosen,
        ref onchoose,
    }: &Props,
) -> Html {
    let (text, open) = (use_text(&TEXT), use_state(|| false));
    let set_open = open.setter().to_callback();
    let picture = |corners: u8| {
        let set_open = set_open.clone();
        let onclick = onchoose.reform(move |_| {
            set_open.emit(false);
            corners
        });
        html! {
            <button class="card" aria-pressed={(corners == chosen).to_string()} {onclick}>
                {start_with(corners)}{fill(text.corners, &[&corners])}
            </button>
        }
    };
    html! {
        <>
            <button class="card" aria-pressed={(chosen > 0).to_string()} aria-haspopup="dialog" onclick={set_open.reform(|_| true)}>
                {start_with(if chosen > 0 { chosen } else { LARGEST_HANDICAP })}{text.handicap}
            </button>
            <Sheet title={text.handicap} {open}>
                <p>{text.handicap_rule}</p>
                <div class="levels">{for (1..=LARGEST_HANDICAP).map(picture)}</div>
            </Sheet>
        </>
    }
}
