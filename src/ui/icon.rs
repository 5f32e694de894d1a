use yew::prelude::*;

/// The path of a line drawing on a 24×24 canvas.
#[derive(Clone, Copy, PartialEq)]
pub struct Drawing(pub &'static str);

impl Drawing {
    pub const BACKSPACE: Self = Self("M9 5h12v14H9l-6-7zm3 4 6 6m0-6-6 6");
    pub const MOON: Self = Self("M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z");
    pub const REDO: Self = Self("m15 5 5 5-5 5m5-5H9a5 5 0 0 0 0 10h2");
    pub const UNDO: Self = Self("m9 5-5 5 5 5m-5-5h11a5 5 0 0 1 0 10h-2");
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub drawing: Drawing,
}

/// Decorative: the control round it carries the name.
#[component]
pub fn Icon(props: &Props) -> Html {
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={props.drawing.0} /></svg> }
}
