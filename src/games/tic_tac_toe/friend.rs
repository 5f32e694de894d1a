use asobiba_play::friend::{Action, Refusal, Side, State};
use yew::prelude::*;

use super::cells::{Cells, spoken, symbol};
use super::text::TEXT;
use crate::friend::{
    FRIEND_TEXT, FriendEnding, FriendStatus, LinkNotice, MeetingProps, Options, Players, Post,
};
use crate::i18n::{fill, use_text};
use crate::ui::{GamePage, Problem};

#[component]
pub fn FriendGame(MeetingProps { meeting }: &MeetingProps) -> Html {
    let (text, friend_text) = (use_text(&TEXT), use_text(&FRIEND_TEXT));
    let (exchange, game) = (&meeting.exchange, &meeting.exchange.game);
    let State::TicTacToe(session) = &game.record.state else {
        return Html::default();
    };
    let (last, own_mark) = (session.moves().last().copied(), symbol(game.side.mark()));
    let reply = last.filter(|_| meeting.fresh_moves() > 0);
    let own_turn = match reply {
        Some(_) => fill(friend_text.replied, &[&own_mark]),
        None => fill(friend_text.first_turn, &[&own_mark]),
    };
    let mover = spoken(session.state().turn().other(), text);
    let problem = (exchange.refused == Some(Refusal::Taken)).then(|| Problem {
        code: "taken",
        message: text.taken.into(),
        attempt: exchange.actions(),
    });
    let play_area = html! {
        <>
            <LinkNotice meeting={meeting.clone()} />
            <FriendStatus
                meeting={meeting.clone()}
                sides={Side::BOTH.map(|side| side.mark().name())}
                {own_turn}
                spoken={last.map(|square| fill(text.played, &[&mover, &square])).unwrap_or_default()}
                {problem}
            />
            <Cells game={*session.state()} {reply} waiting={!game.is_own_turn()} onplay={exchange.on(Action::Mark)} />
        </>
    };

    html! {
        <GamePage name="tic-tac-toe" title={text.title} rules={vec![friend_text.how_it_works.into(), text.rules.into()]} {play_area}>
            <Post meeting={meeting.clone()} title={text.title} />
            <FriendEnding meeting={meeting.clone()} />
            <Players meeting={meeting.clone()} signs={Side::BOTH.map(|side| symbol(side.mark()))} />
            <Options meeting={meeting.clone()} />
        </GamePage>
    }
}
