use std::fmt::Write;

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Black's and White's, a bit for each square from a1.
    pub discs: [u64; 2],
}

/// An Othello board in small. It is decorative.
#[component]
pub fn Thumbnail(&Props { discs }: &Props) -> Html {
    let [black, white] = discs.map(|discs| {
        let mut dots = String::new();
        for square in (0..64).filter(|square| discs >> square & 1 == 1) {
            write!(dots, "M{}.5 {}.5h0", square % 8, square / 8).ok();
        }
        dots
    });

    html! { <svg class="thumbnail" viewBox="-0.3 -0.3 8.6 8.6" aria-hidden="true"><path d={black} /><path d={white} /></svg> }
}
