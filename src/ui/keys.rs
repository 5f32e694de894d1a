use yew::prelude::*;

use super::ReformSome;

/// A `keydown` handler for Enter, except the Enter that confirms an input method's conversion.
pub fn on_enter(entered: &Callback<()>) -> Callback<KeyboardEvent> {
    // Safari ends the composition first, and marks that Enter only by this code.
    const INPUT_METHOD_KEY: u32 = 229;
    entered.reform_some(|event: KeyboardEvent| {
        let composing = event.is_composing() || event.key_code() == INPUT_METHOD_KEY;
        (event.key() == "Enter" && !composing && !event.repeat()).then_some(())
    })
}
