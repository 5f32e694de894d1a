use yew::prelude::*;

use super::sheet::use_menu_closer;
use super::text::TEXT;
use super::{Drawing, Icon, ReformSome};
use crate::i18n::use_text;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub onpress: Callback<()>,
    #[prop_or_default]
    pub icon: Option<Drawing>,
    /// Filled, for the screen's one next step.
    #[prop_or_default]
    pub primary: bool,
    /// Greyed, and described as such, for a press that would do nothing. Unlike a disabled button, it still takes the focus and clicks.
    #[prop_or_default]
    pub idle: bool,
    /// A double click acts once. Separate clicks, however quick, still each act.
    #[prop_or_default]
    pub once: bool,
    #[prop_or_default]
    pub opens_sheet: bool,
    /// The link that it sends to a friend.
    #[prop_or_default]
    pub sends: Option<AttrValue>,
    /// That link is to a live game.
    #[prop_or_default]
    pub invites: bool,
}

pub(super) fn is_press(click: &MouseEvent, idle: bool, once: bool) -> bool {
    let repeated = once && click.detail() > 1;
    !idle && !repeated
}

/// In the menu, a press also closes that.
#[component]
pub fn Button(props: &Props) -> Html {
    let Props {
        idle,
        once,
        opens_sheet,
        ..
    } = *props;
    let (text, close_menu) = (use_text(&TEXT), use_menu_closer());
    let onclick = props.onpress.reform_some(move |click: MouseEvent| {
        is_press(&click, idle, once).then(|| {
            if !opens_sheet {
                close_menu.emit(());
            }
        })
    });
    html! {
        <button
            class={classes!("button", props.primary.then_some("primary"), idle.then_some("idle"))}
            aria-description={idle.then_some(text.unavailable)}
            aria-haspopup={opens_sheet.then_some("dialog")}
            data-testid={props.sends.as_ref().map(|_| if props.invites { "invite" } else { "send" })}
            data-link={props.sends.clone()}
            {onclick}
        >
            if let Some(drawing) = props.icon { <Icon {drawing} /> }
            <span>{&props.label}</span>
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct LinkProps {
    pub label: AttrValue,
    /// Without one, it is greyed.
    pub href: Option<AttrValue>,
    #[prop_or_default]
    pub icon: Option<Drawing>,
    #[prop_or_default]
    pub primary: bool,
}

#[component]
pub fn LinkButton(props: &LinkProps) -> Html {
    let close_menu = use_menu_closer();
    let tone = if props.href.is_some() {
        props.primary.then_some("primary")
    } else {
        Some("idle")
    };
    // It may appear under the pointer, between the two halves of a double click.
    let onclick = close_menu.reform(|click: MouseEvent| {
        if click.detail() > 1 {
            click.prevent_default();
        }
    });

    html! {
        <a class={classes!("button", tone)} href={props.href.clone()} {onclick}>
            if let Some(drawing) = props.icon { <Icon {drawing} /> }
            <span>{&props.label}</span>
        </a>
    }
}
