//! The choices that come before a game.

use asobiba_play::friend::new_game_link;
use asobiba_play::othello::play::{Action, LevelResult, OwnAction, Play};
use asobiba_play::othello::{Opponent, Terms};
use asobiba_protocol::othello::TOP_LEVEL;
use asobiba_rules::othello::{Colour, Position};
use yew::prelude::*;

use super::handicap::HandicapCard;
use super::text::TEXT;
use crate::games::othello::text::TEXT as GAME_TEXT;
use crate::i18n::{fill, use_text};
use crate::state::{Handle, use_history};
use crate::ui::{Choice, Disclosure, Select, use_animals};
use crate::versus::{Level, Levels, OpponentCards};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Handle<Play>,
}

#[component]
pub fn OpponentChoice(Props { play }: &Props) -> Html {
    let (text, game_text, animals) = (use_text(&TEXT), use_text(&GAME_TEXT), use_animals());
    let (chosen, results) = (play.game.opponent(), use_history::<LevelResult>());
    let choose = play.on(|opponent| Action::Own(OwnAction::Choose(opponent)));
    let level = |level: u8| {
        let animal = animals.at(level);
        Level {
            animal,
            label: animal.name,
            name: fill(game_text.animal_at, &[&animal.name, &level]),
            star: LevelResult::star(level, results.all()),
        }
    };
    let (levels, for_terms) = (Vec::from_iter((1..=TOP_LEVEL).map(level)), play.clone());
    let choices = move |(chosen, edit): (Opponent, Callback<Opponent>)| {
        html! {
            <>
                <Levels levels={levels.clone()} chosen={chosen.level} onchoose={edit.reform(move |level| Opponent { level, ..chosen })} />
                <Choice<Colour>
                    label={game_text.your_colour}
                    options={game_text.colours().to_vec()}
                    chosen={chosen.side}
                    onchoose={edit.reform(move |side| Opponent { side, ..chosen })}
                />
                <Disclosure label={text.more}><TermsChoice play={for_terms.clone()} /></Disclosure>
            </>
        }
    };
    html! {
        <OpponentCards<Opponent>
            against_computer={chosen.computer}
            animal={animals.at(chosen.level)}
            chosen={Opponent { computer: true, handicap: 0, ..chosen }}
            {choices}
            oncomputer={&choose}
            ontwoplayers={choose.reform(move |()| Opponent { computer: false, handicap: 0, ..chosen })}
            friend_link={new_game_link::<Position>()}
            is_other_chosen={chosen.handicap > 0}
        >
            <HandicapCard chosen={chosen.handicap} onchoose={choose.reform(move |handicap| Opponent { computer: false, handicap, ..chosen })} />
        </OpponentCards<Opponent>>
    }
}

#[component]
pub fn TermsChoice(Props { play }: &Props) -> Html {
    let (text, terms) = (use_text(&TEXT), play.game.extra.terms);
    let agree = play.on(|terms| Action::Own(OwnAction::Agree(terms)));
    let clocks =
        Terms::MINUTES.map(|minutes| (Some(minutes), fill(text.minutes, &[&minutes]).into()));
    html! {
        <>
            <Select<Option<u8>>
                label={text.clock}
                options={Vec::from_iter([(None, text.no_clock.into())].into_iter().chain(clocks))}
                chosen={terms.minutes}
                onchoose={agree.reform(move |minutes| Terms { minutes, ..terms })}
            />
            if play.game.opponent().handicap == 0 {
                <Choice<bool>
                    label={text.start}
                    options={vec![(false, text.standard.into()), (true, text.balanced.into())]}
                    chosen={terms.balanced}
                    onchoose={agree.reform(move |balanced| Terms { balanced, ..terms })}
                />
            }
            <p class="note">{text.help}</p>
        </>
    }
}
