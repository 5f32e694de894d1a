use asobiba_protocol::hit_and_blow::{AskReview, Remark};
use asobiba_rules::hit_and_blow::Turn;
use yew::prelude::*;

use super::TableProps;
use super::text::{TEXT, Text};
use crate::i18n::{fill, use_text};
use crate::ui::{JobNotice, Stage, use_job};

fn row(turn: &Turn, remark: &Remark, text: &Text) -> Html {
    let cost = match (remark.cost, remark.proven) {
        (0, true) => text.best.into(),
        (cost, proven) => {
            let sign = if proven { "+" } else { "≈" };
            format!("{sign}{}.{:02}", cost / 100, cost % 100)
        }
    };
    let left = format!("{} → {}", remark.before, remark.after);
    let better = (remark.cost > 0).then(|| fill(text.better, &[&remark.best]));
    let ruled_out = remark
        .ruled_out_by
        .map(|clue| fill(text.ruled_out, &[&clue, &turn.guess]));
    let comment = ruled_out.unwrap_or_default() + &better.unwrap_or_default();

    html! {
        <tbody data-testid="remark" class={turn.solves().then_some("solved")}>
            <tr>
                <th scope="row">{turn.guess.to_string()}</th>
                for figure in [left, cost, format!("{}%", remark.luck)] { <td>{figure}</td> }
            </tr>
            if !comment.is_empty() { <tr class="note"><td colspan="4">{comment}</td></tr> }
        </tbody>
    }
}

#[component]
pub(super) fn Review(TableProps { table }: &TableProps) -> Html {
    let text = use_text(&TEXT);
    let turns = table.all_turns();
    let job = use_job(Some(AskReview(table.rules(), turns.clone())));
    let remarks = job.answer.unwrap_or_default();

    html! {
        <>
            if !remarks.is_empty() {
                <table class="figures remarks">
                    <thead>
                        <tr>
                            for name in [text.tried, text.secrets, text.cost, text.luck] { <th scope="col">{name}</th> }
                        </tr>
                    </thead>
                    {for turns.iter().zip(remarks.iter()).map(|(turn, remark)| row(turn, remark, text))}
                </table>
            }
            <JobNotice stage={job.stage} retry={job.retry} />
            <p class="note">{if job.stage == Stage::Working { text.thinking } else { text.legend }}</p>
        </>
    }
}
