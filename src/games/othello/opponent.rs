use asobiba_protocol::othello::TOP_LEVEL;
use asobiba_rules::othello::Colour;
use yew::prelude::*;

use super::model::Action;
use super::table::{Opponent, Table};
use super::text::Text;
use crate::i18n::fill;
use crate::saves::Handle;
use crate::ui::Select;
use crate::ui::markup::choice;

pub const COLOURS: [Colour; 2] = [Colour::Black, Colour::White];

pub fn opponent_choice(table: &Handle<Table>, text: &Text) -> Html {
    let chosen = Opponent {
        computer: table.versus,
        ..table.opponent
    };
    let change = |set: fn(&mut Opponent, usize)| {
        table.dispatcher().reform(move |index| {
            let mut opponent = chosen;
            set(&mut opponent, index);
            Action::Choose(opponent)
        })
    };
    let level_name = |level: u8| match level {
        1 => fill(text.gentlest, &[&level]).into(),
        TOP_LEVEL => fill(text.strongest, &[&level]).into(),
        _ => level.to_string().into(),
    };
    let set_computer = change(|opponent, index| opponent.computer = index == 1);
    let set_side = change(|opponent, index| opponent.side = COLOURS[index]);

    html! {
        <>
            {choice(text.opponent, &[text.two_players, text.computer], chosen.computer.into(), set_computer)}
            if chosen.computer {
                {choice(text.your_colour, &[text.black, text.white], chosen.side as usize, set_side)}
                <Select
                    label={text.level}
                    options={(1..=TOP_LEVEL).map(level_name).collect::<Vec<AttrValue>>()}
                    chosen={usize::from(chosen.level() - 1)}
                    onchoose={change(|opponent, index| opponent.level = index as u8 + 1)}
                />
            }
        </>
    }
}
