mod board;
mod model;
mod page;
mod text;

use yew::html;

use crate::ui::NotFound;

super::listing!("tic-tac-toe", |route| match route.mode.as_str() {
    "" => html! { <page::TicTacToePage /> },
    _ => html! { <NotFound /> },
});
