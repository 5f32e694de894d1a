use yew::prelude::*;

use super::text::TEXT;
use crate::i18n::use_text;
use crate::saves::{Trouble, use_troubles};
use crate::ui::{Button, alert};

#[component]
pub fn StorageNotices() -> Html {
    let text = use_text(&TEXT);
    let troubles = use_troubles();
    let dismissed = use_state(|| 0);
    let count = troubles.len();
    if count == *dismissed {
        return Html::default();
    }
    let notices = troubles[*dismissed..].iter().map(|trouble| match trouble {
        Trouble::NotSaving => alert("not-saving", text.not_saving),
        Trouble::SetAside => alert("set-aside", text.set_aside),
        Trouble::NewerRelease => alert("newer-release", text.newer_release),
    });

    html! {
        <aside class="notice">
            <div>{for notices}</div>
            <Button label={text.dismiss} onpress={move |()| dismissed.set(count)} />
        </aside>
    }
}
