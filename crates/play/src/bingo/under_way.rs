//! What home offers to go on with: the card, an event that is being called, and a seat in one.

use super::Route;
use super::event::Event;
use super::hand::Hand;
use super::live::SeatSave;
use crate::saves::{Dated, Progress, Store, Stored, Subject};
use crate::summary::{Summary, Unfinished};

fn calling((_, event): (String, Dated<Event>)) -> Option<Unfinished> {
    let set = event
        .data
        .latest_set()
        .filter(|set| set.rounds.all_calls() > 0 || event.data.room.is_some())?;
    Some(Unfinished {
        subject: Subject::BingoCalls,
        link: Route::Caller(set.pack.clone()?).to_string(),
        steps: set.rounds.round.calls().len(),
        saved_at: event.saved_at,
        is_of_a_party: true,
    })
}

fn seated((code, seat): (String, Dated<SeatSave>)) -> Option<Unfinished> {
    let code = code
        .parse()
        .ok()
        .filter(|_| seat.data.progress() == Progress::UnderWay)?;
    Some(Unfinished {
        subject: Subject::BingoCard,
        link: Route::Live(code).to_string(),
        steps: seat.data.marked(),
        saved_at: seat.saved_at,
        is_of_a_party: true,
    })
}

pub fn summary(store: &Store, _today: u16) -> Summary {
    let mut unfinished = Unfinished::of(store, |_, hand: &Hand| {
        Some((Route::Hand, hand.marked_numbers().count()))
    });
    unfinished.extend(store.records().into_iter().filter_map(calling));
    unfinished.extend(store.records().into_iter().filter_map(seated));
    Summary {
        unfinished,
        ..Summary::default()
    }
}
