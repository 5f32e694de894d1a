//! The event that a link leads to.

use std::cmp::Reverse;

use super::{Calling, Event, UsedSet};
use crate::World;
use crate::bingo::host::{Draft, Form, Handout};
use crate::bingo::{Pack, Unicode, released};
use crate::saves::{Dated, Store, Stored, UNTOUCHED, Writes};

type Named = (String, Dated<Event>);

/// What a set's link was opened for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Looking,
    Printing,
    Calling,
}

/// Those that were only looked at are left out.
pub fn latest_first(events: &[Named]) -> Vec<&Named> {
    let mut events = Vec::from_iter(
        events
            .iter()
            .filter(|(_, event)| Event::is_worth_exporting(event)),
    );
    events.sort_by_key(|(_, event)| Reverse(event.saved_at));
    events
}

/// The set whose caller was opened last, and its event.
pub fn being_called(events: &[Named]) -> Option<(&Event, &UsedSet)> {
    let sets = events
        .iter()
        .filter_map(|(_, event)| Some((&event.data, event.data.latest_set()?)));
    sets.max_by_key(|(_, set)| set.called_at)
}

fn keep(name: &str, event: &Event, at: u64, store: &mut Store) {
    let mut writes = Writes::default();
    writes.keep(name, event, at);
    store.write(writes);
}

/// With what belongs to the device rather than to an event, as the latest had it.
fn with_habits(form: Form, events: &[Named]) -> Event {
    let last = latest_first(events)
        .first()
        .map(|(_, event)| event.data.clone())
        .unwrap_or_default();
    Event {
        form: Form {
            address: last.form.address,
            layout: last.form.layout,
            paper: last.form.paper,
            ..form
        },
        calling: Calling {
            pace: last.calling.pace,
            ..Calling::default()
        },
        ..Event::default()
    }
}

/// Gives its name. It takes the place of any that was only looked at.
pub fn start_another(store: &mut Store, world: &mut World) -> String {
    let events = store.records::<Event>();
    let blank = events
        .iter()
        .find(|(_, event)| !Event::is_worth_exporting(event));
    let name = blank.map_or_else(|| world.dice.id().to_string(), |(name, _)| name.clone());
    let form = blank.map_or_else(
        || Form::new(&mut world.dice),
        |(_, event)| event.data.form.clone(),
    );
    keep(&name, &with_habits(form, &events), UNTOUCHED, store);
    name
}

/// Makes it the latest, which the set-up and its sets' links then lead to.
pub fn take_up(name: &str, store: &mut Store, world: &World) {
    if let Some(event) = store.load(name) {
        keep(name, &event, world.now, store);
    }
}

pub fn delete(name: &str, store: &mut Store) {
    let mut writes = Writes::default();
    writes.remove::<Event>(name);
    store.write(writes);
}

/// The name of the event that was asked for, or else of the latest, or else of a new one.
pub fn open_set_up(
    asked: Option<String>,
    unicode: Unicode,
    store: &mut Store,
    world: &mut World,
) -> String {
    released::gather(store);
    let events = store.records::<Event>();
    let asked = events.iter().find(|(name, _)| Some(name) == asked.as_ref());
    let Some((name, save)) = asked.or_else(|| latest_first(&events).first().copied()) else {
        return start_another(store, world);
    };
    // The first release kept no used sets, though the one that its form makes may well be on paper.
    if save.data.form.has_version_1_list()
        && let Some(pack) = Draft::read(&save.data.form, unicode).pack()
    {
        let mut event = save.data.clone();
        event.use_set(&pack);
        keep(name, &event, save.saved_at, store);
    }
    name.clone()
}

/// The name of the latest event that has that set, or whose form makes it. Any other set is an event of its own.
pub fn open_pack(
    linked: &Pack,
    purpose: Purpose,
    unicode: Unicode,
    store: &mut Store,
    world: &mut World,
) -> String {
    released::gather(store);
    let (mut events, id) = (store.records::<Event>(), linked.set.id());
    events.sort_by_key(|(_, event)| Reverse(event.saved_at));
    let made_by = |form: &Form| {
        let draft = (form.read_code().as_ref() == Some(&linked.set.code))
            .then(|| Draft::read(form, unicode));
        draft?.pack().filter(|pack| pack.set == linked.set)
    };
    let found = events
        .iter()
        .find(|(_, event)| event.data.set(&id).is_some() || made_by(&event.data.form).is_some());
    let (name, before) = match found {
        Some((name, event)) => (name.clone(), event.data.clone()),
        None => {
            let is_free = events.iter().all(|(name, _)| *name != id);
            let name = if is_free {
                id
            } else {
                world.dice.id().to_string()
            };
            (name, with_habits(Form::of(linked), &events))
        }
    };

    let mut event = before.clone();
    let had = before
        .set(&linked.set.id())
        .and_then(|set| set.pack.as_ref())
        .map_or(0, |pack| pack.cards);
    let place = event.use_set(linked);
    // The form has the host's latest questions and names, which are no part of the set.
    let prompts = made_by(&event.form).map(|pack| pack.prompts);
    if let Some(pack) = &mut event.sets[place].pack {
        pack.cards = pack.cards.max(linked.cards);
        pack.prompts = prompts.unwrap_or_else(|| {
            if pack.prompts.is_empty() {
                linked.prompts.clone()
            } else {
                pack.prompts.clone()
            }
        });
    }
    // A link from before the host lowered the count doesn't raise it again.
    if linked.cards > had
        && event
            .form
            .read_cards()
            .is_none_or(|cards| cards < linked.cards)
    {
        event.form.cards = linked.cards.to_string();
    }
    match purpose {
        Purpose::Looking => {}
        Purpose::Printing => event.put_on_paper(linked.cards),
        Purpose::Calling => event.begin_calling(place, &linked.set, world.now),
    }
    if event != before {
        keep(&name, &event, world.now, store);
    }
    name
}

impl Event {
    /// Cards that are printed are in play.
    fn put_on_paper(&mut self, printed: u16) {
        let cards = self.form.read_cards().unwrap_or(printed);
        if self
            .form
            .read_on_paper(cards)
            .is_some_and(|on_paper| on_paper < printed.min(cards))
        {
            self.form.handout = Handout::Both;
            self.form.on_paper = if printed < cards {
                printed.to_string()
            } else {
                String::new()
            };
        }
    }
}
