use asobiba_play::othello::play::{Action, Counting, LevelResult, OwnAction};
use asobiba_play::othello::{BoardName, LinkedGame, Opponent, Route};
use asobiba_play::versus::{Seats, Side};
use asobiba_play::{Feat, Finish, Star};
use asobiba_protocol::othello::TOP_LEVEL;
use asobiba_rules::Game;
use yew::prelude::*;

use super::MatchProps;
use super::status_line::{personal_result, use_opponents_name};
use super::text::TEXT;
use crate::games::othello::discs::focus_board;
use crate::games::othello::stickers::stickers;
use crate::games::othello::text::TEXT as GAME_TEXT;
use crate::i18n::{fill, use_text};
use crate::state::use_history;
use crate::ui::{
    Button, Drawing, Ending, LinkButton, NewSticker, SHARED_TEXT, level_steps, use_animals,
};
use crate::versus::Slot;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub of: MatchProps,
    pub name: BoardName,
}

/// There is none while the game goes on.
#[component]
pub fn GameEnding(Props { of, name }: &Props) -> Html {
    let (text, game_text, shared) = (
        use_text(&TEXT),
        use_text(&GAME_TEXT),
        use_text(&SHARED_TEXT),
    );
    let (results, animals, opponent) = (
        use_history::<LevelResult>(),
        use_animals(),
        use_opponents_name(of),
    );
    let (play, game) = (&of.play, &of.play.game);
    let Some(finish) = game.finish() else {
        return Html::default();
    };
    let record = game.record();
    let name_of = |side: Side| match game.names()[side as usize].trim() {
        name if name.is_empty() || game.seats != Seats::BOTH_HERE => {
            game_text.side(side.into()).to_owned()
        }
        name => name.to_owned(),
    };
    let headline = personal_result(game, &opponent, game_text).or_else(|| {
        match (game.winner(), game.state().outcome()) {
            (None, _) => Some(shared.a_draw.into()),
            (Some(winner), Some(score)) => Some(fill(
                game_text.wins,
                &[
                    &name_of(winner),
                    &score.black.max(score.white),
                    &score.black.min(score.white),
                ],
            )),
            (Some(winner), None) => {
                (finish == Finish::Over).then(|| fill(game_text.side_wins, &[&name_of(winner)]))
            }
        }
    });
    let headline = headline.map(AttrValue::from);
    let empties = game
        .state()
        .outcome()
        .map(|score| game_text.about_empties(game.state(), score).trim().into());
    let how = record
        .forfeit
        .map(|forfeit| game_text.forfeit(forfeit))
        .or(empties)
        .filter(|how| !how.is_empty());
    let review = |game, primary| html! { <LinkButton label={game_text.review} icon={Drawing::LENS} {primary} href={Route::review(game).to_string()} /> };
    if let Some(friend) = &of.friend {
        let review = friend
            .kept_name
            .clone()
            .map(|name| review(LinkedGame::Kept(name), false));
        return of.slot(Slot::Ending {
            headline,
            // The friend's page says how a game was stopped.
            notes: Vec::from_iter(how.filter(|_| game.stop.is_none())),
            steps: review.unwrap_or_default(),
        });
    }

    let merit = game.merit(&results);
    let feat = merit.and_then(|merit| merit.feat);
    let most = merit
        .and_then(|merit| merit.record_discs)
        .filter(|_| !matches!(feat, Some(Feat::FirstWin | Feat::FirstCleanWin)));
    let honours = [
        feat.map(|feat| shared.feat(feat)),
        most.map(|discs| fill(game_text.most_discs, &[&discs])),
    ];
    let help = (merit.and_then(|merit| merit.star) == Some(Star::Helped))
        .then(|| shared.won_with_help.into());
    let counting = match record.counting() {
        Some(Counting::NotFirstFinish) => Some(game_text.not_first_finish.into()),
        Some(Counting::Irregular) => Some(game_text.irregular.into()),
        None if finish != Finish::Over => Some(game_text.irregular.into()),
        _ => merit.map(|merit| shared.standing(merit.tally)),
    };

    let chosen = game.opponent();
    let new_game = |level: u8| {
        play.on(move |()| {
            focus_board();
            Action::Own(OwnAction::NewGame(Opponent { level, ..chosen }))
        })
    };
    let review = review(LinkedGame::OnBoard(*name), finish == Finish::Lost);
    let (next, others) = if finish == Finish::Lost {
        let others = html! {
            <>
                if chosen.level > 1 {
                    <Button label={fill(text.easier, &[&animals.at(chosen.level - 1).name])} icon={Drawing::PREVIOUS} onpress={new_game(chosen.level - 1)} />
                }
                <Button label={shared.play_again} icon={Drawing::RESET} onpress={new_game(chosen.level)} />
            </>
        };
        (review, others)
    } else {
        let harder =
            (finish == Finish::Won && chosen.level < TOP_LEVEL).then(|| new_game(chosen.level + 1));
        let (next, other) = level_steps(new_game(chosen.level), harder, feat, shared);
        (next, html! { <>{other}{review}</> })
    };
    let prize = html! {
        if matches!(feat, Some(Feat::FirstWin | Feat::FirstWinWithHelp)) {
            <NewSticker animal={animals.at(chosen.level)} celebrate={play.has_just_won()} all={stickers(results.all(), animals)} />
        }
    };
    html! {
        <Ending
            {prize}
            {finish}
            has_winner={game.winner().is_some()}
            {headline}
            honours={Vec::from_iter(honours.into_iter().flatten())}
            notes={Vec::from_iter([how, help, counting].into_iter().flatten())}
            celebrate={play.has_just_won()}
            {next}
        >
            {others}
        </Ending>
    }
}
