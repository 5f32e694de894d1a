//! Setting up an event, step by step, and the list of the host's events.

mod contents;
mod details;
mod events;
mod list_fields;
mod list_remarks;
mod page;
mod picture_fields;
mod preview;
mod text;

use asobiba_play::bingo::host::{Draft, SetUp};
use yew::prelude::*;

pub use events::EventsPage;
pub use page::HostPage;
pub use picture_fields::{keep_picture, report_refused};
pub use text::TEXT as HOST_TEXT;

use crate::state::Handle;

#[derive(Clone, PartialEq, Properties)]
pub struct StepProps {
    event: Handle<SetUp>,
    draft: Draft,
}
