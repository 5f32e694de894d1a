use asobiba_play::tic_tac_toe::{KeptSticker, Score};
use asobiba_rules::tic_tac_toe::Opponent;
use yew::prelude::*;

use crate::state::use_history;
use crate::ui::{Sticker, use_animals};

#[hook]
pub fn use_stickers() -> Vec<Sticker> {
    let (animals, scores, kept) = (
        use_animals(),
        use_history::<Score>(),
        use_history::<KeptSticker>(),
    );
    let sticker = |opponent: Opponent| Sticker {
        animal: animals.of_three(opponent as u8 + 1),
        is_earned: KeptSticker::is_earned(opponent, scores.all(), kept.all()),
        star: None,
    };
    Opponent::ALL.map(sticker).into()
}
