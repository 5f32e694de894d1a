//! Questions and answers, ready-made lists, pictures and events.

use asobiba_play::Cue;
use asobiba_play::bingo::event::Event;
use asobiba_play::bingo::host::{Action, Contents, Draft, Pairing, Picture, ReadyList, check_list};
use asobiba_play::bingo::{caller, event};
use asobiba_play::saves::{backup, pictures};
use asobiba_play::text::joined;
use asobiba_rules::bingo::ListFault;
use asobiba_rules::bingo::list::Picks;

use super::UNICODE;
use super::caller::open_caller;
use super::host::open_settings;
use crate::support::Device;

pub fn draft(actions: impl IntoIterator<Item = Action>) -> Draft {
    let mut device = Device::new(1);
    let mut settings = open_settings(&mut device);
    for action in [
        Action::SetContents(Contents::Words),
        Action::SetSide(Some(3)),
    ]
    .into_iter()
    .chain(actions)
    {
        device.send(&mut settings, action);
    }
    Draft::read(&settings.model().form, UNICODE)
}

fn sums(separator: &str) -> String {
    joined(
        (1..=9).map(|number| format!("{number} × 8{separator}{}", number * 8)),
        "\n",
    )
}

pub fn as_pairs(list: String) -> Draft {
    draft([
        Action::SetList(list),
        Action::SetPairing(Pairing::QuestionFirst),
    ])
}

#[test]
fn two_columns_are_read_as_before_until_the_host_says_otherwise() {
    let review = draft([Action::SetList(sums("\t"))]).list.unwrap();
    assert_eq!(
        (review.entries.rows.len(), review.first_pair),
        (18, Some(["1 × 8".into(), "8".into()]))
    );
    assert_eq!(
        as_pairs("a\nb, c\nd\ne".into()).list.unwrap().first_pair,
        None
    );

    let pack = as_pairs(sums("\t")).pack().unwrap();
    assert_eq!((pack.name(7).as_str(), pack.has_questions()), ("56", true));
    let swapped = draft([
        Action::SetList(sums("\t")),
        Action::SetPairing(Pairing::AnswerFirst),
    ]);
    assert_eq!(swapped.pack().unwrap().name(7), "7 × 8");
}

#[test]
fn pairs_are_read_however_they_were_typed_or_saved() {
    let clean = as_pairs(sums("\t")).pack();
    let quoted = joined(
        sums("\",\"").lines().map(|line| format!("\"{line}\",,")),
        "\r\n\r\n",
    );
    for list in [
        sums(","),
        sums(" = "),
        sums("＝"),
        sums("; "),
        sums("、"),
        quoted,
    ] {
        assert_eq!(as_pairs(list.clone()).pack(), clean, "{list}");
    }
    let titled = as_pairs(format!(
        "Class 3\nQuestion,ＡＮＳＷＥＲ\n{}\n10 × 8",
        sums(",")
    ));
    assert_eq!(titled.pack(), clean);
    let review = titled.list.unwrap();
    assert_eq!(review.left_out, ["Class 3", "Question | ＡＮＳＷＥＲ"]);
    assert_eq!(review.entries.unanswered, ["10 × 8"]);
}

#[test]
fn half_a_pair_is_named_and_left_out() {
    let list = format!("{},\nPeru,,check\n,Lima,", sums(",").replace('\n', ",\n"));
    let read = |pairing| draft([Action::SetList(list.clone()), Action::SetPairing(pairing)]);
    assert_eq!(
        read(Pairing::QuestionFirst).pack(),
        as_pairs(sums("\t")).pack()
    );
    for (pairing, unanswered, unasked) in [
        (Pairing::QuestionFirst, "Peru", "Lima"),
        (Pairing::AnswerFirst, "Lima", "Peru"),
    ] {
        let entries = read(pairing).list.unwrap().entries;
        assert_eq!(
            [entries.unanswered, entries.unasked],
            [[unanswered], [unasked]]
        );
    }
}

#[test]
fn picks_are_saved_and_go_with_their_list() {
    let mut device = Device::new(1);
    let mut settings = open_settings(&mut device);
    let picks = Picks {
        pair: Some([2, 0]),
        ..Picks::default()
    };
    for action in [
        Action::SetContents(Contents::Words),
        Action::SetSide(Some(3)),
        Action::SetList(sums("\teasy\t")),
        Action::SetPairing(Pairing::QuestionFirst),
        Action::SetPicks(picks),
        Action::OpenReadyList(ReadyList::Sums),
    ] {
        device.send(&mut settings, action);
    }
    assert_eq!(settings.model().form.picks, Picks::default());
    device.send(&mut settings, Action::BringBack);
    let pack = Draft::read(&open_settings(&mut device).model().form, UNICODE)
        .pack()
        .unwrap();
    assert_eq!(
        (pack.question(7, 1), pack.name(7).as_str()),
        (Some("56"), "7 × 8")
    );
}

#[test]
fn a_file_is_refused_only_if_it_can_be_neither_words_nor_pairs() {
    let check = |count, form: &str| {
        check_list(
            &joined((0..count).map(|n| form.replace('N', &n.to_string())), "\n"),
            UNICODE,
        )
    };
    assert_eq!(
        [check(500, "aN"), check(500, "aN\tbN\tcN")],
        [Ok(()), Ok(())]
    );
    assert_eq!(
        [check(501, "aN"), check(501, "aN\tbN")],
        [Err(ListFault::TooMany), Err(ListFault::TooMany)]
    );
    assert_eq!(
        check_list("a\n\u{fffd}", UNICODE),
        Err(ListFault::NotText { line: 2 })
    );
}

#[test]
fn every_ready_made_list_fills_the_largest_card_and_its_sums_are_right() {
    let packs = ReadyList::ALL.map(|ready| {
        draft([Action::SetSide(Some(5)), Action::OpenReadyList(ready)])
            .pack()
            .unwrap()
    });
    assert_eq!(
        packs.each_ref().map(|pack| pack.names().len()),
        [36, 25, 46, 46, 26, 36]
    );
    for pack in &packs[..2] {
        for (answer, questions) in pack.names().iter().zip(pack.prompts.to_string().lines()) {
            for question in questions.split('\t') {
                let terms = question
                    .split(['×', '+'])
                    .map(|term| term.trim().parse::<u32>().unwrap());
                let result: u32 = if question.contains('×') {
                    terms.product()
                } else {
                    terms.sum()
                };
                assert_eq!(&result.to_string(), answer);
            }
        }
    }
}

#[test]
fn the_question_is_called_and_its_answer_only_on_request() {
    let mut device = Device::new(1);
    let mut caller = open_caller(&mut device, &as_pairs(sums("=")).pack().unwrap());
    let mut said = |action| {
        device.send(&mut caller, action);
        let words = device.cues.iter().find_map(|cue| match cue {
            Cue::Say { words, .. } => Some(words.clone()),
            _ => None,
        });
        (
            words.unwrap_or_default(),
            caller.model().has_open_question(),
        )
    };
    assert_eq!(said(caller::Action::Enter(7)), ("7 × 8".into(), true));
    assert_eq!(said(caller::Action::ShowAnswer), ("56".into(), false));
    said(caller::Action::TakeBack);
    assert_eq!(said(caller::Action::Enter(2)), ("2 × 8".into(), true));
}

#[test]
fn a_pictures_name_is_no_part_of_its_set_and_its_id_is_found_wherever_it_is_kept() {
    let mut device = Device::new(1);
    let mut settings = open_settings(&mut device);
    let picture =
        |number: usize, file| Picture::from_file(pictures::id_of(&number.to_string()), file);
    let adding = (0..9).chain([0]).map(|number| {
        Action::AddPicture(picture(
            number,
            ["red_fox.v2.png", "IMG_2041.JPG"][number % 2],
        ))
    });
    for action in [
        Action::SetContents(Contents::Pictures),
        Action::SetSide(Some(3)),
    ]
    .into_iter()
    .chain(adding)
    {
        device.send(&mut settings, action);
    }
    let pack = Draft::read(&settings.model().form, UNICODE).pack().unwrap();
    assert_eq!(pack.names()[..3], ["red fox.v2 (1)", "2", "red fox.v2 (3)"]);
    let caller = open_caller(&mut device, &pack);
    assert_eq!(caller.model().read_call("Red fox.v2 (3)", UNICODE), Ok(3));
    assert!(
        matches!(caller.model().read_call("red fox.v2", UNICODE), Err(caller::CallFault::Unclear { names }) if names.len() == 5)
    );
    device.send(&mut settings, Action::NamePicture(picture(1, "owl")));
    let renamed = Draft::read(&settings.model().form, UNICODE).pack().unwrap();
    assert_eq!((&renamed.set, renamed.name(2).as_str()), (&pack.set, "owl"));

    assert_eq!(*open_caller(&mut device, &pack).model().pack(), renamed);
    device.send(&mut settings, Action::RemovePicture(None));
    device.send(&mut settings, Action::SetSide(Some(4)));
    assert_eq!(pictures::in_use(&device.store).len(), 9);
    let (name, _) = device.store.records::<Event>().remove(0);
    event::delete(&name, &mut device.store);
    assert!(pictures::in_use(&device.store).is_empty());
}

#[test]
fn the_fullest_backup_is_within_its_limit_and_carries_its_pictures() {
    // Storage holds five million characters, of up to four bytes each once written out.
    assert!(
        pictures::MOST_KEPT * (pictures::LARGEST + 3) + 4 * 5_300_000
            < backup::LIMIT_IN_MEGABYTES as usize * 1_000_000
    );
    let store = Device::new(1).store;
    assert_eq!(backup::export(&store), r#"{"asobiba":1,"entries":[]}"#);
    let file = backup::export_with(&store, vec!["AAAA".into()]);
    assert_eq!(file, r#"{"asobiba":2,"entries":[],"pictures":["AAAA"]}"#);
    assert_eq!(
        backup::start_import(&file, &mut Device::new(2).store)
            .unwrap()
            .1,
        ["AAAA"]
    );
}

#[test]
fn a_list_that_names_questions_and_answers_is_taken_as_pairs_until_the_host_says_otherwise() {
    let mut device = Device::new(1);
    let mut settings = open_settings(&mut device);
    let mut pairing_after = |action| {
        device.send(&mut settings, action);
        settings.model().form.pairing
    };
    let list = "Question\tAnswer\n1+1\t2\n2+2\t4\n";
    assert_eq!(
        pairing_after(Action::SetList("cat\ndog".into())),
        Pairing::Plain
    );
    assert_eq!(
        pairing_after(Action::SetList(list.into())),
        Pairing::QuestionFirst
    );
    pairing_after(Action::SetPairing(Pairing::Plain));
    assert_eq!(
        pairing_after(Action::SetList(format!("{list}3+3\t6"))),
        Pairing::Plain
    );
}
