//! The ways to put the show before the room.

use asobiba_play::bingo::Route;
use yew::prelude::*;

use super::CallerProps;
use super::text::TEXT;
use crate::browser::{focus, screen};
use crate::games::bingo::phones::public_address;
use crate::i18n::use_text;
use crate::ui::{Button, Drawing, QrCode, Share, Sheet};

const PROJECTOR: Drawing = Drawing("M3 4h18v12H3zm9 12v4m-4 0h8");
const WINDOW: &str = "asobiba-bingo-screen";
const DENSEST: u8 = 15;

pub fn full_screen((): ()) {
    screen::toggle_full_screen();
    // So that Enter and Space call, rather than press this again.
    focus::page_heading();
}

#[component]
pub fn ScreensButton(CallerProps { caller }: &CallerProps) -> Html {
    let (text, open) = (use_text(&TEXT), use_state(|| false));
    let (link, show, hide) = (
        Route::Screen(None).to_string(),
        open.setter(),
        open.setter(),
    );
    let onclick = move |click: MouseEvent| {
        hide.set(false);
        if screen::open_window(&Route::Screen(None).to_string(), WINDOW) {
            click.prevent_default();
        }
    };
    let address = public_address(&caller.event().form.address);
    let elsewhere = caller
        .room()
        .map(|room| AttrValue::from(format!("{address}{}", Route::LiveScreen(room.code))));

    html! {
        <>
            <Button label={text.screen} icon={PROJECTOR} opens_sheet=true onpress={move |()| show.set(true)} />
            <Sheet title={text.where_to_show} {open}>
                <a class="button primary" href={link} target={WINDOW} {onclick}>{text.audience_screen}</a>
                <p class="note">{text.about_window}</p>
                if screen::has_full_screen() {
                    <Button label={text.full_screen} once=true onpress={full_screen} />
                    <p class="note">{text.about_full_screen}</p>
                }
                if let Some(link) = elsewhere {
                    <div class="controls" data-testid="screen-link" data-link={&link}><Share label={text.copy_screen_link} content={&link} /></div>
                    <p class="note">{text.about_other_device}</p>
                    <div class="screen-code"><QrCode {link} densest={DENSEST} label={text.screen_code} /></div>
                } else if caller.can_go_live() {
                    <p class="note">{text.open_room_first}</p>
                }
            </Sheet>
        </>
    }
}
