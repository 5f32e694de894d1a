use std::rc::Rc;

use asobiba_protocol::othello_records::Entry;
use asobiba_rules::othello::record::Tags;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::text::TEXT;
use crate::browser::text::normalise;
use crate::i18n::{fill, use_text};
use crate::ui::markup::{button, tag, worded};

pub const PAGE_LENGTH: usize = 50;

/// The players and the event, as far as they are known.
pub fn title(tags: &Tags) -> String {
    let mut title = String::new();
    let named = !tags.black.is_empty() || !tags.white.is_empty();
    if named {
        let [black, white] =
            [&tags.black, &tags.white].map(|name| if name.is_empty() { "?" } else { name });
        title = [black, " – ", white].concat();
    }
    if !tags.event.is_empty() {
        title += if named { " · " } else { "" };
        title += &tags.event;
    }
    title
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub games: Rc<Vec<Entry>>,
    pub onchoose: Callback<Entry>,
}

/// The games of one file, to choose from. Only a page of them is drawn at a time.
#[component]
pub fn GameList(Props { games, onchoose }: &Props) -> Html {
    let text = use_text(&TEXT);
    let view = use_state(|| (String::new(), PAGE_LENGTH));
    let (sought, length) = (*view).clone();
    let matches = |(index, game): &(usize, &Entry)| {
        let number = (index + 1).to_string();
        sought.is_empty()
            || number == sought
            || title(&game.tags).to_ascii_lowercase().contains(&sought)
    };
    let mut found = games.iter().enumerate().filter(matches);
    let item = |(index, game): (usize, &Entry)| {
        let chosen = game.clone();
        let name = format!("{}. {} ", index + 1, title(&game.tags));
        let onclick = onchoose.reform(move |_| chosen.clone());
        tag(
            "li",
            "",
            &[html! { <button {onclick}>{name}{worded("b", "", &game.summary)}</button> }],
        )
    };
    let page: Html = found.by_ref().take(length).map(item).collect();
    let more = found.next().is_some();
    let set_view = view.setter();
    let oninput = move |event: InputEvent| {
        let typed = normalise(&event.target_unchecked_into::<HtmlInputElement>().value());
        set_view.set((typed.trim().to_ascii_lowercase(), PAGE_LENGTH));
    };

    let show_more = Callback::from(move |()| view.set((view.0.clone(), view.1 + PAGE_LENGTH)));

    html! {
        <>
            <p aria-live="polite" data-testid="game-count">{fill(text.choose_game, &[&games.len()])}</p>
            <input type="text" aria-label={text.find} placeholder={text.find} {oninput} />
            {tag("ul", "game-list", &[page])}
            if more { {button(text.more, show_more)} }
        </>
    }
}
