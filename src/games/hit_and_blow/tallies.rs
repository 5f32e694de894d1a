use yew::prelude::*;

/// A strip of named figures.
pub fn tallies(figures: &[(&'static str, Html)]) -> Html {
    html! {
        <dl class="tallies">
            for (name, figure) in figures { <div><dt>{*name}</dt><dd>{figure.clone()}</dd></div> }
        </dl>
    }
}
