use yew::prelude::*;

use super::effects::{draw, use_announcer, use_autoplay, use_big_screen};
use super::model::{Action, Calling, Show};
use super::text::TEXT;
use super::winners::{self, EveryWinner};
use super::{board, by_hand::by_hand, check};
use crate::browser::{focus, screen};
use crate::games::bingo::fields::pattern_select;
use crate::games::bingo::forecast::forecast;
use crate::games::bingo::modes::back_to_host;
use crate::games::bingo::phones::phones;
use crate::games::bingo::set::SetProps;
use crate::games::bingo::settings::{edit, use_settings};
use crate::i18n::{fill, use_language, use_text};
use crate::saves::use_saved;
use crate::ui::{Button, Confirm, Disclosure, Page, Select, Status};

/// In seconds.
const PACES: [u8; 7] = [3, 5, 8, 12, 20, 30, 60];

fn toggle(label: &'static str, on: bool, onpress: Callback<()>) -> Html {
    html! { <button class="button" aria-pressed={on.to_string()} onclick={onpress.reform(|_| ())}>{label}</button> }
}

#[component]
pub fn CallerPage(room: &SetProps) -> Html {
    let (text, shared) = (use_text(&TEXT), use_text(&crate::games::bingo::text::TEXT));
    let (language, settings) = (use_language(), use_settings());
    let (set, deck) = (&room.set, room.set.deck());
    let faces = use_memo((), |()| set.cards(room.cards));
    let id = use_memo((), |()| set.id());
    let calling = use_saved(&id, || Calling::new(deck));
    let (round, send) = (&calling.round, calling.dispatcher());
    let next = send.reform(move |()| draw(deck));
    let pace = PACES
        .iter()
        .position(|&pace| pace == settings.pace)
        .unwrap_or(2);
    use_announcer(&calling, set, settings.muted);
    use_autoplay(&calling, deck, PACES[pace]);
    use_big_screen(next.clone());

    let (count, last) = (round.calls().len(), round.calls().last().copied());
    let finished = count >= deck.balls().into();
    let message = match count {
        0 => text.ready.into(),
        _ if finished => fill(text.finished, &[&count]),
        _ => fill(text.progress, &[&count, &deck.balls()]),
    };
    let (spoken, verdict) = match calling.checked {
        Some(card) => check::verdict(set, round, card, &faces[usize::from(card - 1)], language),
        None => (
            last.map(|ball| set.name(ball) + ".").unwrap_or_default(),
            Html::default(),
        ),
    };
    let full_screen = |()| {
        screen::toggle_full_screen();
        // So that Enter and Space call, rather than press this again.
        focus::page_heading();
    };
    let nav = html! { <><p class="muted">{fill(shared.set_of, &[&set.code, &room.cards])}</p>{back_to_host(shared)}</> };
    let paces = PACES
        .map(|pace| fill(text.seconds, &[&pace]).into())
        .to_vec();
    let choose_pace = edit(&settings, |s, index: usize| s.pace = PACES[index]);
    let (question, agree) = (text.start_over_question, text.start_over_agree);

    html! {
        <Page name="bingo-caller" title={text.heading} {nav}>
            <div class={classes!("hall", (calling.show == Show::Rolling).then_some("rolling"))}>
                <div class="now">
                    {board::current(set, last)}
                    <Status {message} {spoken} />
                    <Button label={if set.words.is_some() { text.next_word } else { text.next }} primary=true idle={finished} onpress={next} />
                    <div class="controls">
                        <Button label={text.take_back} idle={count == 0} onpress={send.reform(|()| Action::TakeBack)} />
                        {toggle(text.autoplay, calling.autoplay && !finished, send.reform(|()| Action::ToggleAutoplay))}
                        {toggle(text.mute, settings.muted, edit(&settings, |s, ()| s.muted = !s.muted))}
                        <Button label={text.full_screen} onpress={full_screen} />
                    </div>
                </div>
                <div class="desk">
                    <div class="stack">
                        {winners::tallies(&faces, round, text)}
                        {pattern_select(shared, round.pattern, send.reform(Action::Choose))}
                        {check::ask(&faces, &calling, language)}
                        {winners::claimed(round, language)}
                    </div>
                    {verdict}
                </div>
                {board::board(set, round, text)}
                <div class="more">
                    <div class="stack">
                        <Select label={text.pace} options={paces} chosen={pace} onchoose={choose_pace} />
                        <Confirm label={text.start_over} {question} {agree} onconfirm={send.reform(|()| Action::StartOver)} />
                    </div>
                    {by_hand(set, &calling, text)}
                    <Disclosure label={text.everyone}><EveryWinner faces={faces.clone()} round={round.clone()} /></Disclosure>
                    {forecast(room.clone(), Some(round.pattern), language)}
                    {phones(room.clone(), language)}
                </div>
            </div>
        </Page>
    }
}
