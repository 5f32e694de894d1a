use asobiba_rules::Malformed;

use super::model::Players;
use crate::browser::location;
use crate::browser::text::normalise;
use crate::route::Route;

/// The game that `?opponent=…&first=…` asks for. `None` if the address has no query.
pub fn read(route: &Route) -> Option<Result<Players, Malformed>> {
    let word = |name| Some(normalise(&route.param(name)?).trim().to_ascii_lowercase());
    let (opponent, first) = (word("opponent"), word("first"));
    if opponent.is_none() && first.is_none() {
        return location::fragment().contains('?').then_some(Err(Malformed));
    }
    let starts = match first.as_deref() {
        None | Some("you") => false,
        Some("computer") => true,
        Some(_) => return Some(Err(Malformed)),
    };
    let level = opponent.unwrap_or_default().parse();
    Some(level.map(|level| Players::Computer { level, starts }))
}
