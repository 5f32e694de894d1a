//! Keeps a model in step with its save, and turns each action into effects.

use std::rc::Rc;

use asobiba_nostr::Order;

use crate::saves::{Store, Stored, UNTOUCHED, Writes, envelope, finished, key_of};
use crate::{Context, Cue, Model, Reply, Work, World};

/// What the page must do after an action.
#[must_use]
#[derive(Default)]
pub struct Effects {
    /// The save, and the records to keep or remove.
    pub writes: Writes,
    /// See [`Model::jobs`].
    pub work: Vec<Work>,
    pub cues: Vec<Cue>,
    /// For the connection in `work`.
    pub orders: Vec<Order>,
    /// A link to go to.
    pub destination: Option<String>,
}

pub struct Driver<M: Model> {
    name: String,
    model: Rc<M>,
    /// The model's saved part as JSON, to tell whether an action changed it.
    data: String,
    /// The stored text that the model agrees with, to tell whether another tab changed it.
    seen: Option<String>,
    /// A fresh game is saved before its first move, so that a reload finds the same deal.
    unsaved_deal: bool,
}

impl<M: Model> Driver<M> {
    /// Resumes the save of that name, or else starts as `fresh`. It writes nothing.
    pub fn open(name: &str, fresh: M, store: &Store) -> Self {
        let mut driver = Self {
            name: name.into(),
            data: envelope::to_json(&fresh.saved()),
            model: Rc::new(fresh),
            seen: None,
            unsaved_deal: M::Saved::IS_SAVED,
        };
        driver.follow_store(store);
        driver
    }

    /// Sends one action to a save that no page has open, as following a link does.
    pub fn send_once(
        name: &str,
        fresh: M,
        action: M::Action,
        store: &mut Store,
        world: &mut World,
    ) -> Rc<M> {
        let mut driver = Self::open(name, fresh, store);
        let effects = driver.send(action, store, world);
        store.write(effects.writes);
        driver.model
    }

    pub fn model(&self) -> &Rc<M> {
        &self.model
    }

    /// For when the page opens, and whenever the store changes.
    pub fn catch_up(&mut self, store: &Store) -> Effects {
        self.follow_store(store);
        self.effects(Writes::default(), None)
    }

    pub fn send(&mut self, action: M::Action, store: &Store, world: &mut World) -> Effects {
        // Another tab's change comes first, so that an action never overwrites it.
        self.follow_store(store);
        self.apply(action, Context::new(store, world))
    }

    /// Takes in what came of some work, unless the model has moved on from wanting it.
    pub fn hear(&mut self, work: &Work, reply: Reply, store: &Store, world: &mut World) -> Effects {
        self.follow_store(store);
        let job = self.model.jobs().into_iter().find(|job| job.work == *work);
        match job.and_then(|job| (job.action)(reply)) {
            Some(action) => self.apply(
                action,
                Context {
                    by_visitor: false,
                    ..Context::new(store, world)
                },
            ),
            None => self.effects(Writes::default(), None),
        }
    }

    /// For when the page gives way to another of the site's.
    pub fn leave(&mut self, store: &Store, world: &World) -> Writes {
        self.follow_store(store);
        let mut saved = self.model.saved();
        if !saved.stop_clock(world.now) {
            return Writes::default();
        }
        Rc::make_mut(&mut self.model).take_up(saved);
        self.finish(Writes::default(), world.now).writes
    }

    fn apply(&mut self, action: M::Action, mut context: Context) -> Effects {
        let (mut before, store) = (self.model.saved(), context.store);
        Rc::make_mut(&mut self.model).apply(action, &mut context);

        let mut writes = context.writes;
        let after = self.model.saved();
        // An earlier release may have finished the one before.
        for game in [&before, &after] {
            finished::note_if_over(&self.name, game, store, &mut writes, context.now);
        }
        let was_blank = !before.is_started();
        if context.discards && !was_blank {
            before.stop_clock(context.now);
            writes.keep_discarded(&self.name, &before, context.now);
        } else if was_blank && after.is_started() {
            writes.forget_discarded::<M::Saved>(&self.name);
        }
        Effects {
            cues: context.cues,
            orders: context.orders,
            destination: context.destination,
            ..self.finish(writes, context.now)
        }
    }

    /// The offer stands until play starts on what took the discarded game's place.
    pub fn can_bring_back(&self, store: &Store) -> bool {
        self.on_offer(store).is_some()
    }

    pub fn bring_back(&mut self, store: &Store, world: &mut World) -> Effects {
        self.follow_store(store);
        let mut context = Context::new(store, world);
        if let Some(saved) = self.on_offer(store) {
            Rc::make_mut(&mut self.model).bring_back(saved, &mut context);
            context.writes.forget_discarded::<M::Saved>(&self.name);
        }
        self.finish(context.writes, context.now)
    }

    fn on_offer(&self, store: &Store) -> Option<M::Saved> {
        let discarded = store.discarded::<M::Saved>(&self.name)?;
        // A link may have put a game in its place that was begun earlier, and is kept elsewhere too.
        let in_hand = self.seen.as_deref().and_then(envelope::peek);
        let came_with_it = in_hand.is_some_and(|save| save.saved_at == discarded.saved_at);
        (came_with_it || !self.model.saved().is_started()).then_some(discarded.data)
    }

    fn follow_store(&mut self, store: &Store) {
        let text = store.text(&key_of::<M::Saved>(&self.name));
        if text == self.seen {
            return;
        }
        if let Some(Ok(save)) = text.as_deref().map(envelope::open::<M::Saved>) {
            Rc::make_mut(&mut self.model).take_up(save.data);
            self.data = envelope::to_json(&self.model.saved());
            self.unsaved_deal = false;
        }
        self.seen = text;
    }

    /// After anything that may have changed the model.
    fn finish(&mut self, writes: Writes, now: u64) -> Effects {
        let data = envelope::to_json(&self.model.saved());
        let changed_at = (data != self.data).then_some(now);
        self.data = data;
        self.effects(writes, changed_at)
    }

    fn effects(&mut self, mut writes: Writes, changed_at: Option<u64>) -> Effects {
        if changed_at.is_some() || self.unsaved_deal {
            let text = envelope::seal(
                M::Saved::VERSION,
                changed_at.unwrap_or(UNTOUCHED),
                &self.data,
            );
            writes.save::<M::Saved>(&self.name, text.clone());
            self.seen = Some(text);
            self.unsaved_deal = false;
        }
        Effects {
            writes,
            work: self.model.jobs().into_iter().map(|job| job.work).collect(),
            ..Effects::default()
        }
    }
}
