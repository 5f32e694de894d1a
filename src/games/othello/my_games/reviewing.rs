//! The queue of reviews. Once a page has started it, it goes on through the visit.

use std::cmp::Reverse;
use std::rc::Rc;

use asobiba_play::othello::GameDigest;
use asobiba_play::othello::my_games::{Action, Me, MyGames, QueueAction, ReviewQueue};
use asobiba_play::saves::Stored;
use yew::prelude::*;

use super::text::TEXT;
use crate::browser::clock;
use crate::games::othello::large_network::LargeNetwork;
use crate::i18n::{fill, use_text};
use crate::state::{use_model, use_stored};
use crate::ui::{Button, use_background};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub games: Rc<Vec<(String, GameDigest)>>,
}

/// How far the queue has come, and the way to pause it.
#[component]
pub fn Reviewing(Props { games }: &Props) -> Html {
    let (text, me, list, start) = (
        use_text(&TEXT),
        use_stored(Me::KIND, Me::read),
        use_model("", |_| MyGames),
        use_background(),
    );
    let mut waiting = Vec::from_iter(games.iter().filter(|(_, game)| game.awaits_review()));
    waiting.sort_by_cached_key(|(_, game)| Reverse((game.day(clock::day_of), game.at)));
    let (names, left) = (
        Rc::from_iter(waiting.iter().map(|(name, _)| name.clone())),
        waiting.len(),
    );
    use_effect_with(names, move |names| {
        start.emit(html! { <Queue names={names.clone()} /> })
    });
    // The line stays when the last is done, so that nothing moves.
    let is_shown = use_mut_ref(|| false);
    is_shown.replace_with(|was| *was || left > 0);
    let all = left
        + games
            .iter()
            .filter(|(_, game)| game.finish.is_some() && game.findings.is_some())
            .count();
    let message = match (left, me.is_paused) {
        (0, _) => fill(text.all_reviewed, &[&all]),
        (_, true) => fill(text.paused, &[&left]),
        (_, false) => fill(text.reviewing, &[&(all - left), &all]),
    };

    html! {
        if *is_shown.borrow() && all > 0 {
            <div class="queue" data-testid="queue" data-left={left.to_string()}>
                <label><span class="note">{message}</span><progress max={all.to_string()} value={(all - left).to_string()} /></label>
                <Button label={if me.is_paused { text.resume } else { text.pause }} idle={left == 0} onpress={list.on(|()| Action::TogglePause)} />
            if left > 0 && !me.is_paused { <LargeNetwork /> }
            </div>
        }
    }
}

#[derive(PartialEq, Properties)]
struct QueueProps {
    names: Rc<[String]>,
}

#[component]
fn Queue(QueueProps { names }: &QueueProps) -> Html {
    let (queue, me) = (
        use_model("", |_| ReviewQueue::default()),
        use_stored(Me::KIND, Me::read),
    );
    use_effect_with((names.clone(), me.is_paused), move |(names, is_paused)| {
        queue.send(QueueAction::Want {
            names: names.clone(),
            is_paused: *is_paused,
        })
    });
    Html::default()
}
