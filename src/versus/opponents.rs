//! Choosing who to play.

use asobiba_play::Star;
use yew::prelude::*;

use super::text::TEXT;
use crate::i18n::use_text;
use crate::ui::{Animal, Button, Drawing, Icon, ReformSome, Sheet, star, use_animals};

#[derive(PartialEq, Properties)]
pub struct Props<T: PartialEq> {
    pub against_computer: bool,
    /// The one that the computer plays as, or would.
    pub animal: Animal,
    /// The terms of the game against the computer, or those that it would have.
    pub chosen: T,
    /// Draws the controls for some terms, given the way to change them.
    pub choices: Callback<(T, Callback<T>), Html>,
    pub oncomputer: Callback<T>,
    pub ontwoplayers: Callback<()>,
    pub friend_link: String,
    /// Two play here, but by the card among the children.
    #[prop_or_default]
    pub is_other_chosen: bool,
    /// Any card that only this game has.
    #[prop_or_default]
    pub children: Html,
}

/// Nothing changes until **Play** is pressed, or the computer would move behind the sheet.
#[component]
pub fn OpponentCards<T: Copy + PartialEq + 'static>(props: &Props<T>) -> Html {
    let (text, open, edited) = (use_text(&TEXT), use_state(|| false), use_state(|| None));
    let (against_computer, terms) = (props.against_computer, edited.unwrap_or(props.chosen));
    let onedit = Callback::from(move |terms| edited.set(terms));
    let show = onedit.reform({
        let open = open.setter();
        move |_| {
            open.set(true);
            None
        }
    });
    let is_change = !against_computer || terms != props.chosen;
    let play = props.oncomputer.reform_some({
        let open = open.setter();
        move |()| {
            open.set(false);
            is_change.then_some(terms)
        }
    });
    let are_two = !against_computer && !props.is_other_chosen;
    let two_players = props
        .ontwoplayers
        .reform_some(move |_| (!are_two).then_some(()));
    html! {
        <div class="opponents" role="group" aria-label={text.opponent}>
            <button class="card" aria-pressed={against_computer.to_string()} aria-haspopup="dialog" onclick={show}>
                {props.animal.face()}{text.computer}
            </button>
            <button class="card" aria-pressed={are_two.to_string()} onclick={two_players}>
                <Icon drawing={Drawing::PEOPLE} />{text.two_players}
            </button>
            {props.children.clone()}
            <a class="card" href={props.friend_link.clone()}><Icon drawing={Drawing::SEND} />{text.friend}</a>
            <Sheet title={text.computer} {open}>
                {props.choices.emit((terms, onedit.reform(Some)))}
                <Button label={text.play} icon={Drawing::PLAY} primary=true onpress={play} />
            </Sheet>
        </div>
    }
}

#[derive(Clone, PartialEq)]
pub struct Level {
    pub animal: Animal,
    pub label: &'static str,
    /// For a screen reader.
    pub name: String,
    pub star: Option<Star>,
}

/// For a game with three, of which it names the last.
#[hook]
pub fn use_three_levels(hardest: &'static str) -> Vec<Level> {
    let (text, animals) = (use_text(&TEXT), use_animals());
    let level = |(level, label): (u8, &'static str)| Level {
        animal: animals.of_three(level),
        label,
        name: label.into(),
        star: None,
    };
    (1..)
        .zip([text.easy, text.medium, hardest])
        .map(level)
        .collect()
}

#[derive(PartialEq, Properties)]
pub struct LevelsProps {
    pub levels: Vec<Level>,
    /// Counted from 1.
    pub chosen: u8,
    pub onchoose: Callback<u8>,
}

#[component]
pub fn Levels(props: &LevelsProps) -> Html {
    let text = use_text(&TEXT);
    let card = |(number, level): (u8, &Level)| {
        let earned = match level.star {
            Some(Star::Clean) => text.beaten,
            Some(Star::Helped) => text.beaten_with_help,
            None => "",
        };
        html! {
            <label>
                <input
                    type="radio"
                    name="level"
                    aria-label={level.name.clone() + earned}
                    checked={number == props.chosen}
                    onchange={props.onchoose.reform(move |_| number)}
                />
                <span class="card" aria-hidden="true"><small>{number}</small>{level.animal.face()}{level.label}{star(level.star)}</span>
            </label>
        }
    };
    html! { <div class="levels" role="radiogroup" aria-label={text.level}>{for (1..).zip(&props.levels).map(card)}</div> }
}
