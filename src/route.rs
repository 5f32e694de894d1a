//! The address after `#`: `/<game>/<mode>?<query>`.

use crate::browser::location;

#[derive(Clone, PartialEq)]
pub struct Route {
    pub game: String,
    /// Empty on a game's first screen.
    pub mode: String,
}

impl Route {
    pub fn current() -> Self {
        let fragment = location::fragment();
        let (path, _query) = fragment.split_once('?').unwrap_or((&fragment, ""));
        let path = path.trim_matches('/').to_ascii_lowercase();
        let (game, mode) = path.split_once('/').unwrap_or((&path, ""));
        Self {
            game: game.into(),
            mode: mode.into(),
        }
    }
}
