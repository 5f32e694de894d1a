mod model;
mod page;
mod text;

use yew::html;

use crate::ui::NotFound;

super::listing!("bingo", |route| match route.mode.as_str() {
    "" => html! { <page::CardPage /> },
    _ => html! { <NotFound /> },
});
