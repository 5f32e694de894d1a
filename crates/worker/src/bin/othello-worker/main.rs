//! The Othello engine. It alone needs SIMD128 and the weights.

mod engines;

use std::cell::{Cell, RefCell};

use asobiba_engine::othello::Engine;
use asobiba_protocol::othello::{BalancedStart, Search};
use asobiba_protocol::othello_study::{Probe, Reach, Survey};
use asobiba_rules::othello::{Square, Symmetry};
use asobiba_rules::{Dice, SeededDice};
use asobiba_worker::{Call, or_refuse, to_json};
use engines::Engines;
use js_sys::{Date, Function};
use wasm_bindgen::prelude::*;

const QUICK_LOOK: u8 = 8;

/// A probe pauses so often, and ever less often as it goes on, since each pause costs some of its work.
const FIRST_PAUSE_MS: f64 = 60.0;
const SHARE_BETWEEN_PAUSES: f64 = 0.125;

struct Probing {
    probe: Probe,
    began: f64,
    /// How many of its stages the page has heard of.
    reported: Cell<usize>,
}

thread_local! {
    static PAUSED: RefCell<Option<Probing>> = const { RefCell::new(None) };
    static ENGINES: RefCell<Option<Engines>> = const { RefCell::new(None) };
}

#[wasm_bindgen]
pub fn load_weights(file: Vec<u8>) -> Result<(), JsError> {
    ENGINES.set(Some(Engines::new(file, None)?));
    Ok(())
}

#[wasm_bindgen]
pub fn load_larger_weights(file: &[u8]) -> Result<(), JsError> {
    let engines = ENGINES.take().map(|engines| engines.enlarged(file));
    ENGINES.set(engines.transpose()?);
    Ok(())
}

fn deal(BalancedStart { seed }: BalancedStart) -> Vec<Square> {
    let starts = engines::book()
        .expect("no request is served unless it was read at the start")
        .balanced_starts();
    let mut dice = SeededDice::new(seed);
    let (start, symmetry) = (
        &starts[dice.below(starts.len())],
        Symmetry::ALL[dice.below(4)],
    );
    start
        .iter()
        .map(|&square| symmetry.square(square))
        .collect()
}

/// `None` if it has paused.
fn probe(probing: Probing, is_resumed: bool, report: &Function) -> Option<String> {
    let (now, stage, has_paused) = (Date::now(), Cell::new(0), Cell::new(false));
    let pause_at = now + FIRST_PAUSE_MS + SHARE_BETWEEN_PAUSES * (now - probing.began);
    let must_stop = || {
        has_paused.set(has_paused.get() || Date::now() >= pause_at);
        has_paused.get()
    };
    let report = |partial: &Survey| {
        stage.set(stage.get() + 1);
        // The stages of an estimate are over too soon to be worth drawing.
        if probing.probe.reach == Reach::Proof && stage.get() > probing.reported.get() {
            probing.reported.set(stage.get());
            report
                .call1(&JsValue::NULL, &to_json::<Probe>(partial).into())
                .ok();
        }
    };
    let search = if is_resumed {
        Engine::resume_probe
    } else {
        Engine::probe
    };
    let survey = ENGINES.with_borrow_mut(|engines| {
        let engine = match probing.probe.reach {
            Reach::Depth(..=QUICK_LOOK) => engines.as_mut()?.for_quick_look(),
            _ => engines.as_mut()?.for_deep_look(),
        };
        Some(search(engine, probing.probe, &must_stop, &report))
    });
    if has_paused.get() {
        PAUSED.set(Some(probing));
        return None;
    }
    to_json::<Probe>(&survey.unwrap_or_default())
}

#[wasm_bindgen]
pub fn resume(report: Function) -> Option<String> {
    probe(PAUSED.take()?, true, &report)
}

#[wasm_bindgen]
pub fn answer(
    version: u32,
    service: String,
    request: String,
    report: Function,
) -> Result<Option<String>, JsValue> {
    let call = Call {
        version,
        service,
        request,
        report,
    };
    if let Some(request) = call.request() {
        let probing = Probing {
            probe: request,
            began: Date::now(),
            reported: Cell::new(0),
        };
        return Ok(probe(probing, false, &call.report));
    }
    let answer = ENGINES.with_borrow_mut(|engines| {
        let search: Search = call.request()?;
        let engine = engines.as_mut()?.for_task(search.task)?;
        to_json::<Search>(&engine.answer(search, &Date::now))
    });
    or_refuse(answer.or_else(|| call.serve(|request, _| deal(request)))).map(Some)
}

fn main() {}
