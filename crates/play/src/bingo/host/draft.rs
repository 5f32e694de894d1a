use asobiba_rules::bingo::{ListFault, SetCode, WordList};

use super::{Contents, Form, ListReview};
use crate::bingo::{Kind, Pack, Prompts, Set, Unicode};
use crate::text::joined;

/// The host's form as read: `None` for a code or a count that isn't valid.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub code: Option<SetCode>,
    pub cards: Option<u16>,
    /// Only in a game of words.
    pub list: Option<ListReview>,
    pub kind: Result<Kind, ListFault>,
    prompts: Prompts,
}

impl Draft {
    pub fn read(form: &Form, unicode: Unicode) -> Self {
        let list = (form.contents == Contents::Words).then(|| ListReview::of(form, unicode));
        let (kind, prompts) = match (&list, form.contents) {
            (Some(list), _) => (list.words.clone().map(Kind::Words), list.entries.prompts()),
            (_, Contents::Pictures) => read_pictures(form),
            (_, Contents::Ninety) => (Ok(Kind::Ninety), Prompts::default()),
            _ => (Ok(Kind::Numbers), Prompts::default()),
        };
        Self {
            code: form.read_code(),
            cards: form.read_cards(),
            list,
            kind,
            prompts,
        }
    }

    /// `None` until the whole form is valid.
    pub fn pack(&self) -> Option<Pack> {
        let (code, kind) = (self.code.clone()?, self.kind.clone().ok()?);
        Some(Pack {
            set: Set { code, kind },
            cards: self.cards?,
            prompts: self.prompts.clone(),
        })
    }
}

fn read_pictures(form @ Form { pictures, .. }: &Form) -> (Result<Kind, ListFault>, Prompts) {
    let ids = pictures.iter().map(|picture| picture.id.clone());
    let names = pictures
        .iter()
        .map(|picture| vec![joined(picture.name.split_whitespace(), " ")]);
    let kind = WordList::new(form.side_for(pictures.len()), ids.collect())
        .map(|ids| Kind::Pictures(ids.into()));
    (kind, Prompts::new(names))
}
