use asobiba_play::route::Address;
use asobiba_play::saves::Growing;
use asobiba_play::settings::{Language, Settings};
use yew::prelude::*;

use crate::browser::{appearance, double_tap, focus, sound};
use crate::games::GAMES;
use crate::part::in_part;
use crate::shell::{DataPage, Home, RecordsPage, StorageNotices};
use crate::state::{use_model, use_unlocking, use_visit};
use crate::today::KeepSummary;
use crate::ui::{NotFound, WithBackground, once_loaded};

#[component]
pub fn App() -> Html {
    let settings = use_model("", |_| Settings::default());
    let language = settings
        .language
        .unwrap_or_else(|| Language::best_of(appearance::wanted_languages()));
    use_effect_with((language, settings.dark), |&(language, dark)| {
        appearance::apply(language.tag(), dark)
    });
    use_unlocking(sound::unlock);
    use_effect_with((), |()| {
        let listeners = [focus::keep_from_falling(), double_tap::keep_to_its_scene()];
        move || drop(listeners)
    });
    let (visit, address) = use_visit();

    html! {
        <ContextProvider<Language> context={language}>
            <WithBackground key="page"><div key={visit} class="visit">{page(address)}</div></WithBackground>
            <StorageNotices key="notices" />
        </ContextProvider<Language>>
    }
}

fn page(address: Address) -> Html {
    if let Some(game) = GAMES.iter().find(|game| game.page == address.page) {
        return html! { <><KeepSummary page={game.page} />{game.draw((game.more_saves)(&address), |entry| (entry.open)(address))}</> };
    }
    match (address.page.as_str(), address.mode.as_str()) {
        ("", "") => html! { <Home /> },
        ("data", "") => {
            let load = in_part!(data, data_page: fn() -> Html = || html! { <DataPage /> });
            once_loaded(load, Growing::all().collect(), |page| page())
        }
        ("records", "") => {
            let load = in_part!(data, records_page: fn() -> Html = || html! { <RecordsPage /> });
            once_loaded(load, Vec::new(), |page| page())
        }
        _ => html! { <NotFound /> },
    }
}
