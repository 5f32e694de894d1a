//! Runs a model's effects at once, without waiting for a render. It is the same for every model.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use asobiba_play::saves::{Progress, Store, Stored, Writes};
use asobiba_play::{Cue, Driver, Effects, Finish, Model, Reply, Work, settings};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::cues;
use super::jobs::{Connect, Jobs};
use super::store::{change_store, read_store, world};
use crate::browser::workers::Message;
use crate::browser::{keeping, location};

/// A [`Driver`] of any model.
pub(super) trait Driven {
    fn catch_up(&self, store: &Store) -> Effects;
    fn hear(&self, work: &Work, reply: Reply, store: &Store) -> Effects;
    fn can_bring_back(&self, store: &Store) -> bool;
    fn bring_back(&self, store: &Store) -> Effects;
    fn leave(&self, store: &Store) -> Writes;
    fn is_over(&self) -> bool;
}

impl<M: Model> Driven for RefCell<Driver<M>> {
    fn catch_up(&self, store: &Store) -> Effects {
        self.borrow_mut().catch_up(store)
    }

    fn hear(&self, work: &Work, reply: Reply, store: &Store) -> Effects {
        self.borrow_mut().hear(work, reply, store, &mut world())
    }

    fn can_bring_back(&self, store: &Store) -> bool {
        self.borrow().can_bring_back(store)
    }

    fn bring_back(&self, store: &Store) -> Effects {
        self.borrow_mut().bring_back(store, &mut world())
    }

    fn leave(&self, store: &Store) -> Writes {
        self.borrow_mut().leave(store, &world())
    }

    fn is_over(&self) -> bool {
        self.borrow().model().saved().progress() == Progress::Over
    }
}

pub(super) struct Runner {
    pub driver: Rc<dyn Driven>,
    pub jobs: RefCell<Jobs>,
    pub actions: Cell<u32>,
    pub has_just_won: Cell<bool>,
    redraw: UseForceUpdateHandle,
    connect: Option<Connect>,
}

impl Runner {
    pub fn new(
        driver: Rc<dyn Driven>,
        redraw: UseForceUpdateHandle,
        connect: Option<Connect>,
    ) -> Self {
        Self {
            driver,
            jobs: RefCell::default(),
            actions: Cell::new(0),
            has_just_won: Cell::new(false),
            redraw,
            connect,
        }
    }

    pub fn catch_up(self: &Rc<Self>) {
        self.run(read_store(|store| self.driver.catch_up(store)));
    }

    pub fn run(
        self: &Rc<Self>,
        Effects {
            writes,
            work,
            cues,
            orders,
            destination,
        }: Effects,
    ) {
        let runner = Rc::downgrade(self);
        let listener = Callback::from(move |(work, message)| {
            runner
                .upgrade()
                .iter()
                .for_each(|it| it.hear(&work, &message))
        });
        self.jobs
            .borrow_mut()
            .keep_to(work, &listener, self.connect);
        change_store(|store| store.write(writes));
        for order in orders {
            self.jobs.borrow().pass_on(order);
        }
        if cues.contains(&Cue::End(Finish::Won)) {
            self.has_just_won.set(true);
        }
        // Some browsers ask the visitor, so not in mid-game.
        if cues.iter().any(|cue| matches!(cue, Cue::End(_))) && self.driver.is_over() {
            spawn_local(keeping::ask_to_persist());
        }
        if !cues.is_empty() && !read_store(settings::is_muted) {
            cues::give(cues);
        }
        destination.iter().for_each(location::go_to);
        self.redraw.force_update();
    }

    fn hear(self: &Rc<Self>, work: &Work, message: &Message) {
        let before = self.jobs.borrow().status();
        self.jobs.borrow_mut().take_in(work, message);
        let reply = match message {
            Message::Working(Some(partial)) => Reply::Partial(partial),
            Message::Done(answer) => Reply::Done(answer),
            Message::Failed => Reply::Failed,
            _ if self.jobs.borrow().status() == before => return,
            _ => return self.redraw.force_update(),
        };
        self.run(read_store(|store| self.driver.hear(work, reply, store)));
    }

    pub fn leave(&self) {
        self.jobs.take();
        let writes = read_store(|store| self.driver.leave(store));
        change_store(|store| store.write(writes));
    }
}
