//! The site: Yew components that draw the models of `asobiba-play` and send them actions.

mod app;
mod browser;
mod games;
mod i18n;
mod part;
mod shell;
mod state;
mod today;
mod ui;
mod versus;

fn main() {
    if let Some(root) = browser::document().get_element_by_id("app") {
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
