use asobiba_play::hit_and_blow::{Attempt, duration_text};
use gloo_timers::callback::Interval;
use yew::prelude::*;

use crate::browser::clock;

const TENTH_OF_A_SECOND: u32 = 100;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub run: Attempt,
}

#[component]
pub fn Stopwatch(Props { run }: &Props) -> Html {
    let redraw = use_force_update();
    use_effect_with(run.is_under_way(), |&running| {
        let ticks =
            running.then(|| Interval::new(TENTH_OF_A_SECOND, move || redraw.force_update()));
        move || drop(ticks)
    });

    html! { <span role="timer">{run.elapsed(clock::now()).map_or("–".into(), duration_text)}</span> }
}
