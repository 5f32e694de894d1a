use asobiba_engine::hit_and_blow::Coach;
use asobiba_protocol::hit_and_blow::{AskHint, AskReview};
use asobiba_worker::Call;
use wasm_bindgen::JsValue;

pub fn serve(call: &Call) -> Option<JsValue> {
    call.serve(|AskHint(rules, turns), _| Coach::new(rules).hint(&turns))
        .or_else(|| {
            call.serve(|AskReview(rules, turns), report| {
                let mut remarks = Vec::new();
                for remark in Coach::new(rules).review(&turns) {
                    remarks.push(remark);
                    report(&remarks);
                }
                remarks
            })
        })
}
