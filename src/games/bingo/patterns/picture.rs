use asobiba_play::bingo::Design;
use asobiba_rules::bingo::{Deck, Face};
use yew::prelude::*;

use super::text::TEXT;
use crate::i18n::{fill, use_text};
use crate::ui::coordinate;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub pattern: Design,
    /// Any card of the set.
    pub face: Face,
}

/// One way to make the pattern.
#[component]
pub fn PatternPicture(&Props { pattern, face }: &Props) -> Html {
    let text = use_text(&TEXT);
    let (example, width) = (pattern.example(&face), face.width());
    let is_needed = |cell: &usize| example >> cell & 1 == 1;
    let cells = 0..face.cells().len();
    let names = Vec::from_iter(
        cells
            .clone()
            .filter(is_needed)
            .map(|cell| coordinate(cell, width)),
    );

    html! {
        <svg class="pattern" viewBox={format!("0 0 {width} {}", face.height())} role="img" aria-label={fill(text.example, &[&names.join(" ")])}>
            for cell in cells {
                <rect class={is_needed(&cell).then_some("needed")} x={format!("{}.05", cell % width)} y={format!("{}.05", cell / width)} width=".9" height=".9" rx=".2" />
            }
        </svg>
    }
}

#[derive(PartialEq, Properties)]
pub struct InPlayProps {
    pub pattern: Design,
    pub face: Face,
    pub deck: Deck,
}

/// Tells a guest the host's pattern.
#[component]
pub fn PatternInPlay(
    &InPlayProps {
        pattern,
        face,
        deck,
    }: &InPlayProps,
) -> Html {
    let text = use_text(&TEXT);

    html! {
        <p class="in-play" data-testid="pattern" aria-live="polite">
            <PatternPicture {pattern} {face} />{fill(text.playing_for, &[&text.name(pattern, deck)])}
        </p>
    }
}
