use asobiba_play::bingo::Design;
use asobiba_rules::bingo::{Deck, Face};
use yew::prelude::*;

use super::PatternPicture;
use super::text::TEXT;
use crate::games::bingo::card_choice::CardChoice;
use crate::i18n::use_text;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub deck: Deck,
    /// Any card of the set.
    pub face: Face,
    pub chosen: Design,
    /// Offered after the customary ones.
    #[prop_or_default]
    pub own: Vec<Design>,
    pub onchoose: Callback<Design>,
}

#[component]
pub fn PatternChoice(
    props @ &Props {
        deck, face, chosen, ..
    }: &Props,
) -> Html {
    let text = use_text(&TEXT);
    let mut patterns = [Design::customary(deck), props.own.clone()].concat();
    let place = patterns
        .iter()
        .position(|&pattern| pattern == chosen)
        .unwrap_or_else(|| {
            patterns.push(chosen);
            patterns.len() - 1
        });
    let option = |&pattern: &Design| {
        // The name of a pattern of one's own says nothing of its cells.
        let is_plain = !matches!(pattern, Design::Own { .. });
        let picture = html! { <span aria-hidden={is_plain.then_some("true")}><PatternPicture {pattern} {face} /></span> };
        (text.name(pattern, deck).into(), picture)
    };
    let options = Vec::from_iter(patterns.iter().map(option));

    html! {
        <div class="pattern-choice">
            <CardChoice label={text.pattern} {options} chosen={place} onchoose={props.onchoose.reform(move |place: usize| patterns[place])} />
        </div>
    }
}
