//! Says how safe the saves are, and whether the site will work offline.

use asobiba_play::saves::Store;
use yew::prelude::*;
use yew::suspense::use_future;

use super::text::TEXT;
use crate::browser::keeping;
use crate::i18n::use_text;
use crate::state::read_store;

/// For the pages that have no game on them, where a browser's question interrupts nothing.
#[hook]
pub fn use_persistence() -> bool {
    let granted = use_future(|| async {
        if read_store(Store::holds_play) {
            keeping::ask_to_persist().await;
        }
        keeping::is_persistent().await
    });
    granted.is_ok_and(|granted| *granted)
}

#[component]
pub fn OfflineNote() -> Html {
    let text = use_text(&TEXT);
    let (state, message) = match use_future(keeping::becomes_ready_offline).as_deref() {
        Ok(true) => ("ready", text.offline_ready),
        Ok(false) => ("never", text.offline_never),
        Err(_) => ("not-yet", text.offline_not_yet),
    };

    html! { <p class="note" data-offline={state}>{message}</p> }
}

#[component]
pub fn KeepingNotes() -> Html {
    let text = use_text(&TEXT);
    let persistent = use_persistence();

    html! {
        <>
            <h2>{text.keeping_title}</h2>
            <p data-persistent={persistent.to_string()}>{if persistent { text.persistent } else { text.not_persistent }}</p>
            <p class="note">{text.safari}</p>
            <OfflineNote />
        </>
    }
}
