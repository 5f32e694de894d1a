//! The backup by way of a message, since the browsers inside apps drop downloads.

use asobiba_play::saves::backup;
use web_sys::HtmlTextAreaElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::text::TEXT;
use crate::browser::sharing;
use crate::browser::storage::ANY_KIND;
use crate::i18n::use_text;
use crate::state::{read_store, use_stored};
use crate::ui::{Button, Disclosure, ReformSome, Share};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub onpaste: Callback<String>,
}

#[component]
pub fn WithoutFiles(props: &Props) -> Html {
    let text = use_text(&TEXT);
    let everything = use_stored(ANY_KIND, |store| AttrValue::from(backup::export(store)));
    let pasted = use_node_ref();
    let share = |()| {
        spawn_local(async {
            sharing::share_file("asobiba-backup.txt", &read_store(backup::export)).await;
        })
    };
    let add = props.onpaste.reform_some({
        let pasted = pasted.clone();
        move |()| Some(pasted.cast::<HtmlTextAreaElement>()?.value())
    });

    html! {
        <>
            <p class="note">{text.no_download}</p>
            <div class="controls">
                if sharing::can_share_files() { <Button label={text.share_backup} once=true onpress={share} /> }
                <Share label={text.copy_backup} content={(*everything).clone()} />
            </div>
            <Disclosure label={text.paste_backup}>
                <textarea ref={pasted} rows="3" aria-label={text.copied_backup} spellcheck="false" />
                <Button label={text.add_pasted} once=true onpress={add} />
            </Disclosure>
        </>
    }
}
