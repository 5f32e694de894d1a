//! The page that each of Othello's links opens.

use asobiba_play::friend;
use asobiba_play::othello::school::Route as SchoolRoute;
use asobiba_play::othello::{BadRoute, LinkFault, Route, stop_clocks};
use asobiba_play::route::{Address, BadLink};
use asobiba_play::saves::{Group, Growing};
use asobiba_play::summary::Due;
use futures::future::LocalBoxFuture;
use yew::prelude::*;

use super::club::{DrillPage, ExplorerPage, ScoresheetPage};
use super::editor::EditorPage;
use super::my_games::MyGamesPage;
use super::play::{PlayPage, PlayScreen};
use super::progress::ProgressPage;
use super::review::ReviewPage;
use super::school;
use super::study::AnalysePage;
use crate::browser::styles;
use crate::part::in_part;
use crate::state::{change_saves, follow};
use crate::ui::part::with_saves;
use crate::ui::{NotFound, once_loaded};
use crate::versus;

pub fn open(address: Address) -> Html {
    if versus::live::is_link(&address) {
        change_saves(stop_clocks);
        let load = in_part!(othello_live, othello_live_page: fn(Address) -> Html = live);
        return once_loaded(load, Vec::new(), |page| page(address));
    }
    if friend::is_link(&address) {
        change_saves(stop_clocks);
        let load = in_part!(othello_friend, othello_with_friend: fn(Address) -> Html = with_friend);
        return once_loaded(load, Vec::new(), |page| page(address));
    }
    let (route, fault) = match follow(&address) {
        Ok(route) => (route, None),
        Err(BadLink::Fault(BadRoute { instead, fault })) => (*instead, Some(fault)),
        Err(BadLink::NoSuchPage) => return html! { <NotFound /> },
    };
    match route {
        Route::Board(name) if !name.is_for_study() => html! { <PlayPage {name} {fault} /> },
        route => {
            let load = in_part!(othello_more, study_pages: fn(Route, Option<LinkFault>) -> Html = study_page);
            let has_mistakes = matches!(
                route,
                Route::Review { .. }
                    | Route::Games
                    | Route::Import
                    | Route::Progress
                    | Route::School(SchoolRoute::Mistakes(_))
            );
            let kinds = Growing::of_group(Group::Mistakes).filter(|_| has_mistakes);
            once_loaded(load, kinds.collect(), |page| page(route, fault))
        }
    }
}

fn live(address: Address) -> Html {
    versus::live::open(&address, |of| html! { <PlayScreen {of} /> })
}

fn with_friend(address: Address) -> Html {
    versus::friend::open(&address, |of| html! { <PlayScreen {of} /> })
}

pub fn records() -> Html {
    let load = in_part!(othello_more, othello_records: fn() -> Html = || html! { <><super::records::Records /><school::Records /></> });
    once_loaded(load, Vec::new(), |records| records())
}

/// `None` if its code doesn't come.
pub async fn count_due() -> Option<Due> {
    let load = in_part!(othello_more, mistakes_due: fn() -> LocalBoxFuture<'static, Due> = || Box::pin(school::count_due()));
    Some(with_saves(load, Growing::of_group(Group::Mistakes).collect()).await?().await)
}

fn study_page(route: Route, fault: Option<LinkFault>) -> Html {
    styles::add(
        "othello-more",
        &[
            include_str!("study.css"),
            include_str!("school.css"),
            include_str!("club.css"),
            include_str!("my_games/my_games.css"),
        ],
    );
    match route {
        Route::Board(name) | Route::Open { board: name, .. } => {
            html! { <AnalysePage {name} {fault} /> }
        }
        Route::Review {
            game,
            mine,
            question,
        } => html! { <ReviewPage {game} {mine} {question} /> },
        Route::Edit(position) => html! { <EditorPage {position} {fault} /> },
        Route::School(route) => school::page(route, fault),
        Route::Games => html! { <MyGamesPage {fault} /> },
        Route::Import => html! { <MyGamesPage {fault} is_for_a_paste=true /> },
        Route::Progress => html! { <ProgressPage /> },
        Route::Explore(_) => html! { <ExplorerPage {fault} /> },
        Route::Drill => html! { <DrillPage /> },
        Route::Scoresheet => html! { <ScoresheetPage /> },
    }
}
