//! The page that each of Hit & Blow's links opens.

use asobiba_play::friend;
use asobiba_play::hit_and_blow::{MangledLink, Route};
use asobiba_play::route::{Address, BadLink};
use yew::prelude::*;

use super::challenge::{ChallengePage, ComposePage, MangledChallengePage};
use super::classic::ClassicPage;
use super::computer::ComputerPage;
use super::daily::{CalendarPage, DailyPage, PastPage};
use super::duel::{DuelPage, DuelScreen};
use super::report::ReportPage;
use super::time_attack::TimeAttackPage;
use crate::part::in_part;
use crate::state::follow;
use crate::ui::{NotFound, once_loaded};
use crate::versus;

pub fn open(address: Address) -> Html {
    if versus::live::is_link(&address) {
        let load = in_part!(hit_and_blow_live, live_duel: fn(Address) -> Html = live);
        return once_loaded(load, Vec::new(), |page| page(address));
    }
    if friend::is_link(&address) {
        let load = in_part!(hit_and_blow_more, duel_with_friend: fn(Address) -> Html = with_friend);
        return once_loaded(load, Vec::new(), |page| page(address));
    }
    match follow(&address) {
        Ok(Route::Classic) => html! { <ClassicPage /> },
        Ok(Route::Daily) => html! { <DailyPage /> },
        route => {
            let load = in_part!(hit_and_blow_more, other_modes: fn(Result<Route, BadLink<MangledLink>>) -> Html = other_mode);
            once_loaded(load, Vec::new(), |page| page(route))
        }
    }
}

fn live(address: Address) -> Html {
    versus::live::open(&address, |of| html! { <DuelScreen ..of /> })
}

fn with_friend(address: Address) -> Html {
    versus::friend::open(&address, |of| html! { <DuelScreen ..of /> })
}

pub fn records() -> Html {
    let load = in_part!(hit_and_blow_more, hit_and_blow_records: fn() -> Html = || html! { <super::records::Records /> });
    once_loaded(load, Vec::new(), |records| records())
}

fn other_mode(route: Result<Route, BadLink<MangledLink>>) -> Html {
    match route {
        Ok(Route::Calendar) => html! { <CalendarPage /> },
        Ok(Route::Past(day)) => html! { <PastPage {day} /> },
        Ok(Route::TimeAttack | Route::Race(_)) => html! { <TimeAttackPage /> },
        Ok(Route::Compose) => html! { <ComposePage /> },
        Ok(Route::Challenge(challenge)) => html! { <ChallengePage {challenge} /> },
        Ok(Route::ComputerGuesses) => html! { <ComputerPage /> },
        Ok(Route::Duel) => html! { <DuelPage /> },
        Ok(Route::Report { code, from }) => html! { <ReportPage {code} {from} /> },
        Err(BadLink::Fault(MangledLink::Race)) => html! { <TimeAttackPage bad_link=true /> },
        Err(BadLink::Fault(MangledLink::Date)) => html! { <CalendarPage bad_link=true /> },
        Err(BadLink::Fault(MangledLink::Challenge)) => html! { <MangledChallengePage /> },
        Ok(Route::Classic | Route::Daily) | Err(BadLink::NoSuchPage) => html! { <NotFound /> },
    }
}
