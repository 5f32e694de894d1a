use asobiba_play::bingo::{Design, Kind, LinkFault, Pack, Prompts, Route, Step};
use asobiba_play::route::BadLink;
use proptest::prelude::*;

use super::{any_set, class, party};
use crate::support::{assert_round_trips, seeded};

const CLASS_CALLER: &str = "#/bingo/caller?words=MwphbnQKYmVlCmNhdApkb2cKZWVsCmZveApnbnUKaGVuCueMqw.6166043&set=CLASS&cards=24";

fn read(link: &str) -> Result<Route, BadLink<LinkFault>> {
    crate::support::read(link)
}

fn card_12() -> Route {
    Route::card(party(1).set, 12)
}

#[test]
fn links_keep_their_form() {
    for (link, route) in [
        ("#/bingo", Route::Hand),
        ("#/bingo/host", Route::HOST),
        (
            "#/bingo/host?event=7&step=3",
            Route::Host {
                event: Some("7".into()),
                step: Step::Handout,
            },
        ),
        ("#/bingo/screen", Route::Screen(None)),
        (
            "#/bingo?deal&pattern=line&set=PARTY",
            Route::Scan(party(1).set, Some(Design::LINE)),
        ),
        (
            "#/bingo?set=PARTY&card=10000008",
            Route::card(party(1).set, 10_000_008),
        ),
        (
            "#/bingo/live?room=1000-0000-0001",
            Route::Live("1000-0000-0001".parse().unwrap()),
        ),
        (
            "#/bingo/screen?room=1000-0000-0001",
            Route::LiveScreen("1000-0000-0001".parse().unwrap()),
        ),
        ("#/bingo/join", Route::Join),
        ("#/bingo?set=PARTY&card=12", card_12()),
        (
            "#/bingo?set=PARTY&cards=200",
            Route::AskNumber(party(200), Design::LINE),
        ),
        (
            "#/bingo/print?set=PARTY&cards=200",
            Route::Print(party(200)),
        ),
        (CLASS_CALLER, Route::Caller(class(24))),
    ] {
        assert_eq!(route.to_string(), link);
        assert_eq!(read(link), Ok(route));
    }
}

#[test]
fn a_link_is_read_however_it_was_typed_or_passed_on() {
    assert_eq!(
        read("#/Bingo/?card=No.+０１２&set=Ｐａｒｔｙ&cards=x"),
        Ok(card_12())
    );
    assert_eq!(
        read("#/bingo?set=party"),
        Ok(Route::AskNumber(party(2000), Design::LINE))
    );
    assert_eq!(read("#/bingo?from=mail"), Ok(Route::Hand));
    let wrapped = CLASS_CALLER
        .replace("YmVl", "Ym%0AVl")
        .replace("qw.", "qw==.");
    assert_eq!(read(&wrapped), Ok(Route::Caller(class(24))));
}

#[test]
fn a_mangled_link_names_its_fault() {
    for (link, fault) in [
        ("#/bingo?set=a-b&card=1", LinkFault::Code),
        ("#/bingo?set=a&card=1&balls=80", LinkFault::Balls),
        ("#/bingo?pattern=star&set=a&card=1", LinkFault::Pattern),
        ("#/bingo?cards=5", LinkFault::Code),
        ("#/bingo?set=a&card=0", LinkFault::Card),
        ("#/bingo?set=a&card=", LinkFault::Card),
        ("#/bingo?set=a&card=2001", LinkFault::Card),
        ("#/bingo?set=a&card=10000009", LinkFault::Card),
        ("#/bingo/live?room=1000-0000-000", LinkFault::Room),
        ("#/bingo?set=a&cards=2001", LinkFault::Count),
        ("#/bingo/caller?set=a", LinkFault::Count),
        (&CLASS_CALLER.replace("YmVl", "QUFB"), LinkFault::Words),
    ] {
        assert_eq!(read(link), Err(BadLink::Fault(fault)), "{link}");
    }
    assert_eq!(read("#/bingo/nowhere"), Err(BadLink::NoSuchPage));
}

#[test]
fn a_word_link_that_is_cut_short_never_opens_another_set() {
    for end in "#/bingo/caller".len()..CLASS_CALLER.len() - "24".len() {
        assert!(read(&CLASS_CALLER[..end]).is_err(), "{end}");
    }
}

#[test]
fn ninety_balls_patterns_and_questions_keep_their_form_and_guests_get_no_questions() {
    let mut hall = party(12);
    hall.set.kind = Kind::Ninety;
    assert_eq!(
        read("#/bingo/screen?set=party&cards=12&balls=90"),
        Ok(Route::Screen(Some(hall.clone())))
    );
    let invitation = Route::AskNumber(hall, "two-lines".parse().unwrap());
    assert_eq!(
        invitation.to_string(),
        "#/bingo?pattern=two-lines&balls=90&set=PARTY&cards=12"
    );

    let prompts = Prompts::new((1..=9).map(|number| vec![number.to_string()]));
    let quiz = Pack {
        prompts,
        ..class(24)
    };
    let link = CLASS_CALLER.replace('?', "?calls=MQoyCjMKNAo1CjYKNwo4Cjk&");
    assert_eq!(Route::Caller(quiz.clone()).to_string(), link);
    assert_eq!(read(&link), Ok(Route::Caller(quiz.clone())));
    let broadcast = super::caller::open_caller(&mut crate::support::Device::new(1), &quiz)
        .model()
        .for_the_room();
    assert_eq!(
        broadcast.guests_route(),
        Some(Route::Scan(class(24).set, Some(Design::LINE)))
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_route_round_trips(set in any_set(), number in 1..=2000u16) {
        let pack = Pack::new(set.clone(), number);
        let of_pack = [|pack| Route::Screen(Some(pack)), Route::Results, Route::Print, Route::Caller].map(|route| route(pack.clone()));
        for route in of_pack.into_iter().chain([Route::card(set, number.into()), Route::AskNumber(pack.clone(), Design::Own { cells: 7, turns: true })]) {
            assert_round_trips(&route);
        }
    }
}
