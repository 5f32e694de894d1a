//! Markup that Bingo's pages repeat. Each use of `html!` adds to the download, and a call of these hardly does.

use yew::prelude::*;

use crate::ui::{Button, Choice, Confirm, Disclosure, Page};

pub fn div(class: &'static str, children: Vec<Html>) -> Html {
    html! { <div {class}>{children}</div> }
}

pub fn group(children: Vec<Html>) -> Html {
    children.into_iter().collect()
}

pub fn when(shown: bool, content: Html) -> Html {
    if shown { content } else { Html::default() }
}

pub fn paragraph(class: &'static str, text: &str) -> Html {
    html! { <p {class}>{text}</p> }
}

pub fn note(text: &str) -> Html {
    paragraph("note", text)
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

pub fn button(label: &str, tone: Tone, onpress: Callback<()>) -> Html {
    let (label, primary, idle) = (label.to_owned(), tone == Tone::Primary, tone == Tone::Idle);
    html! { <Button {label} {primary} {idle} {onpress} /> }
}

pub fn confirm([label, question, agree]: [&'static str; 3], onconfirm: Callback<()>) -> Html {
    html! { <Confirm {label} {question} {agree} {onconfirm} /> }
}

/// One option for each line.
pub fn choice(
    label: &'static str,
    lines: &'static str,
    chosen: usize,
    onchoose: Callback<usize>,
) -> Html {
    html! { <Choice {label} options={options(lines)} {chosen} {onchoose} /> }
}

pub fn options(lines: &'static str) -> Vec<AttrValue> {
    lines.split('\n').map(AttrValue::from).collect()
}

pub fn disclosure(label: &'static str, content: Html) -> Html {
    html! { <Disclosure {label}>{content}</Disclosure> }
}

/// A table with a column for each line of `columns`, and a heading and cells for each row.
pub fn figures(
    id: &'static str,
    caption: &str,
    columns: &'static str,
    rows: &[(String, Vec<String>)],
) -> Html {
    let heading = |scope: &'static str, text: &str| html! { <th {scope}>{text}</th> };
    let row = |cells: Vec<Html>| html! { <tr>{cells}</tr> };
    let head = row(columns
        .split('\n')
        .map(|column| heading("col", column))
        .collect());
    let mut body = Vec::new();
    for (name, figures) in rows {
        let mut cells = vec![heading("row", name)];
        cells.extend(figures.iter().map(|figure| html! { <td>{figure}</td> }));
        body.push(row(cells));
    }
    html! {
        <table class="figures" data-testid={id}>
            <caption>{caption}</caption><thead>{head}</thead><tbody>{body}</tbody>
        </table>
    }
}
