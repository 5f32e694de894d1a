use asobiba_rules::hit_and_blow::{BadGuess, Code, Rules};
use web_sys::HtmlInputElement;
use yew::NodeRef;

use crate::browser::focus;
use crate::browser::text::normalise;

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Digit(u8),
    Delete,
}

/// The text box for a code. The browser alone holds its text, so that no render disturbs an input method.
#[derive(Clone, PartialEq)]
pub struct CodeBox(pub NodeRef);

impl CodeBox {
    /// A good code leaves the box empty, and other text is left selected.
    pub fn take(
        &self,
        read: impl FnOnce(&str) -> Result<Code, BadGuess>,
    ) -> Option<Result<Code, BadGuess>> {
        let input = self.input()?;
        let entry = read(&normalise(&input.value()));
        if entry.is_ok() {
            self.clear();
        } else {
            input.focus().ok();
            input.select();
        }
        Some(entry)
    }

    pub fn is_empty(&self) -> bool {
        self.input().is_none_or(|input| input.value().is_empty())
    }

    pub fn focus(&self) {
        focus::on(self.0.cast());
    }

    pub fn clear(&self) {
        if let Some(input) = self.input() {
            input.set_value("");
        }
    }

    /// A digit takes the place of text that was refused, unless that was too short. Delete takes only its last.
    pub fn press(&self, key: Key, rules: Rules) {
        let Some(input) = self.input() else { return };
        // The phone's own keyboard would cover the keypad.
        input.set_input_mode("none");
        let all_selected =
            input.selection_start() == Ok(Some(0)) && input.selection_end() != Ok(Some(0));
        let mut typed =
            if all_selected && key != Key::Delete && input.value().len() >= rules.length() {
                String::new()
            } else {
                input.value()
            };
        match key {
            Key::Digit(digit) => typed += &digit.to_string(),
            Key::Delete => drop(typed.pop()),
        }
        input.set_value(&typed);
        let end = typed.len() as u32;
        input.set_selection_range(end, end).ok();
    }

    /// Lets the phone's keyboard come up again after the keypad was used.
    pub fn allow_keyboard(&self) {
        if let Some(input) = self.input() {
            input.set_input_mode("numeric");
        }
    }

    fn input(&self) -> Option<HtmlInputElement> {
        self.0.cast()
    }
}
