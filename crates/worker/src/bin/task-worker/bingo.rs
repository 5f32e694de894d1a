use asobiba_engine::bingo::Wait;
use asobiba_protocol::bingo::{Forecast, Outlook};
use asobiba_rules::SeededDice;
use asobiba_rules::bingo::Deck;
use asobiba_worker::Call;
use wasm_bindgen::JsValue;

const GAMES: u32 = 2000;

pub fn serve(call: &Call) -> Option<JsValue> {
    call.serve(|request: Forecast, _| outlook(&request).unwrap_or_default())
}

fn outlook(request: &Forecast) -> Option<Outlook> {
    let deck = match request.entries {
        0 => Deck::NUMBERS,
        entries => Deck::words(request.side, entries.into()).ok()?,
    };
    let (pattern, nth) = (request.pattern, request.nth.into());
    let waits = match &deck.cards(&request.code, request.cards)[..] {
        [only] => vec![Wait::exact(deck, only, pattern)],
        // A fixed seed, so that asking again gives the same figures.
        cards => {
            Wait::simulate(deck, cards, pattern, nth, GAMES, &mut SeededDice::new(0))?.to_vec()
        }
    };
    let figures = |wait: &Wait| {
        let [soon, median, late] = [0.1, 0.5, 0.9].map(|chance| wait.calls_for(chance) as u16);
        vec![soon, median, late, (wait.mean() * 10.0).round() as u16]
    };
    Some(waits.iter().map(figures).collect())
}
