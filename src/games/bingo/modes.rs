use yew::prelude::*;

use super::text::Text;
use crate::ui::{Mode, Page};

pub const CARD: &str = "#/bingo";
pub const JOIN: &str = "#/bingo/join";
pub const HOST: &str = "#/bingo/host";

pub fn modes(current: &str, text: &Text) -> Vec<Mode> {
    [(text.play, CARD), (text.join, JOIN), (text.host, HOST)]
        .map(|(label, href)| Mode {
            label,
            href,
            current: href == current,
        })
        .to_vec()
}

/// The way back from the pages that the host's page leads to.
pub fn back_to_host(text: &Text) -> Html {
    html! { <nav class="modes"><a href={HOST}>{text.set_up}</a></nav> }
}

/// A mode that is one column of fields, with no board.
pub fn form_page(current: &str, text: &Text, form: Html) -> Html {
    let nav = html! {
        <nav class="modes">
            for mode in modes(current, text) {
                <a href={mode.href} aria-current={mode.current.then_some("page")}>{mode.label}</a>
            }
        </nav>
    };
    html! { <Page name="bingo" title={text.title} {nav}><div class="stack form">{form}</div></Page> }
}
