//! A head, with the expression of a mood drawn on it.

use asobiba_play::Mood;
use yew::prelude::*;

/// Its figures are on the drawing's own 32×32 canvas.
#[derive(PartialEq)]
pub struct Head {
    /// SVG markup, with no eyes or mouth.
    pub drawing: &'static str,
    /// The middle of the one on the right, which the other mirrors.
    pub eye: (&'static str, &'static str),
    /// Where the mouth goes, as a transform. A beak has none.
    pub mouth: Option<&'static str>,
}

/// The eye, its brow, the mouth, and what is drawn round the head.
fn expression(mood: Mood) -> [&'static str; 4] {
    const OPEN: &str = "M0-1a1 1 0 1 0 .01 0z";
    const SMILING: &str = "M-2 .8q2-3.4 4 0-2-3.4-4 0";
    const LAUGH: &str = "M-2.6-.6h5.2q0 3.2-2.6 3.2t-2.6-3.2z";
    match mood {
        Mood::Calm => [OPEN, "", "M-2.5 0q2.5 2 5 0", ""],
        Mood::Thinking => [
            "M0-1.9a1 1 0 1 0 .01 0z",
            "M-1.5-3.9q1.5-1 3 0",
            "M-1.2.6l2.8-.6",
            "M27 6.5a1 1 0 1 0 .01 0zM30.5 0a2.7 2.7 0 1 0 .01 0z",
        ],
        Mood::Worried => [
            OPEN,
            "M-1.8-4l3.6 1.5",
            "M-3 .8q1-1.4 2 0t2 0 2 0",
            "M27.5 7q-6 8.5 0 8.5t0-8.5z",
        ],
        Mood::Pleased => [SMILING, "", LAUGH, ""],
        Mood::Cheering => [
            SMILING,
            "",
            LAUGH,
            "M2-1l1 3 3 1-3 1-1 3-1-3-3-1 3-1zM30 22l1 3 3 1-3 1-1 3-1-3-3-1 3-1z",
        ],
        Mood::Sulking => [
            "M-2 0q2 2.4 4 0-2 2.4-4 0",
            "M-1.8-3.4l3.6 1.2",
            "M-2.5 1.4q2.5-2.6 5 0",
            "M8.5 18q-4.5 7 0 7t0-7zM23.5 18q-4.5 7 0 7t0-7z",
        ],
    }
}

impl Head {
    pub(super) fn draw(&self, mood: Mood) -> Html {
        let ([eye, brow, mouth, round_it], (x, y)) = (expression(mood), self.eye);
        html! {
            <svg class="animal" viewBox="0 0 32 32" data-mood={mood.name()} aria-hidden="true">
                {Html::from_html_unchecked(self.drawing.into())}
                for side in ["", "matrix(-1 0 0 1 32 0)"] {
                    <path class="eye" transform={[side, "translate(", x, " ", y, ")"].concat()} d={[eye, brow].concat()} />
                }
                if let Some(transform) = self.mouth { <path class="mouth" {transform} d={mouth} /> }
                <path class="round-it" d={round_it} />
            </svg>
        }
    }
}
