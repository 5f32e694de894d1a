use asobiba_play::route::HOME;
use asobiba_play::text::listed;
use yew::prelude::*;

use super::header::Header;
use super::text::TEXT;
use super::{Alert, LinkButton, Tab};
use crate::browser::{appearance, focus};
use crate::i18n::use_text;

/// What the header says of a page.
#[derive(Clone, PartialEq)]
pub struct Frame {
    /// The value of `data-page`, and the page's class.
    pub name: &'static str,
    pub title: AttrValue,
    /// For a page that no tab names.
    pub heading: Option<AttrValue>,
    pub tabs: Vec<Tab>,
    /// The last group in the menu, on all of a game's pages.
    pub last_in_menu: Html,
}

/// As a context, it comes first in the title of the browser's tab.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Summons(pub Option<&'static str>);

impl Frame {
    pub fn new(name: &'static str, title: impl Into<AttrValue>) -> Self {
        Self {
            name,
            title: title.into(),
            heading: None,
            tabs: Vec::new(),
            last_in_menu: Html::default(),
        }
    }

    pub fn headed(self, heading: impl Into<AttrValue>) -> Self {
        Self {
            heading: Some(heading.into()),
            ..self
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub frame: Frame,
    /// The page's own groups in the menu.
    #[prop_or_default]
    pub menu: Html,
    /// After the site's group in the menu.
    #[prop_or_default]
    pub help: Html,
    /// It is a show for a room, and draws its own title.
    #[prop_or_default]
    pub has_no_header: bool,
    pub children: Html,
}

#[component]
pub fn Page(props @ Props { frame, .. }: &Props) -> Html {
    let Summons(summons) = use_context().unwrap_or_default();
    let names = [
        summons,
        frame.heading.as_deref(),
        Some(frame.title.as_str()),
        (frame.title != "Asobiba").then_some("Asobiba"),
    ];
    use_effect_with(listed(names.into_iter().flatten(), " · "), |title| {
        appearance::set_title(title)
    });
    // The first effects attach the page's listeners, and may run a moment after it is drawn.
    let takes_input = use_state(|| false);
    let setter = takes_input.setter();
    use_effect_with((), move |()| {
        focus::announce_page();
        setter.set(true);
    });
    html! {
        <div class={classes!("page", frame.name)}>
            if !props.has_no_header { <Header frame={frame.clone()} menu={props.menu.clone()} help={props.help.clone()} /> }
            <main data-page={takes_input.then_some(frame.name)}>{props.children.clone()}</main>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct BadLinkProps {
    pub title: AttrValue,
    #[prop_or("link")]
    pub code: &'static str,
    pub message: AttrValue,
    /// Any ways on, besides the way home.
    #[prop_or_default]
    pub children: Html,
}

/// It shows no game, which would be taken for the one that was sent.
#[component]
pub fn BadLinkPage(
    BadLinkProps {
        title,
        code,
        message,
        children,
    }: &BadLinkProps,
) -> Html {
    let text = use_text(&TEXT);
    html! {
        <Page frame={Frame::new("not-found", "Asobiba")}>
            <h2>{title}</h2>
            <Alert code={*code} {message} />
            {children.clone()}
            <LinkButton label={text.see_games} href={HOME} primary=true />
        </Page>
    }
}

#[component]
pub fn NotFound() -> Html {
    let text = use_text(&TEXT);
    html! { <BadLinkPage title={text.not_found} message={text.not_found_detail} /> }
}
