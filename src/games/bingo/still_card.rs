//! A card to look at: on paper, or as the caller checks it.

use std::rc::Rc;

use asobiba_play::bingo::{LETTERS, MarkedCell, Marking};
use asobiba_rules::bingo::{Ball, Face};
use yew::prelude::*;

use super::lettering::Lettering;
use super::text::TEXT;
use crate::browser::styles;
use crate::i18n::use_text;

#[derive(PartialEq, Properties)]
pub struct PrintedProps {
    pub face: Face,
    pub lettering: Rc<Lettering>,
}

#[component]
pub fn PrintedCard(PrintedProps { face, lettering }: &PrintedProps) -> Html {
    let cell = |column: char, row: usize, ball: Ball| {
        let label = lettering.of(ball);
        html! {
            <td
                class={label.class}
                data-cell={format!("{column}{row}")}
                data-state={label.fixed_state.unwrap_or("open")}
                data-number={label.number.map(|number| number.to_string())}
            >
                if label.picture.is_some() {
                    <span role="img" aria-label={label.name.clone()} data-picture={ball.to_string()} />
                } else {
                    {label.content.clone()}
                }
            </td>
        }
    };

    html! {
        <Frame columns={face.width()} has_letters={lettering.has_letters()}>
            for (row, balls) in (1..).zip(face.cells().chunks(face.width())) {
                <tr>{for ('a'..).zip(balls).map(|(column, &ball)| cell(column, row, ball))}</tr>
            }
        </Frame>
    }
}

#[derive(PartialEq, Properties)]
pub struct PicturesProps {
    pub lettering: Rc<Lettering>,
}

/// Gives printed cards their pictures by a style for each, as 48,000 `<img>`s take seconds to load.
#[component]
pub fn PrintedPictures(PicturesProps { lettering }: &PicturesProps) -> Html {
    use_effect_with(lettering.clone(), |lettering| {
        let rule = |(ball, address)| {
            format!(r#"[data-picture="{ball}"] {{ content: url("{address}"); }}"#)
        };
        styles::replace(
            "printed-pictures",
            &String::from_iter(lettering.pictures().map(rule)),
        );
        || styles::replace("printed-pictures", "")
    });

    // With one of each here, all are loaded before a sheet out of view is printed.
    html! {
        <div class="unseen" aria-hidden="true">
            for (ball, _) in lettering.pictures() { <span data-picture={ball.to_string()} /> }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct CheckedProps {
    pub marking: Marking,
    pub lettering: Rc<Lettering>,
    /// Draws a word, where the cells aren't square.
    #[prop_or_default]
    pub write: Option<Callback<String, Html>>,
}

/// With the called cells marked, and those of the winning shapes set off.
#[component]
pub fn CheckedCard(
    CheckedProps {
        marking,
        lettering,
        write,
    }: &CheckedProps,
) -> Html {
    let text = use_text(&TEXT);
    let (cells, columns): (Vec<_>, _) = (marking.cells().collect(), marking.face.width());
    let cell = |&(ball, mark): &(Ball, MarkedCell)| {
        let label = lettering.of(ball);
        let marked = match mark {
            _ if label.fixed_state == Some("blank") => None,
            MarkedCell::Open | MarkedCell::Needed => None,
            MarkedCell::Marked => Some("marked"),
            MarkedCell::Winning => Some("marked in-line"),
        };
        html! {
            <td class={classes!(label.class, marked, (mark == MarkedCell::Needed).then_some("needed"))}>
                {write.as_ref().map_or_else(|| label.content.clone(), |write| write.emit(label.name.clone()))}
                if marked.is_some() { <span class="unseen">{", "}{text.marked}</span> }
            </td>
        }
    };

    html! {
        <Frame {columns} class={classes!(write.as_ref().map(|_| "of-words"))} has_letters={lettering.has_letters()}>
            for row in cells.chunks(columns) {
                <tr>{for row.iter().map(cell)}</tr>
            }
        </Frame>
    }
}

#[derive(PartialEq, Properties)]
struct FrameProps {
    columns: usize,
    #[prop_or_default]
    class: Classes,
    has_letters: bool,
    /// The rows.
    children: Html,
}

#[component]
fn Frame(props: &FrameProps) -> Html {
    html! {
        <div class={classes!(format!("face columns-{}", props.columns), props.class.clone())}>
            <table>
                <tbody>
                    if props.has_letters {
                        <tr>for letter in LETTERS { <th scope="col">{letter}</th> }</tr>
                    }
                    {props.children.clone()}
                </tbody>
            </table>
        </div>
    }
}
