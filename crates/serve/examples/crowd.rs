//! Plays many whole games of Othello at once through a relay, with the site's own model and client.
//!
//! `crowd ws://127.0.0.1:8080/ 1000` prints JSON: how long moves took to arrive, and how many games went wrong.

mod device;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use asobiba_play::friend::new_game_link;
use asobiba_play::live::{Action, LiveGame, Route};
use asobiba_play::route::{Address, Routable};
use asobiba_play::summary::Waiting;
use asobiba_play::versus;
use asobiba_rules::othello::{Position, Square};
use asobiba_rules::{Dice, SeededDice};

use self::device::{Device, TICK};

/// The least and the most, in milliseconds.
const THINKING: (u64, u64) = (1000, 3000);
const ARRIVING_MS: usize = 10_000;

const LONGEST_GAME: Duration = Duration::from_secs(400);

/// What the two players of a game note down together.
#[derive(Default)]
struct Log {
    made: Vec<(Square, Instant)>,
    delays: Vec<Duration>,
    reconnections: usize,
}

type Player = Device<LiveGame<Position>>;

impl Player {
    fn open(link: &str, dice: SeededDice) -> Self {
        Self::new(dice, |store, world| {
            let route = Route::read(&Address::read(link))
                .expect("it is a link")
                .follow(store, world);
            let game: LiveGame<Position> = route
                .ok()
                .and_then(|route| route.game)
                .expect("it leads to a game");
            (game.save_name(), game)
        })
    }

    /// Gives the moves as this player has them at the end.
    async fn play(mut self, relay: &str, log: &RefCell<Log>) -> Vec<Square> {
        let (mut next_tick, mut move_at, mut seen) = (Instant::now(), None, 0);
        while self.began.elapsed() < LONGEST_GAME
            && (self.driver.model().finish().is_none()
                || self.driver.model().waiting() != Waiting::Nothing)
        {
            self.listen(move_at.map_or(next_tick, |move_at| next_tick.min(move_at)))
                .await;
            if Instant::now() >= next_tick {
                next_tick = Instant::now() + TICK;
                self.tick();
                // A page's model ticks once a second.
                if self.world.steady % 1000 < TICK.as_millis() as u64 {
                    self.send(Action::Tick);
                }
            }
            if move_at
                .take_if(|move_at| Instant::now() >= *move_at)
                .is_some()
            {
                let legal = Vec::from_iter(self.driver.model().game().state().legal_moves());
                let square = legal[self.world.dice.below(legal.len())];
                log.borrow_mut().made.push((square, Instant::now()));
                self.send(Action::Play(versus::Action::Play(square)));
                seen += 1;
            }
            self.obey_client(relay).await;
            let (game, mut log) = (self.driver.model(), log.borrow_mut());
            for arrived in std::mem::replace(&mut seen, game.game().tree.cursor())..seen {
                let delay = log.made[arrived].1.elapsed();
                log.delays.push(delay);
            }
            if move_at.is_none() && game.game().is_own_turn() && !game.is_invitation() {
                let thinking =
                    THINKING.0 + self.world.dice.below((THINKING.1 - THINKING.0) as usize) as u64;
                move_at = Some(Instant::now() + Duration::from_millis(thinking));
            }
        }
        log.borrow_mut().reconnections += self.reconnections;
        self.driver.model().game().tree.played().moves
    }
}

/// Says too whether it ended with both holding just the moves that were made.
async fn play_game(number: u64, relay: Rc<str>) -> (Log, bool) {
    let seed = u64::from(std::process::id()) << 32 | (2 * number);
    tokio::time::sleep(Duration::from_millis(
        SeededDice::new(number).below(ARRIVING_MS) as u64,
    ))
    .await;
    let host = Player::open(&new_game_link::<Position>(), SeededDice::new(seed));
    let guest = Player::open(
        &host.driver.model().link_to_send(),
        SeededDice::new(seed + 1),
    );
    let (log, began) = (RefCell::default(), Instant::now());
    let (hosts, guests) = tokio::join!(host.play(&relay, &log), guest.play(&relay, &log));
    let log: Log = log.into_inner();
    let is_whole = began.elapsed() < LONGEST_GAME
        && hosts == guests
        && hosts.iter().eq(log.made.iter().map(|(square, _)| square));
    (log, is_whole)
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let [_, relay, games] = &Vec::from_iter(std::env::args())[..] else {
        anyhow::bail!("give a relay's address and a number of games");
    };
    rlimit::increase_nofile_limit(u64::MAX)?;
    let (relay, tasks) = (
        Rc::<str>::from(relay.as_str()),
        tokio::task::LocalSet::new(),
    );
    let started = Vec::from_iter(
        (0..games.parse()?).map(|number| tasks.spawn_local(play_game(number, relay.clone()))),
    );
    let (mut delays, mut wrong, mut reconnections) = (Vec::new(), 0, 0);
    for game in started {
        let (log, is_whole) = tasks.run_until(game).await?;
        delays.extend(log.delays.iter().map(|delay| delay.as_secs_f64() * 1000.0));
        (wrong, reconnections) = (
            wrong + usize::from(!is_whole),
            reconnections + log.reconnections,
        );
    }
    println!(
        "{}",
        serde_json::json!({ "wrong": wrong, "reconnections": reconnections, "delays": delays })
    );
    Ok(())
}
