use asobiba_play::othello::school::Route;
use asobiba_play::route::{Address, HOME};
use yew::prelude::*;

use super::text::TEXT;
use super::{use_due, use_summaries};
use crate::games::{GAMES, preview_of};
use crate::i18n::{fill, use_language, use_text};
use crate::part::in_part;
use crate::state::use_today;
use crate::ui::LinkButton;
use crate::ui::part::use_part;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The game whose daily puzzle has just been done.
    #[prop_or_default]
    pub after: &'static str,
}

/// Leads to the next thing that is left of today or, when all is done, to its share.
#[component]
pub fn NextToday(&Props { after }: &Props) -> Html {
    let draw = use_part(
        in_part!(today, next_today: fn(&'static str) -> Html = |after| html! { <Next {after} /> }),
    );
    draw.and_then(Result::ok)
        .map(|draw| draw(after))
        .unwrap_or_default()
}

#[component]
fn Next(Props { after }: &Props) -> Html {
    let (text, language, today) = (use_text(&TEXT), use_language(), use_today());
    let (Some(summaries), due) = (use_summaries(), use_due()) else {
        return Html::default();
    };
    let mut games = GAMES.iter().zip(summaries.all.iter());
    let open = games.find(|(game, summary)| {
        preview_of(game.page).is_some() && game.page != *after && summary.today.mark.is_open()
    });
    let (label, href) = match (open, due.map(|due| due.by(today))) {
        (Some((game, _)), _) => (
            fill(text.next_puzzle, &[&game.title[language as usize]]),
            Address::new(game.page, "daily").to_string(),
        ),
        (None, None) => return Html::default(),
        (None, Some(0)) => (text.all_done.into(), HOME.into()),
        (None, Some(due)) => (
            fill(text.next_mistakes, &[&due]),
            Route::Mistakes(None).to_string(),
        ),
    };

    html! { <LinkButton {label} {href} primary=true /> }
}
