use yew::prelude::*;

use super::Page;
use super::text::TEXT;
use crate::i18n::use_text;

/// A link to one of a game's screens.
#[derive(Clone, PartialEq)]
pub struct Mode {
    pub label: &'static str,
    pub href: &'static str,
    pub current: bool,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: &'static str,
    pub title: AttrValue,
    #[prop_or_default]
    pub modes: Vec<Mode>,
    /// One paragraph a line.
    pub rules: AttrValue,
    /// The status line and the board.
    pub stage: Html,
    /// The controls: under the board on a phone, beside it on a wide screen.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn GamePage(props: &Props) -> Html {
    let text = use_text(&TEXT);
    let nav = html! {
        if !props.modes.is_empty() {
            <nav class="modes" aria-label={text.modes}>
                for mode in &props.modes {
                    <a href={mode.href} aria-current={mode.current.then_some("page")}>{mode.label}</a>
                }
            </nav>
        }
    };

    html! {
        <Page name={props.name} title={&props.title} {nav}>
            <div class="game">
                <div class="stage">{props.stage.clone()}</div>
                <div class="side">
                    {props.children.clone()}
                    <section class="rules">
                        <h2>{text.how_to_play}</h2>
                        for paragraph in props.rules.split('\n') {
                            <p>{paragraph}</p>
                        }
                    </section>
                </div>
            </div>
        </Page>
    }
}
