//! Moving saves and records between devices.

use asobiba_play::saves::backup::{ImportFault, Imported, LIMIT_IN_MEGABYTES};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::backup::{self, use_backup};
use super::set_aside::SetAsideList;
use super::text::{TEXT, Text};
use super::without_files::WithoutFiles;
use crate::browser::files::{self, FileFault};
use crate::i18n::{fill, use_text};
use crate::shell::keeping::KeepingNotes;
use crate::ui::{Alert, Button, FileButton, Page, SHARED_TEXT};

/// What the last thing done on this page came to: a message, or a fault.
pub type Report = Result<String, String>;

async fn import(file: Result<String, FileFault>, text: &Text, not_text: &str) -> Report {
    let file = file.map_err(|fault| match fault {
        FileFault::TooBig => fill(text.backup_too_big, &[&LIMIT_IN_MEGABYTES]),
        FileFault::Unreadable => text.not_a_backup.into(),
        FileFault::NotText { line } => {
            format!("{} {}", text.not_a_backup, fill(not_text, &[&line]))
        }
    })?;
    match backup::import(&file).await {
        Ok(Imported {
            added: 0,
            set_aside: 0,
        }) => Ok(text.nothing_new.into()),
        Ok(Imported {
            added,
            set_aside: 0,
        }) => Ok(fill(text.imported, &[&added])),
        Ok(Imported { added, set_aside }) => Ok(format!(
            "{} {}",
            fill(text.imported, &[&added]),
            fill(text.some_set_aside, &[&set_aside])
        )),
        Err(ImportFault::NotABackup) => Err(text.not_a_backup.into()),
        Err(ImportFault::NewerRelease) => Err(text.backup_newer.into()),
        Err(ImportFault::NoRoom) => Err(text.backup_no_room.into()),
    }
}

#[component]
pub fn DataPage() -> Html {
    let text = use_text(&TEXT);
    let not_text = use_text(&SHARED_TEXT).not_text;
    let report = use_state(|| Report::Ok(String::new()));
    let onreport = Callback::from({
        let report = report.clone();
        move |latest| report.set(latest)
    });
    let everything = use_backup();
    let export = {
        let everything = everything.clone().unwrap_or_default();
        move |()| files::download("asobiba-backup.json", &everything).unwrap_or_default()
    };
    let onread = Callback::from({
        let onreport = onreport.clone();
        move |file| {
            let onreport = onreport.clone();
            spawn_local(async move { onreport.emit(import(file, text, not_text).await) });
        }
    });

    html! {
        <Page name="data" title={text.data_title}>
            <div class="stack">
                <p>{text.data_lead}</p>
                <div class="controls">
                    <Button label={text.export} primary=true idle={everything.is_none()} onpress={export} />
                    <FileButton
                        label={text.import}
                        limit={LIMIT_IN_MEGABYTES * 1_000_000}
                        onread={&onread}
                    />
                </div>
                <p class="note">{text.not_in_backup}</p>
                <WithoutFiles everything={everything.unwrap_or_default()} onpaste={onread.reform(Ok)} />
                <div class={classes!((report.as_deref() != Ok("")).then_some("report"))}>
                    <p role="status" data-outcome="playing">{report.as_deref().unwrap_or_default()}</p>
                    if let Err(fault) = &*report { <Alert code="backup" message={fault.clone()} /> }
                </div>
                <SetAsideList {onreport} />
                <KeepingNotes />
            </div>
        </Page>
    }
}
