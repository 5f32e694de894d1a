use asobiba_play::Finish;
use asobiba_play::hit_and_blow::{ComputerAction, ComputerGuesses, Deduction, Route};
use asobiba_rules::hit_and_blow::Turn;
use yew::prelude::*;

use super::status_line::StatusLine;
use super::text::TEXT;
use crate::browser::focus;
use crate::games::hit_and_blow::frame::ModePage;
use crate::games::hit_and_blow::log::{Log, LogLine};
use crate::games::hit_and_blow::rules_choice::RulesChoice;
use crate::games::hit_and_blow::text::TEXT as GAME_TEXT;
use crate::i18n::{fill, use_text};
use crate::state::use_model;
use crate::ui::{
    Button, Drawing, Ending, EndingPlace, MenuGroup, ReformSome, SHARED_TEXT, ToggleButton,
    WorkNotice,
};

#[component]
pub fn ComputerPage() -> Html {
    let (text, game_text) = (use_text(&TEXT), use_text(&GAME_TEXT));
    let shared = use_text(&SHARED_TEXT);
    let replies = use_node_ref();
    let game = use_model("", |_| ComputerGuesses::default());
    let (rules, asked) = (game.quiz.rules, game.asked());
    let answer = |reply| {
        let action = move |()| asked.map(|guess| ComputerAction::Answer(Turn { guess, reply }));
        game.dispatcher().reform_some(action)
    };
    let correct = |index| {
        let replies = replies.clone();
        game.on(move |()| {
            focus::on(replies.cast());
            ComputerAction::Correct(index)
        })
    };
    let reset = game.on(|()| ComputerAction::Reset);
    let turns = game.quiz.turns.iter().copied().enumerate().rev();

    let pad = html! {
        <>
            <StatusLine game={game.clone()} />
            <div
                ref={&replies}
                class={classes!("replies", rules.four_digits.then_some("four"))}
                role="group"
                aria-label={text.replies}
                tabindex="-1"
            >
                for reply in rules.replies() {
                    <Button label={fill(game_text.reply, &[&reply.hits, &reply.blows])} idle={asked.is_none()} once=true onpress={answer(reply)} />
                }
                <Button label={shared.reset} onpress={&reset} />
            </div>
        </>
    };
    let play_area = html! {
        <div class="quiz">
            <WorkNotice status={game.work()} onretry={game.retry()} />
            <EndingPlace>
                if let Deduction::Found(_) = game.deduction {
                    <Ending
                        finish={Finish::Over}
                        headline={text.got_it}
                        notes={vec![fill(text.your_turn, &[&game.quiz.turns.len()])]}
                        next={html! { <Button label={shared.play_again} icon={Drawing::RESET} primary=true onpress={&reset} /> }}
                    >
                        <a class="button" href={Route::Classic.to_string()}>{text.swap}</a>
                    </Ending>
                }
            </EndingPlace>
            <Log {rules} placeholder={text.log_empty}>
                {for turns.map(|(index, turn)| html_nested! {
                    <LogLine key={index} {index} {turn}>
                        <ToggleButton
                            name={fill(text.change_answer, &[&turn.guess])}
                            pressed={game.correcting == Some(index)}
                            ontoggle={correct(index)}
                        >
                            {text.change}
                        </ToggleButton>
                    </LogLine>
                })}
            </Log>
        </div>
    };
    let aim = fill(text.rules, &[&rules.length(), &rules.lowest_digit()]);

    let menu = html! { <MenuGroup heading={shared.this_game}><RulesChoice {rules} onchange={game.on(ComputerAction::ChangeRules)} /></MenuGroup> };
    html! {
        <ModePage route={Route::ComputerGuesses} {menu} rules={vec![aim.clone().into(), text.hits_and_blows.into()]} {pad} {play_area}>
            if game.quiz.turns.is_empty() { <p class="note">{aim}</p><p class="note">{text.hits_and_blows}</p> }
        </ModePage>
    }
}
