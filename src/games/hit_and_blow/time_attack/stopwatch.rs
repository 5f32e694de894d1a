use gloo_timers::callback::Interval;
use yew::prelude::*;

use crate::browser::clock;
use crate::games::hit_and_blow::model::Table;
use crate::saves::Handle;

/// Like `1:05.3`.
pub fn duration(milliseconds: u64) -> String {
    let tenths = milliseconds / 100;
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub run: Handle<Table>,
}

#[component]
pub fn Stopwatch(Props { run }: &Props) -> Html {
    let redraw = use_force_update();
    use_effect_with(run.is_under_way(), |&running| {
        let ticks = running.then(|| Interval::new(100, move || redraw.force_update()));
        move || drop(ticks)
    });

    html! { <span role="timer">{duration(run.elapsed(clock::now()))}</span> }
}
