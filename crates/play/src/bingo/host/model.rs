use std::ops::Deref;

use asobiba_rules::bingo::SetCode;
use asobiba_rules::bingo::list::Picks;
use serde::{Deserialize, Serialize};

use super::{Contents, Handout, Layout, MOST_PICTURES, Pairing, Paper, Picture, ReadyList};
use crate::bingo::event::{Event, PrizeEdit};
use crate::{Context, Model};

/// An event, as its host sets it up.
#[derive(Clone, Debug, PartialEq)]
pub struct SetUp(pub Event);

/// What an action threw away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Replaced {
    Code,
    List,
    Pictures,
}

#[derive(Clone, Debug)]
pub enum Action {
    NewCode,
    SetCode(String),
    SetTitle(String),
    SetCards(String),
    SetHandout(Handout),
    SetOnPaper(String),
    SetContents(Contents),
    SetSide(Option<u8>),
    SetList(String),
    /// A file's, in place of the whole list.
    OpenList(String),
    OpenReadyList(ReadyList),
    SetPairing(Pairing),
    SetPicks(Picks),
    /// Gives up the reading that an earlier version made of the list.
    ReadAfresh,
    SetVoice(Option<String>),
    ToggleHiding,
    AddPicture(Picture),
    NamePicture(Picture),
    /// By its id, or else all of them.
    RemovePicture(Option<String>),
    /// What the last action replaced.
    BringBack,
    Prizes(PrizeEdit),
    SetAddress(String),
    SetLayout(Layout),
    SetPaper(Paper),
}

impl Deref for SetUp {
    type Target = Event;

    fn deref(&self) -> &Event {
        &self.0
    }
}

impl Model for SetUp {
    type Saved = Event;
    type Action = Action;

    fn saved(&self) -> Event {
        self.0.clone()
    }

    fn take_up(&mut self, event: Event) {
        self.0 = event;
    }

    fn apply(&mut self, action: Action, context: &mut Context) {
        let Self(event) = self;
        let (form, earlier) = (&mut event.form, event.replaced.take());
        let replaced = match action {
            Action::NewCode => Some(Replaced::Code),
            Action::OpenList(_) | Action::OpenReadyList(_) | Action::ReadAfresh
                if !form.list.trim().is_empty() =>
            {
                Some(Replaced::List)
            }
            Action::RemovePicture(_) => Some(Replaced::Pictures),
            _ => None,
        };
        // After several in a row, it is the form from before the first that comes back.
        event.replaced = replaced.map(|what| match &earlier {
            Some((before, first)) if *before == what => (what, first.clone()),
            _ => (what, form.clone()),
        });
        match action {
            Action::NewCode => form.code = SetCode::random(context.dice).to_string(),
            Action::SetCode(code) => form.code = code,
            Action::SetTitle(title) => form.title = title,
            Action::SetCards(cards) => form.cards = cards,
            Action::SetHandout(handout) => form.handout = handout,
            Action::SetOnPaper(cards) => form.on_paper = cards,
            Action::SetContents(contents) => form.contents = contents,
            Action::SetSide(side) => form.side = side,
            Action::SetList(list) => {
                let picks = form.picks.after_edit(&form.list, &list);
                form.set_list(list, picks);
            }
            Action::OpenList(list) => form.set_list(list, Picks::default()),
            Action::OpenReadyList(ready) => {
                (form.list, form.pairing) = (ready.text(), ready.pairing());
                (form.picks, form.voice) = (Picks::default(), ready.voice().map(String::from));
            }
            Action::SetPairing(pairing) => form.pairing = pairing,
            Action::SetPicks(picks) => form.picks = picks,
            Action::ReadAfresh => (form.version_1_list, form.version_2_hash) = (None, None),
            Action::SetVoice(voice) => form.voice = voice,
            Action::ToggleHiding => event.toggle_hiding(),
            Action::AddPicture(picture) => {
                if form.pictures.len() < MOST_PICTURES
                    && form.pictures.iter().all(|held| held.id != picture.id)
                {
                    form.pictures.push(picture);
                }
            }
            Action::NamePicture(picture) => {
                if let Some(held) = form.pictures.iter_mut().find(|held| held.id == picture.id) {
                    *held = picture;
                }
            }
            Action::RemovePicture(id) => form
                .pictures
                .retain(|held| id.as_ref().is_some_and(|id| *id != held.id)),
            Action::BringBack => {
                if let Some((_, before)) = earlier {
                    *form = before;
                }
            }
            Action::Prizes(edit) => event.prizes.edit(edit),
            Action::SetAddress(address) => form.address = address,
            Action::SetLayout(layout) => form.layout = layout,
            Action::SetPaper(paper) => form.paper = paper,
        }
    }
}
