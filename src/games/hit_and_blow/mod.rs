mod entry;
mod log;
mod model;
mod modes;
mod page;
mod text;
mod time_attack;

use yew::html;

use crate::ui::NotFound;

super::listing!("hit-and-blow", |route| match route.mode.as_str() {
    "" => html! { <page::HitAndBlowPage /> },
    "time-attack" => html! { <time_attack::TimeAttackPage /> },
    _ => html! { <NotFound /> },
});
