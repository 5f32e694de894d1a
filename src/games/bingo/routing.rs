//! The page that each of Bingo's links opens.

use asobiba_play::bingo::event::Purpose;
use asobiba_play::bingo::{LinkFault, Pack, RoomCode, Route, event, released};
use asobiba_play::route::{Address, BadLink};
use asobiba_rules::bingo::MOST_CARDS;
use yew::prelude::*;

use super::caller::{CallerPage, ResultsPage};
use super::frame::frame;
use super::guest::{GuestPage, JoinPage, NumberPage};
use super::hand::HandPage;
use super::host::{EventsPage, HostPage};
use super::print::PrintPage;
use super::show::ScreenPage;
use super::text::TEXT;
use super::{live, show};
use crate::browser::socket;
use crate::browser::text::UNICODE;
use crate::games::styles;
use crate::i18n::{fill, use_text};
use crate::part::in_part;
use crate::state::{change_saves, follow};
use crate::ui::{Alert, NotFound, Page, once_loaded};

pub fn open(address: Address) -> Html {
    match follow(&address) {
        Ok(Route::Hand) => html! { <HandPage /> },
        Ok(Route::Join) => html! { <JoinPage /> },
        Ok(Route::AskNumber(pack, pattern)) => html! { <NumberPage {pack} {pattern} /> },
        Ok(Route::Guest { set, card, .. }) => html! { <GuestPage {set} {card} /> },
        Ok(Route::Live(_) | Route::LiveScreen(_)) if !socket::has_relay() => {
            html! { <BadBingoLink /> }
        }
        Ok(Route::Live(code)) => {
            let load = in_part!(bingo_live, guests_page: fn(RoomCode) -> Html = live::guests_page);
            once_loaded(load, Vec::new(), move |page| page(code))
        }
        Ok(route) => {
            let load = in_part!(bingo_more, hosts_pages: fn(Route) -> Html = hosts_page);
            once_loaded(load, Vec::new(), |page| page(route))
        }
        Err(BadLink::Fault(fault)) => html! { <BadBingoLink {fault} /> },
        Err(BadLink::NoSuchPage) => html! { <NotFound /> },
    }
}

fn hosts_page(route: Route) -> Html {
    show::add_styles();
    styles::add(
        "bingo-host",
        &[
            include_str!("host/host.css"),
            include_str!("caller/caller.css"),
            include_str!("print.css"),
        ],
    );
    let find = |pack: &Pack, purpose| {
        change_saves(|store, world| event::open_pack(pack, purpose, UNICODE, store, world))
    };
    match route {
        Route::Print(pack) => html! { <PrintPage name={find(&pack, Purpose::Printing)} {pack} /> },
        Route::Results(pack) => {
            html! { <ResultsPage name={find(&pack, Purpose::Looking)} {pack} /> }
        }
        Route::Caller(pack) => {
            let name = find(&pack, Purpose::Calling);
            if !socket::has_relay() {
                return html! { <CallerPage {name} {pack} /> };
            }
            let load = in_part!(bingo_host_live, callers_page: fn(String, Pack) -> Html = live::callers_page);
            once_loaded(load, Vec::new(), |page| page(name, pack))
        }
        Route::Screen(pack) => {
            change_saves(|store, _| released::gather(store));
            pack.iter()
                .for_each(|pack| drop(find(pack, Purpose::Looking)));
            html! { <ScreenPage {pack} /> }
        }
        Route::LiveScreen(code) => {
            let load =
                in_part!(bingo_host_live, screens_page: fn(RoomCode) -> Html = live::screens_page);
            once_loaded(load, Vec::new(), move |page| page(code))
        }
        Route::Host { event, step } => {
            let name =
                change_saves(|store, world| event::open_set_up(event, UNICODE, store, world));
            html! { <HostPage {name} {step} /> }
        }
        _ => {
            change_saves(|store, _| released::gather(store));
            html! { <EventsPage /> }
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct BadLinkProps {
    /// With none, the link is to a live room and the site has no relay.
    #[prop_or_default]
    pub fault: Option<LinkFault>,
}

#[component]
pub fn BadBingoLink(props: &BadLinkProps) -> Html {
    let text = use_text(&TEXT);
    let cause = |fault| match fault {
        LinkFault::Room => text.bad_room.into(),
        LinkFault::Words => text.bad_words.into(),
        LinkFault::Code => text.bad_code.into(),
        LinkFault::Balls => text.bad_balls.into(),
        LinkFault::Pattern => text.bad_pattern.into(),
        LinkFault::Card => fill(text.bad_card, &[&MOST_CARDS]),
        LinkFault::Count => fill(text.bad_count, &[&MOST_CARDS]),
    };

    html! {
        <Page frame={frame("bingo", &Route::Join, text)}>
            <Alert code="link" message={props.fault.map_or(text.no_relay.into(), |fault| fill(text.bad_link, &[&cause(fault)]))} />
        </Page>
    }
}
