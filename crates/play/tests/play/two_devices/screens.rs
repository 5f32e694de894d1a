//! Looking at every screen that stores something, and playing a little on it.

use asobiba_play::bingo::{Kind, Pack, Set, caller, guest, hand};
use asobiba_play::friend::new_game_link;
use asobiba_play::hit_and_blow::{ComputerAction, ComputerGuesses, duel};
use asobiba_play::othello::club::{drill, scoresheet};
use asobiba_play::othello::{self, BoardName, KeptGame, my_games};
use asobiba_play::random_cell::{Again, Picker};
use asobiba_play::saves::{Progress, Stored};
use asobiba_play::settings::{self, Language, Settings};
use asobiba_play::{Driver, Model, tic_tac_toe};
use asobiba_protocol::hit_and_blow::AskHint;
use asobiba_rules::Dice;
use asobiba_rules::hit_and_blow::Turn;
use asobiba_rules::othello::{Colour, Position};
use asobiba_rules::tic_tac_toe::TicTacToe;
use serde_json::Value;

use crate::friend::{Player, Typed};
use crate::hit_and_blow::steps::{self, Step};
use crate::support::{Device, requests};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Visit {
    Look,
    /// Each of the two devices has moves of its own, so a game that goes on in both becomes two.
    Play {
        second: bool,
        to_the_end: bool,
    },
}

/// With the kind that holds them.
#[derive(Clone, Copy)]
pub enum Results {
    None,
    /// A game that goes on in both devices, and ends in both, has two.
    OfEachEnding(&'static str),
    /// Whoever has finished it once knows the secret.
    OfFirstEnding(&'static str),
}

pub struct Screen {
    /// The start of the key of the game that is played there.
    pub key: &'static str,
    pub results: Results,
    pub visit: fn(&mut Device, Visit),
}

const fn screen(key: &'static str, results: Results, visit: fn(&mut Device, Visit)) -> Screen {
    Screen {
        key,
        results,
        visit,
    }
}

pub const SCREENS: &[Screen] = &[
    screen(
        "tic-tac-toe:",
        Results::OfEachEnding("tic-tac-toe-score"),
        tic_tac_toe,
    ),
    screen(
        "hit-and-blow:",
        Results::OfFirstEnding("hit-and-blow-result"),
        |device, visit| guess(device, "", visit),
    ),
    screen(
        "hit-and-blow:time-attack",
        Results::OfFirstEnding("time-attack-record"),
        |device, visit| guess(device, "/time-attack", visit),
    ),
    screen("hit-and-blow:daily", Results::None, |device, visit| {
        guess(device, "/daily", visit)
    }),
    screen(
        "hit-and-blow:challenge-bmcldxkhg",
        Results::None,
        |device, visit| guess(device, "/challenge?code=bmcldxkhg", visit),
    ),
    screen("hit-and-blow-computer:", Results::None, quiz),
    screen(
        "hit-and-blow-duel:",
        Results::OfEachEnding("hit-and-blow-duel-result"),
        duel,
    ),
    screen("othello:", Results::OfEachEnding("othello-result"), othello),
    screen("othello-sheet:", Results::None, sheet),
    screen("othello-drill:", Results::None, drill),
    screen("bingo:", Results::OfFirstEnding("bingo-result"), bingo_card),
    screen("bingo-marks:PARTY-1", Results::None, guests_card),
    screen("bingo-hosted:PARTY", Results::None, caller),
    screen("", Results::None, live_guest),
    screen("", Results::None, friend),
    screen("", Results::None, school),
    screen("", Results::None, small_things),
];

fn either<T>(second: bool, mut choices: impl DoubleEndedIterator<Item = T>) -> Option<T> {
    if second {
        choices.next_back()
    } else {
        choices.next()
    }
}

fn is_over<M: Model>(driver: &Driver<M>) -> bool {
    driver.model().saved().progress() == Progress::Over
}

fn tic_tac_toe(device: &mut Device, visit: Visit) {
    let mut board = device.open("", tic_tac_toe::Play::default());
    if is_over(&board) {
        device.send(&mut board, tic_tac_toe::Action::Reset);
    }
    let Visit::Play { second, to_the_end } = visit else {
        return;
    };
    while let Some((square, _)) = either(second, board.model().game.state().verdicts().into_iter())
    {
        device.send(&mut board, tic_tac_toe::Action::Play(square));
        if !to_the_end {
            break;
        }
    }
}

fn guess(device: &mut Device, mode: &str, visit: Visit) {
    let own = std::mem::replace(device, Device::new(0));
    let mut page = steps::Page::open(own, &format!("#/hit-and-blow{mode}"));
    if page.attempt().is_over() {
        page.take(Step::Reset);
    }
    if let Visit::Play { second, to_the_end } = visit {
        page.take(Step::Try(second.into()));
        while to_the_end && !page.attempt().is_over() {
            page.take(Step::Hit);
        }
    }
    *device = page.device;
}

fn quiz(device: &mut Device, visit: Visit) {
    let mut game = device.open("", ComputerGuesses::default());
    if is_over(&game) {
        device.send(&mut game, ComputerAction::Reset);
    }
    let Visit::Play { second, to_the_end } = visit else {
        return;
    };
    while let Some(AskHint(rules, turns)) = requests(&**game.model()).pop() {
        let left = rules.secrets_left(&turns);
        let (secret, guess) = (
            left[left.len() / 2],
            either(second, left.into_iter()).unwrap(),
        );
        device.send(&mut game, ComputerAction::Hear(Some(guess)));
        device.send(
            &mut game,
            ComputerAction::Answer(Turn {
                guess,
                reply: secret.reply_to(guess),
            }),
        );
        if !to_the_end {
            break;
        }
    }
}

fn duel(device: &mut Device, visit: Visit) {
    let mut game = device.open("", duel::Play::default());
    if is_over(&game) {
        device.send(&mut game, duel::Action::Reset);
    }
    let Visit::Play { second, to_the_end } = visit else {
        return;
    };
    let code = if second { "123" } else { "456" };
    device.send(&mut game, crate::hit_and_blow::duel::enter(code));
    while to_the_end && !is_over(&game) {
        device.send(&mut game, crate::hit_and_blow::duel::enter(code));
    }
}

/// A look may interrupt the game with a link, or resume one that was.
fn othello(device: &mut Device, visit: Visit) {
    let mut page =
        crate::othello::Page::open(std::mem::replace(device, Device::new(0)), BoardName::Play);
    let opponent = crate::othello::computer(1, Colour::Black);
    if is_over(&page.driver) {
        page.send(othello::play::Action::Reset);
    }
    if let Visit::Play { second, to_the_end } = visit {
        page.choose(opponent);
        let moves = Vec::from_iter(page.game.state().legal_moves());
        page.send(othello::play::Action::Play(
            either(second, moves.into_iter()).unwrap(),
        ));
        while page.work() {}
        if to_the_end {
            page.send(othello::play::Action::Resign(Colour::Black.into()));
        }
    } else {
        let mut kept = page.device.store.records::<KeptGame>().into_iter();
        match kept.find(|(_, kept)| kept.data.interrupted) {
            Some((name, _)) => page = page.follow(&format!("#/othello?game={name}")),
            None if !page.moves().is_empty() => page = page.follow("#/othello?opponent=computer"),
            None => {}
        }
    }
    *device = page.device;
}

fn sheet(device: &mut Device, visit: Visit) {
    let mut draft = device.open("", scoresheet::SheetEntry::default());
    let Visit::Play { second, .. } = visit else {
        return;
    };
    let mut sheet = draft.model().draft.sheet;
    let cell = either(
        second,
        scoresheet::cells().filter(|&cell| sheet.at(cell).is_none()),
    );
    sheet.set(cell.unwrap(), Some(1));
    device.send(&mut draft, scoresheet::Action::Write(sheet));
}

fn drill(device: &mut Device, visit: Visit) {
    let mut page = device.open("", drill::Drill::default());
    if visit != Visit::Look {
        let study = device.world.dice.id().to_string();
        device.send(&mut page, drill::Action::ToggleStudy(study));
    }
}

fn bingo_card(device: &mut Device, visit: Visit) {
    let fresh = hand::Hand::deal(&mut device.world.dice);
    let mut card = device.open("", fresh);
    if is_over(&card) {
        device.send(&mut card, hand::Action::NewCard);
    }
    let Visit::Play { second, to_the_end } = visit else {
        return;
    };
    device.send(&mut card, hand::Action::Toggle(5 + usize::from(second)));
    let calls = if to_the_end { 75 } else { 1 };
    for _ in 0..calls {
        device.send(&mut card, hand::Action::Call);
    }
    for cell in (20..25).filter(|_| to_the_end) {
        device.send(&mut card, hand::Action::Toggle(cell));
    }
}

fn party() -> Pack {
    let (code, kind) = ("party".parse().unwrap(), Kind::Numbers);
    Pack::new(Set { code, kind }, 5)
}

fn guests_card(device: &mut Device, visit: Visit) {
    let set = party().set;
    let mut cards = device.open(
        &guest::GuestCards::save_name(&set, 1),
        guest::GuestCards::new(&set, 1),
    );
    let Visit::Play { second, .. } = visit else {
        return;
    };
    let marks = cards.model().markings()[0].1.marks;
    if let Some(cell) = either(second, (0..25).filter(|cell| marks >> cell & 1 == 0)) {
        device.send(&mut cards, guest::Action::Toggle { card: 1, cell });
    }
}

/// A look sees the set-up, as opening the caller is using its cards.
fn caller(device: &mut Device, visit: Visit) {
    let Visit::Play { second, .. } = visit else {
        return drop(asobiba_play::bingo::event::open_set_up(
            None,
            crate::bingo::UNICODE,
            &mut device.store,
            &mut device.world,
        ));
    };
    let mut caller = crate::bingo::caller::open_caller(device, &party());
    let called = caller.model().round().calls().to_vec();
    let ball = either(second, (1..=75).filter(|ball| !called.contains(ball)));
    device.send(&mut caller, caller::Action::Enter(ball.unwrap()));
}

fn live_guest(device: &mut Device, visit: Visit) {
    use asobiba_play::bingo::live::{GuestAction, LiveGuest};
    let (room, fresh) = (
        device.world.dice.id(),
        LiveGuest::new("1000-0000-0001".parse().unwrap(), &mut device.world.dice),
    );
    let mut guest = device.open(&room.to_string(), fresh);
    if visit != Visit::Look {
        device.send(&mut guest, GuestAction::Join("Aki".into()));
    }
}

fn friend(device: &mut Device, visit: Visit) {
    fn start<G: Typed>(first: &str, device: &mut Device, visit: Visit) {
        let mut player = Player::<G>::on(std::mem::replace(device, Device::new(0)));
        player.open(&new_game_link::<G>()).unwrap();
        if visit != Visit::Look {
            player.play(first);
        }
        *device = player.device;
    }
    start::<Position>("f5", device, visit);
    start::<TicTacToe>("b2", device, visit);
    start::<duel::Duel>("264", device, visit);
}

pub const SCHOOL_KINDS: [&str; 3] = ["othello-exercise", "othello-mistake", "othello-line"];

/// Playing these takes the engine, so a released record of each kind stands in, under a new name.
fn school(device: &mut Device, visit: Visit) {
    let puzzle = crate::othello::puzzle_file::puzzles().get(1).unwrap();
    device.open(&puzzle.save_name(), puzzle.exercise(None));
    let samples = [
        include_str!("../../../../../tests/samples/othello-school.json"),
        include_str!("../../../../../tests/samples/othello-club.json"),
    ];
    let samples = samples.map(|sample| serde_json::from_str::<Value>(sample).unwrap());
    for kind in SCHOOL_KINDS.into_iter().filter(|_| visit != Visit::Look) {
        let mut saves = samples
            .iter()
            .flat_map(|sample| sample["stored"].as_object().unwrap());
        let (_, save) = saves
            .find(|(key, _)| key.starts_with(&format!("{kind}:")))
            .unwrap();
        let key = format!("{kind}:{}", device.world.dice.id());
        device.plant(&key, 1, device.world.now, &save["data"].to_string());
    }
}

/// None of them is a game.
fn small_things(device: &mut Device, visit: Visit) {
    let fresh = Picker::new(&mut device.world.dice);
    let (mut picker, mut chosen) = (device.open("", fresh), device.open("", Settings::default()));
    device.open(
        "",
        asobiba_play::othello::club::explorer::Explorer::default(),
    );
    if visit != Visit::Look {
        device.send(&mut picker, Again);
        let language = Language::ALL[device.world.dice.below(3)];
        device.send(&mut chosen, settings::Action::Speak(language));
        device.follow("#/othello/openings?moves=f5");
        let mut games = device.open("", my_games::MyGames);
        device.send(&mut games, my_games::Action::TogglePause);
    }
}
