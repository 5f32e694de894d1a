mod board;
mod link;
mod messages;
mod model;
mod page;
mod settings;
mod tally;
mod text;

use yew::html;

use crate::ui::NotFound;

super::listing!("tic-tac-toe", |route| match route.mode.as_str() {
    "" => html! { <page::TicTacToePage {route} /> },
    _ => html! { <NotFound /> },
});
