//! The toolbar of a match, and its group in the menu.

use asobiba_play::versus::{Action, Portable, Side};
use yew::prelude::*;

use super::text::TEXT;
use super::{MatchProps, Slot};
use crate::i18n::{fill, use_text};
use crate::ui::{Button, Confirm, Drawing, MenuGroup, SHARED_TEXT};

#[derive(PartialEq, Properties)]
pub struct ToolbarProps<G: Portable> {
    pub of: MatchProps<G>,
    /// Their names.
    pub sides: [&'static str; 2],
    /// Undo is the next step.
    #[prop_or_default]
    pub should_undo: bool,
}

#[component]
pub fn MatchToolbar<G: Portable>(props: &ToolbarProps<G>) -> Html {
    let (shared, MatchProps { play, friend, .. }) = (use_text(&SHARED_TEXT), &props.of);
    if friend.is_some() {
        return props.of.slot(Slot::Toolbar { sides: props.sides });
    }
    html! {
        <>
            <Button label={shared.undo} icon={Drawing::UNDO} primary={props.should_undo} idle={!play.game.can_undo()} onpress={play.on(|()| Action::Undo)} />
            <Button label={shared.hint} icon={Drawing::HINT} idle={!play.game.is_own_turn()} onpress={play.on(|()| Action::Hint)} />
            <Button label={shared.reset} icon={Drawing::RESET} onpress={play.on(|()| Action::Reset)} />
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct ResignProps {
    /// Where either of two sides could.
    #[prop_or_default]
    pub side: Option<&'static str>,
    #[prop_or_default]
    pub icon: Option<Drawing>,
    #[prop_or_default]
    pub idle: bool,
    pub onresign: Callback<()>,
}

#[component]
pub fn Resign(props: &ResignProps) -> Html {
    let text = use_text(&TEXT);
    let label = props
        .side
        .map_or(text.resign.into(), |name| fill(text.side_resigns, &[&name]));
    html! { <Confirm {label} icon={props.icon} idle={props.idle} question={text.resign_question} agree={text.give_up} onconfirm={&props.onresign} /> }
}

#[derive(PartialEq, Properties)]
pub struct MenuProps<G: Portable> {
    pub of: MatchProps<G>,
    /// The sides' names, in a game that can be resigned with no friend in it.
    #[prop_or_default]
    pub resigners: Option<[&'static str; 2]>,

    /// The game's own items.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn MatchMenu<G: Portable>(props: &MenuProps<G>) -> Html {
    let (text, shared, MatchProps { play, friend, .. }) =
        (use_text(&TEXT), use_text(&SHARED_TEXT), &props.of);
    let game = &play.game;
    if friend.is_some() {
        return html! { <MenuGroup heading={shared.this_game}>{props.of.slot(Slot::Options)}</MenuGroup> };
    }
    let may_resign = Vec::from_iter(
        game.may_resign()
            .into_iter()
            .filter(|_| props.resigners.is_some()),
    );
    let resign = |&side: &Side| {
        let name = props
            .resigners
            .filter(|_| may_resign.len() > 1)
            .map(|names| names[side as usize]);
        html! { <Resign side={name} onresign={play.on(move |()| Action::Resign(side))} /> }
    };
    html! {
        <MenuGroup heading={shared.this_game}>
            if let Some(clock) = game.clock.as_ref().filter(|_| !may_resign.is_empty()) {
                <Button label={if clock.paused { text.restart } else { text.pause }} onpress={play.on(|()| Action::TogglePause)} />
            }
            <Button label={shared.redo} idle={!game.can_redo()} onpress={play.on(|()| Action::Redo)} />
            {for may_resign.iter().map(resign)}
            {props.children.clone()}
        </MenuGroup>
    }
}
