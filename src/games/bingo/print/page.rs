use yew::prelude::*;

use super::sheets::{PER_PAGE, Sheets};
use super::text::TEXT;
use crate::browser::screen;
use crate::games::bingo::fields::field;
use crate::games::bingo::modes::back_to_host;
use crate::games::bingo::phones::{address_field, site_address};
use crate::games::bingo::set::SetProps;
use crate::games::bingo::settings::{edit, use_settings};
use crate::i18n::{fill, use_language, use_text};
use crate::ui::markup::{Tone, choice, group, lines, note, page, paragraph, toned_button, when};

const LONGEST_TITLE: usize = 50;
/// A larger set is too slow to redraw on every key, or to lay out beyond the window.
const MOST_CARDS_DRAWN_AT_ONCE: u16 = 200;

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
    // A large set takes up a new title or address only once the host has finished typing it.
    let finished_edits = use_state(|| 0u32);
    let (mut redraw_on, edits) = (sheets.clone(), *finished_edits);
    if *cards > MOST_CARDS_DRAWN_AT_ONCE {
        (redraw_on.title, redraw_on.address) = Default::default();
    }
    let onchange = move |_| finished_edits.set(*finished_edits + 1);
    let markup = use_memo((redraw_on, edits), |_| {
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

    let options = vec![
        paragraph("muted", &fill(shared.set_of, &[&set.code, cards])),
        field(
            text.title,
            "text",
            &settings.title,
            edit(&settings, |s, title| s.title = title),
        ),
        when(
            sheets.title != title,
            note(&fill(text.long_title, &[&LONGEST_TITLE])),
        ),
        choice(text.per_page, &["1", "2", "4", "6"], layout, choose_layout),
        choice(
            text.paper,
            &lines(text.papers),
            settings.letter.into(),
            choose_paper,
        ),
        address_field(&settings, language),
        when(!sheets.have_codes(), paragraph("warning", text.too_long)),
        toned_button(&print, Tone::Primary, Callback::from(|()| screen::print())),
    ];
    let content = vec![
        html! { <div class="stack print-options" {onchange}>{options}</div> },
        html! { <div {class}>{(*markup).clone()}</div> },
    ];
    page(
        "bingo-print",
        text.heading,
        back_to_host(shared),
        group(content),
    )
}
