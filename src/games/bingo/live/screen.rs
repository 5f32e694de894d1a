use asobiba_play::bingo::live::{Line, LiveScreen, ScreenAction};
use yew::prelude::*;

use super::text::TEXT;
use super::{RoomProps, WantPictures};
use crate::games::bingo::pictures::{Received, ids_of};
use crate::games::bingo::show::{Show, Waiting};
use crate::i18n::use_text;
use crate::state::{use_live_model, world};

#[component]
pub fn LiveScreenPage(&RoomProps { code }: &RoomProps) -> Html {
    let (text, fresh) = (
        use_text(&TEXT),
        use_memo((), |()| LiveScreen::new(code, &mut world().dice)),
    );
    let screen = use_live_model("", &*fresh);
    let Some(broadcast) = screen.receiver.broadcast.clone() else {
        return html! { <Waiting /> };
    };
    let ids = [broadcast.photos(), ids_of(&broadcast.pack().set.kind)].concat();

    html! {
        <ContextProvider<Received> context={Received(screen.receiver.pictures.clone())}>
            <Show {broadcast} notice={(screen.receiver.line == Line::Down).then_some(text.screen_cut_off)} />
            <WantPictures {ids} onwant={screen.on(ScreenAction::Want)} />
        </ContextProvider<Received>>
    }
}
