use gloo_timers::callback::Timeout;
use yew::prelude::*;

const COPIED_NOTE_MS: u32 = 3000;

/// What was given to the clipboard, and whether it took it.
type Attempt = Option<(AttrValue, bool)>;

/// Whether `content` was copied, if that was tried, and the way to note a try. A success is forgotten after a moment.
#[hook]
pub fn use_copying(content: &AttrValue) -> (Option<bool>, UseStateSetter<Attempt>) {
    let attempt = use_state(|| None);
    let (copied, forget) = (matches!(*attempt, Some((_, true))), attempt.setter());
    use_effect_with(copied, |&copied| {
        let timer = copied.then(|| Timeout::new(COPIED_NOTE_MS, move || forget.set(None)));
        move || drop(timer)
    });
    let of_content = attempt.as_ref().filter(|(tried, _)| tried == content);
    (of_content.map(|&(_, copied)| copied), attempt.setter())
}
