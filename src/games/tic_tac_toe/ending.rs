use asobiba_play::Finish;
use asobiba_play::tic_tac_toe::{Action, KeptSticker, OwnAction, Play, Score};
use asobiba_rules::Game;
use asobiba_rules::tic_tac_toe::{Opponent, Outcome};
use yew::prelude::*;

use super::cells::symbol;
use super::stickers::use_stickers;
use super::text::TEXT;
use crate::i18n::{fill, use_text};
use crate::state::{Handle, use_history};
use crate::ui::{Ending, NewSticker, SHARED_TEXT, level_steps};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Handle<Play>,
    pub finish: Finish,
}

#[component]
pub fn GameEnding(&Props { ref play, finish }: &Props) -> Html {
    let (text, shared) = (use_text(&TEXT), use_text(&SHARED_TEXT));
    let (game, players) = (&play.game, play.game.players());
    let (scores, kept, all) = (
        use_history::<Score>(),
        use_history::<KeptSticker>(),
        use_stickers(),
    );
    let won = players
        .level()
        .filter(|_| game.earns_sticker(&scores, kept.all()));
    let prize = html! {
        if let Some(opponent) = won { <NewSticker animal={all[opponent as usize].animal} celebrate={play.actions() > 0} all={all.clone()} /> }
    };
    let feat = game.feat(&scores);
    let standing = players
        .level()
        .map(|level| shared.standing(Score::tally(Some(level), scores.all())));
    let help = (finish == Finish::Won && game.helped).then(|| shared.won_with_help.to_owned());
    let notes = Vec::from_iter(help.into_iter().chain(standing));
    let outcome = game.state().outcome();
    let has_winner = matches!(outcome, Some(Outcome::Win(_)));
    let headline = match (finish, outcome) {
        (Finish::Over, Some(Outcome::Win(mark))) => Some(fill(text.mark_wins, &[&symbol(mark)])),
        (Finish::Over, _) => Some(shared.a_draw.into()),
        _ => None,
    };
    let held = finish == Finish::Draw && !game.helped && players.level() == Some(Opponent::Perfect);
    let honours = feat.map(|feat| shared.feat(feat));
    let honours = Vec::from_iter(honours.or(held.then(|| text.held_perfect.into())));

    let mut harder = Opponent::ALL
        .into_iter()
        .skip_while(|&level| Some(level) != players.level());
    let harder = harder.nth(1).filter(|_| finish == Finish::Won);
    let level_up = harder
        .map(|level| play.on(move |()| Action::Own(OwnAction::Start(players.against(level)))));
    let (next, other) = level_steps(play.on(|()| Action::Reset), level_up, feat, shared);

    html! {
        <Ending {finish} {has_winner} {prize} headline={headline.map(AttrValue::from)} {honours} {notes} celebrate={play.has_just_won()} {next}>{other}</Ending>
    }
}
