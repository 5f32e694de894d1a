use std::cell::OnceCell;
use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};

use super::Guest;

/// Thousands of guests are saved with every call, so their JSON is kept until they change.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(transparent)]
pub struct GuestList {
    guests: Vec<Guest>,
    #[serde(skip)]
    json: OnceCell<Box<RawValue>>,
}

impl Deref for GuestList {
    type Target = Vec<Guest>;

    fn deref(&self) -> &Vec<Guest> {
        &self.guests
    }
}

impl DerefMut for GuestList {
    fn deref_mut(&mut self) -> &mut Vec<Guest> {
        self.json.take();
        &mut self.guests
    }
}

impl PartialEq for GuestList {
    fn eq(&self, other: &Self) -> bool {
        self.guests == other.guests
    }
}

impl Serialize for GuestList {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = || to_raw_value(&self.guests).expect("a guest has no maps");
        self.json.get_or_init(json).serialize(serializer)
    }
}
