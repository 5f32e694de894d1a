use std::collections::BTreeSet;

use asobiba_play::othello::KeptGame;
use yew::prelude::*;

use super::text::TEXT;
use crate::browser::files;
use crate::games::othello::text::TEXT as GAME_TEXT;
use crate::i18n::{fill, use_text};
use crate::state::read_store;
use crate::ui::{Button, Check, Confirm};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// By their names. A game that the search hides is left alone, even if it is ticked.
    pub found: Vec<String>,
    pub ticked: UseStateHandle<Option<BTreeSet<String>>>,
    pub ondelete: Callback<Vec<String>>,
}

/// What can be done with many games at once.
#[component]
pub fn Selection(
    Props {
        found,
        ticked,
        ondelete,
    }: &Props,
) -> Html {
    let (text, game_text) = (use_text(&TEXT), use_text(&GAME_TEXT));
    let selected = Vec::from_iter(
        found
            .iter()
            .filter(|&name| ticked.iter().any(|ticked| ticked.contains(name)))
            .cloned(),
    );
    let (count, is_all) = (
        selected.len(),
        !found.is_empty() && selected.len() == found.len(),
    );
    let toggle_all = {
        let (ticked, found) = (ticked.setter(), found.clone());
        move |()| ticked.set(Some(found.iter().filter(|_| !is_all).cloned().collect()))
    };
    let save = {
        let selected = selected.clone();
        move |()| {
            let chosen = selected
                .iter()
                .rev()
                .filter_map(|name| read_store(|store| store.load(name)));
            let written = Vec::from_iter(
                chosen
                    .map(|KeptGame { game, .. }| game.to_pgn(game_text.tags(&game, &game.line()))),
            );
            files::download("othello-games.pgn", &written.join("\n"));
        }
    };
    let ticked = ticked.setter();

    html! {
        <div class="selection">
            <Check checked={is_all} ontoggle={toggle_all}>{fill(text.select_all, &[&found.len()])}</Check>
            <Button label={if count == 0 { text.save_none.into() } else { fill(text.save_selected, &[&count]) }} idle={count == 0} once=true onpress={save} />
            <Confirm
                label={if count == 0 { text.delete_none.into() } else { fill(text.delete_selected, &[&count]) }}
                idle={count == 0}
                question={fill(text.delete_selected_question, &[&count])}
                agree={text.delete}
                onconfirm={ondelete.reform(move |()| selected.clone())}
            />
            <Button label={text.done} onpress={move |()| ticked.set(None)} />
        </div>
    }
}
