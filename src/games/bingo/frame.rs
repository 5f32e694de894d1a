use asobiba_play::bingo::Route;

use super::text::Text;
use crate::ui::{Frame, Tab};

/// For the page of that name, under that route's tab.
pub fn frame(name: &'static str, tab: &Route, text: &Text) -> Frame {
    let tabs = [
        (text.play, Route::Hand),
        (text.join, Route::Join),
        (text.host, Route::HOST),
    ];
    let tabs = tabs.map(|(label, route)| Tab {
        label,
        link: route.to_string(),
        current: route == *tab,
    });
    Frame {
        tabs: tabs.to_vec(),
        ..Frame::new(name, text.title)
    }
}
