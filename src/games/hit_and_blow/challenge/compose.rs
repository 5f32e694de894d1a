use asobiba_play::hit_and_blow::{Draft, Route};
use yew::prelude::*;

use super::text::TEXT;
use crate::browser::location;
use crate::games::hit_and_blow::code_box::CodeBox;
use crate::games::hit_and_blow::entry::{Entry, entry_problem};
use crate::games::hit_and_blow::frame::ModePage;
use crate::games::hit_and_blow::keypad::Keypad;
use crate::games::hit_and_blow::rules_choice::RulesChoice;
use crate::games::hit_and_blow::text::TEXT as GAME_TEXT;
use crate::i18n::{fill, use_text};
use crate::state::world;
use crate::ui::{SHARED_TEXT, Share, Status};

#[component]
pub fn ComposePage() -> Html {
    let copy_link = use_text(&SHARED_TEXT).copy_link;
    let (text, game_text) = (use_text(&TEXT), use_text(&GAME_TEXT));
    let code_box = CodeBox(use_node_ref());
    let draft = use_state(Draft::default);
    let rules = draft.rules;
    let onenter = {
        let draft = draft.clone();
        move |entry| draft.set(draft.with_entry(entry, &mut world().dice))
    };
    let onchange = {
        let draft = draft.clone();
        move |change| draft.set(draft.with_rules(change))
    };
    let onpress = {
        let code_box = code_box.clone();
        move |key| code_box.press(key, rules)
    };
    let message = draft
        .secret
        .map_or(text.prompt.into(), |secret| fill(text.ready, &[&secret]));
    let problem = draft
        .refused
        .map(|fault| entry_problem(fault, rules, draft.entries, game_text));

    let pad = html! {
        <>
            <Status {message} {problem} />
            <Entry {rules} {code_box} box_name={game_text.secret} button_label={text.make_link} is_next_step={draft.secret.is_none()} {onenter} />
            <Keypad {rules} {onpress} />
        </>
    };
    let play_area = html! {
        <>
            if let Some(link) = draft.challenge().map(|challenge| location::full_link(&Route::Challenge(challenge))) {
                <div class="stack">
                    <p class="secrets" data-testid="challenge-link">{&link}</p>
                    <Share label={copy_link} primary=true content={link} />
                </div>
            }
        </>
    };

    html! {
        <ModePage route={Route::Compose} rules={vec![text.rules.into()]} {pad} {play_area}>
            <p class="note">{text.rules}</p>
            <RulesChoice {rules} {onchange} />
        </ModePage>
    }
}
