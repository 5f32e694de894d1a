use asobiba_play::bingo::host::{Action, Contents};
use yew::prelude::*;

use super::StepProps;
use super::list_fields::ListFields;
use super::picture_fields::PictureFields;
use super::preview::OtherCardsWarning;
use super::text::TEXT;
use crate::browser::speech;
use crate::games::bingo::card_choice::CardChoice;
use crate::i18n::{fill, use_language, use_text};
use crate::ui::Icon;
use crate::ui::{Choice, Disclosure, Drawing, Select, Switch};

const CONTENTS: [(Contents, Drawing); 4] = [
    (
        Contents::Numbers,
        Drawing("M3 3h18v18H3zm6 0v18m6-18v18M3 9h18M3 15h18"),
    ),
    (
        Contents::Ninety,
        Drawing("M1 6h22v12H1zm0 4h22M1 14h22M6.500 6v12M12 6v12m5.500-12v12"),
    ),
    (
        Contents::Words,
        Drawing("m2 19 5-14 5 14M4 14h6m11-3v8m0-4a3.500 4 0 1 0 0 .01"),
    ),
    (
        Contents::Pictures,
        Drawing("M3 4h18v16H3zm0 13 6-6 5 5 3-3 4 4M16 7.500a1 1 0 1 0 .01 0z"),
    ),
];

#[component]
pub fn ContentsStep(props @ StepProps { event, draft }: &StepProps) -> Html {
    let (text, contents) = (use_text(&TEXT), event.form.contents);

    html! {
        <>
            <CardChoice
                label={text.contents}
                options={Vec::from(CONTENTS.map(|(contents, drawing)| (text.contents_name(contents).into(), html! { <Icon {drawing} /> })))}
                chosen={contents as usize}
                onchoose={event.on(|place: usize| Action::SetContents(CONTENTS[place].0))}
            />
            <p class="note">{[text.about_numbers, text.about_ninety, text.about_words, text.about_pictures][contents as usize]}</p>
            if let Some(review) = draft.list.clone() {
                <ListFields event={event.clone()} {review} />
            }
            if contents == Contents::Pictures {
                <PictureFields event={event.clone()} fault={draft.kind.clone().err()} />
            }
            <OtherCardsWarning ..props.clone() />
            if matches!(contents, Contents::Words | Contents::Pictures) {
                <Disclosure label={text.list_options}><ListOptions ..props.clone() /></Disclosure>
            }
        </>
    }
}

#[component]
fn ListOptions(StepProps { event, draft }: &StepProps) -> Html {
    let (text, language, form) = (use_text(&TEXT), use_language(), &event.form);
    let redraw = use_force_update();
    use_memo((), |()| speech::watch_voices(move || redraw.force_update()));
    let mut tags = speech::languages();
    tags.extend(
        ["en", "ja", "zh"]
            .map(String::from)
            .into_iter()
            .chain(form.voice.clone()),
    );
    let voices = tags.into_iter().map(|tag| {
        (
            Some(tag.clone()),
            speech::language_name(&tag, language).into(),
        )
    });
    let sides = [3, 4, 5].map(|side| (Some(side), format!("{side}×{side}").into()));

    html! {
        <>
            <Choice<Option<u8>>
                label={text.size}
                options={Vec::from_iter([(None, text.auto.into())].into_iter().chain(sides))}
                chosen={form.side}
                onchoose={event.on(Action::SetSide)}
            />
            if let Ok(kind) = &draft.kind {
                <p class="note">{fill(text.size_is, &[&kind.deck().side()])}</p>
            }
            <Select<Option<String>>
                label={text.voice}
                options={Vec::from_iter([(None, text.pages_voice.into())].into_iter().chain(voices))}
                chosen={form.voice.clone()}
                onchoose={event.on(Action::SetVoice)}
            />
            if form.contents == Contents::Words {
                <Switch label={text.hide_word} note={text.hide_word_note} on={event.calling.hides_words} ontoggle={event.on(|()| Action::ToggleHiding)} />
            }
        </>
    }
}
