use serde::{Deserialize, Serialize};

use super::KIND;
use crate::saves::Store;

/// In characters.
pub const LONGEST_NAME: usize = 24;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Names {
    pub own: String,
    pub friend: String,
}

impl Names {
    pub fn new(own: &str, friend: &str) -> Self {
        Self {
            own: tidy_name(own),
            friend: tidy_name(friend),
        }
    }

    /// Without the spaces round them, which stay while they are typed.
    pub fn tidy(&self) -> Self {
        Self::new(&self.own, &self.friend)
    }
}

fn tidy_name(name: &str) -> String {
    // A mark that sets the direction of text would also turn round the sentence that the name is in.
    let is_plain = |letter: &char| {
        !letter.is_control() && !matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    (name.trim().chars().filter(is_plain).take(LONGEST_NAME)).collect()
}

/// The name that the visitor last typed for themselves, in any game.
pub fn usual_name(store: &Store) -> String {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Named {
        names: Names,
        self_named: bool,
    }
    let saves = store.fields_from::<Named>(&format!("{KIND}:")).into_iter();
    let latest = saves
        .filter_map(|(saved_at, named)| named.self_named.then_some((saved_at, named.names.own)))
        .max();
    latest.map(|(_, name)| name).unwrap_or_default()
}
