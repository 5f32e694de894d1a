//! What is used once in a round, if at all.

use asobiba_play::bingo::caller::Action;
use asobiba_play::bingo::host::Pace;
use asobiba_play::bingo::typed::write_card;
use asobiba_play::bingo::{Kind, Pack, Route, Step};
use asobiba_play::settings::Language;
use asobiba_play::text::joined;
use yew::prelude::*;

use super::corrections::Corrections;
use super::page::Props;
use super::phones::PhonesButton;
use super::prizes::{Awards, NextPrize};
use super::text::TEXT;
use super::winners::{ClaimedWinners, EveryWinner};
use crate::games::bingo::forecast::Forecast;
use crate::games::bingo::host::HOST_TEXT;
use crate::games::bingo::no_voice::NoVoice;
use crate::games::bingo::prize_list::PrizeList;
use crate::i18n::{fill, use_language, use_text};
use crate::ui::{Button, Confirm, Disclosure, LinkButton, MenuGroup, Select, SheetButton, Switch};

/// Of the winners whom a warning names.
const MOST_NAMED: usize = 10;

#[component]
pub fn CallerMenu(props @ Props { name, caller, .. }: &Props) -> Html {
    let (text, host_text, language) = (use_text(&TEXT), use_text(&HOST_TEXT), use_language());
    let (event, calling) = (caller.event(), &caller.event().calling);
    let (waiting, next_round) = (
        caller.left_empty_handed(),
        caller.on(|()| Action::NextRound),
    );
    let paces =
        Vec::from(Pace::ALL.map(|pace| (pace, fill(text.seconds, &[&pace.seconds()]).into())));
    let of_cards = |cards| Pack {
        cards,
        ..caller.pack().clone()
    };
    let to_print = if caller.on_paper() == 0 {
        caller.cards()
    } else {
        caller.on_paper()
    };

    html! {
        <>
            <MenuGroup heading={text.this_round}>
                <SheetButton label={text.winners_and_prizes}>
                    <NextPrize caller={caller.clone()} has_details=true />
                    <ClaimedWinners caller={caller.clone()} />
                    <Awards caller={caller.clone()} />
                    <Disclosure label={text.everyone}><EveryWinner caller={caller.clone()} /></Disclosure>
                </SheetButton>
                <SheetButton label={text.corrections}><Corrections caller={caller.clone()} /></SheetButton>
                if waiting.is_empty() {
                    <Button label={text.next_round} idle={caller.last_ball().is_none()} once=true onpress={next_round} />
                } else {
                    <Confirm
                        label={text.next_round}
                        question={fill(text.no_prize_yet, &[&joined(waiting.iter().take(MOST_NAMED).copied().map(write_card), ", "), &waiting.len()])}
                        agree={text.go_on_anyway}
                        onconfirm={next_round}
                    />
                }
                <Button label={text.start_over} once=true onpress={caller.on(|()| Action::StartOver)} />
            </MenuGroup>
            <MenuGroup heading={text.the_event}>
                <PhonesButton label={text.phones} page={props.clone()} />
                <LinkButton label={host_text.print} href={Route::Print(of_cards(to_print)).to_string()} />
                <SheetButton label={text.prize_list}><PrizeList prizes={event.prizes.clone()} onedit={caller.on(Action::Prizes)} /></SheetButton>
                <Button label={text.show_prizes} idle={event.prizes.items.is_empty()} onpress={caller.on(|()| Action::ShowGallery)} />
                <LinkButton label={text.results_table} href={Route::Results(caller.pack().clone()).to_string()} />
                <LinkButton label={text.set_up} href={Route::Host { event: Some(name.clone()), step: Step::Title }.to_string()} />
                <SheetButton label={host_text.forecast}>
                    <Forecast
                        pack={of_cards(caller.cards())}
                        pattern={caller.round().pattern}
                        prizes={event.prizes_left().len()}
                        round={caller.rounds().round_number()}
                    />
                </SheetButton>
                <Confirm label={text.erase} question={text.erase_question} agree={text.erase_agree} onconfirm={caller.on(|()| Action::EraseAll)} />
            </MenuGroup>
            <MenuGroup heading={text.calling}>
                <Select<Pace> label={text.pace} options={paces} chosen={calling.pace} onchoose={caller.on(Action::ChangePace)} />
                <Switch label={text.by_hand} on={calling.real_cage} ontoggle={caller.on(|()| Action::ToggleRealCage)} />
                if *caller.kind() == Kind::Ninety && language == Language::English {
                    <Switch label={text.nicknames} on={calling.nicknames} ontoggle={caller.on(|()| Action::ToggleNicknames)} />
                }
                if matches!(caller.kind(), Kind::Words(_)) {
                    <Switch label={host_text.hide_word} note={host_text.hide_word_note} on={calling.hides_words} ontoggle={caller.on(|()| Action::ToggleHiding)} />
                }
                <p class="note keys">{text.keys}</p>
                <NoVoice voice={caller.voice().map(String::from)} />
            </MenuGroup>
        </>
    }
}
