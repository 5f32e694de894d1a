//! An event's live room: the host's side, a guest's phone, and a screen on another device.

mod guest;
mod host;
mod messages;
mod outbox;
mod receiver;
mod save;
mod screen;

pub use guest::{Claim, GuestAction, LiveGuest};
pub use host::{HostAction, LiveCaller};
pub use messages::Seat;
pub use receiver::Receiver;
pub use save::SeatSave;
pub use screen::{LiveScreen, ScreenAction};

/// How the connection to the relay stands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Line {
    #[default]
    Connecting,
    Up,
    Down,
}
