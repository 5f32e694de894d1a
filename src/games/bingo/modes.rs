use yew::prelude::*;

use super::text::Text;
use crate::ui::markup::{div, page};
use crate::ui::{Mode, Modes};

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

fn nav(modes: Vec<Mode>) -> Html {
    html! { <Modes {modes} /> }
}

/// The way back from the pages that the host's page leads to.
pub fn back_to_host(text: &Text) -> Html {
    nav(vec![Mode {
        label: text.set_up,
        href: HOST,
        current: false,
    }])
}

/// A mode that is one column of fields, with no board.
pub fn form_page(current: &str, text: &Text, form: Vec<Html>) -> Html {
    page(
        "bingo",
        text.title,
        nav(modes(current, text)),
        div("stack form", &form),
    )
}
