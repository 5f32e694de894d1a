//! The teacher's list: its box, and what was made of it.

use asobiba_rules::bingo::{ListFault, ListShape, Reading, WordList, read_list};
use yew::prelude::*;

use super::text::{TEXT, Text};
use crate::browser::files::FileFault;
use crate::browser::text::{lower_case, normalise};
use crate::games::bingo::fields::typed;
use crate::games::bingo::settings::{Settings, edit};
use crate::i18n::{fill, use_text};
use crate::saves::Handle;
use crate::ui::markup::{choice, group, note};
use crate::ui::{FileButton, alert};

const LIMIT_KB: u32 = 400;

/// Width and case don't tell entries apart, except that `A` and `a` differ in a game of letters.
pub fn fold(entry: &str) -> String {
    let plain = normalise(entry);
    if plain.chars().count() == 1 {
        plain
    } else {
        lower_case(&plain)
    }
}

fn shorten(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => [&text[..end], "…"].concat(),
        None => text.into(),
    }
}

fn refusal(fault: &ListFault, found: usize, text: &Text) -> Html {
    let (code, message) = match fault {
        ListFault::TooFew { needed } => ("too-few", fill(text.too_few, &[needed, &found])),
        ListFault::TooMany => ("too-many", fill(text.too_many, &[&WordList::MOST_ENTRIES])),
        ListFault::TooLong { entry } => (
            "too-long",
            fill(
                text.too_long,
                &[&WordList::LONGEST_ENTRY, &shorten(entry, 30)],
            ),
        ),
        ListFault::NotText { line } => ("not-text", fill(text.not_text, &[line])),
        ListFault::Malformed => ("list", text.unreadable.into()),
    };
    alert(code, &message)
}

/// The list, if it makes cards, and what to tell the host about it.
pub fn review(list: &str, side: u8, text: &Text) -> (Option<WordList>, Html) {
    let Reading {
        entries,
        repeats,
        shape,
    } = match read_list(list, &fold) {
        Ok(reading) => reading,
        Err(fault) => return (None, refusal(&fault, 0, text)),
    };
    let (found, mut remarks) = (entries.len(), Vec::new());
    let words = WordList::new(side, entries);
    remarks.push(match words.as_ref().map(WordList::entries) {
        Ok(entries) => note(&fill(
            text.entries,
            &[
                &found,
                &shorten(&entries[0], 30),
                &shorten(&entries[found - 1], 30),
            ],
        )),
        Err(fault) => refusal(fault, found, text),
    });
    if !repeats.is_empty() {
        remarks.push(note(&fill(
            text.repeats,
            &[&shorten(&repeats.join(", "), 200)],
        )));
    }
    match shape {
        ListShape::Plain => {}
        ListShape::TitleLeftOut => remarks.push(note(text.title_left_out)),
        ListShape::TopApart => remarks.push(note(text.top_apart)),
        ListShape::Table => remarks.push(note(text.table)),
        ListShape::WholeLines => remarks.push(note(text.whole_lines)),
    }
    (words.ok(), group(remarks))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub settings: Handle<Settings>,
    pub remarks: Html,
}

#[component]
pub fn ListFields(Props { settings, remarks }: &Props) -> Html {
    let text = use_text(&TEXT);
    let refused = use_state(Html::default);
    let (refuse, keep) = (refused.setter(), edit(settings, |s, list| s.list = list));
    let onread = Callback::from(move |read: Result<String, FileFault>| {
        refuse.set(match read {
            Ok(list) if list.len() <= LIMIT_KB as usize * 1000 => {
                keep.emit(list);
                Html::default()
            }
            Err(FileFault::Unreadable) => alert("file", text.unreadable),
            _ => alert(
                "too-big",
                &fill(text.too_big, &[&LIMIT_KB, &WordList::MOST_ENTRIES]),
            ),
        });
    });
    // A file that isn't text must not replace a good list.
    let (refuse, take) = (refused.setter(), onread.clone());
    let onfile = move |read: Result<String, FileFault>| match read
        .as_ref()
        .map(|list| read_list(list, &fold))
    {
        Ok(Err(fault)) => refuse.set(refusal(&fault, 0, text)),
        _ => take.emit(read),
    };
    let oninput = onread.reform(|event: InputEvent| Ok(typed(&event)));
    let onchoose = edit(settings, |s, index: usize| s.side = 3 + index as u8);
    let (list, remarks) = (
        settings.list.clone(),
        group(vec![(*refused).clone(), remarks.clone()]),
    );

    group(vec![
        choice(
            text.size,
            &["3×3", "4×4", "5×5"],
            usize::from(settings.side).wrapping_sub(3),
            onchoose,
        ),
        html! { <textarea rows="6" aria-label={text.list} placeholder={text.list_hint} value={list} {oninput} /> },
        html! { <div aria-live="polite">{remarks}</div> },
        html! { <FileButton label={text.open_file} limit={LIMIT_KB * 1000} onread={onfile} /> },
    ])
}
