use std::collections::BTreeSet;

use asobiba_play::bingo::event::{Prize, PrizeEdit, RANKS};
use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::Props;
use super::text::TEXT;
use crate::games::bingo::host::{HOST_TEXT, keep_picture, report_refused};
use crate::games::bingo::pictures::use_gallery;
use crate::games::bingo::show::SHOW_TEXT;
use crate::i18n::{fill, use_text};
use crate::ui::{Alert, Drawing, FilesButton, IconButton, Select};

/// Each has controls, and a longer list would be slow to type in.
const MOST_ROWS: usize = 100;

/// Each different prize as it was read, with its photo and its rank.
#[component]
pub fn PrizeDetails(Props { prizes, onedit }: &Props) -> Html {
    let (text, host_text, show_text) =
        (use_text(&TEXT), use_text(&HOST_TEXT), use_text(&SHOW_TEXT));
    let (mut seen, refusal) = (BTreeSet::new(), use_state(String::new));
    let different = prizes.items.iter().filter(|&name| seen.insert(name));
    let rows = Vec::from_iter(different.take(MOST_ROWS).map(|name| prizes.named(name)));
    let gallery = use_gallery(
        rows.iter()
            .filter_map(|prize| prize.details.photo.clone())
            .collect(),
    );
    let ranks = (1..=RANKS).map(|rank| (Some(rank), show_text.rank(rank).into()));
    let ranks = Vec::from_iter([(None, text.no_rank.into())].into_iter().chain(ranks));
    let row = |Prize { name, details }: &Prize| {
        let [set_photo, set_rank] = [name.clone(), name.clone()];
        let set_photo = onedit.reform(move |photo| PrizeEdit::Photo(set_photo.clone(), photo));
        let onchoose = {
            let (set_photo, refusal) = (set_photo.clone(), refusal.setter());
            move |files: Vec<File>| {
                let (set_photo, refusal) = (set_photo.clone(), refusal.clone());
                spawn_local(async move {
                    let kept = keep_picture(&files[0])
                        .await
                        .map(|(id, _)| set_photo.emit(Some(id)));
                    refusal.set(report_refused(
                        &Vec::from_iter(kept.err().map(|fault| (files[0].name(), fault))),
                        host_text,
                    ));
                });
            }
        };
        html! {
            <li data-testid="prize">
                <b>{name}</b>
                <Select<Option<u8>>
                    label={fill(text.rank_of, &[name])}
                    hide_label=true
                    options={ranks.clone()}
                    chosen={details.rank}
                    onchoose={onedit.reform(move |rank| PrizeEdit::Rank(set_rank.clone(), rank))}
                />
                if let Some(id) = &details.photo {
                    <img src={gallery.as_ref().and_then(|gallery| gallery.address(id))} alt="" />
                    <IconButton label={fill(text.remove_photo, &[name])} drawing={Drawing::CROSS} once=true onpress={set_photo.reform(|()| None)} />
                } else {
                    <FilesButton label={text.add_photo} multiple=false accept="image/*" {onchoose} />
                }
            </li>
        }
    };

    html! {
        <>
            <ul class="prize-details">{for rows.iter().map(row)}</ul>
            if !refusal.is_empty() {
                <Alert code="picture-files" message={(*refusal).clone()} />
            }
        </>
    }
}
