use std::cell::Cell;
use std::ops::Range;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, MouseEvent};

use super::{document, window};

pub fn on(element: Option<Element>) {
    if let Some(element) = element {
        element.unchecked_into::<HtmlElement>().focus().ok();
    }
}

thread_local! {
    static IS_PAGE_DUE: Cell<bool> = const { Cell::new(false) };
}

/// The visitor has gone to another page, which may take a while to be drawn.
pub fn expect_page() {
    IS_PAGE_DUE.set(true);
}

/// Tells a screen reader that the expected page has come, as a page load would.
pub fn announce_page() {
    if IS_PAGE_DUE.take() {
        page_heading();
    }
}

pub fn page_heading() {
    on(document().query_selector("h1").ok().flatten());
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// No control has the focus, so keys are free for the page's own use.
pub fn is_idle() -> bool {
    document()
        .active_element()
        .is_none_or(|element| element.matches("body, [tabindex='-1']:not(button)") == Ok(true))
}

/// The focus is in a text box, a list or a dialog, whose keys are its own.
pub fn takes_text() -> bool {
    let owners = "input:not([type=radio]), textarea, select, dialog *";
    document()
        .active_element()
        .is_some_and(|element| element.matches(owners) == Ok(true))
}

/// Takes the focus off a button that was clicked or tapped, so that a later Enter doesn't press it again.
pub fn leave_if_pointed(click: &MouseEvent) {
    if click.detail() > 0 {
        release();
    }
}

/// The focus is on a control that takes no text.
pub fn is_on_button() -> bool {
    (document().active_element())
        .is_some_and(|element| element.matches("a, button, summary, select") == Ok(true))
}

/// Leaves it [idle](is_idle). Tab still goes on from where it was.
pub fn release() {
    if let Some(element) = document().active_element() {
        element.unchecked_into::<HtmlElement>().blur().ok();
    }
}

fn has_fallen() -> bool {
    document().active_element() == document().body().map(Into::into)
}

/// Gives it the focus, without scrolling, if nothing has it.
pub fn catch_if_fallen(element: Option<HtmlElement>) {
    if let Some(element) = element.filter(|_| has_fallen()) {
        let quietly = FocusOptions::new();
        quietly.set_prevent_scroll(true);
        element.focus_with_options(&quietly).ok();
    }
}

/// When a button takes itself off the page, the focus goes to what was round it, and not back to the top.
pub fn keep_from_falling() -> EventListener {
    let options = EventListenerOptions::run_in_capture_phase();
    EventListener::new_with_options(&document(), "click", options, |event| {
        let path = event.composed_path();
        let catch = move || {
            let mut around = path
                .iter()
                .filter_map(|target| target.dyn_into::<HtmlElement>().ok());
            if around.any(|element| !element.is_connected()) {
                // An element without a box of its own can't take the focus.
                for nearest in around
                    .filter(|element| element.is_connected())
                    .take_while(|_| has_fallen())
                {
                    nearest.set_tab_index(-1);
                    catch_if_fallen(Some(nearest));
                }
            }
        };
        // Looking goes on after a catch, as what caught the focus may go in a later instalment.
        between_instalments(LOOK_WAITS_MS, catch);
    })
}

/// The first look is at once, and each later one waits a little longer.
const LOOK_WAITS_MS: Range<u32> = 0..20;

/// On a slow device Yew draws in instalments, on timers. Each wait starts when the last has ended, to keep pace with them.
fn between_instalments(mut waits_ms: Range<u32>, look: impl Fn() + 'static) {
    if let Some(wait_ms) = waits_ms.next() {
        let next = move || {
            look();
            between_instalments(waits_ms, look);
        };
        Timeout::new(wait_ms, next).forget();
    }
}
