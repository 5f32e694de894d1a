use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::ReformSome;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    #[prop_or_default]
    pub hide_label: bool,
    pub options: Vec<AttrValue>,
    pub chosen: usize,
    pub onchoose: Callback<usize>,
}

/// A drop-down list, for more options than `Choice` has room for.
#[component]
pub fn Select(props: &Props) -> Html {
    let list = use_node_ref();
    // The `selected` attribute stops counting once the visitor has picked an option.
    let (shown, chosen) = (list.clone(), props.chosen);
    use_effect(move || {
        if let Some(list) = shown.cast::<HtmlSelectElement>() {
            list.set_selected_index(chosen as i32);
        }
    });
    let onchange = props.onchoose.reform_some(|event: Event| {
        event
            .target_unchecked_into::<HtmlSelectElement>()
            .selected_index()
            .try_into()
            .ok()
    });

    html! {
        <label class="field">
            <span class={props.hide_label.then_some("unseen")} aria-hidden="true">{props.label}</span>
            <select ref={list} aria-label={props.label} {onchange}>
                for option in &props.options {
                    <option>{option}</option>
                }
            </select>
        </label>
    }
}
