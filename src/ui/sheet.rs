//! What is rare, in a `<dialog>` over the page.

use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

use super::text::TEXT;
use super::{Button, Drawing, IconButton, ReformSome};
use crate::i18n::use_text;

#[derive(Clone, Default, PartialEq)]
struct MenuCloser(Callback<()>);

/// It does nothing outside the menu.
#[hook]
pub fn use_menu_closer() -> Callback<()> {
    use_context::<MenuCloser>().unwrap_or_default().0
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub open: UseStateHandle<bool>,
    #[prop_or_default]
    pub class: &'static str,
    /// A press on any of its buttons closes it.
    #[prop_or_default]
    pub is_menu: bool,
    /// Mounted only while it is open.
    pub children: Html,
}

/// One that was opened from the menu takes the menu with it when it closes.
#[component]
pub fn Sheet(props: &Props) -> Html {
    let (text, dialog, close_menu) = (use_text(&TEXT), use_node_ref(), use_menu_closer());
    use_effect_with((dialog.clone(), *props.open), |(dialog, open)| match dialog
        .cast::<HtmlDialogElement>()
    {
        Some(dialog) if *open => dialog.show_modal().unwrap_or_default(),
        Some(dialog) => dialog.close(),
        None => {}
    });
    // At once, so that what closed it can then move the focus to the page.
    let close = use_callback((dialog.clone(), close_menu), |(), (dialog, close_menu)| {
        dialog.cast().iter().for_each(HtmlDialogElement::close);
        close_menu.emit(());
    });
    let is_own =
        |event: &Event, dialog: &NodeRef| event.target_dyn_into::<Element>() == dialog.cast();
    let onclose = close.reform_some({
        let (dialog, open) = (dialog.clone(), props.open.setter());
        move |event| is_own(&event, &dialog).then(|| open.set(false))
    });
    // Its content fills it, so only the backdrop is the dialog itself.
    let onclick = close.reform_some({
        let dialog = dialog.clone();
        move |event: MouseEvent| is_own(&event, &dialog).then_some(())
    });
    let context = MenuCloser(if props.is_menu {
        close.clone()
    } else {
        Callback::noop()
    });
    html! {
        <dialog ref={dialog} class={props.class} aria-label={&props.title} {onclose} {onclick}>
            if *props.open {
                <div class="stack">
                    <div class="sheet-head">
                        <h2>{&props.title}</h2>
                        <IconButton label={text.close} drawing={Drawing::CROSS} onpress={close} />
                    </div>
                    <ContextProvider<MenuCloser> {context}>{props.children.clone()}</ContextProvider<MenuCloser>>
                </div>
            }
        </dialog>
    }
}

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    /// The sheet's title too.
    pub label: AttrValue,
    #[prop_or_default]
    pub icon: Option<Drawing>,
    pub children: Html,
}

#[component]
pub fn SheetButton(
    ButtonProps {
        label,
        icon,
        children,
    }: &ButtonProps,
) -> Html {
    let open = use_state(|| false);
    let show = open.setter();
    html! {
        <>
            <Button {label} icon={*icon} opens_sheet=true onpress={move |()| show.set(true)} />
            <Sheet title={label} {open}>{children.clone()}</Sheet>
        </>
    }
}
