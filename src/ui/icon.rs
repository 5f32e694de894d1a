use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Backspace,
    Moon,
    Redo,
    Undo,
}

/// Decorative: the control round it carries the name.
pub fn icon(icon: Icon) -> Html {
    let path = match icon {
        Icon::Backspace => "M9 5h12v14H9l-6-7zm3 4 6 6m0-6-6 6",
        Icon::Moon => "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
        Icon::Redo => "m15 5 5 5-5 5m5-5H9a5 5 0 0 0 0 10h2",
        Icon::Undo => "m9 5-5 5 5 5m-5-5h11a5 5 0 0 1 0 10h-2",
    };
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
}
