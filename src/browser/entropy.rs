use asobiba_rules::Dice;
use wasm_bindgen::UnwrapThrowExt;

/// Fresh randomness for every roll: no seed is long enough to reach every Bingo card.
pub struct Entropy;

impl Dice for Entropy {
    fn roll(&mut self) -> u32 {
        getrandom::u32().unwrap_throw()
    }
}
