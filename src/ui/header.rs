use asobiba_play::route::HOME;
use yew::prelude::*;

use super::menu::SiteMenu;
use super::tabs::Tabs;
use super::text::TEXT;
use super::{Drawing, Frame, Icon, IconButton, Sheet, ToggleButton};
use crate::i18n::use_text;
use crate::state::use_mute;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub frame: Frame,
    pub menu: Html,
    pub help: Html,
}

#[component]
pub fn Header(Props { frame, menu, help }: &Props) -> Html {
    let (text, (is_muted, switch_sound), open) = (use_text(&TEXT), use_mute(), use_state(|| false));
    let show = open.setter();
    html! {
        <header class="site-header">
            if frame.name == "home" {
                <img src="icon.svg" alt="" width="28" height="28" />
            } else {
                <a class="icon-button" href={HOME} aria-label={text.all_games} title={text.all_games}><Icon drawing={Drawing::PREVIOUS} /></a>
            }
            <h1 tabindex="-1">{&frame.title}if let Some(heading) = &frame.heading { {" "}<small>{heading}</small> }</h1>
            if !frame.tabs.is_empty() { <Tabs tabs={frame.tabs.clone()} /> }
            <ToggleButton class="icon-button" name={text.sound} pressed={!is_muted} ontoggle={switch_sound}>
                <Icon drawing={if is_muted { Drawing::MUTED } else { Drawing::SOUND }} />
            </ToggleButton>
            <IconButton label={text.menu} drawing={Drawing::MENU} onpress={move |()| show.set(true)} />
            <Sheet title={text.menu} class="menu" is_menu=true {open}>{menu.clone()}<SiteMenu />{help.clone()}{frame.last_in_menu.clone()}</Sheet>
        </header>
    }
}
