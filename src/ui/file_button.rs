use web_sys::HtmlInputElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::files::{self, FileFault};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    /// In bytes.
    pub limit: u32,
    pub onread: Callback<Result<String, FileFault>>,
}

/// Lets the visitor choose a text file.
#[component]
pub fn FileButton(props: &Props) -> Html {
    let (limit, onread) = (props.limit, props.onread.clone());
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|chosen| chosen.get(0)) {
            let onread = onread.clone();
            spawn_local(async move { onread.emit(files::read(&file, limit).await) });
        }
        // So that choosing the same file again is a change.
        input.set_value("");
    };

    html! { <label class="button file-button">{props.label}<input type="file" {onchange} /></label> }
}
