use asobiba_worker::Call;
use wasm_bindgen::JsValue;

pub fn serve(_call: &Call) -> Option<JsValue> {
    None
}
