use asobiba_play::bingo::host::{Action, Replaced};
use asobiba_play::bingo::{Design, Kind, Marking, Pack, Route};
use yew::prelude::*;

use super::StepProps;
use super::list_remarks::extent;
use super::text::TEXT;
use crate::browser::socket;
use crate::games::bingo::forecast::Forecast;
use crate::games::bingo::lettering::use_lettering;
use crate::games::bingo::still_card::CheckedCard;
use crate::games::bingo::text::TEXT as SHARED;
use crate::i18n::{fill, use_text};
use crate::ui::{Alert, BringBack, Button, Disclosure, LinkButton, TextField};

#[component]
pub fn PreviewStep(props @ StepProps { event, draft }: &StepProps) -> Html {
    let (text, shared, pack) = (use_text(&TEXT), use_text(&SHARED), draft.pack());
    let is_earlier = |used: &&Pack| pack.as_ref().is_none_or(|pack| pack.set != used.set);
    let earlier = Vec::from_iter(
        event
            .sets
            .iter()
            .rev()
            .filter_map(|set| set.pack.as_ref())
            .filter(is_earlier),
    );
    let row = |pack: &&Pack| {
        html! {
            <li>
                <b>{fill(shared.set_of, &[&pack.set.name(), &pack.cards])}</b>
                if let Kind::Words(words) = &pack.set.kind {
                    <p class="note">{extent(words, text)}</p>
                }
                <div class="controls">
                    <LinkButton label={text.print_again} href={Route::Print((*pack).clone()).to_string()} />
                    <LinkButton label={text.call_again} href={Route::Caller((*pack).clone()).to_string()} />
                </div>
            </li>
        }
    };

    html! {
        <>
            <div class="preview">
                if let Some(pack) = pack.clone() {
                    <Sample title={event.form.title()} on_paper={event.on_paper(pack.cards)} has_phones={event.has_phones()} prizes={event.prizes.items.len()} {pack} />
                }
            </div>
            <OtherCardsWarning ..props.clone() />
            <div>
                if let Some(pack) = pack {
                    <Disclosure key={pack.set.kind.deck().side()} label={text.forecast}><Forecast pack={pack.clone()} prizes={event.prizes.items.len()} /></Disclosure>
                }
                <Disclosure key="code" label={text.the_code}>
                    <p class="note">{text.about_code}</p>
                    <div class="ask code">
                        <TextField label={shared.set_code} value={event.form.code.clone()} onedit={event.on(Action::SetCode)} />
                        <Button label={text.new_code} onpress={event.on(|()| Action::NewCode)} />
                        if matches!(event.replaced, Some((Replaced::Code, _))) {
                            <BringBack onpress={event.on(|()| Action::BringBack)} />
                        }
                    </div>
                </Disclosure>
                if draft.code.is_none() {
                    <Alert key="bad" code="code" message={shared.bad_code} />
                }
                if !earlier.is_empty() {
                    <Disclosure key="earlier" label={text.earlier_sets}><ul class="stack earlier-sets">{for earlier.iter().map(row)}</ul></Disclosure>
                }
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct SampleProps {
    pack: Pack,
    title: String,
    on_paper: u16,
    has_phones: bool,
    prizes: usize,
}

/// The first card, and the event in a few lines.
#[component]
fn Sample(
    SampleProps {
        pack,
        title,
        on_paper,
        has_phones,
        prizes,
    }: &SampleProps,
) -> Html {
    let (text, shared, lettering) = (use_text(&TEXT), use_text(&SHARED), use_lettering(pack));
    let marking = Marking {
        face: pack.first_face(),
        marks: 0,
        pattern: Design::LINE,
    };
    let has_phones =
        *has_phones && (socket::has_relay() || !matches!(pack.set.kind, Kind::Pictures(_)));
    let cards = if has_phones { *on_paper } else { pack.cards };

    html! {
        <>
            <div class="sample">
                <h3>{if title.is_empty() { shared.title } else { title }}</h3>
                <CheckedCard {marking} {lettering} />
            </div>
            <ul>
                if has_phones {
                    <li>{text.phones_scan}</li>
                }
                if cards > 0 {
                    <li>{fill(text.paper_cards, &[&cards])}</li>
                }
                <li>{if *prizes == 0 { text.no_prizes.into() } else { fill(text.some_prizes, &[prizes]) }}</li>
            </ul>
            if cards > 0 {
                <LinkButton label={text.print} href={Route::Print(Pack { cards, ..pack.clone() }).to_string()} />
            }
        </>
    }
}

/// The form no longer makes the cards that guests may be holding.
#[component]
pub fn OtherCardsWarning(StepProps { event, draft }: &StepProps) -> Html {
    let text = use_text(&TEXT);
    let now = draft
        .pack()
        .filter(|pack| event.set(&pack.set.id()).is_none());
    let warning = now
        .zip(event.latest_set().and_then(|set| set.pack.clone()))
        .map(|(now, earlier)| {
            let name = earlier.set.name();
            if event.respelt_as(&now.set).is_some() {
                return html! { <p class="warning">{text.respelt}</p> };
            }
            html! {
                <p class="warning">
                    {fill(text.other_cards, &[&name, &now.set.name()])}{" "}
                    <a href={Route::Caller(earlier).to_string()}>{fill(text.call_set, &[&name])}</a>
                </p>
            }
        });

    html! { <div class="live" aria-live="polite">{warning}</div> }
}
