use yew::prelude::*;

use super::text::TEXT;
use super::{Mode, Modes, Page};
use crate::i18n::use_text;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: &'static str,
    pub title: AttrValue,
    #[prop_or_default]
    pub modes: Vec<Mode>,
    /// How to play, in paragraphs.
    pub rules: Vec<AttrValue>,
    /// The status line and the board.
    pub play_area: Html,
    /// The controls: under the board on a phone, beside it on a wide screen.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn GamePage(props: &Props) -> Html {
    let text = use_text(&TEXT);
    let nav = html! { <Modes modes={props.modes.clone()} /> };

    html! {
        <Page name={props.name} title={&props.title} {nav}>
            <div class="game">
                <div class="play-area">{props.play_area.clone()}</div>
                <div class="side">
                    {props.children.clone()}
                    <section class="rules">
                        <h2>{text.how_to_play}</h2>
                        for paragraph in &props.rules {
                            <p>{paragraph}</p>
                        }
                    </section>
                </div>
            </div>
        </Page>
    }
}
