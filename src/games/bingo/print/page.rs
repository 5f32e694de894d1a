use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::sheets::{PER_PAGE, Sheets};
use super::text::TEXT;
use crate::browser::{self, screen};
use crate::games::bingo::fields::{field, note, options};
use crate::games::bingo::modes::back_to_host;
use crate::games::bingo::phones::{address_field, site_address};
use crate::games::bingo::set::SetProps;
use crate::games::bingo::settings::{edit, use_settings};
use crate::i18n::{fill, use_language, use_text};
use crate::ui::{Button, Choice, Page};

const LONGEST_TITLE: usize = 50;
/// A larger set is too slow to redraw on every key, or to lay out beyond the window.
const MOST_CARDS_DRAWN_AT_ONCE: u16 = 200;
const PAUSE_IN_TYPING_MS: u32 = 600;

/// The sheets to draw: those wanted or, while the host types for a large set, the last ones drawn.
#[hook]
fn use_drawn(wanted: &Sheets) -> Sheets {
    let settled = use_state(|| wanted.clone());
    let settle = settled.setter();
    use_effect_with(
        (wanted.clone(), *settled == *wanted),
        move |(wanted, is_settled)| {
            let wanted = wanted.clone();
            let settle = move || settle.set(wanted.clone());
            let waiting = (!is_settled).then(|| {
                let pause = Timeout::new(PAUSE_IN_TYPING_MS, settle.clone());
                (
                    pause,
                    EventListener::new(&browser::window(), "beforeprint", move |_| settle()),
                )
            });
            move || drop(waiting)
        },
    );
    let mut drawn = wanted.clone();
    if wanted.cards > MOST_CARDS_DRAWN_AT_ONCE {
        (drawn.title, drawn.address) = (settled.title.clone(), settled.address.clone());
    }
    drawn
}

#[component]
pub fn PrintPage(SetProps { set, cards }: &SetProps) -> Html {
    let (text, shared) = (use_text(&TEXT), use_text(&crate::games::bingo::text::TEXT));
    let language = use_language();
    let settings = use_settings();
    let layout = PER_PAGE
        .iter()
        .position(|&count| count == settings.per_page)
        .unwrap_or(2);
    let title = Some(settings.title.trim())
        .filter(|title| !title.is_empty())
        .unwrap_or(shared.title);
    let sheets = Sheets {
        set: set.clone(),
        cards: *cards,
        per_page: PER_PAGE[layout],
        title: title.chars().take(LONGEST_TITLE).collect(),
        address: site_address(&settings),
        language,
    };
    let drawn = use_drawn(&sheets);
    let markup = use_memo(drawn, |sheets| {
        Html::from_html_unchecked(sheets.markup().unwrap_or_default().into())
    });

    let class = classes!(
        "sheets",
        format!("per-page-{}", sheets.per_page),
        settings.letter.then_some("letter"),
        (*cards > MOST_CARDS_DRAWN_AT_ONCE).then_some("many")
    );
    let choose_layout = edit(&settings, |s, index: usize| s.per_page = PER_PAGE[index]);
    let choose_paper = edit(&settings, |s, index: usize| s.letter = index == 1);
    let print = fill(text.print, &[&cards.div_ceil(sheets.per_page.into())]);

    html! {
        <Page name="bingo-print" title={text.heading} nav={back_to_host(shared)}>
            <div class="stack print-options">
                <p class="muted">{fill(shared.set_of, &[&set.code, cards])}</p>
                {field(text.title, "text", &settings.title, edit(&settings, |s, title| s.title = title))}
                if sheets.title != title { {note(&fill(text.long_title, &[&LONGEST_TITLE]))} }
                <Choice label={text.per_page} options={options("1\n2\n4\n6")} chosen={layout} onchoose={choose_layout} />
                <Choice label={text.paper} options={options(text.papers)} chosen={usize::from(settings.letter)} onchoose={choose_paper} />
                {address_field(&settings, language)}
                if !sheets.have_codes() { <p class="warning">{text.too_long}</p> }
                <Button label={print} primary=true onpress={|()| screen::print()} />
            </div>
            <div {class}>{(*markup).clone()}</div>
        </Page>
    }
}
