use asobiba_play::route::BadLink;
use asobiba_play::saves::{History, Progress, Stored};
use asobiba_play::tic_tac_toe::{Action, KeptSticker, OwnAction, Play, Players, Route, Score};
use asobiba_play::{Cue, Driver, Feat, Finish, Model, Mood, Tally};
use asobiba_rules::tic_tac_toe::{Mark, Opponent, Square};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{Device, assert_round_trips, read, seeded};

const TEACH: Action = Action::Own(OwnAction::ToggleTeaching);

pub fn play(device: &mut Device, board: &mut Driver<Play>, moves: &str) {
    for square in moves.split(' ') {
        device.send(board, Action::Play(square.parse().unwrap()));
    }
}

fn players() -> impl Strategy<Value = Players> {
    prop_oneof![
        select(&[Mark::O, Mark::X]).prop_map(|first| Players::Two { first }),
        (select(&Opponent::ALL), any::<bool>())
            .prop_map(|(level, starts)| Players::Computer { level, starts }),
    ]
}

fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        30 => select(Square::all().collect::<Vec<_>>()).prop_map(Action::Play),
        6 => select(vec![Action::Undo, Action::Redo, Action::Hint, TEACH, TEACH]),
        2 => Just(Action::Reset),
        1 => players().prop_map(|players| Action::Own(OwnAction::Start(players))),
    ]
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_state_is_saved_and_each_game_counts_once_as_it_last_ended(
        seed: u64,
        actions in prop::collection::vec(action(), 150),
    ) {
        let mut device = Device::new(seed);
        let mut board = device.open("", Play::default());
        let (mut earlier_games, mut this_game) = (Vec::new(), None);
        for action in actions {
            let game = &board.model().game;
            let starts_again = matches!(action, Action::Play(square) if !game.can_undo() && game.state().at(square).is_none());
            if starts_again || matches!(action, Action::Reset | Action::Own(OwnAction::Start(_))) {
                earlier_games.extend(this_game.take());
            }
            device.send(&mut board, action);
            device.assert_saved("", &board);
            this_game = Score::of(&board.model().game).or(this_game);

            let stored = device.records::<Score>();
            for opponent in Opponent::ALL.map(Some).into_iter().chain([None]) {
                let expected = Score::tally(opponent, &[&earlier_games, this_game.as_slice()].concat());
                prop_assert_eq!(Score::tally(opponent, &stored), expected);
            }
        }
    }

    #[test]
    fn a_game_that_is_reset_twice_can_be_brought_back(seed: u64, actions in prop::collection::vec(action(), 1..20)) {
        let mut device = Device::new(seed);
        let mut board = device.open("", Play::default());
        for action in actions {
            device.send(&mut board, action);
        }
        let game = board.model().saved();
        prop_assume!(game.progress() != Progress::Blank);
        device.send(&mut board, Action::Reset);
        device.send(&mut board, Action::Reset);

        let mut board = device.open("", Play::default());
        prop_assert!(board.can_bring_back(&device.store));
        device.bring_back(&mut board);
        prop_assert_eq!(board.model().saved(), game);
        prop_assert!(!board.can_bring_back(&device.store));
    }
}

#[test]
fn every_route_round_trips() {
    assert_round_trips(&Route::Resume);
    for level in Opponent::ALL {
        for starts in [false, true] {
            assert_round_trips(&Route::Start { level, starts });
        }
    }
}

#[test]
fn a_link_starts_its_game_once_however_it_is_typed() {
    let mut device = Device::new(1);
    assert_eq!(
        device.follow("#/Tic-Tac-Toe/?opponent=ＰＥＲＦＥＣＴ&first=Computer+"),
        "#/tic-tac-toe"
    );
    let game = device.open("", Play::default()).model().game.clone();
    assert_eq!(
        game.players(),
        Players::Computer {
            level: Opponent::Perfect,
            starts: true
        }
    );
    assert_eq!(game.tree.cursor(), 1);
    assert_eq!(read::<Route>("#/tic-tac-toe?oppo"), Err(BadLink::Fault(())));
}

#[test]
fn a_finished_game_of_version_1_still_counts_once() {
    let mut device = Device::new(1);
    device.plant(
        "tic-tac-toe:",
        1,
        5,
        r#"{"session":"o;a1 a2 b1 b2 c1;5","id":7}"#,
    );
    device.plant(
        "tic-tac-toe-score:7",
        1,
        5,
        r#"{"opponent":null,"result":1}"#,
    );
    let mut board = device.open("", Play::default());
    device.send(&mut board, Action::Undo);
    play(&mut device, &mut board, "c3 c2");
    let tally = Score::tally(None, &device.records());
    assert_eq!(
        tally,
        Tally {
            losses: 1,
            ..Tally::default()
        }
    );
}

#[test]
fn an_ending_is_the_visitors_own_and_counts_the_wins_in_a_row() {
    let mut device = Device::new(1);
    let mut end = |last_move| {
        let save = r#"{"session":"o;a1 a2 b1 b2;4","opponent":"medium","id":null}"#;
        device.plant("tic-tac-toe:", 2, 5, save);
        let mut board = device.open("", Play::default());
        play(&mut device, &mut board, last_move);
        let game = &board.model().game;
        let finish = game.finish().unwrap();
        assert_eq!(device.cues.last(), Some(&Cue::End(finish)));
        (finish, game.feat(&History::read(&device.store)))
    };
    let (lost, won) = ((Finish::Lost, None), |feat| (Finish::Won, feat));
    assert_eq!(
        ["c3", "c1", "c1", "c1", "c3", "c1"].map(&mut end),
        [
            lost,
            won(Some(Feat::FirstWin)),
            won(Some(Feat::WinsInARow(2))),
            won(Some(Feat::WinsInARow(3))),
            lost,
            won(None),
        ]
    );
}

#[test]
fn only_a_new_mark_is_heard_and_either_of_two_players_wins() {
    let mut device = Device::new(1);
    let mut board = device.open("", Play::default());
    play(&mut device, &mut board, "a1 a1");
    assert_eq!(device.cues, []);
    play(&mut device, &mut board, "a2 b1 b2 c3 c2");
    assert_eq!(device.cues, [Cue::Mark(Mark::X), Cue::End(Finish::Won)]);
    assert_eq!(board.model().game.finish(), Some(Finish::Over));
    device.send(&mut board, Action::Undo);
    device.send(&mut board, Action::Redo);
    assert_eq!(device.cues, []);
}

#[test]
fn a_game_that_is_undone_to_the_start_keeps_its_result() {
    let mut device = Device::new(1);
    let mut board = device.open("", Play::default());
    play(&mut device, &mut board, "a1 a2 b1 b2 c1");
    for _ in 0..5 {
        device.send(&mut board, Action::Undo);
    }
    play(&mut device, &mut board, "a1 a2 b1 b2 c3 c2");
    let tally = Score::tally(None, &device.records());
    assert_eq!(
        (tally.wins, tally.losses, board.model().game.helped),
        (1, 1, false)
    );
}

#[test]
fn a_win_after_a_hint_the_teaching_view_or_undo_is_told_from_a_clean_one() {
    for (help, feat) in [
        (&[][..], Feat::FirstWin),
        (&[Action::Hint], Feat::FirstWinWithHelp),
        (&[TEACH, TEACH], Feat::FirstWinWithHelp),
        (
            &[Action::Play("c3".parse().unwrap()), Action::Undo],
            Feat::FirstWinWithHelp,
        ),
    ] {
        let mut device = Device::new(1);
        device.plant(
            "tic-tac-toe:",
            2,
            5,
            r#"{"session":"o;a1 a2 b1 b2;4","opponent":"medium","id":null}"#,
        );
        let mut board = device.open("", Play::default());
        for action in help {
            device.send(&mut board, action.clone());
        }
        play(&mut device, &mut board, "c1");
        assert_eq!(
            board.model().game.feat(&History::read(&device.store)),
            Some(feat)
        );
    }
}

/// Always the best cell, in as many games as it takes to end that way.
fn play_until(
    finish: Finish,
    level: Opponent,
    device: &mut Device,
    board: &mut Driver<Play>,
) -> Vec<Mood> {
    loop {
        device.send(
            board,
            Action::Own(OwnAction::Start(Players::Computer {
                level,
                starts: false,
            })),
        );
        let mut moods = vec![board.model().game.mood()];
        while let Some(square) =
            Opponent::Perfect.choose(board.model().game.state(), &mut device.world.dice)
        {
            device.send(board, Action::Play(square));
            moods.push(board.model().game.mood());
        }
        if board.model().game.finish() == Some(finish) {
            return moods;
        }
    }
}

#[test]
fn the_animal_worries_only_when_it_is_beaten() {
    let mut device = Device::new(1);
    let mut board = device.open("", Play::default());
    let moods = play_until(Finish::Won, Opponent::Easy, &mut device, &mut board);
    assert!(
        matches!(moods[..], [Mood::Calm, .., Mood::Worried, Mood::Sulking]),
        "{moods:?}"
    );
    let moods = play_until(Finish::Draw, Opponent::Perfect, &mut device, &mut board);
    assert!(moods.iter().all(|&mood| mood == Mood::Calm));
    device.send(&mut board, Action::Reset);
    let mut moods = Vec::new();
    while let Some((worst, _)) = board
        .model()
        .game
        .state()
        .verdicts()
        .into_iter()
        .min_by_key(|&(_, verdict)| verdict)
    {
        device.send(&mut board, Action::Play(worst));
        moods.push(board.model().game.mood());
    }
    assert!(
        matches!(moods[..], [Mood::Calm, .., Mood::Cheering]),
        "{moods:?}"
    );
    device.send(
        &mut board,
        Action::Own(OwnAction::Start(Players::Computer {
            level: Opponent::Perfect,
            starts: true,
        })),
    );
    let losing = board
        .model()
        .game
        .state()
        .verdicts()
        .into_iter()
        .min_by_key(|&(_, verdict)| verdict);
    device.send(&mut board, Action::Play(losing.unwrap().0));
    assert_eq!(board.model().game.mood(), Mood::Pleased);
}

#[test]
fn a_sticker_is_earned_once_and_outlasts_the_tally_on_any_device() {
    let mut device = Device::new(1);
    let mut board = device.open("", Play::default());
    let held = |device: &Device| {
        Opponent::ALL
            .map(|level| KeptSticker::is_earned(level, &device.records(), &device.records()))
    };
    let mut earns = |finish, level, then_clear| {
        play_until(finish, level, &mut device, &mut board);
        let is_new = board
            .model()
            .game
            .earns_sticker(&History::read(&device.store), &device.records());
        if then_clear {
            device.send(&mut board, Action::Own(OwnAction::ClearTally));
        }
        is_new
    };
    assert!(earns(Finish::Won, Opponent::Easy, false));
    assert!(!earns(Finish::Won, Opponent::Easy, true));
    assert!(!earns(Finish::Won, Opponent::Easy, true));
    assert!(earns(Finish::Draw, Opponent::Perfect, false));
    let mut other = Device::new(2);
    other.import_from(&device);
    assert_eq!([held(&device), held(&other)], [[true, false, true]; 2]);
}
#[test]
fn a_sticker_outlasts_undoing_its_game_and_losing_it() {
    let mut device = Device::new(1);
    let mut board = device.open("", Play::default());
    play_until(Finish::Draw, Opponent::Perfect, &mut device, &mut board);
    while board.model().game.tree.cursor() > 2 {
        device.send(&mut board, Action::Undo);
    }
    while !board.model().game.is_over() {
        let verdicts = board.model().game.state().verdicts();
        let (worst, _) = verdicts.into_iter().min_by_key(|it| it.1).unwrap();
        device.send(&mut board, Action::Play(worst));
    }
    let scores: Vec<Score> = device.records();
    assert_eq!(Score::tally(Some(Opponent::Perfect), &scores).draws, 0);
    assert!(KeptSticker::is_earned(
        Opponent::Perfect,
        &scores,
        &device.records()
    ));
}
