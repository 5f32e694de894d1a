use std::cell::RefCell;
use std::rc::Rc;

use asobiba_play::Inquiry;
use asobiba_protocol::Request;
use yew::prelude::*;

use crate::browser::workers::Workers;

/// A worker's answer that is only shown, such as a forecast, and a callback that retries it.
/// An answer that changes the game belongs in its model's jobs instead.
///
/// Changing the request, to `None` too, cancels the last at once.
#[hook]
pub fn use_inquiry<R: Request>(request: Option<R>) -> (Option<Inquiry<R>>, Callback<()>) {
    let workers = use_memo((), |()| Workers::default());
    let redraw = use_force_update();
    let inquiry = use_memo(request, |request| {
        RefCell::new(request.clone().map(Inquiry::new))
    });
    let change = Callback::from({
        let inquiry = Rc::clone(&inquiry);
        move |answer| {
            if let Some(inquiry) = inquiry.borrow_mut().as_mut() {
                match answer {
                    Some(answer) => inquiry.hear(answer),
                    None => inquiry.retry(),
                }
            }
            redraw.force_update();
        }
    });

    let current = inquiry.borrow().clone();
    let onanswer = change.reform(Some);
    use_effect_with(current.as_ref().and_then(Inquiry::job), move |question| {
        let asking = question
            .as_ref()
            .map(|question| workers.ask(question, onanswer));
        move || drop(asking)
    });
    (current, change.reform(|()| None))
}
