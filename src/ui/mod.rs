//! What the games share.

pub mod markup;

mod button;
mod callback;
mod choice;
mod dialog;
mod disclosure;
mod file_button;
mod game_page;
mod grid;
mod history_buttons;
mod icon;
mod job;
mod keys;
mod modes;
mod page;
mod select;
mod share;
mod status;
mod text;

pub use button::Button;
pub use callback::ReformSome;
pub use choice::Choice;
pub use dialog::Confirm;
pub use disclosure::Disclosure;
pub use file_button::FileButton;
pub use game_page::GamePage;
pub use grid::{Cell, Grid};
pub use history_buttons::{HistoryButtons, Step};
pub use icon::{Icon, icon};
pub use job::{Job, JobNotice, Stage, use_job};
pub use keys::on_enter;
pub use modes::{Mode, Modes};
pub use page::{NotFound, Page};
pub use select::Select;
pub use share::Share;
pub use status::{Problem, Status, alert};
