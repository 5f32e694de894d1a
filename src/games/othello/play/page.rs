use asobiba_play::othello::play::{Action, OwnAction, Play};
use asobiba_play::othello::{Board, BoardName, LinkFault, PAGE, Route};
use asobiba_play::saves::{Group, UNTOUCHED};
use asobiba_play::{friend, live};
use asobiba_protocol::othello::TOP_LEVEL;
use asobiba_rules::othello::{Played, Position};
use gloo_timers::callback::Timeout;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::MatchProps;
use super::ending::GameEnding;
use super::menu::PlayMenu;
use super::opponent::OpponentChoice;
use super::status_line::StatusLine;
use super::text::TEXT as PLAY_TEXT;
use crate::games::othello::coach::{self, CoachBar, Marks};
use crate::games::othello::discs::{Discs, focus_board};
use crate::games::othello::frame::{Section, frame};
use crate::games::othello::large_network::LargeNetwork;
use crate::games::othello::players::Players;
use crate::games::othello::text::TEXT;
use crate::i18n::{fill, use_text};
use crate::part::in_part;
use crate::state::{database, read_store, use_model, use_stored};
use crate::ui::part::{Missing, use_part};
use crate::ui::{Button, Drawing, EndingPlace, GamePage, LinkButton, WorkNotice};
use crate::versus::{MatchToolbar, Slot};

#[derive(PartialEq, Properties)]
pub struct PageProps {
    pub name: BoardName,
    pub fault: Option<LinkFault>,
}

#[component]
pub fn PlayPage(PageProps { name, fault }: &PageProps) -> Html {
    let play = use_model(name.word(), |_| Play::default());
    // They are needed once the game is kept, and years of them take a moment.
    use_effect_with((), |()| {
        let soon = Timeout::new(database::DRAWN_AFTER_MS, || {
            spawn_local(database::load_group(Group::OthelloGames))
        });
        move || drop(soon)
    });
    html! { <PlayScreen of={MatchProps::here(play)} name={*name} fault={fault.clone()} /> }
}

/// The Play tab leads here, and so away from a live game.
#[component]
fn TimedGames() -> Html {
    let (text, games) = (
        use_text(&PLAY_TEXT),
        use_stored(friend::KIND, |store| live::summaries(PAGE, store)),
    );
    let latest = games
        .iter()
        .filter(|game| game.is_timed)
        .max_by_key(|game| game.saved_at);
    html! { if let Some(game) = latest { <LinkButton label={text.to_timed_game} primary=true href={game.link.clone()} /> } }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub of: MatchProps,
    #[prop_or(BoardName::Play)]
    pub name: BoardName,
    #[prop_or_default]
    pub fault: Option<LinkFault>,
}

#[component]
pub fn PlayScreen(
    &Props {
        ref of,
        name,
        ref fault,
    }: &Props,
) -> Html {
    let (text, coach_text) = (use_text(&TEXT), use_text(&coach::TEXT));
    let is_first_visit = *use_state(|| {
        read_store(|store| store.load_dated::<Board>(""))
            .is_none_or(|save| save.saved_at == UNTOUCHED)
    });
    let (play, game) = (&of.play, &of.play.game);
    let (position, line) = (*game.state(), game.tree.played());

    let (words, marks) = match (play.warning(), play.advice()) {
        (Some(warning), _) => {
            let cost = match (warning.changes_result, warning.is_proven) {
                (true, _) => coach_text.changes_result,
                (_, true) => coach_text.loses,
                _ => coach_text.loses_about,
            };
            (
                fill(cost, &[&warning.loss]) + &coach_text.say(&warning.advice, text),
                Marks::of(&warning.advice),
            )
        }
        (_, Some(hint)) => (coach_text.say(&hint, text), Marks::hinting(&hint)),
        _ => Default::default(),
    };
    let names = of
        .friend
        .as_deref()
        .map_or_else(|| game.names(), |friend| friend.names.clone());
    let players = html! { <Players {position} is_over={game.is_over()} seats={game.seats} {names} mood={play.mood()} clock={game.clock.clone()} /> };
    let arrived = of
        .friend
        .as_ref()
        .filter(|friend| friend.has_just_come && !friend.is_watched);
    let play_area = html! {
        <Discs
            {position}
            last_move={Played::last_of(&line.states)}
            shown_from={arrived.map(|_| line.states[line.moves.len() - game.fresh_moves().len()])}
            marks={marks.with_stable(game.extra.aids, &position)}
            moves={line.moves.clone()}
            waiting={!game.is_own_turn() || game.extra.awaits_deal}
            onplay={play.on(Action::Play)}
        />
    };
    let play_on = play.on(|()| {
        focus_board();
        Action::Own(OwnAction::PlayOn)
    });
    let menu = match use_part(
        in_part!(othello_later, play_menu: fn(MatchProps, BoardName) -> Html = |of, name| html! { <PlayMenu {of} {name} /> }),
    ) {
        Some(Ok(menu)) => menu(of.clone(), name),
        missing => html! { <Missing onretry={missing.and_then(Result::err)} /> },
    };
    let rules = of
        .friend
        .iter()
        .map(|friend| friend.help)
        .chain([text.rule_of_moves, text.rule_of_passes]);

    html! {
        <GamePage
            frame={frame(Section::Play, text)}
            {menu}
            rules={Vec::from_iter(rules.map(AttrValue::from))}
            keys={vec![text.rule_of_keys.into()]}
            {players}
            {play_area}
            toolbar={html! { <MatchToolbar<Position> of={of.clone()} sides={[text.black, text.white]} should_undo={play.warning().is_some()} /> }}
        >
            <StatusLine of={of.clone()} fault={fault.clone()} />
            <CoachBar {words}>if play.warning().is_some() { <Button label={coach_text.play_on} icon={Drawing::PLAY} onpress={play_on} /> }</CoachBar>
            if of.friend.is_none() { <TimedGames /> }
            <WorkNotice status={play.work()} onretry={play.retry()} />
            if game.seats.computer().is_some_and(|(_, level)| level == TOP_LEVEL) { <LargeNetwork /> }
            {of.slot(Slot::Notices)}
            <EndingPlace><GameEnding of={of.clone()} {name} /></EndingPlace>
            if of.friend.is_some() {
                {of.slot(Slot::Opening { sides: [text.black, text.white] })}
            } else if name == BoardName::Shared {
                <p class="note">{text.from_link}</p>
                <LinkButton label={text.own_game} href={Route::Board(BoardName::Play).to_string()} />
            } else if !game.has_begun() && !game.is_over() {
                <OpponentChoice play={play.clone()} />
                if is_first_visit && game.opponent().handicap == 0 { <p class="note example">{text.rule_of_moves}</p> }
            }
        </GamePage>
    }
}
