use std::rc::Rc;

use asobiba_play::bingo::{Kind, LETTERS, MarkedCell, Marking};
use asobiba_rules::bingo::{Ball, Standing};
use yew::prelude::*;

use super::lettering::{Label, Lettering};
use super::text::{TEXT, Text};
use crate::i18n::{fill, use_text};
use crate::ui::{Cell, Grid, cell_name};

/// The status line's `data-outcome` and its words, unless the card is still far from winning.
pub fn standing(marking: &Marking, text: &Text) -> Option<(&'static str, String)> {
    Some(match (marking.standing()?, marking.whole_lines()) {
        (Standing::Reach, _) => ("reach", text.reach.into()),
        (Standing::Bingo, Some(lines)) => ("bingo", fill(text.bingo, &[&lines])),
        (Standing::Bingo, None) => ("bingo", text.won.into()),
    })
}

/// For those who can't look the card over: whether a call is on it, and where. A question has no balls until its answer is out.
pub fn whereabouts(called: &[Ball], Marking { face, .. }: &Marking, text: &Text) -> String {
    let places = (0..)
        .zip(face.cells())
        .filter(|(_, ball)| called.contains(ball));
    let words = String::from_iter(places.map(|(index, _)| {
        fill(
            text.on_your_card,
            &[&(index / face.width() + 1), &(index % face.width() + 1)],
        )
    }));
    if words.is_empty() && !called.is_empty() {
        text.not_on_your_card.into()
    } else {
        words
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub lettering: Rc<Lettering>,
    pub marking: Marking,
    /// Those that are pointed out where they aren't marked.
    #[prop_or_default]
    pub earlier_calls: Vec<Ball>,
    pub ontoggle: Callback<usize>,
}

/// A card to tap.
#[component]
pub fn LiveCard(props: &Props) -> Html {
    let text = use_text(&TEXT);
    let Props {
        lettering, marking, ..
    } = props;
    let cells = marking.cells().map(|(ball, mark)| {
        let mut cell = cell(lettering.of(ball), mark, text);
        if cell.state == "open" && props.earlier_calls.contains(&ball) {
            cell.class.push("overlooked");
            cell.name = cell_name(cell.name, [text.was_called]);
        }
        cell
    });
    let look = match lettering.kind {
        Kind::Numbers => None,
        Kind::Ninety => Some("ninety"),
        Kind::Words(_) | Kind::Pictures(_) => Some("words"),
    };

    html! {
        <div class={classes!("bingo-card", look, (marking.standing() == Some(Standing::Reach)).then_some("reach"))}>
            if lettering.has_letters() {
                <div class="letters" aria-hidden="true">
                    for letter in LETTERS { <span>{letter}</span> }
                </div>
            }
            <Grid label={&props.label} cells={cells.collect::<Vec<_>>()} columns={marking.face.width()} onpick={&props.ontoggle} />
        </div>
    }
}

fn cell(label: &Label, mark: MarkedCell, text: &Text) -> Cell {
    let (state, said, emphasis) = match mark {
        _ if label.fixed_state == Some("blank") => ("blank", None, None),
        MarkedCell::Open => ("open", Some(text.open), None),
        MarkedCell::Needed => ("open", Some(text.needed), Some("needed")),
        MarkedCell::Marked => ("marked", Some(text.marked), None),
        MarkedCell::Winning => ("marked", Some(text.marked), Some("in-line")),
    };
    Cell {
        state: label.fixed_state.unwrap_or(state),
        name: cell_name(&label.name, said),
        class: classes!(emphasis, label.class),
        number: label.number,
        pressed: label.fixed_state.is_none().then_some(state == "marked"),
        content: html! { <span>{label.content.clone()}</span> },
    }
}
