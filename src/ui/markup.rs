//! Markup that pages repeat. Each `html!` element adds code to the first load, and a call of these adds little.

use yew::prelude::*;

use super::{Button, Choice, Confirm, Disclosure, Page};

/// An element with a class, which may be empty.
#[inline(never)]
pub fn tag(name: &'static str, class: &'static str, children: &[Html]) -> Html {
    html! { <@{name} {class}>{for children.iter().cloned()}</@> }
}

#[inline(never)]
pub fn worded(name: &'static str, class: &'static str, words: &str) -> Html {
    tag(name, class, &[words.into()])
}

pub fn div(class: &'static str, children: &[Html]) -> Html {
    tag("div", class, children)
}

pub fn controls(children: &[Html]) -> Html {
    div("controls", children)
}

pub fn paragraph(class: &'static str, words: &str) -> Html {
    worded("p", class, words)
}

pub fn note(words: &str) -> Html {
    paragraph("note", words)
}

pub fn group(children: Vec<Html>) -> Html {
    children.into_iter().collect()
}

pub fn when(shown: bool, content: Html) -> Html {
    if shown { content } else { Html::default() }
}

/// Drawn anew whenever the key changes. Yew heeds a fragment's key only in a list whose items all have one.
pub fn afresh(key: u32, content: Html) -> Html {
    Html::from_iter([html! { <key={key}>{content}</> }])
}

pub fn page(name: &'static str, title: &'static str, nav: Html, content: Html) -> Html {
    html! { <Page {name} {title} {nav}>{content}</Page> }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Plain,
    Primary,
    Idle,
}

pub fn toned_button(label: &str, tone: Tone, onpress: Callback<()>) -> Html {
    let (label, primary, idle) = (label.to_owned(), tone == Tone::Primary, tone == Tone::Idle);
    html! { <Button {label} {primary} {idle} {onpress} /> }
}

pub fn button(label: &str, onpress: Callback<()>) -> Html {
    toned_button(label, Tone::Plain, onpress)
}

/// A link to the address that `parts` spell.
pub fn link_to(class: &'static str, label: &'static str, parts: &[&str]) -> Html {
    html! { <a {class} href={parts.concat()}>{label}</a> }
}

pub fn confirm([label, question, agree]: [&'static str; 3], onconfirm: Callback<()>) -> Html {
    html! { <Confirm {label} {question} {agree} {onconfirm} /> }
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

/// The items of a phrase that holds a list.
pub fn lines<T: From<&'static str>>(phrase: &'static str) -> Vec<T> {
    phrase.split('\n').map(T::from).collect()
}

pub fn disclosure(label: &'static str, content: Html) -> Html {
    html! { <Disclosure {label}>{content}</Disclosure> }
}

/// A table whose rows each start with a heading. The caption may be empty.
pub fn figures(
    id: &'static str,
    caption: &str,
    columns: &[&str],
    rows: &[(String, Vec<String>)],
) -> Html {
    let heading = |scope: &'static str, words: &str| html! { <th {scope}>{words}</th> };
    let head = tag(
        "tr",
        "",
        &[columns
            .iter()
            .map(|column| heading("col", column))
            .collect()],
    );
    let row = |(name, figures): &(String, Vec<String>)| {
        tag(
            "tr",
            "",
            &[
                heading("row", name),
                figures
                    .iter()
                    .map(|figure| worded("td", "", figure))
                    .collect(),
            ],
        )
    };
    html! {
        <table class="figures" data-testid={id}>
            {when(!caption.is_empty(), worded("caption", "", caption))}
            {tag("thead", "", &[head])}
            {tag("tbody", "", &[rows.iter().map(row).collect()])}
        </table>
    }
}

/// A strip of named figures.
pub fn tallies(figures: &[(&str, Html)]) -> Html {
    let tally = |(name, figure): &(&str, Html)| {
        div(
            "",
            &[
                worded("dt", "", name),
                tag("dd", "", std::slice::from_ref(figure)),
            ],
        )
    };
    tag("dl", "tallies", &[figures.iter().map(tally).collect()])
}
