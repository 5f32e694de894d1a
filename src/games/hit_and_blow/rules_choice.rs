use asobiba_play::hit_and_blow::RuleChange;
use asobiba_rules::hit_and_blow::Rules;
use yew::prelude::*;

use super::text::TEXT;
use crate::i18n::{fill, use_text};
use crate::ui::Choice;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
    pub onchange: Callback<RuleChange>,
}

/// 3 or 4 digits, with or without 0.
#[component]
pub fn RulesChoice(Props { rules, onchange }: &Props) -> Html {
    let text = use_text(&TEXT);
    let digits = |count: u8| fill(text.digit_count, &[&count]).into();

    html! {
        <>
            <Choice<bool>
                label={text.code_length}
                options={vec![(false, digits(3)), (true, digits(4))]}
                chosen={rules.four_digits}
                onchoose={onchange.reform(RuleChange::FourDigits)}
            />
            <Choice<bool>
                label={text.digits}
                options={vec![(false, "1–9".into()), (true, "0–9".into())]}
                chosen={rules.zero}
                onchoose={onchange.reform(RuleChange::Zero)}
            />
        </>
    }
}
