use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    /// Each with its picture.
    pub options: Vec<(AttrValue, Html)>,
    /// By its place, as the next is.
    pub chosen: usize,
    pub onchoose: Callback<usize>,
}

/// A few options side by side, as pictures.
#[component]
pub fn CardChoice(props: &Props) -> Html {
    html! {
        <div class="card-choice" role="radiogroup" aria-label={props.label}>
            for (place, (name, picture)) in props.options.iter().enumerate() {
                <label>
                    <input type="radio" name={props.label} checked={place == props.chosen} onchange={props.onchoose.reform(move |_| place)} />
                    <span class="card">{picture.clone()}{name}</span>
                </label>
            }
        </div>
    }
}
