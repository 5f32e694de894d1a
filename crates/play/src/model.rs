use asobiba_nostr::Order;

use crate::Job;
use crate::saves::{Store, Stored, Writes, envelope, key_of};
use crate::{Chance, Cue, World};

/// The state of one screen, and all that can happen to it.
pub trait Model: Clone + 'static {
    /// The part that outlasts the visit, or [`Unsaved`](crate::saves::Unsaved).
    type Saved: Stored;
    type Action: 'static;

    fn saved(&self) -> Self::Saved;

    /// Goes on from a save: the last visit's, or another tab's.
    fn take_up(&mut self, _saved: Self::Saved) {}

    /// Goes back to what an action discarded.
    fn bring_back(&mut self, saved: Self::Saved, _context: &mut Context) {
        self.take_up(saved);
    }

    fn apply(&mut self, action: Self::Action, context: &mut Context);

    /// All the work that is wanted now, the most urgent first. The page starts what is new, and cancels the rest.
    fn jobs(&self) -> Vec<Job<Self::Action>> {
        Vec::new()
    }
}

/// What an action may know, and what it may ask for besides its own save.
pub struct Context<'a> {
    pub now: u64,
    pub steady: u64,
    pub today: u16,
    pub dice: &'a mut Chance,
    /// As it was before the action.
    pub store: &'a Store,
    /// The action is the visitor's own, and not what came of a job.
    pub by_visitor: bool,
    pub(crate) destination: Option<String>,
    pub(crate) writes: Writes,
    pub(crate) cues: Vec<Cue>,
    pub(crate) orders: Vec<Order>,
    pub(crate) discards: bool,
}

impl<'a> Context<'a> {
    pub(crate) fn new(store: &'a Store, world: &'a mut World) -> Self {
        Self {
            now: world.now,
            steady: world.steady,
            today: world.today,
            dice: &mut world.dice,
            store,
            by_visitor: true,
            destination: None,
            writes: Writes::default(),
            cues: Vec::new(),
            orders: Vec::new(),
            discards: false,
        }
    }

    /// For a change that no model makes, as in following a link.
    pub(crate) fn once<T>(
        store: &mut Store,
        world: &mut World,
        change: impl FnOnce(&mut Context) -> T,
    ) -> T {
        let mut context = Context::new(store, world);
        let result = change(&mut context);
        let writes = context.writes;
        store.write(writes);
        result
    }

    /// Replaces another screen's save, once all that this action keeps is safe.
    pub(crate) fn save<T: Stored>(&mut self, name: &str, save: &T) {
        let text = envelope::seal(T::VERSION, self.now, &envelope::to_json(save));
        self.writes.save::<T>(name, text);
    }

    /// Leaves the screen for that link.
    pub(crate) fn go_to(&mut self, link: impl ToString) {
        self.destination = Some(link.to_string());
    }

    /// Stores a record under a name of its own; the same name again replaces it.
    pub fn keep<T: Stored>(&mut self, name: &str, record: &T) {
        self.writes.keep(name, record, self.now);
    }

    /// The record that this action has kept under that name, or else the one that is stored.
    pub fn latest<T: Stored>(&self, name: &str) -> Option<T> {
        self.writes.kept(name).or_else(|| self.store.load(name))
    }

    /// Sets a copy of that record aside, before another takes its name.
    pub fn set_aside<T: Stored>(&mut self, name: &str) {
        let key = key_of::<T>(name);
        if let Some(text) = self.store.text(&key) {
            self.writes.set_aside::<T>(&key, text);
        }
    }

    pub fn remove<T: Stored>(&mut self, name: &str) {
        self.writes.remove::<T>(name);
    }

    pub fn cue(&mut self, cue: Cue) {
        self.cues.push(cue);
    }

    /// Says that this action throws away the game that was there, so that it can be brought back.
    pub fn discard(&mut self) {
        self.discards = true;
    }
}
