use asobiba_play::bingo::Route;
use asobiba_play::bingo::host::{Action, Contents, Draft, HostSettings};
use asobiba_rules::bingo::MOST_CARDS;
use yew::prelude::*;

use super::list_fields::ListFields;
use super::text::TEXT;
use crate::browser::text::normalise;
use crate::games::bingo::forecast::Forecast;
use crate::games::bingo::navigation::modes;
use crate::games::bingo::phones::Phones;
use crate::games::bingo::text::TEXT as SHARED;
use crate::games::bingo::text_field::TextField;
use crate::i18n::{fill, use_text};
use crate::state::use_model;
use crate::ui::{Alert, Button, Choice, Modes, Page};

#[component]
pub fn HostPage() -> Html {
    let (text, shared) = (use_text(&TEXT), use_text(&SHARED));
    let settings = use_model("", |world| HostSettings::new(&mut world.dice));
    let draft = Draft::read(&settings, normalise);
    let room = draft.room();
    let words = match settings.contents {
        Contents::Numbers => Contents::Words { side: 5 },
        words @ Contents::Words { .. } => words,
    };
    let nav = html! { <Modes modes={modes(&Route::Host, shared)} /> };

    html! {
        <Page name="bingo" title={shared.title} {nav}>
            <div class="stack form">
                <p>{text.lead}</p>
                <div class="ask code">
                    <TextField label={shared.set_code} value={settings.code.clone()} onedit={settings.on(Action::SetCode)} />
                    <Button label={text.new_code} onpress={settings.on(|()| Action::NewCode)} />
                    if draft.code.is_none() { <Alert code="code" message={shared.bad_code} /> }
                </div>
                <TextField
                    label={text.cards}
                    inputmode="numeric"
                    value={settings.cards.clone()}
                    onedit={settings.on(Action::SetCards)}
                />
                if draft.cards.is_none() {
                    <Alert code="cards" message={fill(shared.bad_count, &[&MOST_CARDS])} />
                }
                <Choice<Contents>
                    label={text.contents}
                    options={vec![(Contents::Numbers, text.numbers.into()), (words, text.words.into())]}
                    chosen={settings.contents}
                    onchoose={settings.on(Action::SetContents)}
                />
                if let Some(review) = draft.list { <ListFields settings={settings.clone()} {review} /> }
                <div class="controls">
                    <LinkButton label={text.print} to={room.clone().map(Route::Print)} />
                    <LinkButton label={text.call} to={room.clone().map(Route::Caller)} primary=true />
                </div>
                if let Some(room) = room {
                    <div>
                        <Phones room={room.clone()} settings={settings.clone()} />
                        <Forecast {room} />
                    </div>
                }
            </div>
        </Page>
    }
}

#[derive(PartialEq, Properties)]
struct LinkButtonProps {
    label: &'static str,
    /// Without one, it is greyed.
    to: Option<Route>,
    #[prop_or_default]
    primary: bool,
}

#[component]
fn LinkButton(props: &LinkButtonProps) -> Html {
    let tone = match props.to {
        Some(_) => props.primary.then_some("primary"),
        None => Some("idle"),
    };

    html! { <a class={classes!("button", tone)} href={props.to.as_ref().map(Route::to_string)}>{props.label}</a> }
}
