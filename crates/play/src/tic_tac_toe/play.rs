//! Tic-tac-toe as a match. The computer answers within the visitor's action, so a game is never left on its turn.

use asobiba_rules::Game;
use asobiba_rules::tic_tac_toe::{Mark, Opponent, Outcome, Square, TicTacToe, Verdict};

use super::{KeptSticker, Match, PAGE, Play, Save, Score};
use crate::link_code::take;
use crate::versus::{Hint, Portable, Seat, Seats, Side, TwoSided};
use crate::{Context, Cue, Mood, Tree};

/// Who plays on this device, and who starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Players {
    Two {
        first: Mark,
    },
    /// ○ starts, whoever has it.
    Computer {
        level: Opponent,
        starts: bool,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Extra {
    pub teaching: bool,
    /// The time of the visitor's first move, which tells the game from another with the same moves.
    pub(super) began: Option<u64>,
    /// Names the game in the tally. It is drawn at the first finish, so no two devices share it.
    pub(super) counted_as: Option<u64>,
}

#[derive(Clone, Copy, Debug)]
pub enum OwnAction {
    Start(Players),
    ToggleTeaching,
    /// For the present opponent alone.
    ClearTally,
}

impl From<Mark> for Side {
    fn from(mark: Mark) -> Self {
        Self::BOTH[mark as usize]
    }
}

impl From<Side> for Mark {
    fn from(side: Side) -> Self {
        [Self::O, Self::X][side as usize]
    }
}

impl Players {
    pub fn level(self) -> Option<Opponent> {
        match self {
            Self::Two { .. } => None,
            Self::Computer { level, .. } => Some(level),
        }
    }

    /// From one level to another, the same side keeps the start.
    pub fn against(self, level: Opponent) -> Self {
        Self::Computer {
            level,
            starts: matches!(self, Self::Computer { starts: true, .. }),
        }
    }

    pub(super) fn new_match(self, extra: Extra) -> Match {
        match self {
            Self::Two { first } => Match::new(first, Seats::BOTH_HERE, extra),
            Self::Computer { level, starts } => {
                let (own, computer) = (
                    Side::BOTH[usize::from(starts)],
                    Seat::Computer(level as u8 + 1),
                );
                Match::new(Mark::O, Seats::against(own, computer), extra)
            }
        }
    }
}

impl Default for Play {
    fn default() -> Self {
        Players::Two { first: Mark::O }
            .new_match(Extra::default())
            .into()
    }
}

impl Match {
    pub fn players(&self) -> Players {
        match self.seats.computer() {
            Some((own, level)) => Players::Computer {
                level: Opponent::ALL[usize::from(level) - 1],
                starts: own == Side::Second,
            },
            None => Players::Two {
                first: *self.tree.setup(),
            },
        }
    }

    /// The computer's, on the visitor's turn or at the end.
    pub fn mood(&self) -> Mood {
        let facing = || {
            let best = self
                .state()
                .verdicts()
                .into_iter()
                .map(|(_, verdict)| verdict)
                .max();
            Mood::facing(best.cmp(&Some(Verdict::Draw)))
        };
        self.finish().map_or_else(facing, Mood::after)
    }

    fn followed_by(&self, players: Players) -> Self {
        players.new_match(Extra {
            teaching: self.extra.teaching,
            ..Extra::default()
        })
    }
}

impl TwoSided for TicTacToe {
    type Extra = Extra;
    type Live = ();
    type Action = OwnAction;
    type Save = Save;

    fn to_move(&self) -> Option<Side> {
        self.outcome().is_none().then(|| self.turn().into())
    }

    fn winner(&self) -> Option<Side> {
        match self.outcome()? {
            Outcome::Win(mark) => Some(mark.into()),
            Outcome::Draw => None,
        }
    }

    fn cue(&self, _: Square, _: &Self) -> Option<Cue> {
        Some(Cue::Mark(self.turn()))
    }

    fn next_match(game: &mut Match, _: &mut Context) -> Match {
        game.followed_by(game.players())
    }

    fn act(play: &mut Play, action: OwnAction, context: &mut Context) {
        let game = &mut play.game;
        match action {
            OwnAction::Start(players) => play.restart(play.game.followed_by(players), context),
            OwnAction::ToggleTeaching => game.extra.teaching ^= true,
            OwnAction::ClearTally => {
                if let Some(opponent) = game.players().level() {
                    KeptSticker::save(opponent, context);
                }
                Score::clear(game.players().level(), context);
                if game.is_over() {
                    *play = Self::next_match(game, context).into();
                }
            }
        }
    }

    /// After Undo to the start it is another game, and the last one's result stands.
    fn before_move(Play { game, hint, .. }: &mut Play, context: &mut Context) {
        if !game.has_begun() {
            let opening = game.tree.played().moves;
            game.tree = Tree::new(*game.tree.setup());
            game.replay(opening);
            game.helped = *hint != Hint::None;
            (game.extra.began, game.extra.counted_as) = (Some(context.now), None);
        }
    }

    fn go_on(play: &mut Play, context: &mut Context) {
        let state = *play.game.state();
        // Every first move draws, so the teaching view is no help on an empty board.
        play.game.helped |=
            play.game.extra.teaching && play.game.tree.cursor() > 0 && !play.game.is_over();
        if play.hint == Hint::Asked {
            play.hint = Hint::Given(Vec::from_iter(
                Opponent::Perfect.choose(&state, context.dice),
            ));
        }
        if let Some(level) = play
            .game
            .players()
            .level()
            .filter(|_| !play.game.is_own_turn())
            && let Some(reply) = level.choose(&state, context.dice)
        {
            play.make_move(reply, context);
        }
    }

    /// A game counts once: one that is undone and finished again counts as it ended last.
    fn keep_result(game: &mut Match, context: &mut Context) {
        if let Some(score) = Score::of(game) {
            let name = game
                .extra
                .counted_as
                .get_or_insert_with(|| context.dice.id())
                .to_string();
            let earlier = context.store.load(&name);
            if earlier != Some(score) {
                if let Some(opponent) = earlier.and(score.opponent) {
                    KeptSticker::save(opponent, context);
                }
                context.keep(&name, &score);
            }
        }
    }
}

impl Portable for TicTacToe {
    const PAGE: &str = PAGE;
    const SAVE_PREFIX: &str = "tic-tac-toe-";
    type Private = ();

    fn with_friend(side: Side, _: Option<()>) -> Match {
        Match::new(
            Mark::O,
            Seats::against(side, Seat::Friend),
            Extra::default(),
        )
    }

    fn write_move(square: Square) -> Vec<u8> {
        vec![square.index() as u8]
    }

    fn read_move(&self, bytes: &mut &[u8]) -> Option<Square> {
        take(bytes).and_then(|[index]| Square::from_index(index.into()))
    }
}
