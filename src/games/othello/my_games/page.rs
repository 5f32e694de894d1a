use std::collections::BTreeSet;

use asobiba_play::othello::import::Destination;
use asobiba_play::othello::my_games::{Action, Me, MyGames};
use asobiba_play::othello::{KeptGame, LinkFault, LinkedGame, Route};
use asobiba_play::saves::Stored;
use yew::prelude::*;

use super::me::{KnownAs, WhoAreYou};
use super::reviewing::Reviewing;
use super::row::Row;
use super::search::use_search;
use super::selection::Selection;
use super::text::TEXT;
use crate::browser::{clock, location};
use crate::games::othello::frame::{Section, frame};
use crate::games::othello::import::{self, ImportPanel};
use crate::games::othello::problems::problem;
use crate::games::othello::study::PAGE_LENGTH;
use crate::games::othello::text::TEXT as GAME_TEXT;
use crate::i18n::{fill, use_text};
use crate::state::{use_digests, use_model, use_stored};
use crate::ui::{
    Alert, BackupOffer, Button, Drawing, LinkButton, MenuGroup, Page, Problem, TextField,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub fault: Option<LinkFault>,
    #[prop_or_default]
    pub is_for_a_paste: bool,
}

#[component]
pub fn MyGamesPage(
    Props {
        fault,
        is_for_a_paste,
    }: &Props,
) -> Html {
    let (text, game_text, import_text) = (
        use_text(&TEXT),
        use_text(&GAME_TEXT),
        use_text(&import::TEXT),
    );
    let (list, games, me) = (
        use_model("", |_| MyGames),
        use_digests::<KeptGame>(),
        use_stored(Me::KIND, Me::read),
    );
    let (is_importing, came_at) = (use_state_eq(|| *is_for_a_paste), *use_state(clock::now));
    use_effect_with((), |()| location::replace(&Route::Games));
    let (length, ticked, (sought, found)) = (
        use_state(|| PAGE_LENGTH),
        use_state(|| None::<BTreeSet<String>>),
        use_search(&games),
    );

    let question = me.question(&games);
    let just_brought = found.iter().map(|&place| &games[place]);
    let just_brought =
        Vec::from_iter(just_brought.filter(|(_, game)| {
            game.at >= came_at && game.side.is_some() && game.finish.is_some()
        }));
    let with_mistake = just_brought.iter().find(|(_, game)| {
        game.findings
            .as_ref()
            .is_some_and(|findings| findings.mistakes > 0)
    });
    let next_step = match (question, with_mistake) {
        (Some(question), _) => html! { <WhoAreYou {question} onanswer={list.dispatcher()} /> },
        (_, Some((name, _))) => html! {
            <LinkButton label={text.first_mistake} icon={Drawing::LENS} primary=true href={Route::review(LinkedGame::Kept(name.clone())).to_string()} />
        },
        _ if just_brought.iter().any(|(_, game)| game.awaits_review()) && !me.is_paused => {
            html! { <p>{text.looking}</p> }
        }
        _ if just_brought.iter().any(|(_, game)| game.awaits_review()) => html! { <p /> },
        _ if just_brought.is_empty() => Html::default(),
        _ => html! { <p>{text.no_mistake}</p> },
    };
    let status = match sought.trim().is_empty() {
        true if games.is_empty() => text.none_yet.into(),
        true => fill(text.games_kept, &[&games.len()]),
        false => fill(text.found, &[&found.len(), &games.len()]),
    };
    let tick = |name: &String| {
        let (all, ticked, one) = (
            (*ticked).clone()?,
            ticked.setter(),
            BTreeSet::from([name.clone()]),
        );
        Some((
            all.contains(name),
            Callback::from(move |()| ticked.set(Some(&all ^ &one))),
        ))
    };
    let (show_import, select) = (is_importing.setter(), ticked.setter());
    let menu = html! {
        <MenuGroup heading={game_text.my_games}>
            <Button label={text.select} idle={games.is_empty()} onpress={move |()| select.set(Some(BTreeSet::new()))} />
            if *me != (Me::default()) { <KnownAs me={(*me).clone()} onforget={list.on(|()| Action::ForgetMe)} /> }
        </MenuGroup>
    };

    html! {
        <Page frame={frame(Section::MyGames, game_text)} {menu}>
            <div class="my-games stack">
                if let Some(Problem { code, message, .. }) = problem(None, fault.as_ref(), 0, game_text) { <Alert {code} {message} /> }
                if !*is_importing {
                    <div class="controls">
                        <Button label={import_text.import} icon={Drawing::IMPORT} primary={games.is_empty()} onpress={move |()| show_import.set(true)} />
                        if !games.is_empty() { <LinkButton label={game_text.progress} icon={Drawing::CHART} href={Route::Progress.to_string()} /> }
                    </div>
                }
                <ImportPanel destination={Destination::MyGames} open={is_importing} />
                <div class="next-step" aria-live="polite">{next_step}</div>
                <Reviewing games={games.clone()} />
                if games.len() > 1 || !sought.is_empty() {
                    <TextField label={text.search} value={(*sought).clone()} onedit={move |typed| sought.set(typed)} />
                }
                <p class="note" role="status" data-outcome="playing">{status}</p>
                if ticked.is_some() {
                    <Selection found={Vec::from_iter(found.iter().map(|&place| games[place].0.clone()))} ticked={ticked.clone()} ondelete={list.on(Action::Delete)} />
                }
                <ul class="kept-games">
                    for (name, digest) in found.iter().take(*length).map(|&place| &games[place]) {
                        <Row key={name.as_str()} name={name.clone()} digest={digest.clone()} ondelete={list.on(Action::Delete)} tick={tick(name)} />
                    }
                </ul>
                if found.len() > *length {
                    <Button label={text.more} onpress={move |()| length.set(*length + PAGE_LENGTH)} />
                }
                if !games.is_empty() { <BackupOffer /> }
            </div>
        </Page>
    }
}
