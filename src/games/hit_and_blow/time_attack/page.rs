use asobiba_rules::hit_and_blow::{Rules, Secrets};
use yew::prelude::*;

use super::records::{LENGTHS, best_records, keep_record};
use super::stopwatch::{Stopwatch, duration};
use super::text::{TEXT, Text};
use crate::browser::entropy::Entropy;
use crate::games::hit_and_blow::link::{self, Link};
use crate::games::hit_and_blow::model::{Action, Table, use_table};
use crate::games::hit_and_blow::modes::TIME_ATTACK;
use crate::games::hit_and_blow::rules_choice::rules_choice;
use crate::games::hit_and_blow::screen::{Screen, use_screen};
use crate::games::hit_and_blow::text::TEXT as GAME_TEXT;
use crate::i18n::{fill, use_text};
use crate::route::RouteProps;
use crate::saves::use_records;
use crate::ui::markup::tallies;
use crate::ui::{Choice, Share};

fn deal(rules: Rules, games: usize) -> Table {
    Table::new(Secrets::deal(rules, games, &mut Entropy))
}

fn result(run: &Table, text: &Text) -> Option<String> {
    run.is_solved().then(|| {
        let time = duration(run.elapsed(run.moved_at));
        let caveat = if run.hinted { text.no_record } else { "" };
        fill(text.finished, &[&time, &run.session.state().misses()]) + caveat
    })
}

fn share(run: &Table, text: &Text) -> Html {
    let result = result(run, text).map(|result| result + "\n");
    let link = link::write(TIME_ATTACK, run.session.setup());
    let content = format!("{}{}\n{link}", result.unwrap_or_default(), text.invitation);
    html! { <Share label={text.race} {content} /> }
}

#[component]
pub fn TimeAttackPage(RouteProps { route }: &RouteProps) -> Html {
    let (text, game_text) = (use_text(&TEXT), use_text(&GAME_TEXT));
    let run = use_table("time-attack", &|| deal(Rules::BASE, LENGTHS[0]));
    let (records, link) = (use_records(), link::read(route, &LENGTHS));
    let (bad_link, racing) = (
        link == Link::Mangled,
        matches!(&link, Link::Holds(secrets) if secrets == run.session.setup()),
    );
    let (opened, route) = (run.clone(), route.clone());
    use_effect_with((), move |()| {
        if let Link::Holds(secrets) = link {
            if !racing {
                opened.send(Action::Start(Table::new(secrets)));
            }
            route.forget_query();
        }
    });
    let (finished, kept) = (run.clone(), records.clone());
    use_effect_with(run.is_solved(), move |_| keep_record(&finished, &kept));

    let (series, rules) = (run.session.state(), run.rules());
    let games = run.session.setup().codes().len();
    let message = result(&run, text).or_else(|| match series.log().last() {
        _ if run.gave_up => None,
        Some(turn) if turn.solves() => {
            Some(fill(text.next_game, &[&turn.guess, &(series.solved() + 1)]))
        }
        None if racing => Some(text.race_ready.into()),
        _ => None,
    });
    let start = run
        .dispatcher()
        .reform(|(rules, games)| Action::Start(deal(rules, games)));
    let head = tallies(&[
        (
            text.game,
            format!("{} / {games}", games.min(series.solved() + 1)).into(),
        ),
        (text.time, html! { <Stopwatch run={run.clone()} /> }),
        (text.misses, series.misses().into()),
    ]);

    let side = html! {
        <div class="stack">
            <Choice
                label={text.games}
                options={LENGTHS.map(|games| games.to_string().into()).to_vec()}
                chosen={usize::from(games == LENGTHS[1])}
                onchoose={start.reform(move |index| (rules, LENGTHS[index]))}
            />
            {rules_choice(rules, &start.reform(move |rules| (rules, games)), game_text)}
            if !run.is_over() { {share(&run, text)} }
            {best_records(&records, rules, text)}
        </div>
    };

    let screen = Screen {
        mode: TIME_ATTACK,
        message,
        rules_text: Some(text.rules),
        bad_link,
        onreset: Some(start.reform(move |()| (rules, games))),
        head,
        ending: share(&run, text),
        side,
        ..Screen::default()
    };
    use_screen(&run, screen)
}
