//! What the host is told about the word list.

use asobiba_play::bingo::host::ListReview;
use asobiba_rules::bingo::{ListFault, ListShape, WordList};
use yew::prelude::*;

use super::text::TEXT;
use crate::i18n::{fill, use_text};
use crate::ui::{Alert, SHARED_TEXT};

/// How many characters are quoted.
const OF_AN_ENTRY: usize = 30;
const OF_THE_REPEATS: usize = 200;

fn shorten(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub review: ListReview,
}

#[component]
pub fn ListRemarks(Props { review }: &Props) -> Html {
    let text = use_text(&TEXT);
    let entries = review.words.as_deref().map_or(&[][..], WordList::entries);
    let extent = entries.first().zip(entries.last()).map(|(first, last)| {
        let (first, last) = (shorten(first, OF_AN_ENTRY), shorten(last, OF_AN_ENTRY));
        fill(text.entries, &[&entries.len(), &first, &last])
    });
    let repeats = (!review.repeats.is_empty()).then(|| {
        fill(
            text.repeats,
            &[&shorten(&review.repeats.join(", "), OF_THE_REPEATS)],
        )
    });
    let shape = match review.shape {
        ListShape::Plain => None,
        ListShape::TitleLeftOut => Some(text.title_left_out),
        ListShape::TopApart => Some(text.top_apart),
        ListShape::Table => Some(text.table),
        ListShape::WholeLines => Some(text.whole_lines),
    };

    html! {
        <>
            if let Err(fault) = &review.words { <ListAlert fault={fault.clone()} found={review.found} /> }
            if let Some(extent) = extent { <p class="note">{extent}</p> }
            if let Some(repeats) = repeats { <p class="note">{repeats}</p> }
            if let Some(shape) = shape { <p class="note">{shape}</p> }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct AlertProps {
    pub fault: ListFault,
    /// How many entries were read.
    #[prop_or_default]
    pub found: usize,
}

#[component]
pub fn ListAlert(AlertProps { fault, found }: &AlertProps) -> Html {
    let text = use_text(&TEXT);
    let not_text = use_text(&SHARED_TEXT).not_text;
    let (code, message) = match fault {
        ListFault::TooFew { needed } => ("too-few", fill(text.too_few, &[needed, found])),
        ListFault::TooMany => ("too-many", fill(text.too_many, &[&WordList::MOST_ENTRIES])),
        ListFault::TooLong { entry } => {
            let entry = shorten(entry, OF_AN_ENTRY);
            (
                "too-long",
                fill(text.too_long, &[&WordList::LONGEST_ENTRY, &entry]),
            )
        }
        ListFault::NotText { line } => ("not-text", fill(not_text, &[line])),
        ListFault::Malformed => ("list", text.unreadable.into()),
    };

    html! { <Alert {code} {message} /> }
}
