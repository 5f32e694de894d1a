use asobiba_play::Tally;
use asobiba_play::othello::my_games::{FEWEST_GAMES, Progress};
use asobiba_play::othello::school::Route as SchoolRoute;
use asobiba_play::othello::{KeptGame, Route};
use yew::prelude::*;

use super::text::{TEXT, decimal};
use super::weeks::Weeks;
use crate::browser::clock;
use crate::games::othello::frame::{Section, frame};
use crate::games::othello::import;
use crate::games::othello::my_games::Reviewing;
use crate::games::othello::school::{RatingCurve, THEME_TEXT};
use crate::games::othello::text::{TEXT as GAME_TEXT, opening_name};
use crate::i18n::{fill, use_language, use_text};
use crate::state::use_digests;
use crate::ui::{Drawing, LinkButton, Page, Results};

#[component]
pub fn ProgressPage() -> Html {
    let (text, game_text, themes, import_text) = (
        use_text(&TEXT),
        use_text(&GAME_TEXT),
        use_text(&THEME_TEXT),
        use_text(&import::TEXT),
    );
    let (games, language) = (use_digests::<KeptGame>(), use_language());
    let progress = Progress::of(&games, clock::day_of);
    let (recent, (phases, all)) = (progress.recent.games, progress.recent.tenths());
    let by_colour = game_text
        .colours()
        .into_iter()
        .zip(progress.by_colour)
        .map(|((_, name), tally)| (html! { {name} }, tally));
    let by_opening = progress
        .by_opening
        .iter()
        .map(|&(opening, tally)| (html! { {opening_name(opening, language)} }, tally));

    html! {
        <Page frame={frame(Section::MyGames, game_text).headed(game_text.progress)}>
            <div class="progress-page">
                <Reviewing games={games.clone()} />
                if !progress.has_enough() {
                    <section class="stack" data-testid="too-few">
                        <p>{fill(text.too_few, &[&recent, &FEWEST_GAMES])}</p>
                        <LinkButton label={import_text.import} icon={Drawing::IMPORT} primary=true href={Route::Import.to_string()} />
                    </section>
                } else {
                    if let Some((theme, count)) = progress.commonest {
                        <section class="commonest stack" data-testid="commonest" data-theme={theme.id()} data-count={count.to_string()}>
                            <h2>{text.commonest}{" "}<strong>{themes.fault(theme)}</strong></h2>
                            <p>{fill(text.share_of_mistakes, &[&count, &progress.mistakes, &recent])}</p>
                            <div class="controls">
                                <LinkButton label={fill(text.to_positions, &[&count])} primary=true href={SchoolRoute::Mistakes(Some(theme)).to_string()} />
                                <LinkButton label={text.to_lesson} href={SchoolRoute::Lesson(theme.id().into(), 0).to_string()} />
                            </div>
                        </section>
                    }
                    <section class="stack" data-testid="discs-lost">
                        <h2>{text.lost_a_game}</h2>
                        <p>{fill(text.lost_lately, &[&decimal(all), &recent])}</p>
                        <ul class="phases">
                            for (phase, name) in text.phases().into_iter().enumerate() {
                                <li class={format!("phase-{phase}")}>{name}{" "}<b>{decimal(phases[phase])}</b></li>
                            }
                        </ul>
                        <Weeks weeks={progress.weeks.clone()} />
                    </section>
                }
                if progress.by_colour != [Tally::default(); 2] {
                    <section class="stack">
                        <h2>{text.results}</h2>
                        <Results against={text.colour} rows={Vec::from_iter(by_colour)} />
                        <Results against={text.named_opening} rows={Vec::from_iter(by_opening)} />
                    </section>
                }
                <RatingCurve />
            </div>
        </Page>
    }
}
