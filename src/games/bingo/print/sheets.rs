use std::fmt::{self, Write};
use std::rc::Rc;

use super::text::TEXT;
use crate::games::bingo::set::Set;
use crate::games::bingo::still_card::{Look, StillCards, escape};
use crate::games::bingo::{fit, qr};
use crate::i18n::{Language, fill};

pub const PER_PAGE: [u8; 4] = [1, 2, 4, 6];

/// All that the printed pages depend on.
#[derive(Clone, PartialEq)]
pub struct Sheets {
    pub set: Rc<Set>,
    pub cards: u16,
    pub per_page: u8,
    pub title: String,
    pub address: String,
    pub language: Language,
}

impl Sheets {
    fn code(&self, link: &str, card: u16) -> Option<String> {
        // At the sizes in `print.css`, these keep a module at about 0.3 mm or more.
        let densest = match self.per_page {
            1 | 2 => 25,
            4 => 20,
            _ => 17,
        };
        qr::svg(
            &format!("{link}{card}"),
            densest,
            TEXT[self.language as usize].code,
        )
    }

    fn link(&self) -> String {
        [self.address.as_str(), &self.set.link("", "card")].concat()
    }

    /// The last card has the longest link; if it has no code, none has.
    pub fn have_codes(&self) -> bool {
        self.code(&self.link(), self.cards).is_some()
    }

    pub fn markup(&self) -> Result<String, fmt::Error> {
        let shared = &crate::games::bingo::text::TEXT[self.language as usize];
        let (faces, link, have_codes) = (
            StillCards::new(&self.set, shared),
            self.link(),
            self.have_codes(),
        );
        let (title, set) = (escape(&self.title), fill(shared.set_n, &[&self.set.code]));
        let title_size = if fit::width_in_ems(&self.title) > 16 {
            "long"
        } else {
            "short"
        };
        let (mut out, mut card) = (String::new(), 0);
        for sheet in self.set.cards(self.cards).chunks(self.per_page.into()) {
            out += "<div class=sheet>";
            for face in sheet {
                card += 1;
                write!(
                    out,
                    "<div class=ticket data-testid=card data-card={card}><h2 class={title_size}>{title}</h2>"
                )?;
                faces.write(&mut out, face, &Look::Printed)?;
                write!(out, "<p><b>{}</b> {set}</p>", fill(shared.card_n, &[&card]))?;
                if have_codes {
                    out += &self.code(&link, card).unwrap_or_default();
                }
                out += "</div>";
            }
            out += "</div>";
        }
        Ok(out)
    }
}
