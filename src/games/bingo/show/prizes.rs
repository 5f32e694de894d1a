use std::rc::Rc;

use asobiba_play::bingo::event::Prize;
use yew::prelude::*;

use super::View;
use super::fitted::Fitted;
use super::text::TEXT;
use crate::games::bingo::pictures::Gallery;
use crate::i18n::{fill, use_text};
use crate::ui::{Drawing, Icon};

const GIFT: Drawing = Drawing("M3 8h18v4H3zm2 4v9h14v-9M12 8v13m0-13Q6 8 7 4t5 4q4-8 5-4t-5 4");
const MOST_TILES: usize = 15;

#[derive(PartialEq, Properties)]
pub struct TileProps {
    pub prize: Prize,
    pub photos: Option<Rc<Gallery>>,
    /// How many there are like it.
    #[prop_or(1)]
    pub count: usize,
}

#[component]
pub fn PrizeTile(
    TileProps {
        prize,
        photos,
        count,
    }: &TileProps,
) -> Html {
    let text = use_text(&TEXT);
    let photo = prize
        .details
        .photo
        .as_ref()
        .and_then(|id| photos.as_ref()?.address(id));
    let name = if *count > 1 {
        format!("{} ×{count}", prize.name)
    } else {
        prize.name.clone()
    };

    html! {
        <div class="prize">
            <div class="photo">
                if let Some(src) = photo { <img {src} alt="" /> } else { <Icon drawing={GIFT} /> }
                if let Some(rank) = prize.details.rank {
                    <b class={format!("rank rank-{rank}")}>{text.rank(rank)}</b>
                }
            </div>
            <Fitted text={name} />
        </div>
    }
}

/// Those that are left, the best first.
#[component]
pub fn PrizeGallery(
    View {
        broadcast, photos, ..
    }: &View,
) -> Html {
    let text = use_text(&TEXT);
    let mut tiles: Vec<(&Prize, usize)> = Vec::new();
    for prize in broadcast.prizes_left() {
        match tiles.iter_mut().find(|(known, _)| *known == prize) {
            Some((_, count)) => *count += 1,
            None => tiles.push((prize, 1)),
        }
    }
    tiles.sort_by_key(|(prize, _)| prize.details.rank.unwrap_or(u8::MAX));
    let more: usize = tiles.iter().skip(MOST_TILES).map(|(_, count)| count).sum();
    let columns = match tiles.len() {
        ..=3 => tiles.len(),
        4 => 4,
        5 | 6 => 3,
        7 | 8 => 4,
        _ => 5,
    };

    html! {
        <div class="gallery" data-testid="gallery">
            <h2>{if tiles.is_empty() { text.all_given } else { text.prizes_left }}if more > 0 { {" "}<small>{fill(text.more, &[&more])}</small> }</h2>
            <div key={tiles.len()} class={format!("tiles-of-prizes columns-{columns}")}>
                for &(prize, count) in tiles.iter().take(MOST_TILES) {
                    <PrizeTile prize={prize.clone()} {photos} {count} />
                }
            </div>
        </div>
    }
}
