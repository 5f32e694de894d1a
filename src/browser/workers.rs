//! The page's one pool of Web Workers. Each answers one request at a time.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use asobiba_protocol::{Service, VERSION};
use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use js_sys::{Array, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker};
use yew::Callback;
use yew::platform::spawn_local;

use super::{appearance, content, large_network, window};

/// More would gain little, and each holds a copy of the weights.
const MOST_ENGINES: usize = 4;
/// An engine takes about 70 MB, and a phone's workers must stay under 200 MB. Not every phone tells its memory.
const MOST_ENGINES_ON_A_PHONE: usize = 2;
const ENGINES_PER_GIGABYTE: f64 = 0.5;
/// How long a program's last worker is kept with nothing to do, and how long any other.
const LAST_IDLE_MS: u32 = 120_000;
const SPARE_IDLE_MS: u32 = 10_000;

/// What `static/worker.js` posts. Answers are JSON.
pub enum Message {
    /// In percent, if it knows.
    Loading(Option<u8>),
    Working(Option<String>),
    Done(String),
    Failed,
}

/// A request under way. Nothing more comes of it once this is dropped.
pub struct Asking(Rc<Callback<Message>>);

#[derive(Clone)]
struct Request {
    service: Service,
    json: String,
    listener: Weak<Callback<Message>>,
}

enum State {
    Idle,
    Loading(Request),
    Working(Request),
    /// Nobody wants its answer. It has been told so, and is ended unless it stops soon.
    Abandoned,
}

struct Thread {
    program: &'static str,
    worker: Worker,
    state: State,
    /// Ends it, if it stays in that state for too long.
    limit: Option<Timeout>,
    _listeners: [EventListener; 2],
}

#[derive(Default)]
struct Pool {
    threads: Vec<Thread>,
    queue: Vec<Request>,
}

thread_local! {
    static POOL: RefCell<Pool> = RefCell::default();
}

/// How many of a program's workers may run at once.
pub fn capacity(program: &str) -> usize {
    if program != Service::ENGINE {
        return 1;
    }
    let navigator = window().navigator();
    let gigabytes = Reflect::get(&navigator, &"deviceMemory".into())
        .ok()
        .and_then(|size| size.as_f64());
    let by_memory = gigabytes.map_or(MOST_ENGINES, |size| (size * ENGINES_PER_GIGABYTE) as usize);
    let most = if appearance::is_touch_screen() {
        MOST_ENGINES_ON_A_PHONE
    } else {
        MOST_ENGINES
    };
    (navigator.hardware_concurrency() as usize)
        .min(by_memory)
        .clamp(1, most)
}

/// Nothing reaches `listener` before this returns.
pub fn ask(service: Service, json: String, listener: Callback<Message>) -> Asking {
    let asking = Asking(Rc::new(listener));
    POOL.with_borrow_mut(|pool| {
        pool.queue.push(Request {
            service,
            json,
            listener: Rc::downgrade(&asking.0),
        });
        pool.assign(true);
    });
    asking
}

impl Drop for Asking {
    fn drop(&mut self) {
        let is_this = |request: &Request| request.listener.ptr_eq(&Rc::downgrade(&self.0));
        POOL.with_borrow_mut(|pool| {
            pool.queue.retain(|request| !is_this(request));
            let mut working = pool.threads.iter_mut();
            if let Some(thread) = working
                .find(|thread| matches!(&thread.state, State::Working(request) if is_this(request)))
            {
                thread.abandon();
            }
        });
    }
}

impl Pool {
    /// Someone is waiting for that program.
    fn is_pressed(&self, program: &str) -> bool {
        let under_way = self
            .threads
            .iter()
            .filter_map(|thread| match &thread.state {
                State::Loading(request) | State::Working(request) => Some(request),
                State::Idle | State::Abandoned => None,
            });
        let mut all = under_way.chain(&self.queue);
        all.any(
            |Request {
                 service, listener, ..
             }| {
                service.program == program && !service.yields && listener.strong_count() > 0
            },
        )
    }

    /// Gives requests to workers. Those that yield go back to the queue while anyone waits, and start only if they `may_resume`.
    fn assign(&mut self, may_resume: bool) {
        let is_pressed = self.is_pressed(Service::ENGINE);
        for thread in self.threads.iter_mut().filter(|_| is_pressed) {
            if let State::Working(request) = &thread.state
                && request.service.yields
            {
                self.queue.push(request.clone());
                thread.abandon();
            }
        }
        let unwanted = self.threads.iter().filter(|thread| thread.is_unwanted());
        let mut soon_free = Vec::from_iter(unwanted.map(|thread| thread.program));
        for request in std::mem::take(&mut self.queue) {
            if request.service.yields && (is_pressed || !may_resume) {
                self.queue.push(request);
                continue;
            }
            let program = request.service.program;
            let is_free =
                |thread: &Thread| thread.program == program && matches!(thread.state, State::Idle);
            if !self.threads.iter().any(is_free) {
                // One that is stopping is free sooner than another could load.
                if let Some(place) = soon_free.iter().position(|&soon| soon == program) {
                    soon_free.swap_remove(place);
                } else if self.count(program) < capacity(program) {
                    self.threads.extend(Thread::start(program));
                }
            }
            match (
                self.count(program),
                self.threads.iter_mut().find(|thread| is_free(thread)),
            ) {
                (_, Some(thread)) => thread.post(request),
                (0, None) => spawn_local(async move {
                    request
                        .listener
                        .upgrade()
                        .iter()
                        .for_each(|it| it.emit(Message::Failed))
                }),
                (_, None) => self.queue.push(request),
            }
        }
    }

    fn count(&self, program: &str) -> usize {
        self.threads
            .iter()
            .filter(|thread| thread.program == program)
            .count()
    }

    /// Returns who is to hear the message.
    fn take_in(&mut self, worker: &Worker, message: &Message) -> Option<Rc<Callback<Message>>> {
        let place = self
            .threads
            .iter()
            .position(|thread| thread.worker == *worker)?;
        let is_last = self.count(self.threads[place].program) == 1;
        let thread = &mut self.threads[place];
        let listener = match &thread.state {
            State::Loading(request) | State::Working(request) => request.listener.upgrade(),
            State::Idle | State::Abandoned => None,
        };
        match (message, std::mem::replace(&mut thread.state, State::Idle)) {
            (Message::Failed, _) => drop(self.threads.remove(place)),
            (Message::Done(_), State::Working(request)) if request.service.ends_worker => {
                self.threads.remove(place);
            }
            (Message::Done(_), _) => thread.enter(
                State::Idle,
                Some(if is_last { LAST_IDLE_MS } else { SPARE_IDLE_MS }),
            ),
            (Message::Loading(_), state @ State::Loading(_)) => {
                thread.enter(state, Some(content::stalled_after_ms()))
            }
            (_, State::Loading(request)) => {
                thread.enter(State::Working(request), None);
                if listener.is_none() {
                    thread.abandon();
                }
            }
            (_, state) => thread.state = state,
        }
        // The listener may have another question.
        self.assign(false);
        listener
    }
}

fn deliver(worker: &Worker, message: Message) {
    if let Some(listener) = POOL.with_borrow_mut(|pool| pool.take_in(worker, &message)) {
        listener.emit(message);
    }
    POOL.with_borrow_mut(|pool| pool.assign(true));
}

fn read(posted: &JsValue) -> Message {
    let field = |name: &str| {
        Reflect::get(posted, &name.into())
            .ok()
            .filter(|value| !value.is_undefined())
    };
    match (
        field("loading"),
        field("working"),
        field("done").and_then(|json| json.as_string()),
    ) {
        (Some(percent), ..) => Message::Loading(percent.as_f64().map(|percent| percent as u8)),
        (_, Some(partial), _) => Message::Working(partial.as_string()),
        (.., Some(answer)) => Message::Done(answer),
        _ => Message::Failed,
    }
}

impl Thread {
    fn start(program: &'static str) -> Option<Self> {
        let worker = Worker::new(&format!(
            "worker.js?program={program}&release={}",
            content::release()
        ))
        .ok()?;
        let listen = |kind| {
            let (sender, options) = (
                worker.clone(),
                EventListenerOptions::enable_prevent_default(),
            );
            EventListener::new_with_options(&worker, kind, options, move |event| {
                // Or a worker's error would reach the window, as if the page itself had stopped.
                event.prevent_default();
                deliver(&sender, read(&event.unchecked_ref::<MessageEvent>().data()));
            })
        };
        Some(Self {
            _listeners: ["message", "error"].map(listen),
            program,
            worker,
            state: State::Idle,
            limit: None,
        })
    }

    fn post(&mut self, request: Request) {
        let message = Array::of3(
            &VERSION.into(),
            &request.service.name.into(),
            &(&request.json).into(),
        );
        if let Some(file) = large_network::file().filter(|_| self.program == Service::ENGINE) {
            message.push(&file);
        }
        self.worker.post_message(&message).ok();
        self.enter(State::Loading(request), Some(content::stalled_after_ms()));
    }

    fn is_unwanted(&self) -> bool {
        match &self.state {
            State::Loading(request) => request.listener.strong_count() == 0,
            State::Abandoned => true,
            State::Idle | State::Working(_) => false,
        }
    }

    fn abandon(&mut self) {
        if let State::Working(request) = &self.state {
            self.worker.post_message(&"stop".into()).ok();
            self.enter(State::Abandoned, Some(request.service.patience_ms));
        }
    }

    fn enter(&mut self, state: State, limit_ms: Option<u32>) {
        let worker = self.worker.clone();
        self.state = state;
        self.limit =
            limit_ms.map(|limit| Timeout::new(limit, move || deliver(&worker, Message::Failed)));
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
