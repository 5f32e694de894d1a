use web_sys::HtmlTextAreaElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::text::TEXT;
use super::{Button, Drawing, use_copying};
use crate::browser::clipboard;
use crate::browser::sharing::{self, Sheet};
use crate::i18n::use_text;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    /// With none, the button is idle.
    pub content: AttrValue,
    /// Makes the content at the tap instead, where that is slow.
    #[prop_or_default]
    pub make: Option<Callback<(), String>>,
    #[prop_or_default]
    pub icon: Option<Drawing>,
    #[prop_or_default]
    pub primary: bool,
    /// Opens the device's share sheet, where there is one.
    #[prop_or_default]
    pub by_sheet: bool,
    /// The link for a friend that the content holds.
    #[prop_or_default]
    pub link: Option<AttrValue>,
    /// As on a [`Button`].
    #[prop_or_default]
    pub invites: bool,
    /// The content has left the page, or is on show to be copied.
    #[prop_or_default]
    pub onshared: Callback<()>,
}

/// A button that copies its content or, with no clipboard, shows it to be selected.
#[component]
pub fn Share(props: &Props) -> Html {
    let text = use_text(&TEXT);
    let made = use_state(|| None::<AttrValue>);
    let content = made.as_ref().unwrap_or(&props.content).clone();
    let (was_copied, attempt) = use_copying(&content);
    let copy = {
        let (content, make) = (content.clone(), props.make.clone());
        let (by_sheet, onshared) = (props.by_sheet, props.onshared.clone());
        move |()| {
            let fresh = make.as_ref().map(|make| AttrValue::from(make.emit(())));
            made.set(fresh.clone());
            let (content, attempt, onshared) = (
                fresh.unwrap_or(content.clone()),
                attempt.clone(),
                onshared.clone(),
            );
            spawn_local(async move {
                let sheet = match by_sheet {
                    true => sharing::share_text(&content).await,
                    false => Sheet::Unavailable,
                };
                match sheet {
                    Sheet::Closed => return,
                    Sheet::Sent => {}
                    Sheet::Unavailable => {
                        let copied = clipboard::copy(&content).await;
                        attempt.set(Some((content, copied)));
                    }
                }
                onshared.emit(());
            });
        }
    };
    let select = |event: FocusEvent| {
        event
            .target_unchecked_into::<HtmlTextAreaElement>()
            .select()
    };
    let result = was_copied.map(|copied| {
        html! {
            if copied {
                <span class="toast">{if props.link.is_some() { text.copied_to_send } else { text.copied }}</span>
            } else {
                <label>{text.copy_by_hand}<textarea readonly=true rows="3" value={&content} onfocus={select} /></label>
            }
        }
    });

    html! {
        <>
            <Button label={props.label} icon={props.icon} primary={props.primary} idle={content.is_empty() && props.make.is_none()} once=true sends={props.link.clone()} invites={props.invites} onpress={copy} />
            <div class={classes!("shared", "note", (was_copied == Some(true)).then_some("afloat"))} aria-live="polite">{result}</div>
        </>
    }
}
