use asobiba_play::othello::{BoardName, LinkedGame, Route, school, session_of};
use asobiba_rules::othello::{Position, Square};

use yew::prelude::*;

use super::reading::BoardMenu;
use super::text::Text;
use crate::part::in_part;
use crate::ui::{Frame, Tab, once_loaded};

#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Play,
    Learn,
    Analyse,
    MyGames,
}

/// For a page under that tab.
pub fn frame(current: Section, text: &Text) -> Frame {
    let tabs = [
        (Section::Play, text.play, Route::Board(BoardName::Play)),
        (
            Section::Learn,
            text.learn,
            Route::School(school::Route::Learn),
        ),
        (
            Section::Analyse,
            text.analyse,
            Route::Board(BoardName::Analyse),
        ),
        (Section::MyGames, text.my_games, Route::Games),
    ];
    let tabs = tabs.map(|(section, label, route)| Tab {
        label,
        link: route.to_string(),
        current: section == current,
    });
    Frame {
        tabs: tabs.to_vec(),
        last_in_menu: once_loaded(
            in_part!(othello_later, board_menu: fn() -> Html = || html! { <BoardMenu /> }),
            Vec::new(),
            |menu| menu(),
        ),
        ..Frame::new("othello", text.title)
    }
}

/// To those moves in Analyse, where they never take a study's place.
pub fn analysis_link(start: Position, moves: &[Square]) -> String {
    Route::analyse(LinkedGame::Moves(session_of(start, moves)), None).to_string()
}
