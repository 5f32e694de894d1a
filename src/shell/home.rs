use asobiba_play::route::{DATA, RECORDS};
use yew::prelude::*;

use super::friends::OpenGames;
use super::go_on::GoOn;
use super::keeping::{OfflineNote, use_persistence};
use super::summaries::{Summaries, use_summaries};
use super::text::TEXT;
use crate::games::GAMES;
use crate::i18n::{use_language, use_text};
use crate::ui::part::Missing;
use crate::ui::{Alert, Button, Frame, LinkButton, Page, SHARED_TEXT, TodaysPuzzle};

#[component]
pub fn Home() -> Html {
    let (text, shared) = (use_text(&TEXT), use_text(&SHARED_TEXT));
    let language = use_language();
    let summaries = use_summaries();
    use_persistence();
    // What is drawn later would push the games from under a finger.
    let Some(Summaries {
        all: summaries,
        retry,
    }) = summaries
    else {
        return html! { <Missing /> };
    };
    let puzzles = GAMES
        .iter()
        .zip(summaries.iter())
        .filter(|(game, _)| game.has_daily_puzzle);

    html! {
        <Page frame={Frame::new("home", "Asobiba")}>
            <h2 class="welcome">{text.home_title}</h2>
            <p class="lead">{text.home_lead}</p>
            <div class="for-you">
                <section>
                    <h2>{text.today}</h2>
                    <ul class="todays-puzzles">
                        for (game, summary) in puzzles {
                            <TodaysPuzzle name={game.page} title={game.title[language as usize]} today={summary.today} />
                        }
                    </ul>
                </section>
                if let Some(onpress) = retry {
                    <section class="stack">
                        <Alert code="download" message={text.summaries_failed} />
                        <Button label={shared.retry} {onpress} />
                    </section>
                }
                <GoOn summaries={summaries.clone()} />
                <OpenGames summaries={summaries.clone()} is_early=true />
            </div>
            <h2>{text.games}</h2>
            <ul class="games">
                for game in GAMES {
                    <li>
                        <a href={game.link()} class={game.page}>
                            {Html::from_html_unchecked(game.picture.into())}
                            <h3>{game.title[language as usize]}</h3>
                            <p>{game.tagline[language as usize]}</p>
                        </a>
                    </li>
                }
            </ul>
            <OpenGames summaries={summaries.clone()} is_early=false />
            <div class="home-foot">
                <div class="controls">
                    <LinkButton label={shared.records_title} href={RECORDS} />
                    <LinkButton label={shared.data_title} href={DATA} />
                </div>
                <OfflineNote />
            </div>
        </Page>
    }
}
