use asobiba_rules::Game;
use asobiba_rules::othello::{Judgement, Opening, Position, Square, transcript};
use web_sys::HtmlElement;
use yew::prelude::*;

use super::game_list::title;
use super::text::TEXT;
use crate::browser::focus;
use crate::games::othello::model::{Action, Line, Table};
use crate::i18n::{fill, use_language, use_text};
use crate::saves::Handle;
use crate::ui::{Button, Icon, ReformSome, icon};

/// The key and the picture for the first, previous, next and last move.
const STEPS: [(&str, Icon); 4] = [
    ("Home", Icon("m17 6-6 6 6 6M7 6v12")),
    ("ArrowLeft", Icon("m15 6-6 6 6 6")),
    ("ArrowRight", Icon("m9 6 6 6-6 6")),
    ("End", Icon("m7 6 6 6-6 6M17 6v12")),
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Handle<Table>,
    /// Empty unless the game is under review.
    pub judged: Vec<Option<Judgement>>,
}

fn opening(line: &Line) -> Option<[&'static str; 3]> {
    let opening = Opening::of(line.played()).filter(|_| *line.setup() == Position::START)?;
    Some([opening.english, opening.japanese, opening.chinese])
}

/// Scrolls the list alone: the page must stay where it is.
fn centre_current(list: &NodeRef) -> Option<()> {
    let list = list.cast::<HtmlElement>()?;
    let current = list.query_selector("[aria-current]").ok()?;
    let top = current.map_or(0, |current| {
        wasm_bindgen::JsCast::unchecked_into::<HtmlElement>(current).offset_top()
    });
    list.set_scroll_top(top - list.client_height() / 3);
    Some(())
}

#[component]
pub fn MoveList(Props { table, judged }: &Props) -> Html {
    let (text, language) = (use_text(&TEXT), use_language());
    let (line, send, fork) = (table.line(), table.dispatcher(), table.fork());
    let (cursor, length) = (line.played().len(), line.moves().len());
    let list = use_node_ref();
    use_effect_with((list.clone(), cursor), |(list, _)| {
        centre_current(list).unwrap_or_default()
    });

    let targets = [0, cursor.saturating_sub(1), length.min(cursor + 1), length];
    let onkeydown = {
        let list = list.clone();
        send.reform_some(move |event: KeyboardEvent| {
            let step = STEPS.iter().position(|(key, _)| *key == event.key());
            let step = step.filter(|_| !event.alt_key() && !event.meta_key())?;
            event.prevent_default();
            focus::on(list.cast());
            Some(Action::Seek(targets[step]))
        })
    };
    let seek = |moves: usize| send.reform(move |_: MouseEvent| Action::Seek(moves));
    let step = |(index, label): (usize, &'static str)| {
        html! { <button class="icon-button" aria-label={label} onclick={seek(targets[index])}>{icon(STEPS[index].1)}</button> }
    };
    let entry = |(index, square): (usize, &Square)| {
        let aside = fork.is_some_and(|fork| index >= fork);
        let judged = judged.get(index).copied().flatten().filter(|_| !aside);
        let loss = judged.map_or(0, |judged| judged.loss());
        let class = classes!(
            line.states()[index].turn().name(),
            aside.then_some("aside"),
            judged.filter(Judgement::is_mistake).map(|_| "mistake")
        );
        html! {
            <li>
                <button {class} tabindex="-1" aria-current={(index + 1 == cursor).then_some("step")} onclick={seek(index + 1)}>
                    <small>{index + 1}</small>{" "}{square.to_string()}
                    if loss > 0 { <em>{" −"}{loss}</em> }
                </button>
            </li>
        }
    };
    // A game still being played is picked up at its end.
    let finished = table.game_end().outcome().is_some();
    let back =
        |fork| send.reform(move |()| Action::SeekInGame(if finished { fork } else { usize::MAX }));

    html! {
        <section class="moves" {onkeydown}>
            <p class="note">{title(&table.tags)}</p>
            <div class="moves-head">
                <h2>{opening(line).map_or(text.moves, |names| names[language as usize])}</h2>
                {for [text.first, text.previous, text.next, text.last].into_iter().enumerate().map(step)}
            </div>
            <ol ref={list} tabindex="0" aria-label={text.moves} data-testid="transcript" data-moves={transcript(line.played())}>
                {for line.moves().iter().enumerate().map(entry)}
            </ol>
            if let Some(fork) = fork {
                <div class="side-line">
                    {fill(text.side_line, &[&(fork + 1)])}
                    <Button label={text.back_to_game} onpress={back(fork)} />
                </div>
            }
        </section>
    }
}
