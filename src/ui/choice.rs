use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Also the group's name, so each is at most once on a page.
    pub label: &'static str,
    pub options: Vec<AttrValue>,
    pub chosen: usize,
    pub onchoose: Callback<usize>,
}

/// A few options side by side, as radio buttons.
#[component]
pub fn Choice(props: &Props) -> Html {
    let choose = |index: usize| props.onchoose.reform(move |_: Event| index);

    html! {
        <div class="field" role="radiogroup" aria-label={props.label}>
            <span aria-hidden="true">{props.label}</span>
            <div class="segments">
                for (index, option) in props.options.iter().enumerate() {
                    <label>
                        <input type="radio" name={props.label} checked={index == props.chosen} onchange={choose(index)} />
                        <span>{option}</span>
                    </label>
                }
            </div>
        </div>
    }
}
