use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    /// For an owner that follows `ontoggle`, and may close it again.
    #[prop_or_default]
    pub open: Option<bool>,
    #[prop_or_default]
    pub ontoggle: Callback<bool>,
    pub children: Html,
}

/// What lies one step behind a first screen. Its content is mounted only while it is open.
#[component]
pub fn Disclosure(props: &Props) -> Html {
    let open = use_state(|| false);
    let set_open = open.setter();
    let ontoggle = props.ontoggle.reform(move |event: Event| {
        let details = event.target_unchecked_into::<web_sys::Element>();
        let open = details.has_attribute("open");
        set_open.set(open);
        open
    });

    html! {
        <details open={props.open == Some(true)} {ontoggle}>
            <summary>{&props.label}</summary>
            if props.open.unwrap_or(*open) { <div class="stack">{props.children.clone()}</div> }
        </details>
    }
}
