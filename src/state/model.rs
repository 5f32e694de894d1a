//! A model as a component's state.

use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;

use asobiba_play::saves::Stored;
use asobiba_play::{Driver, Model, Query, World};
use asobiba_protocol::Request;
use yew::prelude::*;

use super::WorkStatus;
use super::jobs::Connect;
use super::runner::Runner;
use super::store::{read_store, watch, world};

/// The model as of this render, and the way to change it.
pub struct Handle<M: Model> {
    model: Rc<M>,
    work: Option<WorkStatus>,
    latest: Callback<(), Rc<M>>,
    dispatcher: Callback<M::Action>,
    runner: Rc<Runner>,
}

impl<M: Model> Handle<M> {
    pub fn send(&self, action: M::Action) {
        self.dispatcher.emit(action);
    }

    pub fn dispatcher(&self) -> Callback<M::Action> {
        self.dispatcher.clone()
    }

    /// A callback that sends the action which `action` makes of its input.
    pub fn on<IN>(&self, action: impl Fn(IN) -> M::Action + 'static) -> Callback<IN> {
        self.dispatcher.reform(action)
    }

    /// The model as of the last action, for a listener that runs before the next render.
    pub fn latest(&self) -> Rc<M> {
        self.latest.emit(())
    }

    /// The handle of a model that this one holds.
    pub fn inner<I: Model>(
        &self,
        part: fn(&M) -> &I,
        wrap: fn(I::Action) -> M::Action,
    ) -> Handle<I> {
        self.shared(move |outer| Rc::new(part(outer).clone()), wrap)
    }

    /// The same for one that it shares. That handle is equal to the last while the model is unchanged.
    pub fn shared<I: Model>(
        &self,
        part: impl Fn(&M) -> Rc<I> + 'static,
        wrap: fn(I::Action) -> M::Action,
    ) -> Handle<I> {
        let outer = self.clone();
        Handle {
            model: part(self),
            work: self.work,
            latest: Callback::from(move |()| part(&outer.latest())),
            dispatcher: self.on(wrap),
            runner: Rc::clone(&self.runner),
        }
    }

    /// `None` while it asks no worker.
    pub fn work(&self) -> Option<WorkStatus> {
        self.work
    }

    /// Asks again what a worker failed to answer.
    pub fn retry(&self) -> Callback<()> {
        let runner = Rc::clone(&self.runner);
        Callback::from(move |()| {
            runner.jobs.borrow_mut().forget_failures();
            runner.catch_up();
        })
    }

    /// How many actions the visitor has sent; tells one refusal from the next.
    pub fn actions(&self) -> u32 {
        self.runner.actions.get()
    }

    /// The game was won on this page, and the visitor has done nothing since.
    pub fn has_just_won(&self) -> bool {
        self.runner.has_just_won.get()
    }

    /// Brings back the game that was just discarded, for as long as there is one to offer.
    pub fn bring_back(&self) -> Option<Callback<()>> {
        let runner = Rc::clone(&self.runner);
        let offered = read_store(|store| runner.driver.can_bring_back(store));
        offered.then(|| {
            Callback::from(move |()| {
                runner.run(read_store(|store| runner.driver.bring_back(store)))
            })
        })
    }
}

/// Derived, it would ask the same of the actions.
impl<M: Model> Clone for Handle<M> {
    fn clone(&self) -> Self {
        Self {
            model: self.model.clone(),
            work: self.work,
            latest: self.latest.clone(),
            dispatcher: self.dispatcher(),
            runner: self.runner.clone(),
        }
    }
}

impl<M: Model> Deref for Handle<M> {
    type Target = M;

    fn deref(&self) -> &M {
        &self.model
    }
}

impl<M: Model> PartialEq for Handle<M> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.model, &other.model) && self.work == other.work
    }
}

/// Resumes the save of this kind and name, or starts from `fresh`. The name is empty where a kind has one save.
#[hook]
pub fn use_model<M: Model, F: FnOnce(&mut World) -> M>(name: &str, fresh: F) -> Handle<M> {
    use_driver(name.to_owned(), None, |name| {
        let fresh = fresh(&mut world());
        read_store(|store| Driver::open(name, fresh, store))
    })
}

/// The same, for a model that connects to a room.
#[hook]
pub fn use_live_model<M: Model>(name: &str, fresh: &M) -> Handle<M> {
    use_driver(name.to_owned(), Some(super::connection::connect), |name| {
        read_store(|store| Driver::open(name, fresh.clone(), store))
    })
}

/// A worker's answer that is only shown, such as a forecast. Another request cancels the last.
#[hook]
pub fn use_query<R: Request>(request: R) -> Handle<Query<R>> {
    use_driver(request, None, |request| {
        read_store(|store| Driver::open("", Query::new(request.clone()), store))
    })
}

/// Another `key` opens another model.
#[hook]
fn use_driver<M, K, F>(key: K, connect: Option<Connect>, open: F) -> Handle<M>
where
    M: Model,
    K: Clone + PartialEq + 'static,
    F: FnOnce(&K) -> Driver<M>,
{
    let redraw = use_force_update();
    let opened = use_memo(key.clone(), |key| {
        let driver = Rc::new(RefCell::new(open(key)));
        (
            Rc::new(Runner::new(driver.clone(), redraw, connect)),
            driver,
        )
    });
    let runner = Rc::clone(&opened.0);
    use_effect_with(key, move |_| {
        runner.catch_up();
        let follower = Rc::clone(&runner);
        let watcher = watch(M::Saved::KIND, move || follower.catch_up());
        move || {
            drop(watcher);
            runner.leave();
        }
    });

    let (runner, driver) = (*opened).clone();
    let latest = Callback::from(move |()| Rc::clone(driver.borrow().model()));
    let dispatcher = Callback::from(move |action| {
        let (runner, driver) = &*opened;
        runner.actions.update(|actions| actions + 1);
        runner.has_just_won.set(false);
        runner.run(read_store(|store| {
            driver.borrow_mut().send(action, store, &mut world())
        }));
    });
    let work = runner.jobs.borrow().status();
    Handle {
        model: latest.emit(()),
        work,
        latest,
        dispatcher,
        runner,
    }
}
