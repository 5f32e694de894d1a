//! A Web Worker that answers one request at a time.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use asobiba_protocol::{Request, VERSION};
use gloo_events::EventListener;
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::MessageEvent;

use super::{document, json};

pub enum Reply<A> {
    /// How much of the weights has arrived, in per cent.
    Loading(u8),
    /// With a partial answer, once there is one.
    Working(Option<A>),
    Done(A),
    Failed,
}

impl Reply<JsValue> {
    fn read(message: &JsValue) -> Self {
        let field = |name| json::field(message, name);
        if let Some(answer) = field("done") {
            Self::Done(answer)
        } else if let Some(partial) = field("working") {
            Self::Working(Some(partial).filter(|partial| !partial.is_null()))
        } else {
            let percent = field("loading").and_then(|percent| percent.as_f64());
            percent.map_or(Self::Failed, |percent| Self::Loading(percent as u8))
        }
    }
}

/// Starts on its first request and ends when dropped. A busy worker can't be interrupted, so a
/// new request ends it and starts another; a stale reply therefore never arrives.
#[derive(Default)]
pub struct Worker {
    thread: RefCell<Option<web_sys::Worker>>,
    listeners: RefCell<Vec<EventListener>>,
    /// Also set after a failure, so that a retry starts afresh.
    busy: Rc<Cell<bool>>,
}

impl Worker {
    /// All of one worker's requests must be for the same program.
    pub fn ask<R: Request>(&self, request: &R, on_reply: impl Fn(Reply<R::Answer>) + 'static) {
        let decode = move |reply| {
            on_reply(match reply {
                Reply::Loading(percent) => Reply::Loading(percent),
                Reply::Working(partial) => Reply::Working(partial.and_then(json::from_value)),
                Reply::Done(answer) => json::from_value(answer).map_or(Reply::Failed, Reply::Done),
                Reply::Failed => Reply::Failed,
            });
        };
        self.post(
            R::PROGRAM,
            R::SERVICE,
            &json::to_value(request),
            Rc::new(decode),
        );
    }

    fn post(
        &self,
        program: &str,
        service: &str,
        request: &JsValue,
        on_reply: Rc<dyn Fn(Reply<JsValue>)>,
    ) {
        self.cancel();
        let start = || {
            let release = document().document_element()?.get_attribute("data-release");
            web_sys::Worker::new(&format!(
                "worker.js?program={program}&release={}",
                release.unwrap_or_default()
            ))
            .ok()
        };
        let Some(thread) = self.thread.take().or_else(start) else {
            return on_reply(Reply::Failed);
        };
        // An `error` event has no data, and so reads as a failure.
        let listen = |kind: &'static str| {
            let (busy, on_reply) = (Rc::clone(&self.busy), Rc::clone(&on_reply));
            EventListener::new(&thread, kind, move |event| {
                let reply = Reply::read(&event.unchecked_ref::<MessageEvent>().data());
                busy.set(!matches!(reply, Reply::Done(_)));
                on_reply(reply);
            })
        };
        self.listeners
            .replace(vec![listen("message"), listen("error")]);
        self.busy.set(true);
        thread
            .post_message(&Array::of3(&VERSION.into(), &service.into(), request))
            .ok();
        self.thread.replace(Some(thread));
    }

    /// Stops the work in hand at once. An idle worker is kept for the next request.
    pub fn cancel(&self) {
        self.listeners.take();
        if self.busy.take() {
            self.end();
        }
    }

    fn end(&self) {
        if let Some(thread) = self.thread.take() {
            thread.terminate();
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.end();
    }
}
