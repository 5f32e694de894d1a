//! The title, the cards, the prizes and the rounds as one event, and what the room may see of it.

use asobiba_play::bingo::Pack;
use asobiba_play::bingo::broadcast::Act;
use asobiba_play::bingo::caller::{self, Caller};
use asobiba_play::bingo::event::{self, Event, PrizeEdit, Purpose};
use asobiba_play::bingo::host::{Action, Contents, Draft, Handout, ReadyList, SetUp};
use asobiba_play::{Cue, Driver};

use super::caller::open_caller;
use super::host::open_settings;
use super::lists::as_pairs;
use super::{UNICODE, class, party};
use crate::support::Device;

fn set_up(device: &mut Device, actions: impl IntoIterator<Item = Action>) -> (Driver<SetUp>, Pack) {
    let mut form = open_settings(device);
    for action in actions {
        device.send(&mut form, action);
    }
    let pack = Draft::read(&form.model().form, UNICODE).pack().unwrap();
    (form, pack)
}

fn print(device: &mut Device, pack: &Pack) -> Driver<SetUp> {
    let name = event::open_pack(
        pack,
        Purpose::Printing,
        UNICODE,
        &mut device.store,
        &mut device.world,
    );
    device.open(&name, SetUp(Event::default()))
}

fn call(
    device: &mut Device,
    pack: &Pack,
    actions: impl IntoIterator<Item = caller::Action>,
) -> Driver<Caller> {
    let mut caller = open_caller(device, pack);
    for action in actions {
        device.send(&mut caller, action);
    }
    caller
}

#[test]
fn an_earlier_events_cards_print_under_its_own_title_which_is_the_one_that_is_retyped() {
    let mut device = Device::new(1);
    let (_, spring) = set_up(&mut device, [Action::SetTitle("Spring".into())]);
    let name = event::start_another(&mut device.store, &mut device.world);
    let mut summer = device.open(&name, SetUp(Event::default()));
    device.send(&mut summer, Action::SetTitle("Summer".into()));

    let mut printing = print(&mut device, &spring);
    assert_eq!(printing.model().form.title, "Spring");
    device.send(&mut printing, Action::SetTitle("Easter".into()));
    assert_eq!(print(&mut device, &party(4)).model().form.title, "");
    let mut titles = Vec::from_iter(
        device
            .records::<Event>()
            .into_iter()
            .map(|event| event.form.title),
    );
    titles.sort();
    assert_eq!(titles, ["", "Easter", "Summer"]);
}

#[test]
fn rows_that_ask_and_answer_are_taken_as_questions() {
    for (row, is_quiz) in [
        ("Who is N?\tAnswer N", true),
        ("Nは何？,答えN", true),
        ("Who is N?\tWhat is N?", false),
        ("cat N\tdog N", false),
    ] {
        let list =
            String::from_iter((1..=9).map(|number| row.replace('N', &number.to_string()) + "\n"));
        let (_, pack) = set_up(
            &mut Device::new(1),
            [Action::SetContents(Contents::Words), Action::SetList(list)],
        );
        assert_eq!(pack.has_questions(), is_quiz, "{row}");
    }
}

#[test]
fn the_prizes_outlast_any_change_of_list_and_the_round_goes_on_through_a_mended_spelling() {
    let (mut device, list) = (
        Device::new(1),
        "ant\nbee\ncat\ndog\neel\nfox\ngnu\nhen\nelefant",
    );
    let prizes = Action::Prizes(PrizeEdit::List("Cake\nPen".into()));
    let (_, first) = set_up(
        &mut device,
        [
            Action::SetContents(Contents::Words),
            Action::SetList(list.into()),
            prizes,
        ],
    );
    let win = [
        caller::Action::Check(1),
        caller::Action::GivePrize { is_shared: false },
    ];
    call(
        &mut device,
        &first,
        (1..=9).map(caller::Action::Enter).chain(win),
    );

    let (_, second) = set_up(&mut device, [Action::SetList(list.replace("lef", "leph"))]);
    assert_eq!(first.faces(), second.faces());
    device.world.now += 1;
    assert_eq!(
        open_caller(&mut device, &second)
            .model()
            .round()
            .calls()
            .len(),
        9
    );
    let (_, third) = set_up(&mut device, [Action::SetList(list.replace('e', "x"))]);
    for (pack, calls) in [(&first, 9), (&third, 0), (&first, 9)] {
        device.world.now += 1;
        let caller = open_caller(&mut device, pack);
        assert_eq!(
            (
                caller.model().event().prizes_left(),
                caller.model().round().calls().len()
            ),
            (vec!["Pen".into()], calls)
        );
    }
    assert_eq!(device.records::<Event>().len(), 1);
}

#[test]
fn the_count_is_the_events_whatever_link_the_caller_was_opened_by() {
    let mut device = Device::new(1);
    let (_, thirty) = set_up(&mut device, [Action::SetHandout(Handout::Paper)]);
    assert!(!open_caller(&mut device, &thirty).model().has_card(35));
    set_up(&mut device, [Action::SetCards("４０".into())]);
    let caller = call(&mut device, &thirty, [caller::Action::Check(35)]);
    assert!(
        matches!(&caller.model().for_the_room().state.act, Act::Check(checked) if checked.holder.card == 35)
    );

    // Cards that may have been printed can still be checked, though they are no longer counted.
    set_up(&mut device, [Action::SetCards("10".into())]);
    let caller = open_caller(&mut device, &thirty);
    assert_eq!(
        (caller.model().on_paper(), caller.model().has_card(30)),
        (10, true)
    );
}

#[test]
fn printing_puts_those_cards_in_play_beside_the_phones() {
    let mut device = Device::new(1);
    let (_, pack) = set_up(&mut device, [Action::SetCards("120".into())]);
    assert_eq!(open_caller(&mut device, &pack).model().on_paper(), 0);
    print(
        &mut device,
        &Pack {
            cards: 12,
            ..pack.clone()
        },
    );
    let caller = open_caller(&mut device, &pack);
    assert_eq!(
        (caller.model().on_paper(), caller.model().cards()),
        (12, 120)
    );
}

#[test]
fn a_set_from_a_link_gets_a_form_that_makes_it() {
    let pairs = as_pairs(asobiba_play::text::joined(
        (1..=20).map(|n| format!("{n}, twice\t{}", n / 2)),
        "\n",
    ))
    .pack()
    .unwrap();
    for pack in [party(7), class(9), pairs] {
        let mut device = Device::new(1);
        open_caller(&mut device, &pack);
        assert_eq!(set_up(&mut device, []).1, pack);
    }
}

#[test]
fn the_screen_follows_whichever_set_was_called_last() {
    let mut device = Device::new(1);
    for pack in [party(5), class(5), party(5)] {
        call(&mut device, &pack, [caller::Action::Draw]);
        print(&mut device, &Pack::new(class(1).set, 9));
        assert_eq!(
            event::being_called(&device.store.records()).unwrap().1.id,
            pack.set.id()
        );
    }
}

#[test]
fn the_room_learns_no_ball_while_the_drum_rolls() {
    let mut device = Device::new(1);
    let mut caller = open_caller(&mut device, &party(200));
    for _ in 0..40 {
        let before = caller.model().for_the_room().state;
        device.send(&mut caller, caller::Action::Draw);
        let rolling = caller.model().for_the_room().state;
        assert_eq!(
            (&rolling.calls, rolling.at_reach),
            (&before.calls, before.at_reach)
        );
        device.end_wait(&mut caller);
        assert_eq!(
            caller.model().for_the_room().balls(),
            caller.model().round().calls()
        );
    }
}

#[test]
fn removing_an_earlier_call_leaves_the_open_question_open() {
    let mut device = Device::new(1);
    let (_, pack) = set_up(
        &mut device,
        [
            Action::SetContents(Contents::Words),
            Action::OpenReadyList(ReadyList::TimesTables),
        ],
    );
    let removal = caller::Action::Correct {
        wrong: 1,
        right: None,
    };
    let mut caller = call(
        &mut device,
        &pack,
        [
            caller::Action::Enter(1),
            caller::Action::ShowAnswer,
            caller::Action::Enter(2),
            removal,
        ],
    );
    assert_eq!(
        (
            caller.model().has_open_question(),
            caller.model().for_the_room().balls()
        ),
        (true, vec![])
    );
    device.send(&mut caller, caller::Action::UndoCorrection);
    assert_eq!(caller.model().for_the_room().balls(), [1]);

    // Nor does the card of a false claim mark it.
    let card = (1..)
        .zip(pack.faces())
        .find(|(_, face)| face.cells().contains(&2))
        .unwrap()
        .0;
    device.send(&mut caller, caller::Action::Check(card));
    let broadcast = caller.model().for_the_room();
    assert!(matches!(&broadcast.state.act, Act::Check(checked) if !checked.marked.contains(&2)));
    assert!(broadcast.pack().prompts.is_empty());
}

#[test]
fn a_hidden_word_is_said_in_the_lists_language_as_often_as_asked_and_then_shown() {
    let mut device = Device::new(1);
    let (_, pack) = set_up(
        &mut device,
        [
            Action::SetContents(Contents::Words),
            Action::OpenReadyList(ReadyList::Hiragana),
        ],
    );
    let mut caller = call(
        &mut device,
        &pack,
        [caller::Action::Enter(1), caller::Action::ToggleHiding],
    );
    for (action, shown) in [
        (caller::Action::Enter(2), 1),
        (caller::Action::SayAgain, 1),
        (caller::Action::ShowAnswer, 2),
    ] {
        device.send(&mut caller, action);
        assert_eq!(
            device.cues,
            [Cue::SayIn {
                words: "い".into(),
                language: "ja".into()
            }]
        );
        assert_eq!(caller.model().for_the_room().balls().len(), shown);
    }
}

#[test]
fn an_import_adds_another_devices_events_and_keeps_those_here() {
    let (mut here, mut there) = (Device::new(1), Device::new(2));
    set_up(&mut here, [Action::SetTitle("Here".into())]);
    let (_, pack) = set_up(&mut there, [Action::SetTitle("There".into())]);
    for calls in [1, 2] {
        call(&mut there, &pack, [caller::Action::Draw]);
        assert_eq!(here.import_from(&there).added, 1);
        assert_eq!(
            (
                here.records::<Event>().len(),
                open_caller(&mut here, &pack).model().round().calls().len()
            ),
            (2, calls)
        );
    }
}
