//! Runs a model's connection: a Nostr client, over the browser's sockets.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use asobiba_nostr::{Client, Connection, Heard, Order, Output, Time};
use asobiba_rules::Dice;
use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use yew::Callback;
use yew::platform::spawn_local;

use crate::browser::entropy::Entropy;
use crate::browser::socket::{self, Change, Socket};
use crate::browser::{clock, window};

const TICK_MS: u32 = 200;

struct Line {
    client: RefCell<Client>,
    /// With their sockets, while those are wanted.
    relays: Vec<(String, RefCell<Option<Socket>>)>,
    /// Gets each `Heard` as JSON.
    listener: Callback<String>,
}

impl Line {
    fn run(self: &Rc<Self>, step: impl FnOnce(&mut Client, Time)) {
        let outputs = {
            let mut client = self.client.borrow_mut();
            step(
                &mut client,
                Time {
                    wall: clock::now(),
                    steady: clock::steady(),
                },
            );
            client.outputs()
        };
        for output in outputs {
            match output {
                Output::Open(place) => self.open(place),
                Output::Send(place, text) => self.relays[place]
                    .1
                    .borrow()
                    .iter()
                    .for_each(|socket| socket.send(&text)),
                Output::Close(place) => drop(self.relays[place].1.take()),
                Output::Tell(heard) => self.tell(&heard),
            }
        }
    }

    fn open(self: &Rc<Self>, place: usize) {
        let changed = on(self, move |client, change, time| match change {
            Change::Opened => client.opened(place, time),
            Change::Text(text) => client.receive(place, &text, time),
            Change::Closed => client.closed(place, time),
        });
        let (address, socket) = &self.relays[place];
        socket.replace(Socket::open(address, &changed));
        if socket.borrow().is_none() {
            changed.emit(Change::Closed);
        }
    }

    /// A moment later, as the model may be in the middle of the action that led to it.
    fn tell(self: &Rc<Self>, heard: &Heard) {
        let (line, json) = (
            Rc::downgrade(self),
            serde_json::to_string(heard).expect("it has no maps"),
        );
        spawn_local(async move {
            if let Some(listener) = line.upgrade().map(|line| line.listener.clone()) {
                listener.emit(json);
            }
        });
    }
}

/// A callback that acts on the client, for as long as there is one.
fn on<IN>(line: &Rc<Line>, act: impl Fn(&mut Client, IN, Time) + 'static) -> Callback<IN> {
    let line: Weak<Line> = Rc::downgrade(line);
    Callback::from(move |input| {
        if let Some(line) = line.upgrade() {
            line.run(|client, time| act(client, input, time));
        }
    })
}

/// Dropping it says farewell, and closes the sockets.
struct Open {
    line: Rc<Line>,
    _ticks: Interval,
    _listeners: ([EventListener; 4], EventListener),
}

impl Drop for Open {
    fn drop(&mut self) {
        self.line.run(Client::leave);
    }
}

/// Gives the way to pass on the model's orders. The connection lasts as long as that does.
pub(super) fn connect(connection: &Connection, listener: Callback<String>) -> Callback<Order> {
    let relays = Vec::from_iter(
        socket::relays()
            .into_iter()
            .map(|address| (address, RefCell::default())),
    );
    let seed = Entropy.bytes();
    let Some(client) = Client::new(connection.clone(), relays.len(), seed) else {
        return Callback::noop();
    };
    let line = Rc::new(Line {
        client: RefCell::new(client),
        relays,
        listener,
    });
    line.run(Client::tick);
    let (tick, leave) = (
        on(&line, |client, (), time| client.tick(time)),
        on(&line, |client, (), time| client.leave(time)),
    );
    let open = Open {
        _ticks: Interval::new(TICK_MS, move || tick.emit(())),
        _listeners: (
            socket::watch_waking(&on(&line, |client, (), time| client.wake(time))),
            EventListener::new(&window(), "pagehide", move |_| leave.emit(())),
        ),
        line,
    };
    Callback::from(move |order| {
        let open = &open;
        open.line.run(|client, time| client.obey(order, time));
    })
}
