//! Sets type as large as its box lets it be.

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{HtmlElement, ResizeObserver};

const SMALLEST_PX: i32 = 11;

/// Keeps a box filled as its size changes, until it is dropped.
pub struct Filling {
    observer: ResizeObserver,
    _listener: Closure<dyn Fn()>,
}

impl Filling {
    /// The first fitting comes before the next paint.
    pub fn start(outer: HtmlElement) -> Option<Self> {
        let target = outer.clone();
        let _listener = Closure::<dyn Fn()>::new(move || fill(&outer).unwrap_or_default());
        let observer = ResizeObserver::new(_listener.as_ref().unchecked_ref()).ok()?;
        observer.observe(&target);
        Some(Self {
            observer,
            _listener,
        })
    }
}

impl Drop for Filling {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// The box's one child must take its size from `--fitted`, and its `overflow-wrap` from `--breaking`.
/// A word is broken only if it is too long at the smallest size.
fn fill(outer: &HtmlElement) -> Option<()> {
    let (inner, style) = (outer.first_element_child()?, outer.style());
    let (width, height) = (outer.client_width(), outer.client_height());
    // Each try costs a layout. One that fits also gives a size that should fit, and one that can't, as lines get no fewer.
    let try_size = |size: i32| {
        style.set_property("--fitted", &format!("{size}px")).ok();
        let (wide, high) = (inner.scroll_width().max(1), inner.client_height().max(1));
        let (by_width, by_height) = (size * width / (wide + 1), size * height / (high + 1));
        (wide <= width && high <= height)
            .then_some((by_width.min(by_height), size * height / high + 2))
    };
    style.set_property("--breaking", "normal").ok()?;
    let Some((mut likely, too_high)) = try_size(SMALLEST_PX) else {
        return style.set_property("--breaking", "anywhere").ok();
    };
    let (mut fitting, mut too_large) = (SMALLEST_PX, too_high.min(height));
    // To within a twentieth, which nobody sees.
    while too_large - fitting > 1 + fitting / 20 {
        let middle = (fitting * too_large)
            .isqrt()
            .max(likely)
            .clamp(fitting + 1, too_large - 1);
        match try_size(middle) {
            Some((next, too_high)) => {
                (fitting, likely, too_large) = (middle, next, too_large.min(too_high))
            }
            None => (likely, too_large) = (0, middle),
        }
    }
    style.set_property("--fitted", &format!("{fitting}px")).ok()
}
