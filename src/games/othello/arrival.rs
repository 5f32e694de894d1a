//! Opens a link's game, once, before its page is drawn.

use std::rc::Rc;

use asobiba_rules::Game;
use asobiba_rules::othello::record::Tags;
use yew::prelude::*;

use super::kept::{self, KeptGame, fresh_id};
use super::link::{self, BadLink};
use super::modes::{ANALYSE, PLAY, SHARED};
use super::page::OthelloPage;
use super::table::{Opponent, Table};
use super::text::{TEXT, Text};
use crate::i18n::use_text;
use crate::route::{Route, RouteProps};
use crate::saves::{Handle, remove_record, use_records, use_saved};

const LINK_PARAMETERS: [&str; 4] = ["moves", "board", "opponent", "game"];

#[hook]
pub fn use_table(mode: &str) -> Handle<Table> {
    let analysing = mode == ANALYSE;
    use_saved(mode, move || Table {
        analysing,
        ..Table::new(fresh_id(), Opponent::NOBODY)
    })
}

#[component]
pub fn Arrival(RouteProps { route }: &RouteProps) -> Html {
    let mode = [SHARED, ANALYSE]
        .into_iter()
        .find(|mode| *mode == route.mode)
        .unwrap_or(PLAY);
    let is_link = LINK_PARAMETERS
        .iter()
        .any(|name| route.param(name).is_some());
    let opened = use_state(|| (!is_link).then_some(Ok(mode)));
    let set_opened = opened.setter();

    let Some(result) = (*opened).clone() else {
        return html! { <Opener {route} {mode} onopen={move |result| set_opened.set(Some(result))} /> };
    };
    html! { <OthelloPage mode={*result.as_ref().unwrap_or(&mode)} bad_link={result.err()} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    route: Rc<Route>,
    mode: &'static str,
    /// Gives the screen where the game went.
    onopen: Callback<Result<&'static str, BadLink>>,
}

#[component]
fn Opener(
    Props {
        route,
        mode,
        onopen,
    }: &Props,
) -> Html {
    let text = use_text(&TEXT);
    let (table, aside, games) = (
        use_table(mode),
        use_table(SHARED),
        use_records::<KeptGame>(),
    );
    let (mut route, mode, onopen) = (Route::clone(route), *mode, onopen.clone());
    use_effect_with((), move |()| {
        let opened = linked_table(&route, &table, &games, text).map(|linked| {
            let is_friends =
                mode == PLAY && route.param("game").or(route.param("opponent")).is_none();
            let (mode, table) = if is_friends && table.in_progress() {
                (SHARED, aside)
            } else {
                (mode, table)
            };
            if is_friends && linked.game_end().outcome().is_some() {
                kept::keep(&linked);
            }
            if let Some(id) = route
                .param("game")
                .filter(|_| mode != ANALYSE && linked.in_progress())
            {
                // A resumed game is in one place only, so that an older copy can't be taken up later.
                remove_record::<KeptGame>(&id);
            }
            kept::replace(&table, mode, linked);
            route.mode = mode.into();
            route.forget_query();
            mode
        });
        onopen.emit(opened);
    });
    Html::default()
}

fn linked_table(
    route: &Route,
    table: &Table,
    games: &[(String, KeptGame)],
    text: &Text,
) -> Result<Table, BadLink> {
    let mut linked = Table::new(fresh_id(), table.opponent);
    if let Some(wanted) = route.param("game") {
        let (_, game) = games
            .iter()
            .find(|(id, _)| *id == wanted)
            .ok_or(BadLink::GameGone)?;
        linked = game.table.clone();
    } else if let Some(line) = link::line(route)? {
        // A finished game is kept at once, and only once however often its link is opened.
        let by_moves = |id: u64, byte| (id * 131 + u64::from(byte)) % 999_999_999_989;
        let id = line
            .state()
            .outcome()
            .map_or(linked.id, |_| line.to_string().bytes().fold(0, by_moves));
        linked = table.brought_in(id, line, Tags::default());
    }
    if let Some(opponent) = link::opponent(route, table.opponent)? {
        (linked.opponent, linked.versus) = (opponent, opponent.computer);
    }
    if route.mode == ANALYSE {
        let tags = text.tags(&linked);
        linked = table.brought_in(fresh_id(), linked.session, tags);
        linked.reviewing = route.param("review").is_some();
        linked.analysing = !linked.reviewing;
    }
    Ok(linked)
}
