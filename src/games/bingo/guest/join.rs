use asobiba_play::bingo::typed::{Entrance, read_card, read_entrance};
use asobiba_play::bingo::{CardNumber, Design, Kind, Pack, Route, Set};
use asobiba_rules::bingo::{MOST_CARDS, scanned};
use yew::prelude::*;

use super::text::TEXT;
use crate::browser::location;
use crate::browser::text::normalise;
use crate::games::bingo::ask::{Ask, BadAnswer};
use crate::games::bingo::frame::frame;
use crate::games::bingo::text::{TEXT as SHARED, Text as SharedText};
use crate::i18n::{fill, use_text};
use crate::ui::use_typed;
use crate::ui::{Button, Page, TextField, on_enter};

fn card_of(typed: &str, cards: u16, text: &SharedText) -> Result<CardNumber, BadAnswer> {
    let card =
        read_card(typed, normalise).filter(|&card| card <= cards.into() || scanned::holds(card));
    card.ok_or_else(|| BadAnswer::new("card", fill(text.bad_card, &[&cards])))
}

/// For what the host read out. A code that doesn't say what its cards hold opens none until the guest does.
#[component]
pub fn JoinPage() -> Html {
    let (text, shared) = (use_text(&TEXT), use_text(&SHARED));
    let (code, number) = (use_typed(), use_typed());
    let refusal = use_state(|| None::<BadAnswer>);

    let open = {
        let (code, number, refusal) = (code.clone(), number.clone(), refusal.setter());
        let route = move |kind: Option<Kind>| {
            let (set, pattern) = match (read_entrance(&code.latest(), normalise), kind) {
                (Some(Entrance::Room(code)), _) => return Ok(Route::Live(code)),
                (Some(Entrance::Set(set, pattern)), _) => (set, pattern),
                (Some(Entrance::Unclear(code)), Some(kind)) => (Set { code, kind }, Design::LINE),
                (Some(Entrance::Unclear(_)), None) => {
                    return Err(BadAnswer::new("unclear", text.unclear));
                }
                (Some(Entrance::List), _) => return Err(BadAnswer::new("word-set", text.word_set)),
                (None, _) => return Err(BadAnswer::new("code", text.bad_code)),
            };
            match number.latest().trim() {
                "" => Ok(Route::Scan(set, Some(pattern))),
                typed => Ok(Route::Guest {
                    set,
                    card: card_of(typed, MOST_CARDS, shared)?,
                    pattern: Some(pattern),
                }),
            }
        };
        Callback::from(move |kind| {
            refusal.set(route(kind).map(|route| location::go_to(&route)).err())
        })
    };
    let (submit, is_unclear) = (
        open.reform(|()| None),
        matches!(
            read_entrance(&code.latest(), normalise),
            Some(Entrance::Unclear(_))
        ),
    );

    html! {
        <Page frame={frame("bingo", &Route::Join, shared)}>
            <div class="stack form">
                <p>{text.ask_code}</p>
                <div class="stack join" onkeydown={on_enter(&submit)}>
                    <TextField label={text.code} value={code.latest()} onedit={code.onedit()} />
                    <TextField label={text.number_if_any} inputmode="numeric" value={number.latest()} onedit={number.onedit()} />
                </div>
                <Button label={text.open} primary=true once=true onpress={submit} />
                <div class="stack">
                    if let Some(refusal) = &*refusal {
                        {refusal.alert(0)}
                        if is_unclear {
                            <div class="controls">
                                <Button label={text.up_to_75} onpress={open.reform(|()| Some(Kind::Numbers))} />
                                <Button label={text.up_to_90} onpress={open.reform(|()| Some(Kind::Ninety))} />
                            </div>
                        }
                    }
                </div>
            </div>
        </Page>
    }
}

#[derive(PartialEq, Properties)]
pub struct NumberProps {
    pub pack: Pack,
    pub pattern: Design,
}

/// For a host who hands out numbers.
#[component]
pub fn NumberPage(NumberProps { pack, pattern }: &NumberProps) -> Html {
    let (text, shared) = (use_text(&TEXT), use_text(&SHARED));
    let open_card = {
        let (Pack { set, cards, .. }, pattern) = (pack.clone(), Some(*pattern));
        move |number: String| {
            location::go_to(&Route::Guest {
                set: set.clone(),
                card: card_of(&number, cards, shared)?,
                pattern,
            });
            Ok(())
        }
    };

    html! {
        <Page frame={frame("bingo", &Route::Join, shared)}>
            <div class="stack form">
                <p class="muted">{fill(shared.set_n, &[&pack.set.name()])}</p>
                <p>{text.ask}</p>
                <Ask label={shared.card_number} button={text.open} onanswer={open_card} />
            </div>
        </Page>
    }
}
