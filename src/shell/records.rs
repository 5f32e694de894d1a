use asobiba_play::friend;
use asobiba_play::route::HOME;
use futures::future;
use yew::prelude::*;
use yew::suspense::use_future;

use super::friends::FinishedGames;
use super::text::TEXT;
use crate::browser::clock;
use crate::games::{GAMES, Listing};
use crate::i18n::{use_language, use_text};
use crate::state::use_stored_with;
use crate::ui::part::Missing;
use crate::ui::{BackupOffer, Frame, LinkButton, Page, SHARED_TEXT};

/// Progress in every game.
#[component]
pub fn RecordsPage() -> Html {
    let (text, shell_text, language) = (use_text(&SHARED_TEXT), use_text(&TEXT), use_language());
    // The stored summaries leave out finished games.
    let fetched = use_future(|| future::join_all(GAMES.iter().map(Listing::summariser))).ok();
    let summaries = use_stored_with(friend::KIND, fetched.is_some(), |store, _| {
        let all = fetched.iter().flat_map(|all| all.iter());
        Vec::from_iter(all.map(|summarise| {
            summarise
                .map(|summarise| summarise(store, clock::today()))
                .unwrap_or_default()
        }))
    });
    if summaries.is_empty() {
        return html! { <Missing /> };
    }

    html! {
        <Page frame={Frame::new("records", text.records_title)}>
            <div class="record-books">
                for game in GAMES.iter().filter(|game| game.has_records) {
                    <section class={classes!("stack", game.page)}>
                        <h2>
                            <a href={game.link()}>
                                {Html::from_html_unchecked(game.picture.into())}{game.title[language as usize]}
                            </a>
                        </h2>
                        {game.draw(None, |entry| (entry.records)())}
                    </section>
                }
                <FinishedGames {summaries} />
            </div>
            <div class="no-records stack">
                <p>{shell_text.no_records}</p>
                <LinkButton label={text.see_games} primary=true href={HOME} />
            </div>
            <BackupOffer />
        </Page>
    }
}
