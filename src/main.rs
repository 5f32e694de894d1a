//! The site: one Yew app over the rules in `asobiba-rules`.

mod app;
mod browser;
mod games;
mod i18n;
mod route;
mod saves;
mod shell;
mod ui;

fn main() {
    if let Some(root) = browser::document().get_element_by_id("app") {
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
