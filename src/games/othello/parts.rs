//! Markup that the screens repeat. Each `html!` element adds code to the page, and a call adds little.

use yew::prelude::*;

use super::model::{Action, Table};
use crate::saves::Handle;
use crate::ui::{Button, Choice, JobNotice, Stage};

/// A callback that sends the action, whatever it is called with.
pub fn sends<IN>(table: &Handle<Table>, action: Action) -> Callback<IN> {
    table.dispatcher().reform(move |_| action.clone())
}

/// An element with a class, which may be empty.
#[inline(never)]
pub fn tag(name: &'static str, class: &'static str, children: &[Html]) -> Html {
    html! { <@{name} {class}>{for children.iter().cloned()}</@> }
}

#[inline(never)]
pub fn worded(name: &'static str, class: &'static str, words: &str) -> Html {
    tag(name, class, &[words.into()])
}

pub fn note(words: &str) -> Html {
    worded("p", "note", words)
}

pub fn controls(children: &[Html]) -> Html {
    tag("div", "controls", children)
}

pub fn button(label: &'static str, onpress: Callback<()>) -> Html {
    html! { <Button {label} {onpress} /> }
}

/// A link to the address that `parts` spell.
pub fn link_to(class: &'static str, label: &'static str, parts: &[&str]) -> Html {
    html! { <a {class} href={parts.concat()}>{label}</a> }
}

pub fn choice(
    label: &'static str,
    options: &[&'static str],
    chosen: usize,
    onchoose: Callback<usize>,
) -> Html {
    let options: Vec<AttrValue> = options.iter().map(|&option| option.into()).collect();
    html! { <Choice {label} {options} {chosen} {onchoose} /> }
}

pub fn notice(stage: Stage, retry: Callback<()>) -> Html {
    tag(
        "div",
        "engine-notice",
        &[html! { <JobNotice {stage} {retry} /> }],
    )
}

/// A table of figures, whose rows each start with a heading.
pub fn figures(headings: [&str; 4], rows: &[[String; 4]]) -> Html {
    let row = |cells: [&str; 4], name| {
        let [first, second, third, fourth] = cells;
        tag(
            "tr",
            "",
            &[
                worded("th", "", first),
                worded(name, "", second),
                worded(name, "", third),
                worded(name, "", fourth),
            ],
        )
    };
    let rows: Html = rows
        .iter()
        .map(|cells| row(cells.each_ref().map(String::as_str), "td"))
        .collect();
    tag(
        "table",
        "figures",
        &[
            tag("thead", "", &[row(headings, "th")]),
            tag("tbody", "", &[rows]),
        ],
    )
}
