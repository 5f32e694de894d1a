use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::fmt::Debug;
use std::rc::Rc;

use asobiba_play::route::{Address, BadLink, Routable};
use asobiba_play::saves::backup::{self, ImportFault, Imported, LeftOut};
use asobiba_play::saves::{Backend, NoRoom, Store, Stored};
use asobiba_play::{Chance, Cue, Driver, Model, World};
use asobiba_play::{Effects, Reply, Work, hit_and_blow, othello, tic_tac_toe};
use asobiba_protocol::Request;
use asobiba_rules::SeededDice;
use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A browser's storage. Its copies are one storage, as two tabs see it.
#[derive(Clone, Default)]
pub struct Disk {
    pub entries: Rc<RefCell<BTreeMap<String, String>>>,
    /// When full, it takes only what needs no more room.
    pub full: Rc<Cell<bool>>,
}

impl Backend for Disk {
    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), NoRoom> {
        if self.full.get() && self.get(key).is_none_or(|old| old.len() < text.len()) {
            return Err(NoRoom);
        }
        self.entries.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.entries.borrow().keys().cloned().collect()
    }
}

/// Does for a model what the page does.
pub struct Device {
    pub disk: Disk,
    pub store: Store,
    pub world: World,
    /// The last action's.
    pub cues: Vec<Cue>,
    pub destination: Option<String>,
}

impl Device {
    pub fn new(seed: u64) -> Self {
        Self::on(Disk::default(), seed)
    }

    /// Another tab, or a later visit: it has the same storage, and nothing that was held in memory.
    pub fn on(disk: Disk, seed: u64) -> Self {
        Self {
            store: Store::new(disk.clone()),
            disk,
            cues: Vec::new(),
            destination: None,
            world: World {
                // 2026-12-25, and a little later for each seed.
                now: 1_798_190_000_000 + seed % 1000,
                steady: 0,
                today: 20_812,
                dice: Chance::new(SeededDice::new(seed)),
            },
        }
    }

    /// Stores data as an earlier release did.
    pub fn plant(&mut self, key: &str, version: u32, saved_at: u64, json: &str) {
        let text = format!(r#"{{"version":{version},"savedAt":{saved_at},"data":{json}}}"#);
        self.disk.set(key, &text).unwrap();
    }

    pub fn open<M: Model>(&mut self, name: &str, fresh: M) -> Driver<M> {
        let mut driver = Driver::open(name, fresh, &self.store);
        let effects = driver.catch_up(&self.store);
        self.store.write(effects.writes);
        driver
    }

    /// A second passes, and the action is sent. Returns the work that should be running.
    pub fn send<M: Model>(&mut self, driver: &mut Driver<M>, action: M::Action) -> Vec<Work> {
        self.world.now += 1000;
        let effects = driver.send(action, &self.store, &mut self.world);
        self.run(effects)
    }

    /// The same for what comes of some work.
    pub fn hear<M: Model>(
        &mut self,
        driver: &mut Driver<M>,
        work: &Work,
        reply: Reply,
    ) -> Vec<Work> {
        self.world.now += 1000;
        let effects = driver.hear(work, reply, &self.store, &mut self.world);
        self.run(effects)
    }

    pub fn answer<M: Model, R: Request>(
        &mut self,
        driver: &mut Driver<M>,
        request: R,
        answer: R::Answer,
    ) -> Vec<Work> {
        self.hear(
            driver,
            &Work::Ask(Rc::new(request)),
            Reply::Done(&serde_json::to_string(&answer).unwrap()),
        )
    }

    pub fn fail<M: Model, R: Request>(&mut self, driver: &mut Driver<M>, request: R) {
        self.hear(driver, &Work::Ask(Rc::new(request)), Reply::Failed);
    }

    /// Ends the model's first wait. Says whether it had one.
    pub fn end_wait<M: Model>(&mut self, driver: &mut Driver<M>) -> bool {
        let wait = work(&**driver.model())
            .into_iter()
            .find(|work| matches!(work, Work::Wait { .. }));
        wait.map(|wait| self.hear(driver, &wait, Reply::Done("")))
            .is_some()
    }

    pub fn run(&mut self, effects: Effects) -> Vec<Work> {
        self.store.write(effects.writes);
        (self.cues, self.destination) = (effects.cues, effects.destination);
        effects.work
    }

    pub fn bring_back<M: Model>(&mut self, driver: &mut Driver<M>) {
        let effects = driver.bring_back(&self.store, &mut self.world);
        self.run(effects);
    }

    pub fn try_link<R: Routable>(&mut self, link: &str) -> Result<R, BadLink<R::Fault>> {
        self.world.now += 1000;
        Ok(read::<R>(link)?.follow(&mut self.store, &mut self.world)?)
    }

    /// Returns the link that the address then shows.
    pub fn follow(&mut self, link: &str) -> String {
        let shown = match Address::read(link).page.as_str() {
            othello::PAGE => self
                .try_link::<othello::Route>(link)
                .ok()
                .map(|route| route.to_string()),
            tic_tac_toe::PAGE => self
                .try_link::<tic_tac_toe::Route>(link)
                .ok()
                .map(|route| route.to_string()),
            _ => self
                .try_link::<hit_and_blow::Route>(link)
                .ok()
                .map(|route| route.to_string()),
        };
        shown.expect(link)
    }

    pub fn records<T: Stored>(&self) -> Vec<T> {
        let records = self.store.records::<T>().into_iter();
        records.map(|(_, record)| record.data).collect()
    }

    pub fn import_from(&mut self, other: &Self) -> Imported {
        import(&backup::export(&other.store), &mut self.store).unwrap()
    }

    /// What is stored under that name loads as the model's saved part.
    pub fn assert_saved<M: Model>(&self, name: &str, driver: &Driver<M>)
    where
        M::Saved: Debug + PartialEq,
    {
        assert_eq!(self.store.load(name), Some(driver.model().saved()));
    }
}

/// All at once, into a store that has room.
pub fn import(file: &str, store: &mut Store) -> Result<Imported, ImportFault> {
    let (mut import, _) = backup::start_import(file, store)?;
    while import.step(store) {}
    let (imported, left_out) = import.finish(store);
    assert_eq!(left_out, LeftOut::new());
    Ok(imported)
}

pub fn work(model: &impl Model) -> Vec<Work> {
    model.jobs().into_iter().map(|job| job.work).collect()
}

/// Those of one type that the model wants answered, the most urgent first.
pub fn requests<R: Request>(model: &impl Model) -> Vec<R> {
    work(model)
        .iter()
        .filter_map(Work::request)
        .cloned()
        .collect()
}

pub fn read<R: Routable>(link: &str) -> Result<R, BadLink<R::Fault>> {
    R::read(&Address::read(link))
}

pub fn assert_round_trips<R: Routable<Fault: Debug + PartialEq> + Debug + PartialEq>(route: &R) {
    assert_eq!(read(&route.to_string()).as_ref(), Ok(route), "{route}");
}
