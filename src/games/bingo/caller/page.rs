use yew::prelude::*;

use super::effects::{draw, use_announcer, use_autoplay, use_big_screen};
use super::model::{Action, Calling, Show};
use super::text::TEXT;
use super::winners::{self, EveryWinner};
use super::{board, by_hand::by_hand, check, controls};
use crate::games::bingo::fields::pattern_select;
use crate::games::bingo::forecast::forecast;
use crate::games::bingo::modes::back_to_host;
use crate::games::bingo::phones::phones;
use crate::games::bingo::set::SetProps;
use crate::games::bingo::settings::use_settings;
use crate::i18n::{fill, use_language, use_text};
use crate::saves::use_saved;
use crate::ui::Status;
use crate::ui::markup::{Tone, disclosure, div, group, page, paragraph, toned_button};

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
    use_announcer(&calling, set, settings.muted);
    use_autoplay(&calling, deck, controls::pace_in_seconds(&settings));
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
    let label = if set.words.is_some() {
        text.next_word
    } else {
        text.next
    };

    let now = vec![
        html! { <Status {message} {spoken} /> },
        toned_button(
            label,
            if finished { Tone::Idle } else { Tone::Primary },
            next,
        ),
        controls::at_hand(&calling, &settings, text),
    ];
    let desk = vec![
        winners::tallies(&faces, round, text),
        pattern_select(shared, round.pattern, send.reform(Action::Choose)),
        check::ask(&faces, &calling, language),
    ];
    let more = vec![
        controls::seldom_used(&calling, &settings, text),
        by_hand(set, &calling, text),
        disclosure(
            text.everyone,
            html! { <EveryWinner {faces} round={round.clone()} /> },
        ),
        forecast(room.clone(), Some(round.pattern), language),
        phones(room.clone(), language),
    ];
    let hall = vec![
        board::current(set, last),
        div("now", &now),
        div("desk stack", &desk),
        verdict,
        div("claims", &[winners::claimed(round, language)]),
        board::board(set, round, text),
        div("more", &more),
    ];
    let class = if calling.show == Show::Rolling {
        "hall rolling"
    } else {
        "hall"
    };
    let summary = paragraph("muted", &fill(shared.set_of, &[&set.code, &room.cards]));
    page(
        "bingo-caller",
        text.heading,
        group(vec![summary, back_to_host(shared)]),
        div(class, &hall),
    )
}
