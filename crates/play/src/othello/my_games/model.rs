use super::Me;
use crate::othello::review::Reviewer;
use crate::othello::{GameDigest, GameRecord, KeptGame, Mine};
use crate::saves::Unsaved;
use crate::{Context, Model};

/// The model of the list, which reads its games from the store.
#[derive(Clone)]
pub struct MyGames;

#[derive(Clone)]
pub enum Action {
    /// By their names.
    Delete(Vec<String>),
    /// The answer to which name is the visitor's, which may be none.
    Name(Option<String>),
    Colour(Mine),
    /// Takes both answers back, and the sides that came of them.
    ForgetMe,
    TogglePause,
}

/// Gives each game the side that `side_of` has for it, if it has one.
fn set_sides(context: &mut Context, side_of: impl Fn(&GameDigest) -> Option<Option<Mine>>) {
    for (name, digest) in context.store.digests::<KeptGame>() {
        if let Some(mine) = side_of(&digest)
            && let Some(mut game) = GameRecord::kept_as(&name, context.store)
        {
            game.keep_review(&Reviewer::new(&game), mine, 0, context);
        }
    }
}

fn take_sides(me: &Me, context: &mut Context) {
    set_sides(context, |game| {
        me.side_in(game.tags.as_deref())
            .filter(|_| game.lacks_side)
            .map(|side| Some(side.into()))
    });
}

/// Its mistakes go with it.
fn delete(name: &str, context: &mut Context) {
    if let Some(mut game) =
        GameRecord::kept_as(name, context.store).filter(|game| game.mine.is_some())
    {
        game.keep_review(&Reviewer::new(&game), None, 0, context);
    }
    context.remove::<KeptGame>(name);
}

impl Model for MyGames {
    type Saved = Unsaved;
    type Action = Action;

    fn saved(&self) -> Unsaved {
        Unsaved
    }

    fn apply(&mut self, action: Action, context: &mut Context) {
        let mut me = Me::read(context.store);
        match action {
            Action::Delete(names) => {
                return names.iter().for_each(|name| delete(name, context));
            }
            Action::Name(name) => {
                me.names.extend(name);
                me.asked_until = context.now;
                take_sides(&me, context);
            }
            Action::Colour(mine) => {
                me.colour = Some(mine);
                take_sides(&me, context);
            }
            Action::ForgetMe => {
                let came_of_it = |game: &GameDigest| {
                    !game.was_played_here
                        && game.side.is_some()
                        && game.side == me.side_in(game.tags.as_deref())
                };
                set_sides(context, |game| came_of_it(game).then_some(None));
                me = Me {
                    is_paused: me.is_paused,
                    ..Me::default()
                };
            }
            Action::TogglePause => me.is_paused ^= true,
        }
        context.keep("", &me);
    }
}
