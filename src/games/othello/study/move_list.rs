use asobiba_rules::Game;
use asobiba_rules::othello::{Judgement, Opening, Position, Square, transcript};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::game_list::title;
use super::text::TEXT;
use crate::browser::focus;
use crate::games::othello::model::Action;
use crate::games::othello::parts::sends;
use crate::games::othello::table::{Line, Table};
use crate::i18n::{fill, use_language, use_text};
use crate::saves::Handle;
use crate::ui::markup::{button, note, tag, worded};
use crate::ui::{Icon, ReformSome, icon};

/// The key and the picture for the first, previous, next and last move.
const STEPS: [(&str, Icon); 4] = [
    ("Home", Icon("m17 6-6 6 6 6M7 6v12")),
    ("ArrowLeft", Icon("m15 6-6 6 6 6")),
    ("ArrowRight", Icon("m9 6 6 6-6 6")),
    ("End", Icon("m7 6 6 6-6 6M17 6v12")),
];

fn opening(line: &Line) -> Option<[&'static str; 3]> {
    let opening = Opening::of(line.played()).filter(|_| *line.setup() == Position::START)?;
    Some([opening.english, opening.japanese, opening.chinese])
}

/// Scrolls the list alone: the page must stay where it is.
fn centre_current(list: &NodeRef) -> Option<()> {
    let list = list.cast::<HtmlElement>()?;
    let current = list.query_selector("[aria-current]").ok()?;
    let item = current.and_then(|current| current.parent_element());
    let top = item.map_or(0, |item| item.unchecked_into::<HtmlElement>().offset_top());
    list.set_scroll_top(top - list.client_height() / 3);
    Some(())
}

/// `judged` is empty unless the game is under review.
#[hook]
pub fn use_move_list(table: &Handle<Table>, judged: &[Option<Judgement>]) -> Html {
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
    let step = |index: usize| {
        let label = [text.first, text.previous, text.next, text.last][index];
        let onclick = sends(table, Action::Seek(targets[index]));
        html! { <button class="icon-button" aria-label={label} {onclick}>{icon(STEPS[index].1)}</button> }
    };
    let entry = |(index, square): (usize, &Square)| {
        let aside = fork.is_some_and(|fork| index >= fork);
        let judged = judged
            .get(index)
            .copied()
            .flatten()
            .filter(|judged| !aside && judged.loss() > 0);
        let loss = judged.map(|judged| {
            let class = if judged.is_mistake() { "mistake" } else { "" };
            worded("em", class, &format!(" −{}", judged.loss()))
        });
        let number = worded(
            "small",
            line.states()[index].turn().name(),
            &(index + 1).to_string(),
        );
        let current = (index + 1 == cursor).then_some("step");
        let onclick = sends(table, Action::Seek(index + 1));
        let entry = html! {
            <button tabindex="-1" aria-current={current} {onclick}>{number}{format!(" {square}")}{loss}</button>
        };
        // Without keys, a new move would rewrite every entry.
        html! { <li key={index} class={aside.then_some("aside")}>{entry}</li> }
    };
    let way_back = fork.map(|fork| {
        // A game still being played is picked up at its end.
        let back = Action::SeekInGame(table.game_end().outcome().map_or(usize::MAX, |_| fork));
        let from = fill(text.side_line, &[&(fork + 1)]);
        tag(
            "div",
            "side-line",
            &[from.into(), button(text.back_to_game, sends(table, back))],
        )
    });
    let heading = worded(
        "h2",
        "",
        opening(line).map_or(text.moves, |names| names[language as usize]),
    );
    let moves = transcript(line.played());

    html! {
        <section class="moves" {onkeydown}>
            {note(&title(&table.tags))}
            {tag("div", "moves-head", &[heading, (0..STEPS.len()).map(step).collect()])}
            <ol ref={list} tabindex="0" aria-label={text.moves} data-testid="transcript" data-moves={moves}>
                {for line.moves().iter().enumerate().map(entry)}
            </ol>
            {way_back}
        </section>
    }
}
