//! The host's list of prizes, in the set-up and during play.

mod details;
mod text;

use asobiba_play::bingo::event::{LONGEST_PRIZE_LIST, PrizeEdit, Prizes};
use asobiba_rules::bingo::list::Picks;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use self::details::PrizeDetails;
use self::text::TEXT;
use super::reading::{AsSaved, ListPicks, READING_TEXT, left_out};
use crate::i18n::{fill, use_text};
use crate::ui::{Alert, Choice, ReformSome};

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub prizes: Prizes,
    pub onedit: Callback<PrizeEdit>,
}

#[component]
pub fn PrizeList(props @ Props { prizes, onedit }: &Props) -> Html {
    let (text, reading, is_too_long) = (
        use_text(&TEXT),
        use_text(&READING_TEXT),
        use_state(|| false),
    );
    let (review, onpick) = (
        use_memo(prizes.clone(), Prizes::review),
        onedit.reform(PrizeEdit::Pick),
    );
    let refuse = is_too_long.setter();
    let oninput = onedit.reform_some(move |event: InputEvent| {
        let list = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        let fits = list.chars().count() <= LONGEST_PRIZE_LIST;
        refuse.set(!fits);
        fits.then_some(PrizeEdit::List(list))
    });

    html! {
        <>
            <textarea rows="4" aria-label={text.list} placeholder={text.list_hint} value={prizes.list.clone()} {oninput} />
            if *is_too_long {
                <Alert code="too-long" message={fill(text.too_long, &[&LONGEST_PRIZE_LIST])} />
            }
            if review.is_as_saved {
                <AsSaved onpress={onpick.reform(|()| Picks::default())} />
            } else {
                <ListPicks options={review.reading.options.clone()} picks={prizes.picks} {onpick} is_doubtful={review.is_doubtful} />
            }
            <div class="list-remarks" aria-live="polite">
                if !prizes.items.is_empty() {
                    <p class="note">{fill(text.count, &[&prizes.items.len()])}</p>
                }
                if !review.is_as_saved {
                    {left_out(&review.reading.left_out, &review.reading.overfull, reading)}
                }
            </div>
            if !prizes.items.is_empty() {
                <Choice<bool>
                    label={text.given}
                    options={vec![(false, text.in_order.into()), (true, text.by_draw.into())]}
                    chosen={prizes.by_draw}
                    onchoose={onedit.reform(PrizeEdit::ByDraw)}
                />
                <PrizeDetails ..props.clone() />
            }
        </>
    }
}
