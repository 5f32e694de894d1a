use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct TalliesProps {
    pub children: Html,
}

/// A strip of named figures, each a [`Tally`].
#[component]
pub fn Tallies(props: &TalliesProps) -> Html {
    html! { <dl class="tallies">{props.children.clone()}</dl> }
}

#[derive(PartialEq, Properties)]
pub struct TallyProps {
    pub name: AttrValue,
    /// The figure.
    pub children: Html,
}

#[component]
pub fn Tally(props: &TallyProps) -> Html {
    html! { <div><dt>{&props.name}</dt><dd>{props.children.clone()}</dd></div> }
}
