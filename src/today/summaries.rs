//! What the shell shows of each game's saves.

use std::rc::Rc;

use asobiba_play::summary::Summary;
use gloo_events::EventListener;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::{clock, document};
use crate::games::{GAMES, Listing};
use crate::state::{database, read_store, saves, use_stored_with, use_today};

/// The game is fetched only if its saves have changed since the last was made.
async fn summary_of(game: &Listing) -> Option<Summary> {
    if let Some(stored) = read_store(|store| Summary::stored(game.page, store, clock::today())) {
        return Some(stored);
    }
    Some(saves::summarise(game.page, game.summariser().await?))
}

/// Differs for each reading of the store. Another tab can outdate a summary again before the page has seen it made,
/// and that reads the same as before.
pub(super) fn reading<T>(stored: &Rc<T>) -> (*const T, Rc<T>) {
    (Rc::as_ptr(stored), stored.clone())
}

pub struct Summaries {
    /// One for each of [`GAMES`].
    pub all: Rc<Vec<Summary>>,
    /// There if some are empty because their games didn't come.
    pub retry: Option<Callback<()>>,
}

/// Kept up to date. `None` until all are first there.
#[hook]
pub fn use_summaries() -> Option<Summaries> {
    let today = use_today();
    let stored = use_stored_with(Summary::KIND, today, |store, today| {
        Vec::from_iter(
            GAMES
                .iter()
                .map(|game| Summary::stored(game.page, store, today)),
        )
    });
    let (made, retries) = (use_state_eq(|| None), use_state(|| 0u32));
    let setter = made.setter();
    use_effect_with((reading(&stored), *retries), |_| {
        spawn_local(async move {
            // What an earlier release stored moves to the database on any page.
            database::load(Vec::new()).await;
            setter.set(Some(
                futures::future::join_all(GAMES.iter().map(summary_of)).await,
            ));
        });
    });
    let latest = match stored.contains(&None) {
        true => (*made).clone()?,
        false => stored.to_vec(),
    };
    Some(Summaries {
        retry: latest
            .contains(&None)
            .then(|| Callback::from(move |()| retries.set(*retries + 1))),
        all: Rc::new(latest.into_iter().map(Option::unwrap_or_default).collect()),
    })
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub page: &'static str,
}

/// Makes the game's summary as the visitor leaves the site, so that the next visit's home page needn't.
#[component]
pub fn KeepSummary(&Props { page }: &Props) -> Html {
    use_effect_with(page, |&page| {
        let listener = EventListener::new(&document(), "visibilitychange", move |_| {
            if let Some(game) = GAMES
                .iter()
                .find(|game| game.page == page && document().hidden())
            {
                spawn_local(async { drop(summary_of(game).await) });
            }
        });
        move || drop(listener)
    });
    Html::default()
}
