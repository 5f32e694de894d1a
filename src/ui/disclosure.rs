use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub children: Html,
}

/// What lies one step behind a first screen. Its content is mounted only while it is open.
#[component]
pub fn Disclosure(props: &Props) -> Html {
    let open = use_state(|| false);
    let set_open = open.setter();
    let ontoggle = move |event: Event| {
        set_open.set(
            event
                .target_unchecked_into::<web_sys::Element>()
                .has_attribute("open"),
        )
    };

    html! {
        <details {ontoggle}>
            <summary>{&props.label}</summary>
            if *open { <div class="stack">{props.children.clone()}</div> }
        </details>
    }
}
