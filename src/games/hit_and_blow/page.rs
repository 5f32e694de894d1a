use asobiba_rules::hit_and_blow::{Rules, Secrets};
use yew::prelude::*;

use super::model::{Action, Table, use_table};
use super::modes::CLASSIC;
use super::rules_choice::rules_choice;
use super::screen::{Screen, use_screen};
use super::text::TEXT;
use crate::browser::entropy::Entropy;
use crate::i18n::use_text;

fn deal(rules: Rules) -> Table {
    Table::new(Secrets::deal(rules, 1, &mut Entropy))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Shown in place of a challenge whose link can't be read.
    #[prop_or_default]
    pub bad_link: bool,
}

#[component]
pub fn HitAndBlowPage(&Props { bad_link }: &Props) -> Html {
    let text = use_text(&TEXT);
    let table = use_table("", &|| deal(Rules::BASE));
    let rules = table.rules();
    let start = table
        .dispatcher()
        .reform(|rules| Action::Start(deal(rules)));

    let screen = Screen {
        mode: CLASSIC,
        bad_link,
        onreset: Some(start.reform(move |()| rules)),
        options: Some(rules_choice(rules, &start, text)),
        ..Screen::default()
    };
    use_screen(&table, screen)
}
