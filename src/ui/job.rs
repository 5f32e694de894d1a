//! A worker's answer as component state.

use std::cell::RefCell;
use std::rc::Rc;

use asobiba_protocol::Request;
use yew::prelude::*;

use super::text::TEXT;
use super::{Button, alert};
use crate::browser::worker::{Reply, Worker};
use crate::i18n::use_text;

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Idle,
    /// In per cent.
    Loading(u8),
    Working,
    Done,
    Failed,
}

pub struct Job<A> {
    pub stage: Stage,
    /// The latest answer to the current request: partial until the stage is `Done`.
    pub answer: Option<Rc<A>>,
    pub retry: Callback<()>,
}

/// Asks a worker of this component's own. Changing the request, to `None` too, cancels the last at once.
#[hook]
pub fn use_job<R: Request>(request: Option<R>) -> Job<R::Answer> {
    let worker = use_memo((), |()| Worker::default());
    let retries = use_state(|| 0u32);
    let redraw = use_force_update();
    let progress = use_memo((request, *retries), |(request, _)| {
        let progress = Rc::new(RefCell::new((Stage::Idle, None)));
        worker.cancel();
        if let Some(request) = request {
            progress.replace((Stage::Working, None));
            let progress = Rc::clone(&progress);
            worker.ask(request, move |reply| {
                progress.replace(match reply {
                    Reply::Loading(percent) => (Stage::Loading(percent), None),
                    Reply::Working(partial) => (Stage::Working, partial.map(Rc::new)),
                    Reply::Done(answer) => (Stage::Done, Some(Rc::new(answer))),
                    Reply::Failed => (Stage::Failed, None),
                });
                redraw.force_update();
            });
        }
        progress
    });
    let (stage, answer) = progress.borrow().clone();
    Job {
        stage,
        answer,
        retry: Callback::from(move |()| retries.set(*retries + 1)),
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub stage: Stage,
    pub retry: Callback<()>,
}

/// A progress bar while a job's worker loads, and an offer to retry if it fails.
#[component]
pub fn JobNotice(props: &Props) -> Html {
    let text = use_text(&TEXT);
    match props.stage {
        Stage::Loading(percent) => html! {
            <label class="note">{text.loading}<progress max="100" value={percent.to_string()} /></label>
        },
        Stage::Failed => html! {
            <div class="stack">{alert("engine", text.job_failed)}<Button label={text.retry} onpress={&props.retry} /></div>
        },
        Stage::Idle | Stage::Working | Stage::Done => Html::default(),
    }
}
