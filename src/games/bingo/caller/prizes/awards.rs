use asobiba_play::bingo::caller::Action;
use asobiba_play::bingo::event::Award;
use asobiba_play::text::listed;
use yew::prelude::*;

use super::next::name_field;
use super::text::TEXT;
use crate::games::bingo::caller::CallerProps;
use crate::games::bingo::patterns::PATTERN_TEXT;
use crate::i18n::{fill, use_text};
use crate::ui::{BringBack, Button, Select};

/// Every prize that was given, to put right. One that is still being drawn isn't shown yet.
#[component]
pub fn Awards(CallerProps { caller }: &CallerProps) -> Html {
    let (text, patterns) = (use_text(&TEXT), use_text(&PATTERN_TEXT));
    let rounds = caller.rounds();
    let (awards, mut left) = (&rounds.awards, caller.event().prizes_left());
    let unlisted = listed(caller.event().unlisted_prizes(), ", ");
    left.dedup();
    let row = |(place, award): (usize, &Award)| {
        let others = left
            .iter()
            .filter(|&prize| Some(prize) != award.prize.as_ref());
        let prizes = award
            .prize
            .iter()
            .chain(others)
            .map(|prize| (Some(prize.clone()), prize.clone().into()));
        html! {
            <li class="stack" data-testid="award">
                <b>{fill(text.award, &[&(place + 1), &award.round, &patterns.name(award.pattern, caller.kind().deck())])}</b>
                if !rounds.is_earned(award) { <p class="warning">{text.unearned}</p> }
                <>{for award.cards.iter().map(|&card| name_field(caller, card, text))}</>
                <Select<Option<String>>
                    label={text.prize}
                    options={Vec::from_iter(prizes.chain([(None, text.no_prize.into())]))}
                    chosen={award.prize.clone()}
                    onchoose={caller.on(move |prize| Action::ChangePrize(place, prize))}
                />
                <Button label={fill(text.take_back, &[&(place + 1)])} once=true onpress={caller.on(move |()| Action::CancelPrize(place))} />
            </li>
        }
    };
    let settled = awards.len() - usize::from(caller.is_spinning());

    html! {
        <>
            if !unlisted.is_empty() {
                <p class="warning">{fill(text.unlisted, &[&unlisted])}</p>
            }
            <ol class="stack awards">{for awards.iter().take(settled).enumerate().map(row)}</ol>
            <div class="messages-aside">
                if caller.can_undo_correction() { <BringBack onpress={caller.on(|()| Action::UndoCorrection)} /> }
            </div>
        </>
    }
}
