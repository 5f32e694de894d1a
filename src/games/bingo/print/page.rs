use asobiba_play::bingo::event::Event;
use asobiba_play::bingo::host::{Action, LONGEST_TITLE, Layout, Paper, SetUp};
use asobiba_play::bingo::{Kind, Pack, Route};
use yew::prelude::*;

use super::printing::use_printing;
use super::sheets::{CardLinks, Sheets};
use super::text::TEXT;
use crate::games::bingo::frame::frame;
use crate::games::bingo::host::HOST_TEXT;
use crate::games::bingo::lettering::use_lettering;
use crate::games::bingo::phones::{AddressField, public_address};
use crate::games::bingo::pictures::MissingPictures;
use crate::games::bingo::still_card::PrintedPictures;
use crate::games::bingo::text::TEXT as SHARED;
use crate::i18n::{fill, use_text};
use crate::state::use_model;
use crate::ui::{Button, Choice, LinkButton, Page, TextField};

/// A larger set is too slow to draw again on every key, or to lay out beyond the window.
const MOST_CARDS_DRAWN_AT_ONCE: u16 = 200;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The event's.
    pub name: String,
    pub pack: Pack,
}

#[component]
pub fn PrintPage(Props { name, pack }: &Props) -> Html {
    let (text, shared, host_text) = (use_text(&TEXT), use_text(&SHARED), use_text(&HOST_TEXT));
    let event = use_model(name, |_| SetUp(Event::default()));
    let (form, asked) = (&event.form, pack.cards);
    let pack = &Pack {
        cards: asked.min(event.last_for_paper()),
        ..pack.clone()
    };
    let lettering = use_lettering(pack);

    // A slow drawing makes Yew pause, and a print from the browser's menu wouldn't wait for it.
    let finished = use_state_eq(|| (form.title(), form.address.clone()));
    let finish = {
        let (event, finished) = (event.clone(), finished.setter());
        Callback::from(move |()| {
            finished.set((
                event.latest().form.title(),
                event.latest().form.address.clone(),
            ))
        })
    };
    let print = use_printing(finish.clone());
    let is_large = pack.cards > MOST_CARDS_DRAWN_AT_ONCE;
    let (title, address) = &if is_large {
        (*finished).clone()
    } else {
        (form.title(), form.address.clone())
    };

    let (is_ninety, has_pictures) = (
        pack.set.kind == Kind::Ninety,
        matches!(pack.set.kind, Kind::Pictures(_)),
    );
    let layout = if is_ninety { Layout::Six } else { form.layout };
    let links =
        CardLinks::that_fit(pack, public_address(address), layout).filter(|_| !has_pictures);
    let title = if title.is_empty() {
        shared.title.into()
    } else {
        title.clone()
    };
    let per_page = layout.per_page();
    let layouts = Layout::ALL.map(|layout| (layout, layout.per_page().to_string().into()));
    let class = classes!(
        "sheets",
        if is_ninety {
            "strips".into()
        } else {
            format!("per-page-{per_page}")
        },
        (form.paper == Paper::Letter).then_some("letter"),
        is_large.then_some("many"),
    );

    html! {
        <Page frame={frame("bingo-print", &Route::HOST, shared).headed(text.heading)}>
            <div class="stack print-options">
                <p class="muted">{fill(shared.set_of, &[&pack.set.name(), &pack.cards])}</p>
                <TextField label={text.title} value={form.title.clone()} onedit={event.on(Action::SetTitle)} onfinish={&finish} />
                if form.title() != form.title.trim() {
                    <p class="note">{fill(text.long_title, &[&LONGEST_TITLE])}</p>
                }
                if pack.cards < asked {
                    <p class="warning">{fill(text.taken_by_phones, &[&pack.cards])}</p>
                }
                if is_ninety {
                    <p class="note">{text.strips}</p>
                } else {
                    <Choice<Layout> label={text.per_page} options={Vec::from(layouts)} chosen={layout} onchoose={event.on(Action::SetLayout)} />
                }
                <Choice<Paper>
                    label={text.paper}
                    options={vec![(Paper::A4, "A4".into()), (Paper::Letter, text.letter.into())]}
                    chosen={form.paper}
                    onchoose={event.on(Action::SetPaper)}
                />
                if has_pictures {

                    <MissingPictures gallery={lettering.gallery.clone()} />
                    <PrintedPictures lettering={&lettering} />
                } else {
                    <AddressField typed={form.address.clone()} onedit={event.on(Action::SetAddress)} onfinish={finish} />
                    if links.is_none() { <p class="warning">{text.too_long}</p> }
                }
                <Button
                    label={fill(text.print, &[&pack.cards.div_ceil(per_page.into())])}
                    primary=true
                    idle={has_pictures && lettering.gallery.is_none()}
                    once=true
                    onpress={print}
                />
                <LinkButton label={text.to_caller} href={Route::Caller(pack.clone()).to_string()} />
                if event.room.is_some() { <p class="note">{host_text.room_waits}</p> }
            </div>
            <div {class}>
                if !has_pictures || lettering.gallery.is_some() { <Sheets pack={pack.clone()} {lettering} {layout} {title} {links} /> }
            </div>
        </Page>
    }
}
