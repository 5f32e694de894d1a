use asobiba_play::bingo::host::{
    Action, LONGEST_PICTURE_NAME, MOST_PICTURES, Picture, Replaced, SetUp,
};
use asobiba_play::saves::pictures;
use asobiba_rules::bingo::ListFault;
use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::text::{TEXT, Text};
use crate::browser::{album, picture};
use crate::games::bingo::pictures::{MissingPictures, use_gallery};
use crate::i18n::{fill, use_text};
use crate::state::{Handle, read_store};
use crate::ui::{
    Alert, BringBack, Button, Disclosure, Drawing, FilesButton, IconButton, TextField,
};

const LIMIT_IN_MEGABYTES: u32 = 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    TooBig,
    Unreadable,
    Repeat,
    Album(album::PictureFault),
}

/// Scales it down and puts it in the album. Gives its id, and whether the album lacked it.
pub async fn keep_picture(file: &File) -> Result<(String, bool), Fault> {
    // A file that the system shows as 20 MB passes, whichever megabyte it counts in.
    if file.size() > f64::from(LIMIT_IN_MEGABYTES << 20) {
        return Err(Fault::TooBig);
    }
    let jpeg = picture::scale_down(file, pictures::LARGEST)
        .await
        .ok_or(Fault::Unreadable)?;
    let id = pictures::id_of(&jpeg);
    let in_use =
        read_store(pictures::all_in_use).ok_or(Fault::Album(album::PictureFault::NoRoom))?;
    let new = album::keep(&[jpeg], in_use).await.map_err(Fault::Album)?;
    Ok((id, new > 0))
}

async fn add(file: &File, event: &Handle<SetUp>) -> Result<(), Fault> {
    let (id, is_new) = keep_picture(file).await?;
    if !is_new
        && event
            .latest()
            .form
            .pictures
            .iter()
            .any(|held| held.id == id)
    {
        return Err(Fault::Repeat);
    }
    event.send(Action::AddPicture(Picture::from_file(id, &file.name())));
    Ok(())
}

/// Names the files under each cause.
pub fn report_refused(refused: &[(String, Fault)], text: &Text) -> String {
    let causes = [
        (Fault::Unreadable, text.not_pictures, 0),
        (
            Fault::TooBig,
            text.big_pictures,
            LIMIT_IN_MEGABYTES as usize,
        ),
        (Fault::Repeat, text.same_pictures, 0),
        (
            Fault::Album(album::PictureFault::TooMany),
            text.album_full,
            pictures::MOST_KEPT,
        ),
        (Fault::Album(album::PictureFault::NoRoom), text.no_room, 0),
    ];
    let line = |(cause, template, limit): (Fault, &str, usize)| {
        let names = Vec::from_iter(
            refused
                .iter()
                .filter(|(_, fault)| *fault == cause)
                .map(|(name, _)| name.as_str()),
        );
        (!names.is_empty()).then(|| fill(template, &[&names.join(", "), &limit]))
    };
    Vec::from_iter(causes.into_iter().filter_map(line)).join("\n")
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub event: Handle<SetUp>,
    pub fault: Option<ListFault>,
}

#[component]
pub fn PictureFields(Props { event, fault }: &Props) -> Html {
    let text = use_text(&TEXT);
    let (progress, refusal) = (use_state(|| None::<(usize, usize)>), use_state(String::new));
    let onchoose = {
        let (event, progress, refusal) = (event.clone(), progress.setter(), refusal.setter());
        move |files: Vec<File>| {
            let total = event.latest().form.pictures.len() + files.len();
            if total > MOST_PICTURES {
                return refusal.set(fill(text.too_many_pictures, &[&MOST_PICTURES, &total]));
            }
            let (event, progress, refusal) = (event.clone(), progress.clone(), refusal.clone());
            spawn_local(async move {
                let mut refused = Vec::new();
                for (number, file) in (1..).zip(&files) {
                    progress.set(Some((number, files.len())));
                    refused.extend(
                        add(file, &event)
                            .await
                            .err()
                            .map(|fault| (file.name(), fault)),
                    );
                }
                progress.set(None);
                refusal.set(report_refused(&refused, text));
            });
        }
    };
    let count = event.form.pictures.len();

    html! {
        <>
            <p class="note">{fill(text.pictures_help, &[&MOST_PICTURES, &LIMIT_IN_MEGABYTES])}</p>
            <div class="open-list">
                <FilesButton label={text.choose_pictures} accept="image/*" {onchoose} />
                if matches!(event.replaced, Some((Replaced::Pictures, _))) {
                    <BringBack onpress={event.on(|()| Action::BringBack)} /> }
            </div>
            <div class="picture-remarks" aria-live="polite">
                if let Some((number, of)) = *progress {
                    <p class="note">{fill(text.adding, &[&number, &of])}</p>
                } else {
                    if !refusal.is_empty() { <Alert code="picture-files" message={(*refusal).clone()} /> }
                    if let Some(ListFault::TooFew { needed }) = fault { <p class="warning">{fill(text.too_few_pictures, &[needed, &count])}</p> }
                }
            </div>
            if count > 0 && progress.is_none() {
                <Disclosure label={fill(text.chosen_pictures, &[&count])}><ChosenPictures event={event.clone()} /></Disclosure>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct ChosenProps {
    event: Handle<SetUp>,
}

#[component]
fn ChosenPictures(ChosenProps { event }: &ChosenProps) -> Html {
    let text = use_text(&TEXT);
    let gallery = use_gallery(
        event
            .form
            .pictures
            .iter()
            .map(|picture| picture.id.clone())
            .collect(),
    );
    let row = |(number, Picture { id, name }): (usize, &Picture)| {
        let (named, removed) = (id.clone(), id.clone());
        html! {
            <li key={id.as_str()}>
                <img src={gallery.as_ref().and_then(|gallery| gallery.address(id))} alt="" />
                <TextField
                    label={fill(text.picture_name, &[&number])}
                    longest={LONGEST_PICTURE_NAME}
                    value={name.clone()}
                    onedit={event.on(move |name| Action::NamePicture(Picture { id: named.clone(), name }))}
                />
                <IconButton label={fill(text.remove_picture, &[&number])} drawing={Drawing::CROSS} once=true onpress={event.on(move |()| Action::RemovePicture(Some(removed.clone())))} />
            </li>
        }
    };

    html! {
        <>
            <MissingPictures gallery={gallery.clone()} />
            <ul class="chosen-pictures">{for (1..).zip(&event.form.pictures).map(row)}</ul>
            <Button label={text.remove_pictures} once=true onpress={event.on(|()| Action::RemovePicture(None))} />
        </>
    }
}
