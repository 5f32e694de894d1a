//! A game's place in My games.

use serde::{Deserialize, Serialize};

use super::my_games::Me;
use super::{GameRecord, Mine, Source};
use crate::Context;
use crate::saves::Store;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptGame {
    /// When it was first kept.
    pub at: u64,
    pub game: GameRecord,
    /// It was unfinished, and is here only because another game took its place on a board.
    pub interrupted: bool,
}

impl GameRecord {
    /// The game that My games has under that name.
    pub(super) fn kept_as(name: &str, store: &Store) -> Option<Self> {
        let KeptGame { mut game, .. } = store.load(name)?;
        // An import may have given its record another name.
        if game.first_finish.clone().map(Source::Kept).as_ref() == Some(&game.source) {
            game.first_finish = Some(name.into());
        }
        Some(Self {
            source: Source::Kept(name.into()),
            ..game
        })
    }

    /// Its name and its copy in My games, unless that was deleted, or has become another game on another board.
    pub fn kept(&self, store: &Store) -> Option<(String, KeptGame)> {
        let Source::Kept(name) = &self.source else {
            return None;
        };
        let kept = store
            .load(name)
            .filter(|kept: &KeptGame| kept.game.is_same_game(self))?;
        Some((name.clone(), kept))
    }

    /// Losing it would lose something.
    pub(super) fn is_worth_keeping(&self) -> bool {
        let start = self.tree.setup();
        let is_set_up = *start != asobiba_rules::othello::Position::START && start.empties() < 64;
        let has_play =
            !self.is_blank() && (self.length > 0 || is_set_up || self.remarks.score.is_some());
        self.is_study() || (has_play && self.source != Source::Browsed)
    }

    /// Puts the game in My games. It is there once, however often this is done.
    pub(super) fn keep(&mut self, context: &mut Context) {
        self.keep_as(self.name(context.store), context.now, false, context);
    }

    /// Like `keep`, for a record, which is added to no other: it may be a revision that leaves things out.
    /// Says whether it was new.
    pub(super) fn keep_as_read(&mut self, context: &mut Context) -> bool {
        let mut name = self.name_by_content();
        while context
            .latest::<KeptGame>(&name)
            .is_some_and(|kept| !kept.game.reads_as(self))
        {
            name.push('0');
        }
        let is_new = context.latest::<KeptGame>(&name).is_none();
        if is_new && self.outcome().is_some() {
            self.mine = Me::recognise(&self.remarks.tags, context).map(Mine::from);
        }
        self.keep_as(name, context.now, false, context);
        is_new
    }

    /// Like `keep`, for a game that gives way to another. One that was kept and deleted stays deleted.
    pub(super) fn put_away(&mut self, context: &mut Context) {
        if matches!(self.source, Source::Kept(_)) {
            return;
        }
        if let Some(clock) = &mut self.clock {
            clock.pause(context.now);
        }
        let interrupted = self.outcome().is_none() && !self.has_words();
        // Just before any game that is kept on its arrival, so that the list has the two in order.
        self.keep_as(
            self.name(context.store),
            context.now.saturating_sub(1),
            interrupted,
            context,
        );
    }

    /// Takes a game that was interrupted out of My games, so that an older copy can't be taken up later.
    pub(super) fn resume(&mut self, context: &mut Context) {
        if let Some((name, _)) = self
            .kept(context.store)
            .filter(|(_, kept)| kept.interrupted)
        {
            context.remove::<KeptGame>(&name);
            self.source = if self.was_played_here() {
                Source::Played
            } else {
                Source::Linked
            };
        }
    }

    pub(super) fn keep_as(
        &mut self,
        name: String,
        at: u64,
        interrupted: bool,
        context: &mut Context,
    ) {
        self.source = Source::Kept(name.clone());
        let Some(kept) = context.latest::<KeptGame>(&name) else {
            return self.write(&name, at, interrupted, context);
        };
        let is_news = !kept.game.holds(self) || (kept.interrupted && !interrupted);
        self.absorb(&kept.game);
        self.take_review_from(&kept.game);
        if is_news {
            self.write(&name, kept.at, false, context);
        }
    }

    pub(super) fn take_review_from(&mut self, other: &Self) {
        if other.review.len() >= self.review.len() {
            (self.review, self.mine) = (other.review.clone(), other.mine.or(self.mine));
        }
    }

    pub(super) fn write(&self, name: &str, at: u64, interrupted: bool, context: &mut Context) {
        let mut game = self.clone();
        game.show_end();
        context.keep(
            name,
            &KeptGame {
                at,
                game,
                interrupted,
            },
        );
    }

    fn is_same_game(&self, other: &Self) -> bool {
        self.tree.setup() == other.tree.setup()
            && self.line().moves == other.line().moves
            && self.conclusion() == other.conclusion()
    }

    pub(super) fn name(&self, store: &Store) -> String {
        let kept = |name: &str| store.load::<KeptGame>(name).map(|kept| kept.game);
        // The first release kept a game under its id.
        let id = self.id.to_string();
        match self.kept(store) {
            Some((name, _)) => return name,
            None if kept(&id).is_some_and(|game| game.is_same_game(self)) => return id,
            None => {}
        }
        // A study keeps its name when its content changes.
        let mut name = self.name_by_content();
        while kept(&name)
            .is_some_and(|game| !game.is_same_game(self) || game.remarks.tags != self.remarks.tags)
        {
            name.push('0');
        }
        name
    }

    /// Two tabs that finish one game, or two visits to one link, give one name. Games that are already
    /// kept were named this way, so it must not change.
    fn name_by_content(&self) -> String {
        let moves: Vec<_> = self.line().moves.iter().map(ToString::to_string).collect();
        let mut content = format!("{};{};{}", self.tree.setup(), moves.join(" "), moves.len());
        let tags = &self.remarks.tags;
        content.extend([&tags.black, &tags.white, &tags.event, &tags.date].map(String::as_str));
        if self.was_played_here() {
            content += &self.id.to_string();
        }
        let hash = |hash: u64, byte| (hash * 131 + u64::from(byte)) % 999_999_999_989;
        content.bytes().fold(0, hash).to_string()
    }
}
