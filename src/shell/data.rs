//! Moving saves and records between devices, and getting back a save that was set aside.

use yew::prelude::*;

use super::text::TEXT;
use crate::browser::files::{self, FileFault};
use crate::i18n::{fill, use_text};
use crate::saves::backup::{self, ImportFault, LIMIT_IN_MEGABYTES};
use crate::saves::{Aside, use_set_aside};
use crate::ui::{Button, Confirm, FileButton, Page, alert};

type Imported = Result<Result<usize, ImportFault>, FileFault>;

#[component]
pub fn DataPage() -> Html {
    let text = use_text(&TEXT);
    let set_aside = use_set_aside();
    let imported = use_state(|| None::<Imported>);
    let set_imported = imported.setter();
    let import = move |file: Result<String, _>| {
        set_imported.set(Some(file.map(|file| backup::import(&file))))
    };
    let export = |()| files::download("asobiba-backup.json", &backup::export()).unwrap_or_default();

    let (message, fault) = match *imported {
        None => (String::new(), None),
        Some(Ok(Ok(0))) => (text.nothing_new.into(), None),
        Some(Ok(Ok(count))) => (fill(text.imported, &[&count]), None),
        Some(Ok(Err(ImportFault::NewerRelease))) => (String::new(), Some(text.backup_newer)),
        Some(Ok(Err(ImportFault::NoRoom))) => (String::new(), Some(text.backup_no_room)),
        Some(Ok(Err(ImportFault::NotABackup)) | Err(FileFault::Unreadable)) => {
            (String::new(), Some(text.not_a_backup))
        }
        Some(Err(FileFault::TooBig)) => (String::new(), Some(text.backup_too_big)),
    };
    let row = |save: &Aside| {
        let (restored, deleted) = (save.clone(), save.clone());
        html! {
            <li class="controls">
                <code>{save.key().trim_end_matches(':')}</code>
                <Button label={text.restore} onpress={move |()| restored.restore().unwrap_or_default()} />
                <Confirm label={text.delete} question={text.delete_question} agree={text.delete}
                    onconfirm={move |()| deleted.delete()} />
            </li>
        }
    };

    html! {
        <Page name="data" title={text.data_title}>
            <div class="stack">
                <p>{text.data_lead}</p>
                <div class="controls">
                    <Button label={text.export} primary=true onpress={export} />
                    <FileButton label={text.import} limit={LIMIT_IN_MEGABYTES * 1_000_000} onread={import} />
                </div>
                <p role="status" data-outcome="playing">{message}</p>
                {fault.map(|fault| alert("backup", &fill(fault, &[&LIMIT_IN_MEGABYTES])))}
                if !set_aside.is_empty() {
                    <h2>{text.aside_title}</h2>
                    <p class="note">{text.aside_lead}</p>
                    <ul class="stack">{for set_aside.iter().map(row)}</ul>
                }
            </div>
        </Page>
    }
}
