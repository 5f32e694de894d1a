//! The address after `#`: `/<game>/<mode>?<query>`.

use std::rc::Rc;

use yew::Properties;

use crate::browser::location;

#[derive(Clone, PartialEq)]
pub struct Route {
    pub game: String,
    /// Empty on a game's first screen.
    pub mode: String,
    query: String,
}

/// What every game's page is given. Each navigation mounts the page afresh.
#[derive(PartialEq, Properties)]
pub struct RouteProps {
    pub route: Rc<Route>,
}

impl Route {
    pub fn current() -> Self {
        let fragment = location::fragment();
        let (path, query) = fragment.split_once('?').unwrap_or((&fragment, ""));
        let path = path.trim_matches('/').to_ascii_lowercase();
        let (game, mode) = path.split_once('/').unwrap_or((&path, ""));
        Self {
            game: game.into(),
            mode: mode.into(),
            query: query.into(),
        }
    }

    pub fn param(&self, name: &str) -> Option<String> {
        location::query_value(&self.query, name)
    }

    /// Takes the query out of the address, so that a link starts its game once and a reload resumes it.
    pub fn forget_query(&self) {
        let slash = if self.mode.is_empty() { "" } else { "/" };
        location::replace_fragment(&format!("/{}{slash}{}", self.game, self.mode));
    }
}
