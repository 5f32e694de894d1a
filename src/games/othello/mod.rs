mod arrival;
mod board;
mod engine;
mod kept;
mod link;
mod model;
mod modes;
mod opponent;
mod page;
mod parts;
mod scoreboard;
mod study;
mod table;
mod text;

use yew::html;

use crate::ui::NotFound;

super::listing!("othello", |route| match route.mode.as_str() {
    modes::PLAY | modes::SHARED | modes::ANALYSE => html! { <arrival::Arrival {route} /> },
    modes::EDIT => html! { <study::EditorPage {route} /> },
    modes::GAMES => html! { <study::MyGamesPage /> },
    _ => html! { <NotFound /> },
});
