//! Makes events of what earlier releases kept apart: forms, used sets and calls.

mod forms;

use std::cmp::Reverse;
use std::collections::BTreeSet;

pub use forms::{Calls, FormInHand, FormPutBy, UsedSet};

use super::event::{self, Event, Prizes};
use super::host::Form;
use super::{Kind, Pack, Set};
use crate::saves::{DISCARDED, Dated, Entry, Store, Stored, UNTOUCHED, Writes, envelope, key_of};
use crate::settings::Settings;

const KINDS: [&str; 4] = [
    FormInHand::KIND,
    FormPutBy::KIND,
    UsedSet::KIND,
    Calls::KIND,
];

/// Some saves, and the keys of those that have been read.
struct Pile<'a> {
    entries: &'a [Entry],
    used: BTreeSet<String>,
}

impl Pile<'_> {
    /// Those under that start that can be read, each with the rest of its key, the latest first.
    fn take<T: Stored>(&mut self, start: &str) -> Vec<(String, Dated<T>)> {
        let start = format!("{start}{}", key_of::<T>(""));
        let open = |(key, text): &Entry| {
            Some((
                key.strip_prefix(&start)?.to_owned(),
                envelope::open::<T>(text).ok()?,
            ))
        };
        let mut saves = Vec::from_iter(self.entries.iter().filter_map(open));
        saves.sort_by_cached_key(|(name, save)| (Reverse(save.saved_at), name.clone()));
        self.used
            .extend(saves.iter().map(|(name, _)| format!("{start}{name}")));
        saves
    }
}

/// An event in the making, with the time of its latest part.
struct Gathered {
    name: String,
    saved_at: u64,
    event: Event,
}

/// The names follow from the saves alone, so that a backup makes the events that its device does.
fn add(events: &mut Vec<Gathered>, name: &str, saved_at: u64, event: Event) -> usize {
    let plain = String::from_iter(
        name.chars()
            .filter(|&letter| letter.is_ascii_alphanumeric() || letter == '.'),
    );
    let mut names = (1..).map(|count| {
        if count == 1 {
            plain.clone()
        } else {
            format!("{plain}-{count}")
        }
    });
    let name = names
        .find(|name| events.iter().all(|other| other.name != *name))
        .unwrap_or(plain.clone());
    events.push(Gathered {
        name,
        saved_at,
        event,
    });
    events.len() - 1
}

/// A set of numbers is all in its id.
fn pack_of(id: &str, calls: &Calls) -> Option<Pack> {
    let (code, kind) = id
        .strip_suffix(".ninety")
        .map_or((id, Kind::Numbers), |code| (code, Kind::Ninety));
    Some(Pack::new(
        Set {
            code: code.parse().ok()?,
            kind,
        },
        calls.highest_card(),
    ))
}

fn events_of(pile: &mut Pile) -> Vec<Gathered> {
    let mut events = Vec::new();
    let in_hand = pile
        .take::<FormInHand>("")
        .pop()
        .map(|(_, save)| (save.saved_at, save.data.0));
    let habits = in_hand
        .as_ref()
        .map(|(_, form)| form.event())
        .unwrap_or_default();
    let put_by = pile
        .take::<FormPutBy>("")
        .into_iter()
        .map(|(_, save)| (save.saved_at, save.data.0));
    let before_slip = pile.take::<FormInHand>(DISCARDED).pop();
    let has_one_in_hand = in_hand.is_some();
    for (saved_at, form) in in_hand.into_iter().chain(put_by) {
        let mut event = form.event();
        let slip = form
            .replaced
            .zip(before_slip.as_ref())
            .filter(|_| events.is_empty());
        event.replaced = slip.map(|(what, (_, before))| (what, before.data.0.event().form));
        add(
            &mut events,
            &event
                .form
                .read_code()
                .map_or("form".into(), |code| code.to_string()),
            saved_at,
            event,
        );
    }

    let (sets, calls, discarded) = (
        pile.take::<UsedSet>(""),
        pile.take::<Calls>(""),
        pile.take::<Calls>(DISCARDED),
    );
    for id in BTreeSet::from_iter(
        sets.iter()
            .map(|(id, _)| id)
            .chain(calls.iter().map(|(id, _)| id)),
    ) {
        let (set, calls) = (named(&sets, id), named(&calls, id));
        let pack = set
            .map(|set| set.data.0.clone())
            .or_else(|| pack_of(id, &calls?.data));
        let (code, prizes) = (
            id.split('.').next().unwrap_or(id),
            calls
                .map(|calls| calls.data.prizes.clone())
                .unwrap_or_default(),
        );
        let saved_at = set
            .map(|set| set.saved_at)
            .max(calls.map(|calls| calls.saved_at))
            .unwrap_or_default();
        // An event has one list of prizes.
        let suits = |Gathered { event, .. }: &Gathered| {
            let is_its_code = event
                .form
                .read_code()
                .is_some_and(|own| own.to_string() == code);
            is_its_code && (event.prizes.list.is_empty() || prizes.list.is_empty())
        };
        let place = events.iter().position(suits).unwrap_or_else(|| {
            let form = pack.as_ref().map_or_else(
                || Form {
                    code: code.into(),
                    cards: "30".into(),
                    ..Form::default()
                },
                Form::of,
            );
            let Form {
                address,
                layout,
                paper,
                ..
            } = habits.form.clone();
            let event = Event {
                form: Form {
                    address,
                    layout,
                    paper,
                    ..form
                },
                ..habits.clone()
            };
            add(&mut events, id, saved_at, event)
        });
        let gathered = &mut events[place];
        gathered.saved_at = gathered.saved_at.max(saved_at);
        match (calls, pack) {
            (Some(calls), pack) => calls.data.add_to(
                &mut gathered.event,
                id,
                pack,
                named(&discarded, id).map(|before| &before.data),
                saved_at,
            ),
            (None, pack) => drop(pack.map(|pack| gathered.event.use_set(&pack))),
        }
    }

    // The set-up opens the latest event, which must be the one that was in hand.
    let latest = events
        .iter()
        .map(|gathered| gathered.saved_at)
        .max()
        .unwrap_or_default();
    if let Some(first) = events
        .first_mut()
        .filter(|first| has_one_in_hand && first.saved_at != UNTOUCHED)
    {
        first.saved_at = latest + 1;
    }
    events
}

fn named<'a, T>(saves: &'a [(String, T)], wanted: &str) -> Option<&'a T> {
    saves
        .iter()
        .find(|(name, _)| name == wanted)
        .map(|(_, save)| save)
}

impl Calls {
    fn add_to(
        &self,
        event: &mut Event,
        id: &str,
        pack: Option<Pack>,
        discarded: Option<&Self>,
        called_at: u64,
    ) {
        if event.prizes == Prizes::default() || event.prizes.list.is_empty() {
            event.prizes = self.prizes.clone();
        }
        event.calling.real_cage |= self.real_cage;
        event.calling.nicknames |= self.nicknames;
        event.calling.own_patterns.extend(&self.own_patterns);
        let discarded = discarded
            .filter(|_| self.rounds.round.calls().is_empty())
            .map(|before| before.rounds.clone());
        event.sets.push(event::UsedSet {
            id: id.into(),
            pack,
            rounds: self.rounds.clone(),
            discarded,
            called_at,
        });
    }
}

/// A backup's saves, with events in the place of the old kinds.
pub(crate) fn with_events(mut entries: Vec<Entry>) -> Vec<Entry> {
    let mut pile = Pile {
        entries: &entries,
        used: BTreeSet::new(),
    };
    let (events, used) = (events_of(&mut pile), pile.used);
    entries.retain(|(key, _)| !used.contains(key));
    let seal = |Gathered {
                    name,
                    saved_at,
                    event,
                }| {
        (
            key_of::<Event>(&name),
            envelope::seal(Event::VERSION, saved_at, &envelope::to_json(&event)),
        )
    };
    entries.extend(events.into_iter().map(seal));
    entries
}

/// The same in the store. An old save goes only once its event is safe, and one that can't be read is set aside.
pub fn gather(store: &mut Store) {
    let starts = KINDS
        .into_iter()
        .flat_map(|kind| [format!("{kind}:"), format!("{DISCARDED}{kind}:")]);
    let keys = starts.flat_map(|start| store.keys(&start));
    let entries = Vec::from_iter(keys.filter_map(|key| Some((key.clone(), store.text(&key)?))));
    if entries.is_empty() {
        return;
    }
    let (mut pile, mut writes) = (
        Pile {
            entries: &entries,
            used: BTreeSet::new(),
        },
        Writes::default(),
    );
    for Gathered {
        name,
        saved_at,
        event,
    } in events_of(&mut pile)
    {
        // An old tab may have gone on saving, or a save may have been restored.
        match store.load::<Event>(&name) {
            Some(ours) if ours.carries_on(&event) => {}
            Some(ours) if !event.carries_on(&ours) => {
                writes.keep(&format!("{name}-{saved_at}"), &event, saved_at)
            }
            _ => writes.keep(&name, &event, saved_at),
        }
    }
    if let Some(settings) = Settings::with_mute_kept(store) {
        writes.keep(
            "",
            &settings,
            store
                .load_dated::<FormInHand>("")
                .map_or(UNTOUCHED, |form| form.saved_at),
        );
    }
    pile.used.into_iter().for_each(|key| writes.remove_key(key));
    store.write(writes);
    store.tend::<FormInHand>();
    store.tend::<FormPutBy>();
    store.tend::<UsedSet>();
    store.tend::<Calls>();
}
