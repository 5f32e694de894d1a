use asobiba_play::friend::{Action, FriendGame, KIND, Link, News};
use asobiba_play::versus::Portable;
use yew::prelude::*;

use super::text::TEXT;
use crate::i18n::use_text;
use crate::state::{Handle, use_stored};
use crate::ui::{Alert, Button};

#[derive(PartialEq, Properties)]
pub struct Props<G: Portable> {
    pub game: Handle<FriendGame<G>>,
    /// The one that led here.
    pub link: Link,
}

/// Says why a link wasn't simply the friend's next move, for as long as that holds.
#[component]
pub fn FriendNotices<G: Portable>(Props { game, link }: &Props<G>) -> Html {
    let text = use_text(&TEXT);
    let unsent = use_stored(KIND, |store| FriendGame::<G>::unsent_before(link, store));
    if let Some(last) = &*unsent {
        return html! { <p class="link-notice">{text.last_unsent}{" "}<a href={last.link()}>{text.to_last_game}</a></p> };
    }
    let (code, message) = match game.news {
        None | Some(News::Taken) => return Html::default(),
        Some(News::CalledOff) => return html! { <p class="link-notice">{text.called_off}</p> },
        Some(News::TakenWithOwnMoves) => ("played-elsewhere", text.played_elsewhere),
        Some(News::NothingNew) => ("old-link", text.nothing_new),
        Some(News::Own) => ("own-link", text.own_link),
        Some(News::Differs) if game.has_secret() => ("differs", text.duel_differs),
        Some(News::Differs) => ("differs", text.differs),
        Some(News::TooLate) => ("too-late", text.too_late),
    };
    let link = link.on(G::PAGE);
    html! {
        <div class="link-notice stack">
            <Alert {code} {message} />
            if game.news == Some(News::Own) && game.was_only_opened() {
                <Button label={text.not_own} once=true onpress={game.on(move |()| Action::Delete(link.clone()))} />
            }
        </div>
    }
}
