//! A secret chosen by one player, and sent to another in a link.

mod compose;
mod play;
mod text;

use yew::prelude::*;

use super::link::{self, Link};
use super::page::HitAndBlowPage;
use crate::route::Route;

pub fn page(route: &Route) -> Html {
    match link::read(route, &[1]) {
        Link::Absent => html! { <compose::ComposePage /> },
        Link::Mangled => html! { <HitAndBlowPage bad_link=true /> },
        Link::Holds(secret) => html! { <play::ChallengePage {secret} /> },
    }
}
