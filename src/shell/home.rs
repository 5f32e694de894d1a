use std::rc::Rc;

use asobiba_play::route::{DATA, RECORDS};
use asobiba_play::summary::Summary;
use yew::prelude::*;

use super::friends::OpenGames;
use super::go_on::GoOn;
use super::keeping::{OfflineNote, use_persistence};
use super::text::TEXT;
use crate::games::GAMES;
use crate::i18n::{use_language, use_text};
use crate::part::in_part;
use crate::today::{Summaries, TodaySection, use_summaries};
use crate::ui::part::{Missing, use_part};
use crate::ui::{Alert, Button, Frame, LinkButton, Page, SHARED_TEXT};

/// What is the visitor's own, in the order of the page. A newcomer sees the games without waiting for it.
#[derive(Clone, Copy)]
struct Sections {
    under_way: fn(Rc<Vec<Summary>>) -> Html,
    today: fn(Rc<Vec<Summary>>) -> Html,
    friends: fn(Rc<Vec<Summary>>) -> Html,
}

const SECTIONS: Sections = Sections {
    under_way: |summaries| html! { <><GoOn summaries={summaries.clone()} /><OpenGames {summaries} is_early=true /></> },
    today: |summaries| html! { <TodaySection {summaries} /> },
    friends: |summaries| html! { <OpenGames {summaries} is_early=false /> },
};

#[component]
pub fn Home() -> Html {
    let (text, shared) = (use_text(&TEXT), use_text(&SHARED_TEXT));
    let (summaries, sections) = (
        use_summaries(),
        use_part(in_part!(today, home_sections: Sections = SECTIONS)),
    );
    use_persistence();
    // What is drawn later would push the games from under a finger.
    let is_ready = |Summaries { all, .. }: &Summaries| {
        sections.is_some() || all.iter().all(|summary| *summary == Summary::default())
    };
    let Some(Summaries { all, retry }) = summaries.filter(is_ready) else {
        return html! { <Missing /> };
    };
    let has_habit = all.iter().any(|summary| !summary.daily.week.is_empty());
    let [under_way, today, friends] = match &sections {
        Some(Ok(sections)) => {
            [sections.under_way, sections.today, sections.friends].map(|draw| draw(all.clone()))
        }
        _ => Default::default(),
    };
    let retries = Vec::from_iter(
        retry
            .into_iter()
            .chain(sections.clone().and_then(Result::err)),
    );

    html! {
        <Page frame={Frame::new("home", "Asobiba")}>
            <p class="lead">{text.home_lead}</p>
            <div class="for-you">
                if !retries.is_empty() {
                    <section class="stack">
                        <Alert code="download" message={text.summaries_failed} />
                        <Button label={shared.retry} onpress={move |()| retries.iter().for_each(|retry| retry.emit(()))} />
                    </section>
                }
                {under_way}
            </div>
            <div class={classes!("front", has_habit.then_some("today-first"))}>
                if has_habit { {today}<Games /> } else { <Games />{today} }
            </div>
            {friends}
            if sections.is_some() {
                <div class="home-foot">
                    <div class="controls">
                        <LinkButton label={shared.records_title} href={RECORDS} />
                        <LinkButton label={shared.data_title} href={DATA} />
                    </div>
                    <OfflineNote />
                </div>
            }
        </Page>
    }
}

#[component]
fn Games() -> Html {
    let (text, language) = (use_text(&TEXT), use_language() as usize);

    html! {
        <section>
            <h2>{text.home_title}</h2>
            <ul class="games">
                for game in GAMES {
                    <li class={game.is_toy.then_some("toy")}>
                        <a href={game.link()} class={game.page}>
                            {Html::from_html_unchecked(game.picture.into())}
                            <h3>{game.title[language]}</h3>
                            <p>{game.tagline[language]}</p>
                        </a>
                    </li>
                }
            </ul>
            <div class="offers">
                for offer in GAMES.iter().flat_map(|game| game.offers) {
                    <LinkButton label={offer.label[language]} icon={offer.drawing} href={offer.link} />
                }
            </div>
        </section>
    }
}
