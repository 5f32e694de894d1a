//! The Othello engine. It alone needs SIMD128 and the weights.

use std::cell::RefCell;

use asobiba_engine::othello::{Engine, Weights};
use asobiba_worker::{Call, or_refuse};
use js_sys::{Date, Function};
use wasm_bindgen::prelude::*;

const TABLE_MEGABYTES: usize = 32;

thread_local! {
    static ENGINE: RefCell<Option<Engine>> = const { RefCell::new(None) };
}

#[wasm_bindgen]
pub fn load_weights(file: &[u8]) -> Result<(), JsError> {
    ENGINE.set(Some(Engine::new(Weights::read(file)?, TABLE_MEGABYTES)));
    Ok(())
}

#[wasm_bindgen]
pub fn answer(
    version: u32,
    service: String,
    request: JsValue,
    report: Function,
) -> Result<JsValue, JsValue> {
    let call = Call {
        version,
        service,
        request,
        report,
    };
    or_refuse(ENGINE.with_borrow_mut(|engine| {
        let engine = engine.as_mut()?;
        call.serve(|search, report| engine.answer(search, &Date::now, report))
    }))
}

fn main() {}
