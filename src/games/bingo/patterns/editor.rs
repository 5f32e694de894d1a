use asobiba_play::bingo::Design;
use asobiba_rules::bingo::{Face, Mask};
use yew::prelude::*;

use super::text::TEXT;
use crate::browser::focus;
use crate::i18n::use_text;
use crate::ui::{Button, Check, Disclosure, coordinate, moved};
use web_sys::Element;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Any card of the set.
    pub face: Face,
    pub chosen: Design,
    pub onchoose: Callback<Design>,
}

/// Only a square card has one.
#[component]
pub fn PatternEditor(
    &Props {
        face,
        chosen,
        ref onchoose,
    }: &Props,
) -> Html {
    let text = use_text(&TEXT);
    let draft = use_state(|| match chosen {
        Design::Own { cells, turns } => (cells, turns),
        _ => (0, false),
    });
    let flip = |cell: Mask, turning: bool| {
        let draft = draft.clone();
        move |()| draft.set((draft.0 ^ cell, draft.1 ^ turning))
    };
    let (cells, turns) = *draft;
    let pattern = Design::Own { cells, turns };

    let (grid, cursor) = (use_node_ref(), use_state(|| 0));
    let onkeydown = {
        let (grid, cursor) = (grid.clone(), cursor.clone());
        move |event: KeyboardEvent| {
            if let Some(cell) = moved(*cursor, (face.width(), face.height()), &event) {
                event.prevent_default();
                cursor.set(cell);
                focus::on(grid.cast::<Element>().and_then(|grid| {
                    grid.query_selector(&format!(":scope > :nth-child({})", cell + 1))
                        .ok()?
                }));
            }
        }
    };
    let press = |cell: usize| {
        let cursor = cursor.setter();
        Callback::from(flip(1 << cell, false)).reform(move |_: MouseEvent| cursor.set(cell))
    };

    html! {
        if face.width() == face.height() {
            <Disclosure label={text.draw_own}>
                <div ref={grid} class={format!("pattern-editor columns-{}", face.width())} role="group" aria-label={text.own_cells} {onkeydown}>
                    for (cell, &ball) in face.cells().iter().enumerate() {
                        <button
                            class="button"
                            aria-label={coordinate(cell, face.width())}
                            aria-pressed={(cells >> cell & 1 == 1).to_string()}
                            tabindex={if cell == *cursor { "0" } else { "-1" }}
                            onclick={press(cell)}
                        >
                            {(ball == Face::FREE).then_some("★")}
                        </button>
                    }
                </div>
                <Check checked={turns} ontoggle={flip(0, true)}>{text.turning}</Check>
                <Button
                    label={if pattern == chosen { text.in_play } else { text.play_for_it }}
                    primary=true
                    idle={pattern == chosen || !pattern.suits(&face)}
                    onpress={onchoose.reform(move |()| pattern)}
                />
            </Disclosure>
        }
    }
}
