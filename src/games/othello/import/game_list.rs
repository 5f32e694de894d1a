use asobiba_archive::Query;
use asobiba_play::othello::import::{Action, Import};
use asobiba_protocol::othello_records::Entry;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::text::TEXT;
use crate::browser::text::{decompose, normalise};
use crate::games::othello::study::PAGE_LENGTH;
use crate::games::othello::text::title;
use crate::i18n::{fill, use_text};
use crate::state::Handle;
use crate::ui::Button;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub import: Handle<Import>,
}

/// The games of one file, to choose from. Only a page of them is drawn at a time.
#[component]
pub fn GameList(Props { import }: &Props) -> Html {
    let text = use_text(&TEXT);
    let (sought, length) = (use_state(String::new), use_state(|| PAGE_LENGTH));
    let query = Query::new(&sought, decompose);
    let wanted_number = normalise(&sought).trim().parse().ok();
    let matches = |&(number, game): &(usize, &Entry)| {
        query.is_empty() || wanted_number == Some(number) || query.matches(&title(&game.tags))
    };
    let mut found = (1..).zip(import.games()).filter(matches);
    let page: Vec<_> = found.by_ref().take(*length).collect();
    let has_more = found.next().is_some();
    let choose = |game: &Entry| {
        let game = game.clone();
        import.on(move |_| Action::Take(game.clone()))
    };
    let oninput = {
        let (sought, length) = (sought.clone(), length.clone());
        move |event: InputEvent| {
            sought.set(event.target_unchecked_into::<HtmlInputElement>().value());
            length.set(PAGE_LENGTH);
        }
    };

    html! {
        <>
            <p aria-live="polite" data-testid="game-count">{fill(text.choose_game, &[&import.games().count()])}</p>
            <Button label={text.keep_all} once=true onpress={import.on(|()| Action::KeepAll)} />
            <input type="text" aria-label={text.find} placeholder={text.find} {oninput} />
            <ul class="game-list">
                for (number, game) in page {
                    <li>
                        <button onclick={choose(game)}>{format!("{number}. {} ", title(&game.tags))}<b>{&game.summary}</b></button>
                    </li>
                }
            </ul>
            if has_more { <Button label={text.more} onpress={move |()| length.set(*length + PAGE_LENGTH)} /> }
        </>
    }
}
