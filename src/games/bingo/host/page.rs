use asobiba_play::bingo::event::{self, Event};
use asobiba_play::bingo::host::{Action, Draft, SetUp};
use asobiba_play::bingo::{Pack, Route, Step};
use yew::prelude::*;

use super::StepProps;
use super::contents::ContentsStep;
use super::details::{HandoutStep, TitleStep};
use super::preview::PreviewStep;
use super::text::TEXT;
use crate::browser::text::UNICODE;
use crate::browser::{focus, location};
use crate::games::bingo::frame::frame;
use crate::games::bingo::prize_list::PrizeList;
use crate::games::bingo::text::TEXT as SHARED;
use crate::i18n::{fill, use_text};
use crate::state::{change_saves, use_model};
use crate::ui::{BackupOffer, Button, LinkButton, MenuGroup, Page, on_enter};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The event's.
    pub name: String,
    /// The one to start at.
    pub step: Step,
}

pub fn start_another((): ()) {
    let event = Some(change_saves(event::start_another));
    location::go_to(&Route::Host {
        event,
        step: Step::default(),
    });
}

#[component]
pub fn HostPage(Props { name, step }: &Props) -> Html {
    let (text, shared) = (use_text(&TEXT), use_text(&SHARED));
    let (event, current, heading) = (
        use_model(name, |_| SetUp(Event::default())),
        use_state(|| *step),
        use_node_ref(),
    );
    let (draft, step) = (
        use_memo(event.form.clone(), |form| Draft::read(form, UNICODE)),
        *current,
    );
    use_effect_with(
        Route::Host {
            event: Some(name.clone()),
            step,
        },
        location::replace,
    );
    let go_to = |step: Step| {
        let (current, heading) = (current.setter(), heading.clone());
        Callback::from(move |()| {
            current.set(step);
            focus::page_heading();
            focus::on(heading.cast());
        })
    };
    let is_unfinished = |step: &Step| match step {
        Step::Contents => draft.kind.is_err(),
        Step::Title => draft.cards.is_none(),
        Step::Handout => draft
            .cards
            .is_some_and(|cards| event.form.read_on_paper(cards).is_none()),
        Step::Prizes | Step::Preview => false,
    };
    let unfinished = Step::ALL.into_iter().find(is_unfinished);
    let (before, next) = (
        Step::ALL.get((step as usize).wrapping_sub(1)),
        Step::ALL.get(step as usize + 1),
    );
    let props = StepProps {
        event: event.clone(),
        draft: (*draft).clone(),
    };
    let content = match (step, unfinished) {
        (Step::Contents, _) => html! { <ContentsStep ..props /> },
        (Step::Title, _) => html! { <TitleStep ..props /> },
        (Step::Handout, _) => html! { <HandoutStep ..props /> },
        (Step::Prizes, _) => {
            html! { <PrizeList prizes={event.prizes.clone()} onedit={event.on(Action::Prizes)} /> }
        }
        (Step::Preview, None) => html! { <PreviewStep ..props /> },
        (Step::Preview, Some(unfinished)) => {
            html! { <Button label={fill(text.finish_step, &[&text.step_name(unfinished)])} onpress={go_to(unfinished)} /> }
        }
    };
    // That step has only text boxes.
    let onkeydown =
        (step == Step::Title && !is_unfinished(&step)).then(|| on_enter(&go_to(Step::Handout)));
    let menu = html! {
        <MenuGroup heading={shared.events}>
            <Button label={text.new_event} onpress={start_another} />
            <LinkButton label={text.all_events} href={Route::Events.to_string()} />
        </MenuGroup>
    };

    html! {
        <Page frame={frame("bingo-host", &Route::HOST, shared)} {menu}>
            <nav class="steps" aria-label={text.steps}>
                for other in Step::ALL {
                    <button aria-current={(other == step).then_some("step")} onclick={go_to(other).reform(|_| ())}>{text.step_name(other)}</button>
                }
            </nav>
            <div class="stack form">
                if step == Step::Contents || event.room.is_some() {
                    {in_use(&event, text)}
                }
                <h2 key="heading" ref={heading.clone()} tabindex="-1">{text.question(step)}</h2>
                <div key={step as u8} class="stack" {onkeydown}>{content}</div>
                <BackupOffer />
            </div>
            <div class="toolbar">
                <Button label={text.back} idle={before.is_none()} once=true onpress={go_to(*before.unwrap_or(&step))} />
                if let Some(&next) = next {
                    <Button label={text.next} primary=true idle={is_unfinished(&step)} once=true onpress={go_to(next)} />
                } else {
                    <LinkButton label={text.call} primary=true href={draft.pack().filter(|_| unfinished.is_none()).map(|pack| Route::Caller(pack).to_string())} />
                }
            </div>
        </Page>
    }
}

/// So that a host who comes back doesn't type the next event over the last.
fn in_use(event: &Event, text: &super::text::Text) -> Html {
    let Some(set) = event.latest_set() else {
        return Html::default();
    };
    let title = Some(event.form.title())
        .filter(|title| !title.is_empty())
        .unwrap_or(text.this_event.into());
    let caller = set
        .pack
        .clone()
        .map(|pack: Pack| Route::Caller(pack).to_string());
    html! {
        <div class="warning stack in-use">
            <p>{match set.rounds.all_calls() { 0 => fill(text.is_set_up, &[&title]), calls => fill(text.under_way, &[&title, &calls]) }}{" "}{event.room.as_ref().map(|_| text.room_waits)}</p>
            <div class="controls">
                <LinkButton label={text.go_on_calling} href={caller} />
                <Button label={text.new_event} once=true onpress={start_another} />
            </div>
        </div>
    }
}
