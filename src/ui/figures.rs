use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct FiguresRow {
    pub heading: String,
    pub figures: Vec<String>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The value of `data-testid`.
    pub name: &'static str,
    #[prop_or_default]
    pub caption: Option<AttrValue>,
    pub columns: Vec<&'static str>,
    pub rows: Vec<FiguresRow>,
}

/// A table whose rows each start with a heading.
#[component]
pub fn Figures(props: &Props) -> Html {
    html! {
        <table class="figures" data-testid={props.name}>
            if let Some(caption) = &props.caption { <caption>{caption}</caption> }
            <thead>
                <tr>
                    for column in &props.columns { <th scope="col">{*column}</th> }
                </tr>
            </thead>
            <tbody>
                for row in &props.rows {
                    <tr>
                        <th scope="row">{&row.heading}</th>
                        for figure in &row.figures { <td>{figure}</td> }
                    </tr>
                }
            </tbody>
        </table>
    }
}
