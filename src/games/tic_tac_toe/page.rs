use asobiba_play::Mood;
use asobiba_play::tic_tac_toe::{Action, Match, OwnAction, Play};
use asobiba_play::versus::{Seat, Seats, Side};
use asobiba_rules::tic_tac_toe::{Mark, TicTacToe};
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::MatchProps;
use super::cells::{Cells, DrawnMark, spoken, symbol};
use super::ending::GameEnding;
use super::opponent::OpponentChoice;
use super::status_line::StatusLine;
use super::tally::RunningScore;
use super::text::TEXT;
use crate::i18n::{fill, use_text};
use crate::state::use_model;
use crate::ui::{
    Confirm, EndingPlace, Frame, GamePage, MenuGroup, SHARED_TEXT, Switch, use_animals,
};
use crate::versus::{MatchMenu, MatchToolbar, Player, Portraits, Slot, VERSUS_TEXT};

#[derive(PartialEq, Properties)]
pub struct PageProps {
    pub bad_link: bool,
}

#[component]
pub fn TicTacToePage(&PageProps { bad_link }: &PageProps) -> Html {
    let play = use_model("", |_| Play::default());
    html! { <Screen of={MatchProps::here(play)} {bad_link} /> }
}

/// The animal thinks until its mark is drawn, which `board.css` puts off for as long.
#[hook]
fn use_mood(game: &Match) -> Mood {
    const THINKING_MS: u32 = 600;
    let moves = game.tree.cursor();
    let has_replied = matches!(
        game.tree.played().notes.last(),
        Some(Some(Seat::Computer(_)))
    );
    let drawn = use_state_eq(|| moves);
    let setter = drawn.setter();
    use_effect_with(moves, move |_| {
        let timer = Timeout::new(if has_replied { THINKING_MS } else { 0 }, move || {
            setter.set(moves)
        });
        move || drop(timer)
    });
    match game.seats.computer() {
        Some(_) if has_replied && moves > *drawn => Mood::Thinking,
        Some(_) => game.mood(),
        None => Mood::Calm,
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub of: MatchProps,
    #[prop_or_default]
    pub bad_link: bool,
}

#[component]
pub fn Screen(Props { of, bad_link }: &Props) -> Html {
    let (text, shared, animals) = (use_text(&TEXT), use_text(&SHARED_TEXT), use_animals());
    let (versus_text, sides) = (
        use_text(&VERSUS_TEXT),
        Side::BOTH.map(|side| symbol(side.into())),
    );
    let (play, game) = (&of.play, &of.play.game);

    let number = |side: Side| 1 + u8::from(Mark::from(side) != *game.tree.setup());
    let names = match &of.friend {
        Some(friend) => friend.names.clone(),
        None if game.seats == Seats::BOTH_HERE => {
            Side::BOTH.map(|side| fill(text.player, &[&number(side)]))
        }
        None => Default::default(),
    };
    let player = |side: Side| Player {
        side_name: spoken(side.into(), text),
        name: names[side as usize].clone(),
        sign: html! { <b class="sign"><DrawnMark mark={Mark::from(side)} /></b> },
    };
    let animal = game
        .seats
        .computer()
        .map(|(_, level)| animals.of_three(level));
    let mood = use_mood(game);
    let players = html! { <Portraits players={Side::BOTH.map(player)} to_move={game.to_move()} seats={game.seats} {animal} {mood} /> };
    let play_area = html! {
        <Cells
            game={*game.state()}
            reply={game.last_move().filter(|_| game.tree.played().notes.last() != Some(&Some(Seat::Here)))}
            hint={play.hinted_move()}
            teaching={game.extra.teaching}
            waiting={!game.is_own_turn()}
            onplay={play.on(Action::Play)}
        />
    };
    let own = |action| play.on(move |()| Action::Own(action));
    let menu = html! {
        <>
            <MatchMenu<TicTacToe> of={of.clone()}>
                <Confirm label={text.clear_tally} question={text.clear_question} agree={text.clear} onconfirm={own(OwnAction::ClearTally)} />
                <Switch label={text.teaching} note={text.teaching_help} on={game.extra.teaching} ontoggle={own(OwnAction::ToggleTeaching)} />
            </MatchMenu<TicTacToe>>
            if of.friend.is_none() { <MenuGroup heading={versus_text.opponent}><OpponentChoice play={play.clone()} /></MenuGroup> }
        </>
    };

    html! {
        <GamePage
            frame={Frame::new("tic-tac-toe", text.title)}
            {menu}
            rules={Vec::from_iter(of.friend.as_ref().map(|friend| friend.help.into()))}
            {players}
            {play_area}
            toolbar={html! { <MatchToolbar<TicTacToe> of={of.clone()} {sides} /> }}
        >
            <StatusLine of={of.clone()} bad_link={*bad_link} />
            if of.friend.is_some() {
                {of.slot(Slot::Notices)}
                <EndingPlace>{of.slot(Slot::Ending { headline: None, notes: Vec::new(), steps: Html::default() })}</EndingPlace>
                {of.slot(Slot::Opening { sides })}
            } else {
                <EndingPlace>if let Some(finish) = game.finish() { <GameEnding play={play.clone()} {finish} /> }</EndingPlace>
                if !game.has_begun() { <OpponentChoice play={play.clone()} /> }
                <RunningScore opponent={game.players().level()} />
            }
            <section class="rules"><h2>{shared.how_to_play}</h2><p>{text.rules}</p></section>
        </GamePage>
    }
}
