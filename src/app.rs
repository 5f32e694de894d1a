use std::rc::Rc;

use gloo_events::EventListener;
use yew::prelude::*;

use crate::browser::{self, appearance};
use crate::games::GAMES;
use crate::i18n::Language;
use crate::route::Route;
use crate::saves::use_saved;
use crate::shell::{DataPage, Header, Home, Settings, StorageNotices};
use crate::ui::NotFound;
use crate::ui::markup::afresh;

#[component]
pub fn App() -> Html {
    let settings = use_saved("", Settings::default);
    let language = settings.language.unwrap_or_else(Language::of_browser);
    use_effect_with((language, settings.dark), |&(language, dark)| {
        appearance::apply(language.tag(), dark);
    });

    let visit = use_state(|| (0, Rc::new(Route::current())));
    let set_visit = visit.setter();
    use_effect_with((), move |()| {
        let mut visits = 0u32;
        let listener = EventListener::new(&browser::window(), "hashchange", move |_| {
            visits += 1;
            set_visit.set((visits, Rc::new(Route::current())));
        });
        move || drop(listener)
    });

    let (visits, route) = (*visit).clone();
    use_effect_with(visits, |&visits| {
        if visits > 0 {
            browser::focus::page_heading();
        }
    });
    let page = match GAMES.iter().find(|game| game.path == route.game) {
        Some(game) => (game.page)(route),
        None if route.game.is_empty() => html! { <Home /> },
        None if route.game == "data" => html! { <DataPage /> },
        None => html! { <NotFound /> },
    };

    html! {
        <ContextProvider<Language> context={language}>
            <Header dark={settings.dark} onchange={settings.dispatcher()} />
            <StorageNotices />
            <div class="page">{afresh(visits, page)}</div>
        </ContextProvider<Language>>
    }
}
