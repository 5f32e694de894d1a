//! The work that one model has under way.

use std::any::Any;

use asobiba_nostr::{Connection, Order};
use asobiba_play::Work;
use gloo_timers::callback::{Interval, Timeout};
use yew::Callback;

use crate::browser::clock;
use crate::browser::workers::{self, Message};

/// One timer set for a time of day would be late after the device has slept.
const CLOCK_CHECK_MS: u32 = 250;

/// How a model's questions to the workers stand, the most pressing first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum WorkStatus {
    Failed,
    /// In percent.
    Loading(u8),
    Working,
}

struct Running {
    work: Work,
    /// `None` for a wait, and for a question that has been answered.
    status: Option<WorkStatus>,
    /// Dropping it cancels the work.
    guard: Box<dyn Any>,
}

/// Only a live page has the code to connect, and hands it in.
pub(super) type Connect = fn(&Connection, Callback<String>) -> Callback<Order>;

#[derive(Default)]
pub(super) struct Jobs(Vec<Running>);

fn program_of(work: &Work) -> Option<&'static str> {
    match work {
        Work::Ask(question) => Some(question.service().program),
        Work::Wait { .. } | Work::Until(_) | Work::Connect(_) => None,
    }
}

impl Jobs {
    /// Cancels what is no longer wanted, and starts what there are workers for. The most urgent never waits for the rest.
    pub fn keep_to(
        &mut self,
        wanted: Vec<Work>,
        listener: &Callback<(Work, Message)>,
        connect: Option<Connect>,
    ) {
        self.0.retain(|running| wanted.contains(&running.work));
        let mut programs = Vec::new();
        for work in wanted {
            let program = program_of(&work);
            let is_most_urgent = !programs.contains(&program);
            programs.push(program);
            if self.0.iter().any(|running| running.work == work) {
                continue;
            }
            let is_rival = |running: &Running| {
                running.status.is_some() && program_of(&running.work) == program
            };
            if program.is_some_and(|program| {
                self.0.iter().filter(|it| is_rival(it)).count() >= workers::capacity(program)
            }) {
                match self.0.iter().rposition(is_rival).filter(|_| is_most_urgent) {
                    Some(latest) => drop(self.0.remove(latest)),
                    None => continue,
                }
            }
            self.0.push(start(work, listener, connect));
        }
    }

    pub fn pass_on(&self, order: Order) {
        if let Some(connection) = self
            .0
            .iter()
            .find_map(|running| running.guard.downcast_ref::<Callback<Order>>())
        {
            connection.emit(order);
        }
    }

    pub fn take_in(&mut self, work: &Work, message: &Message) {
        let Some(place) = self.0.iter().position(|running| running.work == *work) else {
            return;
        };
        self.0[place].status = match message {
            Message::Done(_) if program_of(work).is_none() => return drop(self.0.remove(place)),
            _ if program_of(work).is_none() => return,
            Message::Done(_) => None,
            Message::Loading(None) => return,
            &Message::Loading(Some(percent)) => Some(WorkStatus::Loading(percent)),
            Message::Working(_) => Some(WorkStatus::Working),
            Message::Failed => Some(WorkStatus::Failed),
        };
    }

    pub fn status(&self) -> Option<WorkStatus> {
        self.0.iter().filter_map(|running| running.status).min()
    }

    pub fn forget_failures(&mut self) {
        self.0
            .retain(|running| running.status != Some(WorkStatus::Failed));
    }
}

fn start(work: Work, listener: &Callback<(Work, Message)>, connect: Option<Connect>) -> Running {
    let tag = work.clone();
    let listener = listener.reform(move |message| (tag.clone(), message));
    let end = listener.reform(|()| Message::Done(String::new()));
    let guard: Box<dyn Any> = match work {
        Work::Ask(ref question) => Box::new(workers::ask(
            question.service(),
            question.to_json(),
            listener,
        )),
        Work::Wait { milliseconds, .. } => {
            Box::new(Timeout::new(milliseconds, move || end.emit(())))
        }
        Work::Until(moment) => Box::new(Interval::new(CLOCK_CHECK_MS, move || {
            if clock::now() >= moment {
                end.emit(());
            }
        })),
        Work::Connect(ref connection) => {
            let connect = connect.expect("a model that connects is opened by `use_live_model`");
            Box::new(connect(
                connection,
                listener.reform(|json| Message::Working(Some(json))),
            ))
        }
    };
    Running {
        status: program_of(&work).map(|_| WorkStatus::Working),
        work,
        guard,
    }
}
