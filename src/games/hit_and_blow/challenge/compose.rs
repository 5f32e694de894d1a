use asobiba_rules::hit_and_blow::{Rules, Secrets};
use yew::prelude::*;

use super::text::TEXT;
use crate::games::hit_and_blow::entry::{Entry, use_entry};
use crate::games::hit_and_blow::keypad::keypad;
use crate::games::hit_and_blow::link;
use crate::games::hit_and_blow::modes::{CHALLENGE, mode_page};
use crate::games::hit_and_blow::notes::Notes;
use crate::games::hit_and_blow::rules_choice::rules_choice;
use crate::games::hit_and_blow::text::TEXT as GAME_TEXT;
use crate::i18n::{fill, use_text};
use crate::ui::Share;

#[component]
pub fn ComposePage() -> Html {
    let (text, game_text) = (use_text(&TEXT), use_text(&GAME_TEXT));
    let input = use_node_ref();
    let draft = use_state(|| (Rules::BASE, None::<Secrets>));
    let (rules, secret) = (*draft).clone();
    let set_draft = Callback::from(move |next| draft.set(next));
    let message = secret.as_ref().map_or(text.prompt.into(), |secret| {
        fill(text.ready, &[&secret.codes()[0]])
    });
    let entry = use_entry(Entry {
        rules,
        outcome: "playing",
        message,
        problem: None,
        labels: [text.secret, text.make_link],
        input: input.clone(),
        onenter: set_draft.reform(move |code| (rules, Secrets::new(rules, vec![code]))),
        onreset: None,
    });

    let stage = html! {
        <>
            {entry}
            {keypad(rules, Notes::default(), &input, None, game_text)}
            if let Some(link) = secret.map(|secret| link::write(CHALLENGE, &secret)) {
                <div class="stack">
                    <p class="secrets" data-testid="challenge-link">{&link}</p>
                    <Share label={text.copy_link} content={link} />
                </div>
            }
        </>
    };
    let side = html! {
        <div class="stack">{rules_choice(rules, &set_draft.reform(|rules| (rules, None)), game_text)}</div>
    };

    mode_page(CHALLENGE, text.rules.into(), stage, side, game_text)
}
