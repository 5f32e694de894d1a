use yew::prelude::*;

use crate::browser::fitting::Filling;
use crate::games::bingo::phrases::breakable;

#[derive(PartialEq, Properties)]
pub struct Props {
    #[prop_or_default]
    pub class: Classes,
    /// It is fitted again when this or the class changes.
    pub text: AttrValue,
    /// In the text's place.
    #[prop_or_default]
    pub children: Html,
}

/// Text that fills its box, with no word broken. The styles give the box its size.
#[component]
pub fn Fitted(
    Props {
        class,
        text,
        children,
    }: &Props,
) -> Html {
    let outer = use_node_ref();
    use_effect_with(
        (outer.clone(), text.clone(), class.clone()),
        |(outer, ..)| {
            let filling = outer.cast().and_then(Filling::start);
            move || drop(filling)
        },
    );

    html! { <div ref={outer} class={classes!("fitted", class.clone())}><div>{if *children == Html::default() { breakable(text) } else { children.clone() }}</div></div> }
}
