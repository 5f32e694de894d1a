use asobiba_play::route::Route;
use yew::prelude::*;

use super::keeping::{OfflineNote, use_persistence};
use super::text::TEXT;
use crate::games::GAMES;
use crate::i18n::{use_language, use_text};
use crate::ui::Page;

#[component]
pub fn Home() -> Html {
    let text = use_text(&TEXT);
    let language = use_language();
    use_persistence();

    html! {
        <Page name="home" title={text.home_title}>
            <p class="lead">{text.home_lead}</p>
            <ul class="shelf">
                for game in GAMES {
                    <li>
                        <a href={(game.route)().to_string()} class={game.name}>
                            {Html::from_html_unchecked(game.picture.into())}
                            <h2>{(game.title)(language)}</h2>
                            <p>{(game.summary)(language)}</p>
                        </a>
                    </li>
                }
            </ul>
            <div class="home-foot">
                <a href={Route::Data.to_string()}>{text.data_title}</a>
                <OfflineNote />
            </div>
        </Page>
    }
}
