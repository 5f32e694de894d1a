//! Does for a model what a page does, over a real socket.

use std::collections::BTreeMap;
use std::time::{Duration, Instant, SystemTime};

use asobiba_nostr::{Client, Output, Time};
use asobiba_play::saves::Store;
use asobiba_play::{Chance, Driver, Effects, Model, Reply, Work, World};
use asobiba_rules::{Dice, SeededDice};
use futures::stream::SplitSink;
use futures::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::sync::mpsc::{self, UnboundedReceiver};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

pub const TICK: Duration = Duration::from_millis(500);

type Stream = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// It is read by a task of its own, which notes when each message came, however busy the other devices keep the models' thread.
struct Socket {
    sink: SplitSink<Stream, Message>,
    texts: UnboundedReceiver<(u64, String)>,
}

impl Socket {
    fn new(stream: Stream) -> Self {
        let ((sink, mut messages), (sender, texts)) = (stream.split(), mpsc::unbounded_channel());
        tokio::spawn(async move {
            while let Some(Ok(Message::Text(text))) = messages.next().await
                && sender.send((now(), text.to_string())).is_ok()
            {}
        });
        Self { sink, texts }
    }
}

pub struct Device<M: Model> {
    store: Store,
    pub world: World,
    pub driver: Driver<M>,
    connection: Work,
    client: Client,
    socket: Option<Socket>,
    /// When the last message that it has heard came to its socket.
    pub reached_at: u64,
    pub began: Instant,
    pub reconnections: usize,
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    SystemTime::UNIX_EPOCH
        .elapsed()
        .map_or(0, |since| since.as_millis() as u64)
}

impl<M: Model> Device<M> {
    /// `open` gives the save's name and the model, whose first job is to connect.
    pub fn new(
        mut dice: SeededDice,
        open: impl FnOnce(&mut Store, &mut World) -> (String, M),
    ) -> Self {
        let (seed, mut store) = (dice.bytes(), Store::new(BTreeMap::new()));
        let mut world = World {
            now: 1,
            steady: 0,
            today: 0,
            dice: Chance::new(dice),
        };
        let (name, model) = open(&mut store, &mut world);
        let connection = model.jobs().remove(0).work;
        let Work::Connect(wanted) = &connection else {
            panic!("it connects first")
        };
        let client = Client::new((**wanted).clone(), 1, seed).expect("it has a key");
        let driver = Driver::open(&name, model, &store);
        Self {
            store,
            world,
            driver,
            connection,
            client,
            socket: None,
            reached_at: 0,
            began: Instant::now(),
            reconnections: 0,
        }
    }

    fn time(&mut self) -> Time {
        (self.world.now, self.world.steady) = (now(), self.began.elapsed().as_millis() as u64);
        Time {
            wall: self.world.now,
            steady: self.world.steady,
        }
    }

    /// To be called every [`TICK`].
    pub fn tick(&mut self) {
        let time = self.time();
        self.client.tick(time);
    }

    fn run(&mut self, effects: Effects) {
        self.store.write(effects.writes);
        for order in effects.orders {
            let time = self.time();
            self.client.obey(order, time);
        }
    }

    pub fn send(&mut self, action: M::Action) {
        let effects = self.driver.send(action, &self.store, &mut self.world);
        self.run(effects);
    }

    pub async fn obey_client(&mut self, relay: &str) {
        while let outputs @ [_, ..] = &self.client.outputs()[..] {
            for output in outputs {
                match output {
                    Output::Open(_) => {
                        let config = WebSocketConfig::default().read_buffer_size(4096);
                        self.socket = connect_async_with_config(relay, Some(config), true)
                            .await
                            .ok()
                            .map(|(stream, _)| Socket::new(stream));
                        let time = self.time();
                        if self.socket.is_some() {
                            self.client.opened(0, time)
                        } else {
                            self.client.closed(0, time)
                        }
                    }
                    Output::Send(_, text) => {
                        if let Some(socket) = &mut self.socket {
                            socket.sink.send(Message::text(text)).await.ok();
                        }
                    }
                    Output::Close(_) => {
                        (self.socket, self.reconnections) = (None, self.reconnections + 1)
                    }
                    Output::Tell(heard) => {
                        let json = serde_json::to_string(heard).expect("it has no maps");
                        let effects = self.driver.hear(
                            &self.connection,
                            Reply::Partial(&json),
                            &self.store,
                            &mut self.world,
                        );
                        self.run(effects);
                    }
                }
            }
        }
    }

    pub async fn listen(&mut self, until: Instant) {
        let wait = until.saturating_duration_since(Instant::now());
        let Some(socket) = &mut self.socket else {
            return tokio::time::sleep(wait).await;
        };
        let Ok(message) = timeout(wait, socket.texts.recv()).await else {
            return;
        };
        let time = self.time();
        match message {
            Some((reached_at, text)) => {
                self.reached_at = reached_at;
                self.client.receive(0, &text, time);
            }
            None => self.client.closed(0, time),
        }
    }
}
