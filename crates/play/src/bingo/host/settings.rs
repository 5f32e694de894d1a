use asobiba_rules::bingo::SetCode;
use serde::{Deserialize, Serialize};

use super::stored::Form;
use super::{Contents, Layout, Pace, Paper};
use crate::{Chance, Context, Model, NoJob};

/// Text is kept as it was typed, valid or not; a [`Draft`](super::Draft) reads it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Form", from = "Form")]
pub struct HostSettings {
    pub code: String,
    pub cards: String,
    pub contents: Contents,
    pub list: String,
    pub title: String,
    /// Where phones find the site; empty for the page's own address.
    pub address: String,
    pub layout: Layout,
    pub paper: Paper,
    pub pace: Pace,
    pub muted: bool,
}

#[derive(Clone, Debug)]
pub enum Action {
    NewCode,
    SetCode(String),
    SetCards(String),
    SetContents(Contents),
    SetList(String),
    SetTitle(String),
    SetAddress(String),
    SetLayout(Layout),
    SetPaper(Paper),
    SetPace(Pace),
    ToggleMute,
}

impl HostSettings {
    pub fn new(dice: &mut Chance) -> Self {
        Self {
            code: SetCode::random(dice).to_string(),
            cards: "30".into(),
            contents: Contents::Numbers,
            list: String::new(),
            title: String::new(),
            address: String::new(),
            layout: Layout::default(),
            paper: Paper::A4,
            pace: Pace::default(),
            muted: false,
        }
    }
}

impl Model for HostSettings {
    type Saved = Self;
    type Action = Action;
    type Job = NoJob;

    fn saved(&self) -> Self {
        self.clone()
    }

    fn take_up(&mut self, saved: Self) {
        *self = saved;
    }

    fn apply(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::NewCode => self.code = SetCode::random(context.dice).to_string(),
            Action::SetCode(code) => self.code = code,
            Action::SetCards(cards) => self.cards = cards,
            Action::SetContents(contents) => self.contents = contents,
            Action::SetList(list) => self.list = list,
            Action::SetTitle(title) => self.title = title,
            Action::SetAddress(address) => self.address = address,
            Action::SetLayout(layout) => self.layout = layout,
            Action::SetPaper(paper) => self.paper = paper,
            Action::SetPace(pace) => self.pace = pace,
            Action::ToggleMute => self.muted = !self.muted,
        }
    }
}
