use yew::prelude::*;

/// The path of a line drawing on a 24×24 canvas.
#[derive(Clone, Copy, PartialEq)]
pub struct Drawing(pub &'static str);

impl Drawing {
    pub const BACKSPACE: Self = Self("M9 5h12v14H9l-6-7zm3 4 6 6m0-6-6 6");
    pub const CALENDAR: Self = Self("M4 6h16v14H4zm0 5h16M8 3v5m8-5v5");
    pub const CHART: Self = Self("M4 20h16M7 16v-5m5 5V5m5 11V9");
    pub const DOTS: Self = Self("M5 11.5v1m7-1v1m7-1v1");
    pub const CROSS: Self = Self("m6 6 12 12m0-12L6 18");
    pub const CUP: Self =
        Self("M7 4h10v6a5 5 0 0 1-10 0zm0 2H3q0 5 4 5m10-5h4q0 5-4 5m-5 4v5m-4 0h8");
    pub const EXPORT: Self = Self("M12 16V4M7 9l5-5 5 5M4 20h16");
    pub const HINT: Self =
        Self("M10 21h4M12 3a6 6 0 0 0-4 10.5q1 1 1 3.5h6q0-2.5 1-3.5A6 6 0 0 0 12 3z");
    pub const IMPORT: Self = Self("M12 3v12m-5-5 5 5 5-5M4 20h16");
    pub const LENS: Self = Self("M10 3a7 7 0 1 0 .01 0zm5 12 6 6");
    pub const MENU: Self = Self("M4 6h16M4 12h16M4 18h16");
    pub const ONWARD: Self = Self("m6 6 6 6-6 6m7-12 6 6-6 6");
    pub const PEOPLE: Self =
        Self("M7 6a3 3 0 1 0 .01 0zm10 0a3 3 0 1 0 .01 0zM2 20q0-5 5-5t5 5q0-5 5-5t5 5");
    pub const PLAY: Self = Self("M7 4l13 8-13 8z");
    pub const QR_CODE: Self = Self("M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h2v2h-2zm4 4h2v2h-2z");
    pub const RESET: Self = Self("M4.5 14a8 8 0 1 0 1-6.5M4 3v5h5");
    pub const SEND: Self = Self("M21 3 3 10l7 4 4 7zM10 14l5-5");
    pub const FLAG: Self = Self("M6 21V4h12l-3 4.5L18 13H6");
    pub const FLAME: Self = Self("M12 2q7 6 7 13a7 7 0 0 1-14 0q0-4 3-6 0 3 2 4-1-6 2-11z");
    pub const LEVEL: Self = Self("M5 9h14M5 15h14");
    pub const SLIDERS: Self = Self("M4 8h16M4 16h16M9 5v6m6 2v6");
    pub const SMILE: Self = Self("M12 3a9 9 0 1 0 .01 0zM9 9v1m6-1v1m-7 4q4 5 8 0");

    pub const MUTED: Self = Self("M3 9h4l5-4v14l-5-4H3zm13 0 6 6m0-6-6 6");
    pub const NEXT: Self = Self("m9 6 6 6-6 6");
    pub const PAUSE: Self = Self("M8 5v14m8-14v14");
    pub const PREVIOUS: Self = Self("m15 6-6 6 6 6");
    pub const SOUND: Self = Self("M3 9h4l5-4v14l-5-4H3zm13 0q2 3 0 6m3-9q4.5 6 0 12");
    pub const TICK: Self = Self("m4 13 5 5L20 7");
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
