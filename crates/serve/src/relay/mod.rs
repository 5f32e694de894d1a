//! The relay is `nostr-relay-builder`'s. It wakes every connection for every event, so rooms are shared out among many
//! copies of it, the lanes. It can't limit a message's size either, so each socket passes through a door.

mod allowance;
mod door;
mod policy;
mod store;

use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use asobiba_nostr::LONGEST_MESSAGE;
use axum::extract::WebSocketUpgrade;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use nostr_relay_builder::prelude::{LocalRelay, RateLimit, RelayBuilder, Timestamp};
use tokio::sync::Semaphore;

use policy::Policy;
use store::Store;

pub const MOST_CONNECTIONS: usize = 5000;
const MOST_EVENTS: usize = 100_000;
const MOST_BYTES: usize = 256 << 20;
/// For each connection, as the next is.
const EVENTS_A_MINUTE: u32 = 600;
const MOST_SUBSCRIPTIONS: usize = 4;
/// For a query.
const MOST_RESULTS: usize = 5000;

const LANES: usize = 64;
const SWEEP: Duration = Duration::from_secs(60);
/// The default of 128 KB would be most of a connection's memory.
const BUFFER: usize = 2048;

pub struct Relay {
    store: Arc<Store>,
    lanes: [OnceLock<LocalRelay>; LANES],
    hasher: RandomState,
    places: Arc<Semaphore>,
}

impl Relay {
    pub fn start() -> Arc<Self> {
        let store = Arc::new(Store::new(MOST_EVENTS, MOST_BYTES));
        let swept = Arc::clone(&store);
        tokio::spawn(async move {
            loop {
                tokio::time::sleep(SWEEP).await;
                swept.sweep(Timestamp::now());
            }
        });
        Arc::new(Self {
            store,
            lanes: std::array::from_fn(|_| OnceLock::new()),
            hasher: RandomState::new(),
            places: Arc::new(Semaphore::new(MOST_CONNECTIONS)),
        })
    }

    pub fn admit(self: &Arc<Self>, socket: WebSocketUpgrade) -> Response {
        let Ok(place) = Arc::clone(&self.places).try_acquire_owned() else {
            return (StatusCode::SERVICE_UNAVAILABLE, "The relay is full").into_response();
        };
        let relay = Arc::clone(self);
        let socket = socket
            .max_message_size(LONGEST_MESSAGE)
            .max_frame_size(LONGEST_MESSAGE);
        socket
            .read_buffer_size(BUFFER)
            .on_upgrade(async move |socket| {
                door::serve(socket, &relay).await;
                drop(place);
            })
    }

    fn lane(&self, room: &str) -> &LocalRelay {
        self.lanes[self.hasher.hash_one(room) as usize % LANES].get_or_init(|| {
            let builder = RelayBuilder::default()
                .database(Arc::clone(&self.store))
                .rate_limit(RateLimit {
                    max_reqs: MOST_SUBSCRIPTIONS,
                    notes_per_minute: u32::MAX,
                })
                .default_filter_limit(MOST_RESULTS)
                .max_filter_limit(MOST_RESULTS)
                .write_policy(Policy)
                .query_policy(Policy);
            LocalRelay::new(builder)
        })
    }
}
