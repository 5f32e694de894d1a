mod board;
mod model;
mod page;
mod text;

use yew::html;

use crate::ui::NotFound;

super::listing!("othello", |route| match route.mode.as_str() {
    "" => html! { <page::OthelloPage /> },
    _ => html! { <NotFound /> },
});
