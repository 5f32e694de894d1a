//! The set-up of an event: what the host types and chooses, and the cards that it makes.

mod choices;
mod draft;
mod entries;
mod form;
mod model;
mod pictures;
mod ready_lists;
mod review;
mod version_2;

pub use choices::{Contents, Handout, Layout, Pace, Pairing, Paper};
pub use draft::Draft;
pub use entries::Entries;
pub use form::{Form, LONGEST_TITLE};
pub use model::{Action, Replaced, SetUp};
pub use pictures::{LONGEST_PICTURE_NAME, MOST_PICTURES, Picture};
pub use ready_lists::ReadyList;
pub use review::{ListReview, check_list};
