use asobiba_rules::hit_and_blow::Rules;
use yew::prelude::*;

use super::text::Text;
use crate::i18n::fill;
use crate::ui::Choice;

/// 3 or 4 digits, with or without 0.
pub fn rules_choice(rules: Rules, onchoose: &Callback<Rules>, text: &Text) -> Html {
    html! {
        <>
            <Choice
                label={text.code_length}
                options={[3, 4].map(|count| fill(text.digit_count, &[&count]).into()).to_vec()}
                chosen={usize::from(rules.four_digits)}
                onchoose={onchoose.reform(move |index| Rules { four_digits: index == 1, ..rules })}
            />
            <Choice
                label={text.digits}
                options={vec!["1–9".into(), "0–9".into()]}
                chosen={usize::from(rules.zero)}
                onchoose={onchoose.reform(move |index| Rules { zero: index == 1, ..rules })}
            />
        </>
    }
}
