use asobiba_play::hit_and_blow::Route;
use yew::prelude::*;

use super::text::TEXT;
use crate::i18n::use_text;
use crate::ui::{Frame, GamePage, LinkButton, SHARED_TEXT, Tab};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// `None` on a page that only a friend's link leads to.
    #[prop_or_default]
    pub route: Option<Route>,
    #[prop_or_default]
    pub menu: Html,
    /// How to play, in paragraphs.
    pub rules: Vec<AttrValue>,
    /// The status line, and what the hand presses. It stays at the foot of a phone.
    #[prop_or_default]
    pub pad: Option<Html>,
    pub play_area: Html,
    #[prop_or_default]
    pub toolbar: Option<Html>,
    /// The panel beside the game.
    #[prop_or_default]
    pub children: Html,
}

/// The frame of every mode. Each is in one of three places, and leads to the others there.
#[component]
pub fn ModePage(props: &Props) -> Html {
    let (text, shared) = (use_text(&TEXT), use_text(&SHARED_TEXT));
    let places = [
        (
            text.practice,
            vec![
                (text.classic, Route::Classic),
                (text.time_attack, Route::TimeAttack),
                (text.computer, Route::ComputerGuesses),
            ],
        ),
        (
            text.daily,
            vec![
                (text.todays, Route::Daily),
                (shared.past_puzzles, Route::Calendar),
            ],
        ),
        (
            text.versus,
            vec![(text.duel, Route::Duel), (text.challenge, Route::Compose)],
        ),
    ];
    let current = match props.route {
        Some(Route::Classic | Route::TimeAttack | Route::Race(_) | Route::ComputerGuesses) => 0,
        Some(Route::Daily | Route::Calendar | Route::Past(_)) => 1,
        _ => 2,
    };
    let tabs = places
        .iter()
        .enumerate()
        .map(|(place, (label, modes))| Tab {
            label,
            link: modes[0].1.to_string(),
            current: place == current,
        });
    let (in_hand, others): (Vec<_>, Vec<_>) = places[current]
        .1
        .iter()
        .enumerate()
        .partition(|(_, (_, route))| Some(route) == props.route.as_ref());
    let frame = Frame {
        heading: in_hand
            .iter()
            .find(|(place, _)| *place > 0)
            .map(|(_, (label, _))| (*label).into()),
        tabs: tabs.collect(),
        ..Frame::new("hit-and-blow", text.title)
    };
    let pad = html! { if let Some(pad) = props.pad.clone() { <div class="pad">{pad}</div> } };

    html! {
        <GamePage {frame} menu={props.menu.clone()} rules={props.rules.clone()} players={pad} play_area={props.play_area.clone()} toolbar={props.toolbar.clone()}>
            {props.children.clone()}
            <nav class="controls other-modes" aria-label={text.more_modes}>
                for (_, (label, route)) in others { <LinkButton label={*label} href={route.to_string()} /> }
            </nav>
        </GamePage>
    }
}
