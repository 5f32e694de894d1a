use asobiba_play::othello::Opponent;
use asobiba_protocol::othello::TOP_LEVEL;
use asobiba_rules::othello::Colour;
use yew::prelude::*;

use super::text::TEXT;
use crate::i18n::{fill, use_text};
use crate::ui::{Choice, Select};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub chosen: Opponent,
    pub onchoose: Callback<Opponent>,
}

#[component]
pub fn OpponentChoice(
    &Props {
        chosen,
        ref onchoose,
    }: &Props,
) -> Html {
    let text = use_text(&TEXT);
    let named = |level: u8| match level {
        1 => (level, fill(text.gentlest, &[&level]).into()),
        TOP_LEVEL => (level, fill(text.strongest, &[&level]).into()),
        _ => (level, level.to_string().into()),
    };

    html! {
        <>
            <Choice<bool>
                label={text.opponent}
                options={vec![(false, text.two_players.into()), (true, text.computer.into())]}
                chosen={chosen.computer}
                onchoose={onchoose.reform(move |computer| Opponent { computer, ..chosen })}
            />
            if chosen.computer {
                <Choice<Colour>
                    label={text.your_colour}
                    options={text.colours().to_vec()}
                    chosen={chosen.side}
                    onchoose={onchoose.reform(move |side| Opponent { side, ..chosen })}
                />
                <Select<u8>
                    label={text.level}
                    options={(1..=TOP_LEVEL).map(named).collect::<Vec<_>>()}
                    chosen={chosen.level}
                    onchoose={onchoose.reform(move |level| Opponent { level, ..chosen })}
                />
            }
        </>
    }
}
