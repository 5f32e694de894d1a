use asobiba_play::versus::{Clock, Side};
use gloo_timers::callback::Interval;
use yew::prelude::*;

use super::text::TEXT;
use crate::browser::clock::now;
use crate::i18n::{fill, use_text};

const REDRAW_MS: u32 = 200;
const SHORT_OF_TIME_S: u32 = 20;

pub(super) fn minutes_and_seconds(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub clock: Clock,
    pub side: Side,
    pub side_name: &'static str,
}

#[component]
pub fn ClockFace(
    &Props {
        ref clock,
        side,
        side_name,
    }: &Props,
) -> Html {
    let text = use_text(&TEXT);
    let (is_running, redraw) = (clock.running_for() == Some(side), use_force_update());
    use_effect_with(is_running, |&is_running| {
        let ticks = is_running.then(|| Interval::new(REDRAW_MS, move || redraw.force_update()));
        move || drop(ticks)
    });
    let seconds = clock.left(side, now()).div_ceil(1000);
    let class = classes!(
        "clock",
        is_running.then_some("running"),
        (seconds <= SHORT_OF_TIME_S).then_some("short")
    );

    html! {
        <span {class} role="timer" aria-label={fill(text.time_of, &[&side_name])}>{minutes_and_seconds(seconds.into())}</span>
    }
}
