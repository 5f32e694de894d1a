use super::Event;
use crate::bingo::host::Contents;
use crate::saves::{Dated, Fact, Merge, Store, Stored, Subject, UNTOUCHED};

impl Stored for Event {
    const KIND: &'static str = "bingo-hosted";

    fn subject(_: &str) -> Subject {
        Subject::BingoHost
    }

    fn facts(&self) -> Vec<Fact> {
        let form = &self.form;
        let mut facts = Fact::texts([&form.title, &form.code]);
        facts.extend(match form.contents {
            Contents::Words => Some(Fact::Entries(
                form.list
                    .lines()
                    .filter(|line| !line.trim().is_empty())
                    .count(),
            )),
            Contents::Pictures => Some(Fact::Entries(form.pictures.len())),
            Contents::Numbers | Contents::Ninety => None,
        });
        let calls = self.sets.iter().map(|set| set.rounds.all_calls()).sum();
        facts.extend((calls > 0).then_some(Fact::Calls(calls)));
        facts
    }

    fn is_worth_exporting(save: &Dated<Self>) -> bool {
        save.saved_at != UNTOUCHED || !save.data.form.list.is_empty() || !save.data.sets.is_empty()
    }

    /// An event that was made from a link, or from an earlier release's saves, may be here under another name.
    fn outdated_by(store: &Store) -> impl Fn(&str, &Dated<Self>) -> bool {
        let events = store.records::<Self>();
        move |name, event| {
            let is_later = |(other_name, other): &(String, Dated<Self>)| {
                let is_ahead = (other.saved_at, other_name.as_str()) > (event.saved_at, name)
                    || !event.data.carries_on(&other.data);
                other_name != name && other.data.carries_on(&event.data) && is_ahead
            };
            events.iter().any(is_later)
        }
    }

    fn carries_on(&self, earlier: &Self) -> bool {
        let goes_on = |before: &super::UsedSet| {
            self.set(&before.id)
                .is_some_and(|set| set.rounds.carries_on(&before.rounds))
        };
        let code = |event: &Self| event.room.as_ref().map(|room| room.code);
        self.form.carries_on(&earlier.form)
            && earlier.sets.iter().all(goes_on)
            && self.prizes.carries_on(&earlier.prizes)
            && self
                .calling
                .own_patterns
                .starts_with(&earlier.calling.own_patterns)
            && (earlier.room.is_none() || code(self) == code(earlier))
            && self.guests.carries_on(&earlier.guests)
    }

    /// Where each holds all that the other does, they differ in their choices, and the later stand.
    fn merge(ours: &Dated<Self>, theirs: &Dated<Self>) -> Merge {
        match (
            ours.data.carries_on(&theirs.data),
            theirs.data.carries_on(&ours.data),
        ) {
            (true, true) => Merge::later(ours, theirs),
            _ if !Self::is_worth_exporting(ours) => Merge::Take,
            _ => Merge::of_games(ours, theirs),
        }
    }
}
