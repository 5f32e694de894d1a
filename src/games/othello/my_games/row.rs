use asobiba_play::Finish;
use asobiba_play::othello::play::Counting;
use asobiba_play::othello::{BoardName, GameDigest, GameRecord, KeptGame, LinkedGame, Route};
use asobiba_play::saves::{Dated, Stored};
use asobiba_play::text::isolated;
use asobiba_play::versus::{Seat, Seats};
use asobiba_rules::othello::record::Score;
use asobiba_rules::othello::{Colour, transcript};
use yew::prelude::*;

use super::text::{TEXT, Text};
use crate::browser::clock::{self, DatePart};
use crate::games::othello::club::full_opening_name;
use crate::games::othello::text::{TEXT as GAME_TEXT, Text as GameText, title};
use crate::i18n::{fill, use_language, use_text};
use crate::state::{use_stored_with, use_today};
use crate::ui::{Check, Confirm, Drawing, IconButton, LinkButton, Sheet, Thumbnail, use_animals};

/// From the visitor's side, where they have one.
fn standing(game: &GameRecord, is_interrupted: bool, text: &Text, game_text: &GameText) -> String {
    let moves = game.line().moves.len();
    let Some(score) = game.outcome() else {
        return match moves {
            0 => text.position.into(),
            _ => fill(
                if is_interrupted {
                    text.unfinished
                } else {
                    text.length
                },
                &[&moves],
            ),
        };
    };
    let words = match (game.finish(), score.winner()) {
        (_, None) => return text.drawn.into(),
        (Some(Finish::Won), _) => text.won.into(),
        (Some(Finish::Lost), _) => text.lost.into(),
        (_, Some(winner)) => fill(game_text.side_won, &[&game_text.side(winner)]),
    };
    let first = game.side().or(score.winner()).unwrap_or(Colour::Black);
    let [own, other] = [first, first.other()].map(|side| [score.black, score.white][side as usize]);
    match game.conclusion().map(|conclusion| conclusion.score) {
        Some(Score::Win(_)) => words,
        _ => format!("{words} {own}–{other}"),
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: AttrValue,
    pub digest: GameDigest,
    pub ondelete: Callback<Vec<String>>,
    /// While games are being selected: whether this one is, and the way to change that.
    pub tick: Option<(bool, Callback<()>)>,
}

#[component]
pub fn Row(
    Props {
        name,
        digest,
        ondelete,
        tick,
    }: &Props,
) -> Html {
    let (text, game_text, language) = (use_text(&TEXT), use_text(&GAME_TEXT), use_language());
    let (animals, today, open) = (use_animals(), use_today(), use_state(|| false));
    let kept = use_stored_with(KeptGame::KIND, name.clone(), |store, name| {
        store.load_dated(&name)
    });
    let Some(Dated {
        saved_at,
        data: KeptGame {
            at,
            game,
            interrupted,
        },
        ..
    }) = &*kept
    else {
        return Html::default();
    };
    let line = game.line();
    let tags = game_text.tags(game, &line);
    let opponent = digest.side.map(|side| {
        match digest
            .players
            .as_ref()
            .map(|players| &players[side.other() as usize][..])
        {
            Some(&[Seat::Computer(level)]) => {
                fill(game_text.animal_at, &[&animals.at(level).name, &level])
            }
            _ => isolated([&tags.black, &tags.white][side.other() as usize]),
        }
    });
    let players = match opponent.filter(|name| !name.is_empty()) {
        Some(opponent) => fill(text.against, &[&opponent]),
        None if title(&tags).is_empty()
            && game.was_played_here()
            && game.seats == Seats::BOTH_HERE =>
        {
            game_text.two_players.into()
        }
        None => title(&tags),
    };
    let date = |day: u16| match today.checked_sub(day) {
        Some(0) => text.today.into(),
        Some(1) => text.yesterday.into(),
        _ => clock::date_name(day, DatePart::Whole, language.tag()),
    };
    // They tell two versions of a study apart.
    let (side_lines, comments) = (game.tree.branches().len() - 1, game.remarks.comments.len());
    let details = [
        Some(if digest.is_undated(clock::day_of) {
            tags.date.trim_end_matches(['.', '?']).into()
        } else {
            date(digest.day(clock::day_of))
        }),
        digest
            .side
            .map(|side| [text.as_black, text.as_white][side as usize].into()),
        line.states[0]
            .handicap()
            .map(|corners| fill(text.handicap, &[&corners])),
        full_opening_name(&digest.openings, language),
        (game.counting() == Some(Counting::NotFirstFinish)).then(|| text.replayed.into()),
        game.forfeit.map(|forfeit| game_text.forfeit(forfeit)),
        (side_lines > 0).then(|| fill(text.side_lines, &[&side_lines])),
        (comments > 0).then(|| fill(text.comments, &[&comments])),
        (side_lines + comments > 0 && saved_at > at).then(|| {
            fill(
                text.changed,
                &[&clock::local_time(*saved_at, language.tag())],
            )
        }),
    ];
    let lost = digest
        .findings
        .as_ref()
        .map(|findings| findings.lost.iter().sum::<u16>());
    let (link, deleted, standing) = (
        LinkedGame::Kept(name.to_string()),
        name.to_string(),
        standing(game, *interrupted, text, game_text),
    );
    let [review, analysis, resuming] = [
        Route::review(link.clone()),
        Route::open(BoardName::Analyse, link.clone()),
        Route::open(BoardName::Play, link),
    ]
    .map(|route| route.to_string());
    let is_over = game.outcome().is_some();
    let (first, href) = match (is_over, *interrupted) {
        (true, _) => (game_text.review, &review),
        (false, true) => (text.resume, &resuming),
        (false, false) => (text.open, &analysis),
    };
    let (heading, show) = (format!("{standing} {players}"), open.setter());
    let summary = html! {
        <>
            <Thumbnail discs={[Colour::Black, Colour::White].map(|side| line.end().discs(side))} />
            <span>
                <b>{standing}</b>{format!(" {players} ")}
                <small>{Vec::from_iter(details.into_iter().flatten()).join(" · ")}</small>{" "}
                if digest.side.is_some() && is_over {
                    <small data-testid="lost" data-discs={lost.map(|lost| lost.to_string())}>{lost.map_or(text.not_reviewed.into(), |lost| fill(text.discs_lost, &[&lost]))}</small>
                }
            </span>
        </>
    };

    html! {
        <li data-testid="kept-game" data-moves={transcript(&line.moves)}>
            if let Some((checked, ontoggle)) = tick.clone() {
                <Check {checked} {ontoggle}>{summary}</Check>
            } else {
                <a href={href.clone()}><span class="unseen">{first}{": "}</span>{summary}</a>
                <IconButton label={text.more_for_game} drawing={Drawing::DOTS} onpress={move |()| show.set(true)} />
                <Sheet title={heading} class="question" is_menu=true {open}>
                    <div class="menu-group">
                        if !is_over { <LinkButton label={text.resume} href={resuming} /> }
                        <LinkButton label={text.open} href={analysis} />
                        <LinkButton label={game_text.review} href={review} />
                        <Confirm label={text.delete} question={text.delete_question} agree={text.delete} onconfirm={ondelete.reform(move |()| vec![deleted.clone()])} />
                    </div>
                </Sheet>
            }
        </li>
    }
}
