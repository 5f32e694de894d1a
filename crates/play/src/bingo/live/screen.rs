use asobiba_nostr::Heard;
use asobiba_rules::Dice;

use super::{Receiver, messages};
use crate::bingo::RoomCode;
use crate::saves::Unsaved;
use crate::{Chance, Context, Job, Model};

/// The audience's screen, on another device than the caller's. It only listens.
#[derive(Clone)]
pub struct LiveScreen {
    pub receiver: Receiver,
    secret: [u8; 32],
}

#[derive(Clone, Debug)]
pub enum ScreenAction {
    Heard(Heard),
    /// The pictures that this device lacks.
    Want(Vec<String>),
}

impl LiveScreen {
    pub fn new(code: RoomCode, dice: &mut Chance) -> Self {
        Self {
            receiver: Receiver::new(code, None),
            secret: dice.bytes(),
        }
    }
}

impl Model for LiveScreen {
    type Saved = Unsaved;
    type Action = ScreenAction;

    fn saved(&self) -> Unsaved {
        Unsaved
    }

    fn apply(&mut self, action: ScreenAction, context: &mut Context) {
        match action {
            ScreenAction::Heard(heard) => drop(self.receiver.hear(heard, context)),
            ScreenAction::Want(pictures) => self.receiver.want(pictures, context),
        }
    }

    fn jobs(&self) -> Vec<Job<ScreenAction>> {
        vec![Job::connect(
            messages::connection(self.receiver.code, self.secret, self.receiver.first_slots()),
            ScreenAction::Heard,
        )]
    }
}
