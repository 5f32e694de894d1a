use asobiba_play::Finish;
use asobiba_play::othello::school::may_be_dealt;
use asobiba_play::othello::school::{Action, Mistake, Route, Standing};
use asobiba_play::othello::{self, BoardName, Theme};
use asobiba_play::saves::Group;
use asobiba_play::saves::Stored;
use asobiba_play::summary::Due;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::THEME_TEXT;
use super::exercise::ExerciseScreen;
use super::text::TEXT;
use crate::browser::clock;
use crate::games::othello::discs::focus_board;
use crate::games::othello::frame::{Section, analysis_link, frame};
use crate::games::othello::import;
use crate::games::othello::text::TEXT as GAME_TEXT;
use crate::i18n::{fill, use_text};
use crate::state::database;
use crate::state::saves;
use crate::state::{read_store, use_model, use_stored, use_today};
use crate::today::NextToday;
use crate::ui::part::Missing;
use crate::ui::{Button, Confirm, Drawing, Ending, LinkButton, MenuGroup, Page};

/// The most urgent first. The kept games are fetched only to tell which of an earlier release's mistakes were dealt.
async fn all_mistakes(today: u16) -> Vec<Mistake> {
    let all = read_store(|store| Mistake::all(store, today));
    if !all.iter().any(may_be_dealt) {
        return all;
    }
    database::load_group(Group::OthelloGames).await;
    read_store(|store| Mistake::all(store, today))
}

pub async fn count_due() -> Due {
    saves::count_due(
        all_mistakes(clock::today())
            .await
            .iter()
            .map(|mistake| mistake.recall.due),
    )
}

#[derive(PartialEq, Properties)]
pub struct PageProps {
    /// With one, each position of that kind is asked once.
    pub theme: Option<Theme>,
}

#[component]
pub fn MistakesPage(&PageProps { theme }: &PageProps) -> Html {
    let (text, game_text, today) = (use_text(&TEXT), use_text(&GAME_TEXT), use_today());
    let import_text = use_text(&import::TEXT);
    let (queue, asked) = (use_state(|| None::<Vec<Mistake>>), use_state(|| 0u32));
    let setter = queue.setter();
    use_effect_with((), move |()| match theme {
        Some(theme) => setter.set(Some(read_store(|store| {
            Mistake::of_kind(theme, store, clock::day_of)
        }))),
        None => spawn_local(async move { setter.set(Some(all_mistakes(today).await)) }),
    });
    let set_queue = queue.setter();
    let Some(queue) = (*queue).clone() else {
        return html! { <Missing /> };
    };
    let onnext = {
        let (queue, asked) = (queue.clone(), asked.clone());
        move |()| {
            set_queue.set(Some(match theme {
                Some(_) => queue.iter().skip(1).copied().collect(),
                None => read_store(|store| Mistake::after(&queue, store, today)),
            }));
            asked.set(*asked + 1);
            focus_board();
        }
    };

    let others_due = queue
        .iter()
        .skip(1)
        .filter(|mistake| mistake.recall.is_due(today))
        .count();
    match queue.first() {
        Some(&mistake) => {
            html! { <><Solving key={*asked} {mistake} {theme} {today} {others_due} others={queue.len() - 1} {onnext} /></> }
        }
        None => html! {
            <Page frame={frame(Section::Learn, game_text).headed(text.mistakes)}>
                <div class="school stack">
                    <p>{if theme.is_some() { text.kind_done } else { text.mistakes_help }}</p>
                    <div class="controls">
                        if theme.is_some() {
                            <LinkButton label={text.practise_theme} primary=true href={Route::puzzle(theme, None).to_string()} />
                            <LinkButton label={game_text.progress} href={othello::Route::Progress.to_string()} />
                        } else {
                            <LinkButton label={game_text.play} primary=true href={othello::Route::Board(BoardName::Play).to_string()} />
                            <LinkButton label={import_text.import} href={othello::Route::Import.to_string()} />
                        }
                    </div>
                </div>
            </Page>
        },
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    mistake: Mistake,
    theme: Option<Theme>,
    today: u16,
    others: usize,
    others_due: usize,
    onnext: Callback<()>,
}

#[component]
fn Solving(
    &Props {
        mistake,
        theme,
        today,
        others,
        others_due,
        ref onnext,
    }: &Props,
) -> Html {
    let (text, game_text, themes) = (use_text(&TEXT), use_text(&GAME_TEXT), use_text(&THEME_TEXT));
    let exercise = use_model(&mistake.save_name(), |_| mistake.exercise(theme));
    let kept = *use_stored(Mistake::KIND, |store| {
        store.load::<Mistake>(&mistake.name())
    });
    let is_solved = exercise.attempt.standing == Standing::Solved;

    let due = others_due + usize::from(kept.is_some_and(|kept| kept.recall.is_due(today)));
    let note = kept.map(|kept| match kept.recall.due.saturating_sub(today) {
        0 => text.comes_back_soon.into(),
        days => fill(text.comes_back, &[&days]),
    });
    let better = exercise.better_still();
    let better = better.map(|(square, discs)| fill(text.better_still, &[&square, &discs]));
    let is_last_today = due == 0 && theme.is_none();
    let ending = html! {
        <Ending
            finish={Finish::Won}
            headline={text.better_found}
            was_helped={exercise.was_helped}
            honours={Vec::from_iter(is_last_today.then(|| text.none_due.to_owned()))}
            notes={Vec::from_iter(better.into_iter().chain(note))}
            next={html! { if is_last_today { <NextToday /> } }}
        >
            <LinkButton label={game_text.analyse_it} href={analysis_link(mistake.position, &[])} />
        </Ending>
    };
    let onward = html! { <Button label={if is_solved || exercise.is_withdrawn { text.next } else { text.skip }} icon={Drawing::ONWARD} primary={exercise.is_withdrawn || is_solved && !is_last_today} once=true onpress={onnext} /> };
    let forget = exercise.on(|()| Action::Forget);
    let remove = onnext.reform(move |()| forget.emit(()));
    let menu = html! {
        if kept.is_some() {
            <MenuGroup heading={text.mistakes}>
                <Confirm label={text.remove} question={text.remove_question} agree={text.remove_agree} onconfirm={remove} />
            </MenuGroup>
        }
    };

    html! {
        <ExerciseScreen
            {exercise}
            title={theme.map_or(text.mistakes, |theme| themes.fault(theme))}
            ask={fill(text.better_than, &[&mistake.played])}
            {onward}
            {ending}
            {menu}
            rules={vec![text.mistakes_help.into(), text.hint_help.into()]}
        >
            if theme.is_none() {
                <p class="note">{fill(text.mistakes_due, &[&due, &(others + usize::from(kept.is_some()))])}</p>
            } else if others > 0 {
                <p class="note">{fill(text.left_of_kind, &[&others])}</p>
            }
        </ExerciseScreen>
    }
}
