//! The relay's memory. The library's own remembers the id of every event that was ever replaced, and so only grows.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, MutexGuard};

use asobiba_nostr::KEPT_FOR_S;
use nostr_relay_builder::prelude::{
    Alphabet, Backend, BoxedFuture, DatabaseError, DatabaseEventStatus, Event, EventId, Events,
    Filter, MatchEventOptions, NostrDatabase, PublicKey, RejectedReason, SaveEventStatus,
    SingleLetterTag, Timestamp,
};

/// An event's address and author.
type Place = (String, PublicKey);

#[derive(Debug, Default)]
struct Held {
    /// Each with its expiry.
    events: BTreeMap<String, BTreeMap<PublicKey, (Timestamp, Event)>>,
    by_expiry: BTreeSet<(Timestamp, Place)>,
    bytes: usize,
}

fn size_of(event: &Event) -> usize {
    event.content.len()
        + event
            .tags
            .iter()
            .flat_map(|tag| tag.as_slice())
            .map(String::len)
            .sum::<usize>()
}

impl Held {
    fn remove(&mut self, place: Place) -> Option<()> {
        let authors = self.events.get_mut(&place.0)?;
        let (expiry, event) = authors.remove(&place.1)?;
        if authors.is_empty() {
            self.events.remove(&place.0);
        }
        self.bytes -= size_of(&event);
        self.by_expiry.remove(&(expiry, place)).then_some(())
    }
}

/// When it is full, what would expire first goes.
#[derive(Debug)]
pub struct Store {
    held: Mutex<Held>,
    most_events: usize,
    most_bytes: usize,
}

impl Store {
    pub fn new(most_events: usize, most_bytes: usize) -> Self {
        Self {
            held: Mutex::default(),
            most_events,
            most_bytes,
        }
    }

    fn held(&self) -> MutexGuard<'_, Held> {
        self.held
            .lock()
            .expect("nothing panics while it holds the store")
    }

    pub fn sweep(&self, now: Timestamp) {
        let mut held = self.held();
        while let Some((expiry, place)) = held.by_expiry.first().cloned()
            && (expiry <= now
                || held.by_expiry.len() > self.most_events
                || held.bytes > self.most_bytes)
        {
            held.remove(place);
        }
    }

    /// Says whether it was the latest in its place.
    fn keep(&self, event: &Event, now: Timestamp) -> bool {
        let place = (
            event.tags.identifier().unwrap_or_default().to_owned(),
            event.pubkey,
        );
        let mut held = self.held();
        let before = held
            .events
            .get(&place.0)
            .and_then(|authors| authors.get(&place.1));
        // Of two in one second, NIP-01 keeps the lower id.
        if before.is_some_and(|(_, old)| (old.created_at, event.id) > (event.created_at, old.id)) {
            return false;
        }
        held.remove(place.clone());
        let latest = now + KEPT_FOR_S;
        let expiry = event
            .tags
            .expiration()
            .map_or(latest, |&expiry| expiry.min(latest));
        held.bytes += size_of(event);
        held.events
            .entry(place.0.clone())
            .or_default()
            .insert(place.1, (expiry, event.clone()));
        held.by_expiry.insert((expiry, place));
        drop(held);
        self.sweep(now);
        true
    }

    fn find(&self, filter: &Filter, now: Timestamp) -> Events {
        let (held, mut found) = (self.held(), Events::new(filter));
        let addresses = filter
            .generic_tags
            .get(&SingleLetterTag::lowercase(Alphabet::D));
        let there = addresses
            .into_iter()
            .flatten()
            .filter_map(|address| held.events.get(address));
        for (expiry, event) in there.flat_map(BTreeMap::values) {
            if *expiry > now && filter.match_event(event, MatchEventOptions::new()) {
                found.insert(event.clone());
            }
        }
        found
    }
}

type Answer<'a, T> = BoxedFuture<'a, Result<T, DatabaseError>>;

fn answer<'a, T: Send + 'a>(value: T) -> Answer<'a, T> {
    Box::pin(async { Ok(value) })
}

/// For what the door never lets through.
fn unsupported<'a, T>() -> Answer<'a, T> {
    Box::pin(async { Err(DatabaseError::NotSupported) })
}

impl NostrDatabase for Store {
    fn backend(&self) -> Backend {
        Backend::Memory
    }

    fn save_event<'a>(&'a self, event: &'a Event) -> Answer<'a, SaveEventStatus> {
        answer(match self.keep(event, Timestamp::now()) {
            true => SaveEventStatus::Success,
            false => SaveEventStatus::Rejected(RejectedReason::Replaced),
        })
    }

    /// One that comes twice takes its own place.
    fn check_id<'a>(&'a self, _: &'a EventId) -> Answer<'a, DatabaseEventStatus> {
        answer(DatabaseEventStatus::NotExistent)
    }

    fn query(&self, filter: Filter) -> Answer<'_, Events> {
        answer(self.find(&filter, Timestamp::now()))
    }

    fn event_by_id<'a>(&'a self, _: &'a EventId) -> Answer<'a, Option<Event>> {
        unsupported()
    }

    fn count(&self, _: Filter) -> Answer<'_, usize> {
        unsupported()
    }

    fn delete(&self, _: Filter) -> Answer<'_, ()> {
        unsupported()
    }

    fn wipe(&self) -> Answer<'_, ()> {
        unsupported()
    }
}

#[cfg(test)]
mod tests {
    use nostr_relay_builder::prelude::{EventBuilder, Keys, Kind, Tag};

    use super::*;

    fn event(slot: &str, second: u64, content: &str) -> Event {
        let builder = EventBuilder::new(Kind::from_u16(asobiba_nostr::KIND), content)
            .tags([
                Tag::identifier(slot),
                Tag::expiration((second + 100).into()),
            ])
            .custom_created_at(second.into());
        builder
            .sign_with_keys(&Keys::parse(&"11".repeat(32)).unwrap())
            .unwrap()
    }

    fn contents(store: &Store, now: u64) -> Vec<String> {
        let found = store.find(&Filter::new().identifiers(["a", "b", "c"]), now.into());
        found.into_iter().map(|event| event.content).collect()
    }

    #[test]
    fn it_keeps_the_latest_in_each_place_until_that_expires() {
        let store = Store::new(10, 1000);
        assert!(store.keep(&event("a", 2, "new"), 2.into()));
        assert!(!store.keep(&event("a", 1, "old"), 2.into()));
        assert!(store.keep(&event("b", 9, "other"), 9.into()));
        assert_eq!(contents(&store, 101), ["other", "new"]);
        assert_eq!(contents(&store, 102), ["other"]);
        store.sweep(109.into());
        let held = store.held();
        assert_eq!(
            (held.events.len(), held.by_expiry.len(), held.bytes),
            (0, 0, 0)
        );
    }

    #[test]
    fn a_full_store_drops_the_oldest() {
        for store in [Store::new(2, 1000), Store::new(10, 40)] {
            for (second, slot) in (1..).zip(["a", "b", "c"]) {
                store.keep(&event(slot, second, slot), 5.into());
            }
            assert_eq!(contents(&store, 5), ["c", "b"]);
        }
    }

    #[test]
    fn a_wrong_clock_buys_no_more_time() {
        let store = Store::new(10, 1000);
        store.keep(&event("a", 10 * KEPT_FOR_S, "early"), 0.into());
        assert_eq!(contents(&store, KEPT_FOR_S - 1), ["early"]);
        assert_eq!(contents(&store, KEPT_FOR_S), [""; 0]);
    }
}
