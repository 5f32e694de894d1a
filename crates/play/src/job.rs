//! Work that a model can't do itself: asking a worker, waiting, and keeping a connection.

use std::any::Any;
use std::rc::Rc;

use asobiba_nostr::{Connection, Heard};
use asobiba_protocol::{Request, Service};

/// Any [`Request`], so that the page needs no code for each.
pub trait Question: Any {
    fn service(&self) -> Service;
    fn to_json(&self) -> String;
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<R: Request> Question for R {
    fn service(&self) -> Service {
        Request::service(self)
    }

    fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a request has only text keys")
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl PartialEq for dyn Question {
    fn eq(&self, other: &Self) -> bool {
        self.equals(other)
    }
}

/// The page's part of a job. Work that is equal is the same work, and goes on from one action to the next.
#[derive(Clone, PartialEq)]
pub enum Work {
    Ask(Rc<dyn Question>),
    /// Another `turn` starts the wait afresh. So does still being wanted when it ends.
    Wait {
        milliseconds: u32,
        turn: u64,
    },
    /// Until that time of day.
    Until(u64),
    /// It never ends. Each partial reply is a [`Heard`].
    Connect(Rc<Connection>),
}

impl Work {
    pub fn request<R: Request>(&self) -> Option<&R> {
        match self {
            Self::Ask(question) => (&**question as &dyn Any).downcast_ref(),
            Self::Wait { .. } | Self::Until(_) | Self::Connect(_) => None,
        }
    }
}

/// What comes of some work. A worker's answers are JSON, and the end of a wait is empty.
#[derive(Clone, Copy, Debug)]
pub enum Reply<'a> {
    Partial(&'a str),
    Done(&'a str),
    Failed,
}

type Listener<A> = dyn Fn(Reply) -> Option<A>;

/// Some work, and the action that comes of it.
pub struct Job<A> {
    pub work: Work,
    pub(crate) action: Box<Listener<A>>,
}

impl<A: 'static> Job<A> {
    pub fn ask<R: Request>(request: R, answered: impl Fn(R::Answer) -> A + 'static) -> Self {
        let job = Job::ask_with_progress(request, |answer, is_done| is_done.then_some(answer));
        job.and_then(move |answer| answer.map(&answered))
    }

    /// `heard` gets the partial answers too, and whether each is the last.
    pub fn ask_with_progress<R: Request>(
        request: R,
        heard: impl Fn(R::Answer, bool) -> A + 'static,
    ) -> Self {
        let action = move |reply: Reply| {
            let (json, is_done) = match reply {
                Reply::Partial(json) => (json, false),
                Reply::Done(json) => (json, true),
                Reply::Failed => return None,
            };
            Some(heard(serde_json::from_str(json).ok()?, is_done))
        };
        Self {
            work: Work::Ask(Rc::new(request)),
            action: Box::new(action),
        }
    }

    pub fn after(milliseconds: u32, turn: u64, action: fn() -> A) -> Self {
        Self {
            work: Work::Wait { milliseconds, turn },
            action: Box::new(move |_| Some(action())),
        }
    }

    pub fn at(moment: u64, action: fn() -> A) -> Self {
        Self {
            work: Work::Until(moment),
            action: Box::new(move |_| Some(action())),
        }
    }

    pub fn connect(connection: Connection, heard: fn(Heard) -> A) -> Self {
        let action = move |reply: Reply| match reply {
            Reply::Partial(json) => serde_json::from_str(json).ok().map(heard),
            Reply::Done(_) | Reply::Failed => None,
        };
        Self {
            work: Work::Connect(Rc::new(connection)),
            action: Box::new(action),
        }
    }

    /// For a model that does something about a failure. Otherwise the job waits for the visitor to retry.
    pub fn or_else(self, failed: fn() -> A) -> Self {
        let Self { work, action } = self;
        let action = move |reply: Reply| match reply {
            Reply::Failed => Some(failed()),
            _ => action(reply),
        };
        Self {
            work,
            action: Box::new(action),
        }
    }

    /// For a model that holds another.
    pub fn map<B: 'static>(self, wrap: fn(A) -> B) -> Job<B> {
        self.and_then(move |action| Some(wrap(action)))
    }

    fn and_then<B>(self, convert: impl Fn(A) -> Option<B> + 'static) -> Job<B> {
        let Self { work, action } = self;
        Job {
            work,
            action: Box::new(move |reply| action(reply).and_then(&convert)),
        }
    }
}
