//! Play, Analyse and Review as a visitor has them, with engines whose answers the tests choose.

use std::ops::Deref;

use asobiba_play::othello::import::{self, Destination, Import};
use asobiba_play::othello::play::{self, LevelResult, OwnAction, Play};
use asobiba_play::othello::review::{self, Review};
use asobiba_play::othello::study::{self, Study};
use asobiba_play::othello::{
    Board, BoardName, Edit, GameRecord, KeptGame, LinkedGame, Opponent, Route, session_of,
};
use asobiba_play::{Driver, Model};
use asobiba_protocol::othello::{Search, Task};
use asobiba_protocol::othello_records::Entry;
use asobiba_protocol::othello_study::{Basis, Probe, Score, Survey};
use asobiba_rules::othello::{Position, Square, transcript};

use super::{engine, entries, squares};
use crate::support::{Device, read, requests};

pub struct Screen<M: Model> {
    pub device: Device,
    pub driver: Driver<M>,
    pub name: BoardName,
}

pub type Page = Screen<Play>;
pub type Analyse = Screen<Study>;
pub type Reviewing = Screen<Review>;

impl<M: Model> Deref for Screen<M> {
    type Target = M;

    fn deref(&self) -> &M {
        self.driver.model()
    }
}

impl<M: Model> Screen<M> {
    pub fn send(&mut self, action: M::Action) {
        self.device.send(&mut self.driver, action);
    }

    fn arrive(&mut self, link: &str) -> Route {
        read(&self.device.follow(link)).unwrap()
    }

    pub fn follow(mut self, link: &str) -> Page {
        let Route::Board(name @ (BoardName::Play | BoardName::Shared)) = self.arrive(link) else {
            panic!("{link} doesn't lead to Play");
        };
        Page::open(self.device, name)
    }

    pub fn analyse(mut self, link: &str) -> Analyse {
        let Route::Board(name @ (BoardName::Analyse | BoardName::Spare)) = self.arrive(link) else {
            panic!("{link} doesn't lead to Analyse");
        };
        Analyse::open(self.device, name)
    }

    pub fn review_at(mut self, link: &str) -> Reviewing {
        let Route::Review {
            game,
            mine,
            question,
        } = self.arrive(link)
        else {
            panic!("{link} doesn't lead to Review");
        };
        let review = Review::open(game, mine, question, &self.device.store);
        Screen {
            driver: self.device.open("", review),
            device: self.device,
            name: self.name,
        }
    }

    /// Of the game on this board.
    pub fn review(self) -> Reviewing {
        let link = Route::review(LinkedGame::OnBoard(self.name)).to_string();
        self.review_at(&link)
    }

    pub fn probes(&self) -> Vec<Probe> {
        requests(&**self)
    }

    pub fn answer(&mut self, probe: Probe, worth: &impl Fn(Position, Square) -> i8) {
        self.device
            .answer(&mut self.driver, probe, engine::pretended(probe, worth));
    }

    /// The last of the first three first, as workers finish in any order. Returns what was asked.
    pub fn answer_all(&mut self, worth: impl Fn(Position, Square) -> i8) -> Vec<Probe> {
        let mut asked = Vec::new();
        while let Some(probe) = self.probes().into_iter().take(3).next_back() {
            assert!(!asked.contains(&probe), "{probe:?} is asked twice");
            self.answer(probe, &worth);
            asked.push(probe);
        }
        asked
    }

    /// With the real engine.
    pub fn hear_engine(&mut self) {
        while let Some(&probe) = self.probes().first() {
            self.device
                .answer(&mut self.driver, probe, engine::survey(probe));
        }
    }

    /// My games, oldest first.
    pub fn kept_games(&self) -> Vec<GameRecord> {
        let mut games = self.device.records::<KeptGame>();
        games.sort_by_key(|kept| kept.at);
        games.into_iter().map(|kept| kept.game).collect()
    }

    pub fn kept(&self) -> Vec<String> {
        self.kept_games()
            .iter()
            .map(|game| transcript(&game.line().moves))
            .collect()
    }

    pub fn counted_levels(&self) -> Vec<u8> {
        self.device
            .records::<LevelResult>()
            .iter()
            .map(|result| result.level)
            .collect()
    }
}

impl<M: Model<Saved = Board>> Screen<M> {
    pub fn record(&self) -> GameRecord {
        self.saved().game
    }

    pub fn moves(&self) -> String {
        transcript(&self.record().line().moves)
    }

    pub fn lines(&self) -> Vec<String> {
        self.record()
            .tree
            .lines()
            .iter()
            .map(|line| transcript(&line.moves))
            .collect()
    }
}

impl Page {
    pub fn open(mut device: Device, name: BoardName) -> Self {
        Self {
            driver: device.open(name.word(), Play::default()),
            device,
            name,
        }
    }

    pub fn new(seed: u64) -> Self {
        Self::open(Device::new(seed), BoardName::Play)
    }

    /// By a link.
    pub fn with_game(start: Position, moves: &[Square]) -> Self {
        Self::new(1).follow(&Route::moves(BoardName::Play, start, moves).to_string())
    }

    pub fn own(&mut self, action: OwnAction) {
        self.send(play::Action::Own(action));
    }

    pub fn choose(&mut self, opponent: Opponent) {
        self.own(OwnAction::Choose(opponent));
    }

    pub fn play(&mut self, moves: &str) {
        squares(moves)
            .into_iter()
            .for_each(|square| self.send(play::Action::Play(square)));
    }

    pub fn searches(&self) -> Vec<Search> {
        requests(&**self)
    }

    /// The engine takes the first legal move.
    pub fn answer_search(&mut self, search: Search) {
        let square = search.position.legal_moves().next().unwrap();
        let moves = vec![Score {
            square,
            discs: 0,
            basis: Basis::Depth(1),
        }];
        self.device.answer(
            &mut self.driver,
            search,
            Survey {
                moves,
                line: vec![square],
            },
        );
    }

    /// Finishes one job of the computer's turn. Says whether there was one.
    pub fn work(&mut self) -> bool {
        match self
            .searches()
            .into_iter()
            .find(|search| matches!(search.task, Task::Play { .. }))
        {
            Some(search) => self.answer_search(search),
            None => return self.device.end_wait(&mut self.driver),
        }
        true
    }

    /// Takes the last legal move, or the first, until the game is over.
    pub fn play_out(&mut self, last: bool) {
        loop {
            while self.work() {}
            let mut moves = self.game.state().legal_moves();
            match if last { moves.last() } else { moves.next() } {
                Some(square) => self.send(play::Action::Play(square)),
                None => return,
            }
        }
    }
}

impl Analyse {
    pub fn open(mut device: Device, name: BoardName) -> Self {
        let fresh = Study::new(&mut device.world.dice);
        Self {
            driver: device.open(name.word(), fresh),
            device,
            name,
        }
    }

    pub fn new(seed: u64) -> Self {
        Self::open(Device::new(seed), BoardName::Analyse)
    }

    pub fn with_lines(lines: &[&str]) -> Self {
        let mut page = Self::new(1);
        for line in lines {
            page.send(study::Action::Seek(0));
            page.play(line);
        }
        page
    }

    pub fn play(&mut self, moves: &str) {
        squares(moves)
            .into_iter()
            .for_each(|square| self.send(study::Action::Play(square)));
    }

    pub fn edit(&mut self, edit: Edit) {
        self.send(study::Action::Edit(edit));
    }

    pub fn comment(&mut self, moves: &str, text: &str) {
        self.edit(Edit::Comment(squares(moves), text.into()));
    }

    pub fn import(&mut self, entry: Entry) {
        let mut import = self
            .device
            .open("", Import::new(Destination::Board(self.name)));
        self.device.send(&mut import, import::Action::Take(entry));
        self.catch_up();
    }

    pub fn catch_up(&mut self) {
        let effects = self.driver.catch_up(&self.device.store);
        self.device.run(effects);
    }

    pub fn load(&mut self, text: &str) {
        entries(text)
            .into_iter()
            .for_each(|entry| self.import(entry));
    }

    /// Takes up its game on the Play board.
    pub fn resume(self) -> Page {
        self.follow("#/othello?from=analyse")
    }
}

impl Reviewing {
    /// By a link.
    pub fn of(start: Position, moves: &[Square]) -> Self {
        Page::new(1)
            .review_at(&Route::review(LinkedGame::Moves(session_of(start, moves))).to_string())
    }

    pub fn play(&mut self, moves: &str) {
        squares(moves)
            .into_iter()
            .for_each(|square| self.send(review::Action::Play(square)));
    }

    pub fn reloaded(self) -> Self {
        let link = self.route().to_string();
        self.review_at(&link)
    }
}
