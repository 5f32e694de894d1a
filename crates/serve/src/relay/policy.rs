//! What the relay takes: the site's own events, and questions about one room.

use std::net::SocketAddr;

use asobiba_nostr::{KIND, room_in};
use nostr_relay_builder::prelude::{
    Alphabet, BoxedFuture, Event, Filter, PolicyResult, QueryPolicy, SingleLetterTag, WritePolicy,
};

const LONGEST_ADDRESS: usize = 128;
/// An address and an expiry.
const MOST_TAGS: usize = 2;

pub fn room_of_event(event: &Event) -> Option<&str> {
    room_in(
        event
            .tags
            .identifier()
            .filter(|address| address.len() <= LONGEST_ADDRESS)?,
    )
}

/// `None` unless it names exactly one, so that nobody can list the rooms.
pub fn room_of_filter(filter: &Filter) -> Option<&str> {
    let addresses = filter
        .generic_tags
        .get(&SingleLetterTag::lowercase(Alphabet::D))?;
    let room = room_in(addresses.first()?)?;
    addresses
        .iter()
        .all(|address| room_in(address) == Some(room))
        .then_some(room)
}

#[derive(Debug)]
pub struct Policy;

fn verdict<'a>(fault: Option<&'static str>) -> BoxedFuture<'a, PolicyResult> {
    Box::pin(async move {
        fault.map_or(PolicyResult::Accept, |fault| {
            PolicyResult::Reject(fault.into())
        })
    })
}

impl WritePolicy for Policy {
    fn admit_event<'a>(
        &'a self,
        event: &'a Event,
        _: &'a SocketAddr,
    ) -> BoxedFuture<'a, PolicyResult> {
        let is_ours = event.kind.as_u16() == KIND
            && room_of_event(event).is_some()
            && event.tags.len() <= MOST_TAGS
            && event.tags.iter().all(|tag| tag.len() == 2);
        let fault = (!is_ours).then_some("this relay takes only Asobiba's events");
        verdict(fault.or(event.is_expired().then_some("the event has expired")))
    }
}

impl QueryPolicy for Policy {
    fn admit_query<'a>(
        &'a self,
        filter: &'a Filter,
        _: &'a SocketAddr,
    ) -> BoxedFuture<'a, PolicyResult> {
        verdict(
            room_of_filter(filter)
                .is_none()
                .then_some("a filter must name one room in #d"),
        )
    }
}
