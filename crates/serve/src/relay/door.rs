//! Passes one socket's messages to the lanes of their rooms, and the answers back.

use std::collections::BTreeMap;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::{Duration, Instant};

use axum::extract::ws::{Message, WebSocket};
use futures::stream::{SplitSink, SplitStream};
use futures::{SinkExt, StreamExt};
use nostr_relay_builder::prelude::{ClientMessage, JsonUtil, LocalRelay, RelayMessage};
use tokio::io::DuplexStream;
use tokio::sync::mpsc::{self, Sender};
use tokio::task::JoinSet;
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message as Inward;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};

use super::allowance::Allowance;
use super::{BUFFER, EVENTS_A_MINUTE, Relay, policy};

/// A page speaks at least once a minute, even in a hidden tab.
const LONGEST_SILENCE: Duration = Duration::from_secs(150);
/// Of any kind. Events past their own limit are refused first.
const MESSAGES_A_MINUTE: u32 = 2 * EVENTS_A_MINUTE;
const MOST_ROOMS: usize = 4;
const LAST_WORDS: Duration = Duration::from_secs(1);

type Lane = SplitSink<WebSocketStream<DuplexStream>, Inward>;

pub async fn serve(socket: WebSocket, relay: &Relay) {
    let ((mut outward, inward), (answers, mut waiting)) =
        (socket.split(), mpsc::channel::<String>(16));
    let mut door = Door {
        relay,
        answers,

        lanes: BTreeMap::new(),
        tasks: JoinSet::new(),
    };
    let answer = async {
        while let Some(text) = waiting.recv().await
            && outward.send(Message::text(text)).await.is_ok()
        {}
    };
    let fault = tokio::select! {
        ending = door.listen(inward) => ending.err(),
        () = answer => None,
    };
    if let Some(fault) = fault {
        let notice = Message::text(RelayMessage::notice(fault).as_json());
        timeout(LAST_WORDS, outward.send(notice)).await.ok();
    }
    // A page's farewell is still on its way through the lane.
    door.lanes.clear();
    waiting.close();
    timeout(LAST_WORDS, door.tasks.join_all()).await.ok();
}

struct Door<'a> {
    relay: &'a Relay,
    answers: Sender<String>,
    /// By room, each with the events that may be posted there.
    lanes: BTreeMap<String, (Lane, Allowance)>,
    tasks: JoinSet<()>,
}

impl Door<'_> {
    /// Until the socket closes, or breaks a rule.
    async fn listen(&mut self, mut inward: SplitStream<WebSocket>) -> Result<(), &'static str> {
        let mut messages = Allowance::new(MESSAGES_A_MINUTE);
        while let Ok(Some(message)) = timeout(LONGEST_SILENCE, inward.next()).await {
            if !messages.take(Instant::now()) {
                return Err("rate-limited: too many messages");
            }
            if let Message::Text(text) =
                message.or(Err("invalid: the message is too long, or broken"))?
            {
                timeout(LONGEST_SILENCE, self.pass_on(&text))
                    .await
                    .or(Err("error: answers aren't being read"))??;
            }
        }
        Ok(())
    }

    async fn pass_on(&mut self, text: &str) -> Result<(), &'static str> {
        let mut posted = None;
        let room = match ClientMessage::from_json(text) {
            // What names no room goes to a lane too, for its refusal.
            Ok(ClientMessage::Event(event)) => {
                posted = Some(event.id);
                Some(policy::room_of_event(&event).unwrap_or_default().to_owned())
            }
            Ok(ClientMessage::Req { filters, .. }) => match &filters[..] {
                [filter] => Some(
                    policy::room_of_filter(filter)
                        .unwrap_or_default()
                        .to_owned(),
                ),
                _ => return Err("blocked: a subscription has one filter"),
            },
            Ok(ClientMessage::Close(_)) => None,
            _ => return Err("invalid: only EVENT, REQ and CLOSE are understood"),
        };
        if let Some(room) = room.as_ref().filter(|room| !self.lanes.contains_key(*room)) {
            if self.lanes.len() == MOST_ROOMS {
                return Err("blocked: too many rooms on one connection");
            }
            let lane = self.enter(self.relay.lane(room).clone()).await;
            self.lanes
                .insert(room.clone(), (lane, Allowance::new(EVENTS_A_MINUTE)));
        }
        for (_, (lane, events)) in self
            .lanes
            .iter_mut()
            .filter(|(name, _)| room.as_ref().is_none_or(|room| room == *name))
        {
            if let Some(id) = posted.filter(|_| !events.take(Instant::now())) {
                let refusal = RelayMessage::ok(id, false, "rate-limited: too many events");
                return self
                    .answers
                    .send(refusal.as_json())
                    .await
                    .or(Err("error: answers aren't being read"));
            }
            lane.send(Inward::text(text))
                .await
                .or(Err("error: the relay has dropped this connection"))?;
        }
        Ok(())
    }

    async fn enter(&mut self, lane: LocalRelay) -> Lane {
        let (near, far) = tokio::io::duplex(8 * BUFFER);
        let config = WebSocketConfig::default().read_buffer_size(BUFFER);
        let (inward, mut outward) =
            WebSocketStream::from_raw_socket(near, Role::Client, Some(config))
                .await
                .split();
        let answers = self.answers.clone();
        self.tasks.spawn(async move {
            // Nothing here goes by a visitor's address.
            lane.take_connection(far, SocketAddr::from((Ipv4Addr::UNSPECIFIED, 0)))
                .await
                .ok();
        });
        self.tasks.spawn(async move {
            while let Some(Ok(Inward::Text(text))) = outward.next().await
                && answers.send(text.as_str().into()).await.is_ok()
            {}
        });
        inward
    }
}
