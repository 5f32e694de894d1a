use std::rc::Rc;

use asobiba_play::bingo::host::Layout;
use asobiba_play::bingo::{Kind, Pack, Route, Set};
use asobiba_rules::bingo::Face;
use yew::prelude::*;

use super::text::TEXT;
use crate::games::bingo::fit;
use crate::games::bingo::lettering::Lettering;
use crate::games::bingo::still_card::PrintedCard;
use crate::games::bingo::text::TEXT as SHARED;
use crate::i18n::{fill, use_text};
use crate::ui::qr_code::{self, QrCode};

/// A wider title is set in smaller type.
const SHORT_TITLE_IN_EMS: u32 = 16;

/// What the cards' QR codes hold.
#[derive(Clone, PartialEq)]
pub struct CardLinks {
    address: String,
    set: Set,
    densest: u8,
}

impl CardLinks {
    /// `None` if the last card's link, which is the longest, is too long for that layout.
    pub fn that_fit(pack: &Pack, address: String, layout: Layout) -> Option<Self> {
        // At the sizes in `print.css`, these keep a module at about 0.3 mm or more.
        let densest = match layout {
            _ if pack.set.kind == Kind::Ninety => 14,
            Layout::One | Layout::Two => 25,
            Layout::Four => 20,
            Layout::Six => 17,
        };
        let set = pack.set.clone();
        let links = Self {
            address,
            set,
            densest,
        };
        qr_code::fits(&links.to(pack.cards), densest).then_some(links)
    }

    fn to(&self, card: u16) -> String {
        let set = self.set.clone();
        format!("{}{}", self.address, Route::card(set, card.into()))
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub pack: Pack,
    pub lettering: Rc<Lettering>,
    pub layout: Layout,
    pub title: AttrValue,
    pub links: Option<CardLinks>,
}

#[component]
pub fn Sheets(props: &Props) -> Html {
    let Props {
        pack,
        title,
        lettering,
        ..
    } = props;
    let shared = use_text(&SHARED);
    let cards = use_memo(pack.clone(), |pack| Vec::from_iter((1..).zip(pack.faces())));
    let set_name = AttrValue::from(fill(shared.set_n, &[&pack.set.name()]));
    let title_size = (fit::width_in_ems(title) > SHORT_TITLE_IN_EMS).then_some("long");

    html! {
        for sheet in cards.chunks(props.layout.per_page().into()) {
            <div class="sheet">
                for &(number, face) in sheet {
                    <div class="ticket" data-testid="card" data-card={number.to_string()}>
                        <h2 class={title_size}>{title}</h2>
                        <TicketBody {number} {face} {lettering} set_name={&set_name} links={props.links.clone()} />
                    </div>
                }
            </div>
        }
    }
}

#[derive(PartialEq, Properties)]
struct TicketBodyProps {
    number: u16,
    face: Face,
    lettering: Rc<Lettering>,
    set_name: AttrValue,
    links: Option<CardLinks>,
}

/// All but the title, so that typing one redraws none of this.
#[component]
fn TicketBody(props: &TicketBodyProps) -> Html {
    let (text, shared) = (use_text(&TEXT), use_text(&SHARED));

    html! {
        <>
            <PrintedCard face={props.face} lettering={&props.lettering} />
            <p><b>{fill(shared.card_n, &[&props.number])}</b>{" "}{&props.set_name}</p>
            if let Some(links) = &props.links {
                <QrCode link={links.to(props.number)} densest={links.densest} label={text.code} />
            }
        </>
    }
}
