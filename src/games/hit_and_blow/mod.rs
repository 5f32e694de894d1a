mod challenge;
mod coach;
mod computer;
mod daily;
mod entry;
mod keypad;
mod link;
mod log;
mod messages;
mod model;
mod modes;
mod notes;
mod page;
mod rules_choice;
mod screen;
mod text;
mod time_attack;

use yew::html;

use crate::ui::NotFound;

super::listing!("hit-and-blow", |route| match route.mode.as_str() {
    "" => html! { <page::HitAndBlowPage /> },
    "daily" => html! { <daily::DailyPage /> },
    "time-attack" => html! { <time_attack::TimeAttackPage {route} /> },
    "challenge" => challenge::page(&route),
    "computer" => html! { <computer::ComputerPage /> },
    _ => html! { <NotFound /> },
});
