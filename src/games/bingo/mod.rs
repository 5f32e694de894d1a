mod caller;
mod fields;
mod fit;
mod forecast;
mod guest;
mod host;
mod live_card;
mod model;
mod modes;
mod page;
mod phones;
mod print;
mod qr;
mod set;
mod settings;
mod still_card;
mod text;

use yew::html;

use crate::ui::NotFound;
use set::with_set;

super::listing!("bingo", |route| match route.mode.as_str() {
    "" if set::is_linked(&route) => match route.param("card") {
        Some(_) => with_set(
            &route,
            "card",
            |set, card| html! { <guest::GuestPage {set} {card} /> }
        ),
        None => with_set(
            &route,
            "cards",
            |set, cards| html! { <guest::JoinPage {set} {cards} /> }
        ),
    },
    "" => html! { <page::CardPage /> },
    "join" => html! { <guest::JoinPage /> },
    "host" => html! { <host::HostPage /> },
    "print" => with_set(
        &route,
        "cards",
        |set, cards| html! { <print::PrintPage {set} {cards} /> }
    ),
    "caller" => with_set(
        &route,
        "cards",
        |set, cards| html! { <caller::CallerPage {set} {cards} /> }
    ),
    _ => html! { <NotFound /> },
});
