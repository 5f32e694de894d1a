use asobiba_play::othello::play::LevelResult;
use asobiba_protocol::othello::TOP_LEVEL;

use crate::ui::{Animals, Sticker};

pub fn stickers(results: &[LevelResult], animals: Animals) -> Vec<Sticker> {
    let sticker = |level| {
        let star = LevelResult::star(level, results);
        Sticker {
            animal: animals.at(level),
            is_earned: star.is_some(),
            star,
        }
    };
    (1..=TOP_LEVEL).map(sticker).collect()
}
