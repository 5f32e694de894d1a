mod model;
mod page;
mod text;

use yew::html;

use crate::ui::NotFound;

super::listing!("random-cell", |route| match route.mode.as_str() {
    "" => html! { <page::RandomCellPage /> },
    _ => html! { <NotFound /> },
});
