use asobiba_play::Tally;
use asobiba_play::tic_tac_toe::Score;
use asobiba_rules::tic_tac_toe::Opponent;
use yew::prelude::*;

use super::stickers::use_stickers;
use super::text::TEXT;
use crate::i18n::{fill, use_text};
use crate::state::use_history;
use crate::ui::{Results, Stickers};
use crate::versus::{VERSUS_TEXT, use_three_levels};

#[component]
pub fn Records() -> Html {
    let text = use_text(&TEXT);
    let (scores, all) = (use_history::<Score>(), use_stickers());
    let (versus_text, levels) = (use_text(&VERSUS_TEXT), use_three_levels(text.perfect));
    let row = |level: Opponent| {
        (
            html! { {levels[level as usize].label} },
            Score::tally(Some(level), scores.all()),
        )
    };
    let of_two = Score::tally(None, scores.all());

    html! {
        <>
            if all.iter().any(|sticker| sticker.is_earned) { <Stickers {all} /> }
            <Results against={versus_text.computer} rows={Opponent::ALL.map(row).to_vec()} />
            if of_two != Tally::default() {
                <p class="note">{fill(text.two_player_games, &[&of_two.wins, &of_two.losses, &of_two.draws])}</p>
            }
        </>
    }
}
