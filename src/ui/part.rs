//! A page that waits for its code and its saves.

use std::rc::Rc;

use asobiba_play::route::HOME;
use asobiba_play::saves::Growing;
use futures::FutureExt;
use futures::future::{self, LocalBoxFuture};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::text::TEXT;
use super::{Alert, Button, LinkButton};
use crate::i18n::use_text;
use crate::part::Load;
use crate::state::database;

/// Fetches the code and those kinds of saves together.
pub async fn with_saves<T>(load: Load<T>, kinds: Vec<Growing>) -> Option<T> {
    let (code, saves) = future::join(load(), database::load(kinds)).await;
    saves.and(code)
}

/// Draws once the code and those kinds of saves have come. `draw` never runs during a render, so it may follow a link.
pub fn once_loaded<T: 'static>(
    load: Load<T>,
    kinds: Vec<Growing>,
    draw: impl FnOnce(T) -> Html + Clone + 'static,
) -> Html {
    let loading = Loading(Rc::new(move || {
        let draw = draw.clone();
        let ready = |code| -> Drawing { Box::new(|| draw(code)) };
        with_saves(load, kinds.clone())
            .map(|code| code.map(ready))
            .boxed_local()
    }));
    html! { <Part {loading} /> }
}

/// For a piece of a page: `None` while the code is on its way, and the way to try again if it doesn't come.
#[hook]
pub fn use_part<T: Copy + 'static>(load: Load<T>) -> Option<Result<T, Callback<()>>> {
    let (fetched, retries) = (use_state(|| None), use_state(|| 0u32));
    let setter = fetched.setter();
    use_effect_with(*retries, move |_| {
        spawn_local(async move { setter.set(Some(load().await)) })
    });
    fetched.map(|code| code.ok_or_else(|| Callback::from(move |()| retries.set(*retries + 1))))
}

type Drawing = Box<dyn FnOnce() -> Html>;

#[derive(Clone)]
struct Loading(Rc<dyn Fn() -> LocalBoxFuture<'static, Option<Drawing>>>);

impl PartialEq for Loading {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    loading: Loading,
}

#[component]
fn Part(props: &Props) -> Html {
    let (drawn, retries) = (use_state(|| None::<Option<Html>>), use_state(|| 0u32));
    let (Loading(load), setter) = (props.loading.clone(), drawn.setter());
    use_effect_with(*retries, move |_| {
        let is_wanted = Rc::new(());
        let still_wanted = Rc::downgrade(&is_wanted);
        spawn_local(async move {
            let loaded = load().await;
            // The visitor may have gone on to another link.
            if still_wanted.strong_count() > 0 {
                setter.set(Some(loaded.map(|draw| draw())));
            }
        });
        move || drop(is_wanted)
    });
    match &*drawn {
        Some(Some(page)) => page.clone(),
        Some(None) => {
            let onretry = move |()| {
                drawn.set(None);
                retries.set(*retries + 1);
            };
            html! { <Missing {onretry} /> }
        }
        None => html! { <Missing /> },
    }
}

#[derive(PartialEq, Properties)]
pub struct MissingProps {
    /// `None` while it is still on its way.
    #[prop_or_default]
    pub onretry: Option<Callback<()>>,
}

/// Stands in for code or content that hasn't arrived.
#[component]
pub fn Missing(props: &MissingProps) -> Html {
    let text = use_text(&TEXT);

    html! {
        <div class="missing stack">
            if let Some(onpress) = &props.onretry {
                <Alert code="download" message={text.part_failed} />
                <Button label={text.retry} primary=true {onpress} />
                <LinkButton label={text.all_games} href={HOME} />
            } else {
                <p class="note">{text.loading}</p>
            }
        </div>
    }
}
