use asobiba_play::summary::{Due, Summary};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::summaries::reading;
use crate::games::othello::count_due;
use crate::state::use_stored;

/// `None` while the mistakes are being counted again, which no page waits for.
#[hook]
pub fn use_due() -> Option<Due> {
    let (stored, counted) = (
        use_stored(Summary::KIND, Due::stored),
        use_state_eq(|| None),
    );
    let setter = counted.setter();
    let is_outdated = stored.is_none();
    use_effect_with(reading(&stored), move |_| {
        if is_outdated {
            spawn_local(async move { setter.set(count_due().await) });
        }
    });
    (*stored).clone().or_else(|| (*counted).clone())
}
