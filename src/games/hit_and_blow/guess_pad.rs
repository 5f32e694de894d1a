use asobiba_play::hit_and_blow::{Action, Guessing, Notes};
use asobiba_rules::hit_and_blow::{BadGuess, Code, Rules};
use yew::prelude::*;

use super::coach::HintLine;
use super::code_box::{CodeBox, Key};
use super::entry::Entry;
use super::keypad::Keypad;
use super::text::TEXT;
use crate::i18n::use_text;
use crate::state::Handle;
use crate::ui::{Button, Drawing, Icon, SHARED_TEXT, ToggleButton};

const PENCIL: Drawing = Drawing("M4 20l1-5L16 4l4 4L9 19zm10-14 4 4");

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Asked {
    #[default]
    Guess,
    Secret {
        is_hidden: bool,
    },
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
    #[prop_or_default]
    pub asked: Asked,
    pub notes: Notes,
    /// The guesses that this secret has had.
    pub tried: Vec<Code>,
    /// Otherwise something else on the screen is.
    pub is_next_step: bool,
    pub onenter: Callback<Result<Code, BadGuess>>,
    pub onnote: Callback<u8>,
    #[prop_or_default]
    pub onreset: Option<Callback<()>>,
    /// The game in which a hint can be asked for.
    #[prop_or_default]
    pub coached: Option<Handle<Guessing>>,
    /// Takes the hint's room in any other.
    #[prop_or_default]
    pub remark: Option<AttrValue>,
}

/// What a guess is made with: the box, the keypad, the hint and the notes.
#[component]
pub fn GuessPad(props: &Props) -> Html {
    let (text, shared) = (use_text(&TEXT), use_text(&SHARED_TEXT));
    let code_box = CodeBox(use_node_ref());
    let pencil_down = use_state(|| false);
    let (rules, noting) = (props.rules, *pencil_down);
    let onpress = {
        let (onnote, code_box, pencil_down) =
            (props.onnote.clone(), code_box.clone(), pencil_down.clone());
        move |key| match key {
            Key::Digit(digit) if *pencil_down => onnote.emit(digit),
            _ => code_box.press(key, rules),
        }
    };
    let reset = props.onreset.as_ref().map(|onreset| {
        let code_box = code_box.clone();
        onreset.reform(move |()| code_box.clear())
    });
    let notice = noting.then_some(text.notes_help);
    let ontoggle = move |()| pencil_down.set(!*pencil_down);

    html! {
        <>
            <Entry
                {rules}
                {code_box}
                box_name={if props.asked == Asked::Guess { text.guess } else { text.secret }}
                is_hidden={props.asked == Asked::Secret { is_hidden: true }}
                button_label={text.input}
                tried={props.tried.clone()}
                is_next_step={props.is_next_step}
                onenter={&props.onenter}
                onhint={props.coached.as_ref().map(|game| game.on(|()| Action::Hint))}
            />
            <Keypad {rules} notes={props.notes} {noting} {onpress} />
            <div class="aids">
                if let Some(onpress) = reset { <Button label={shared.reset} icon={Drawing::RESET} {onpress} /> }
                if let Some(game) = props.coached.clone() {
                    <HintLine {game} {notice} />
                } else {
                    <p class="advice note" aria-live="polite">{notice.map(AttrValue::from).or(props.remark.clone())}</p>
                }
                <ToggleButton class="icon-button" name={text.notes} pressed={noting} {ontoggle}>
                    <span title={text.notes}><Icon drawing={PENCIL} /></span>
                </ToggleButton>
            </div>
        </>
    }
}
