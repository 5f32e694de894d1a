use asobiba_play::Driver;
use asobiba_play::bingo::broadcast::{Act, Moment, REVEAL_MS};
use asobiba_play::bingo::caller::{Action, Caller};
use asobiba_play::bingo::event::{Award, PrizeEdit, Prizes, Scene};
use asobiba_play::bingo::{Design, Pack};
use asobiba_rules::bingo::list::{Picks, Separator};

use super::caller::open_caller;
use super::{class, party};
use crate::support::Device;

struct Host {
    device: Device,
    caller: Driver<Caller>,
}

impl Host {
    /// Every card of the class holds all nine words, so all four tie for a full card.
    fn with_a_tie(seed: u64) -> Self {
        let mut host = Self::of(&class(4), seed);
        host.prize(PrizeEdit::List("Cake\n\n Pen \nPen".into()));
        host.act(Action::Choose("full".parse().unwrap()));
        host.play_out();
        host
    }

    fn of(pack: &Pack, seed: u64) -> Self {
        let mut device = Device::new(seed);
        let caller = open_caller(&mut device, pack);
        Self { device, caller }
    }

    fn play_out(&mut self) {
        (0..9).for_each(|_| self.act(Action::Draw));
        (1..=4).for_each(|card| self.act(Action::Check(card)));
    }

    fn act(&mut self, action: Action) {
        self.device.send(&mut self.caller, action);
        self.device
            .assert_saved(&self.caller.model().pack().set.id(), &self.caller);
    }

    fn prize(&mut self, action: PrizeEdit) {
        self.act(Action::Prizes(action));
    }

    fn give(&mut self, is_shared: bool) {
        self.act(Action::GivePrize { is_shared });
        self.act(Action::SceneEnded);
    }

    fn awards(&self) -> &[Award] {
        &self.caller.model().rounds().awards
    }

    fn left(&self) -> Vec<String> {
        self.caller.model().event().prizes_left()
    }

    fn prizes(&self) -> &Prizes {
        &self.caller.model().event().prizes
    }
}

#[test]
fn lots_are_fair_to_every_tied_card_and_every_prize() {
    let (mut wins, mut cakes) = ([0; 4], 0);
    for seed in 0..600 {
        let mut host = Host::with_a_tie(seed);
        host.prize(PrizeEdit::ByDraw(true));
        host.give(false);
        let award = &host.awards()[0];
        wins[award.cards[0] as usize - 1] += 1;
        cakes += usize::from(award.prize.as_deref() == Some("Cake"));
    }
    // Within three and a half standard deviations.
    assert!(
        wins.iter().all(|count| (113..=187).contains(count)),
        "{wins:?}"
    );
    assert!((160..=240).contains(&cakes), "{cakes}");
}

#[test]
fn those_who_lose_a_draw_are_next_and_may_share() {
    let mut host = Host::with_a_tie(1);
    host.act(Action::GivePrize { is_shared: false });
    host.act(Action::GivePrize { is_shared: false });
    assert_eq!(
        (host.awards().len(), host.caller.model().is_spinning()),
        (1, true)
    );
    host.act(Action::SceneEnded);
    host.give(true);
    host.give(true);
    let given = Vec::from_iter(
        host.awards()
            .iter()
            .map(|award| (award.cards.len(), award.prize.as_deref())),
    );
    assert_eq!(given, [(1, Some("Cake")), (3, Some("Pen"))]);
    assert_eq!(host.left(), ["Pen"]);
    let outcomes = host.caller.model().rounds().outcomes();
    assert_eq!(
        (outcomes.len(), outcomes[0].card),
        (4, host.awards()[0].cards[0])
    );
}

#[test]
fn the_show_stops_on_what_was_saved() {
    let mut host = Host::with_a_tie(2);
    host.prize(PrizeEdit::ByDraw(true));
    host.act(Action::GivePrize { is_shared: false });
    let broadcast = host.caller.model().for_the_room();
    let (Act::Prize(ceremony), wheel) = (&broadcast.state.act, broadcast.prizes_left()) else {
        panic!("it is on show")
    };
    assert_eq!(wheel.len(), 3);
    let mut moments = Vec::from_iter(
        (0..=ceremony.length_ms())
            .step_by(20)
            .map(|elapsed| ceremony.at(elapsed, &wheel)),
    );
    moments.dedup();
    assert!((1..=4).all(|card| moments.contains(&Moment::Tie(card))));
    let last_card = moments
        .iter()
        .rfind(|moment| matches!(moment, Moment::Tie(_)));
    assert_eq!(last_card, Some(&Moment::Tie(host.awards()[0].cards[0])));
    assert!(
        moments.ends_with(&[
            Moment::Wheel(
                &host
                    .prizes()
                    .named(host.awards()[0].prize.as_ref().unwrap())
            ),
            Moment::Given
        ])
    );
}

#[test]
fn a_check_is_revealed_cell_by_cell_and_wins_only_with_the_last() {
    let mut host = Host::of(&party(1), 3);
    (0..70).for_each(|_| host.act(Action::Draw));
    host.act(Action::Check(1));
    let (Some(verdict), Act::Check(checked)) =
        (host.caller.model().verdict(), host.caller.model().act())
    else {
        panic!("it is on show")
    };
    let revealed = |elapsed| checked.revealed(&verdict.marking.face, Design::LINE, elapsed);
    let mut steps = Vec::from_iter((0..REVEAL_MS).map(revealed));
    steps.dedup();
    assert!(
        (1..)
            .zip(&steps)
            .all(|(marks, step)| step.marks.count_ones() == marks)
    );
    assert_eq!(
        steps.iter().position(|step| step.is_won()),
        Some(steps.len() - 1)
    );
    assert_eq!(revealed(REVEAL_MS), verdict.marking);
}

#[test]
fn a_prize_can_be_changed_or_taken_back_and_outlasts_the_loss_of_its_win() {
    let mut host = Host::with_a_tie(1);
    host.give(true);
    let given = host.awards().to_vec();
    for slip in [
        Action::ChangePrize(0, Some("Pen".into())),
        Action::CancelPrize(0),
    ] {
        host.act(slip);
        assert_eq!(host.left()[0], "Cake");
        host.act(Action::UndoCorrection);
        assert_eq!(host.awards(), given);
    }
    host.act(Action::TakeBack);
    let party = host.caller.model().rounds();
    assert!(!party.is_earned(&given[0]));
    assert_eq!(
        Vec::from_iter(party.outcomes().iter().map(|outcome| outcome.standing)),
        [None; 4]
    );
    host.act(Action::Draw);
    assert!(host.caller.model().rounds().is_earned(&given[0]));
    host.prize(PrizeEdit::List("Cake!\nPen".into()));
    assert_eq!(host.caller.model().event().unlisted_prizes(), ["Cake"]);
}

#[test]
fn another_round_keeps_the_last_and_either_way_out_can_be_undone() {
    let mut host = Host::with_a_tie(1);
    host.give(true);
    host.act(Action::Dismiss);
    let on_record = |host: &Host| host.caller.model().rounds().outcomes().len();
    let first_round = (
        host.caller.model().round().clone(),
        host.awards().to_vec(),
        on_record(&host),
    );
    for action in [Action::NextRound, Action::StartOver, Action::EraseAll] {
        host.act(action);
        host.act(Action::BringBack);
        assert_eq!(
            (
                host.caller.model().round().clone(),
                host.awards().to_vec(),
                on_record(&host)
            ),
            first_round
        );
    }
    let mut spare = Device::new(9);
    spare.import_from(&host.device);

    host.act(Action::NextRound);
    host.act(Action::NextRound);
    assert_eq!(
        (
            spare.import_from(&host.device).added,
            host.caller.model().rounds().round_number()
        ),
        (1, 2)
    );
    host.play_out();
    host.give(true);
    let rounds = |host: &Host| {
        Vec::from_iter(
            host.caller
                .model()
                .rounds()
                .outcomes()
                .iter()
                .map(|outcome| outcome.round),
        )
    };
    assert_eq!(rounds(&host), [1, 1, 1, 1, 2, 2, 2, 2]);
    host.act(Action::StartOver);
    assert_eq!((rounds(&host), host.left().len()), (vec![1; 4], 2));
    assert_ne!(host.caller.model().round().pattern, Design::LINE);
}

#[test]
fn the_prizes_are_those_that_were_read_or_picked() {
    let mut host = Host::of(&party(1), 3);
    host.prize(PrizeEdit::List("£1,000 voucher\tWine\tMug".into()));
    assert_eq!(host.left(), ["£1,000 voucher", "Wine", "Mug"]);

    host.prize(PrizeEdit::List("Hamper with wine, cheese, and jam".into()));
    assert!(host.prizes().review().is_doubtful && host.left().len() == 1);
    host.prize(PrizeEdit::Pick(Picks {
        separator: Some(Separator::Comma),
        ..Picks::default()
    }));
    host.prize(PrizeEdit::List("Hamper with wine, cheese, jam".into()));
    let reopened = open_caller(&mut host.device, &party(1));
    assert_eq!(
        reopened.model().event().prizes_left(),
        ["Hamper with wine", "cheese", "jam"]
    );
}

#[test]
fn a_call_or_a_check_waits_for_a_spinning_draw_and_is_not_lost() {
    for (action, calls, scene) in [
        (Action::Draw, 71, Scene::Draw),
        (Action::Check(2), 70, Scene::Check(2)),
        (Action::Enter(75), 71, Scene::Rest),
    ] {
        let mut host = Host::of(&party(2), 3);
        host.prize(PrizeEdit::List("Cake\nPen".into()));
        host.prize(PrizeEdit::ByDraw(true));
        (1..=70).for_each(|ball| host.act(Action::Enter(ball)));
        host.act(Action::Check(1));
        host.act(Action::GivePrize { is_shared: false });
        // As after a reload.
        host.caller = open_caller(&mut host.device, &party(2));
        host.act(action.clone());
        assert!(host.caller.model().is_spinning(), "{action:?}");
        assert_eq!(
            host.caller.model().verdict().is_some(),
            scene == Scene::Check(2)
        );
        host.act(Action::SceneEnded);
        assert_eq!(host.caller.model().rounds().scene, Scene::Prize);
        assert!(host.device.end_wait(&mut host.caller));
        assert_eq!(
            (
                host.caller.model().round().calls().len(),
                host.caller.model().rounds().scene
            ),
            (calls, scene)
        );
    }
}

#[test]
fn a_ball_entered_during_a_draw_takes_the_stage_after_a_reload_too() {
    let mut host = Host::of(&party(2), 3);
    host.prize(PrizeEdit::List("Cake\nPen".into()));
    host.prize(PrizeEdit::ByDraw(true));
    (1..=70).for_each(|ball| host.act(Action::Enter(ball)));
    host.act(Action::Check(1));
    host.act(Action::GivePrize { is_shared: false });
    host.act(Action::Enter(75));
    host.caller = open_caller(&mut host.device, &party(2));
    host.act(Action::SceneEnded);
    assert!(host.device.end_wait(&mut host.caller));
    assert_eq!(host.caller.model().rounds().scene, Scene::Rest);
    assert!(!host.device.end_wait(&mut host.caller));
}

#[test]
fn a_prize_winner_who_is_taken_off_stays_off_until_they_are_checked() {
    let mut host = Host::of(&party(1), 3);
    (1..=70).for_each(|ball| host.act(Action::Enter(ball)));
    host.act(Action::Check(1));
    host.give(false);
    for (action, has_won) in [
        (
            Action::Withdraw {
                pattern: Design::LINE,
                card: 1,
            },
            false,
        ),
        (Action::Draw, false),
        (Action::Check(1), true),
    ] {
        host.act(action);
        assert_eq!(
            host.caller.model().round().has_winner(Design::LINE, 1),
            has_won
        );
    }
}

#[test]
fn a_win_that_a_correction_restores_counts_again_with_a_prize_or_without() {
    for has_prize in [false, true] {
        let mut host = Host::of(&party(12), 3);
        [5, 21, 31, 57, 72]
            .into_iter()
            .for_each(|ball| host.act(Action::Enter(ball)));
        host.act(Action::Check(12));
        if has_prize {
            host.give(false);
        }
        for (wrong, right, winners) in [(21, 22, 0), (22, 21, 1)] {
            host.act(Action::Correct {
                wrong,
                right: Some(right),
            });
            assert_eq!(
                host.caller.model().round().winners(Design::LINE).len(),
                winners
            );
        }
        assert!(
            host.awards()
                .iter()
                .all(|award| host.caller.model().rounds().is_earned(award))
        );
    }
}

#[test]
fn the_host_is_told_whom_the_next_round_would_leave_without_a_prize() {
    let mut host = Host::with_a_tie(1);
    for waiting in [4, 3, 2] {
        assert_eq!(host.caller.model().left_empty_handed().len(), waiting);
        host.give(false);
    }
    assert_eq!(host.caller.model().left_empty_handed(), [0; 0]);
}

#[test]
fn bringing_a_round_back_keeps_the_prizes_and_names_that_were_typed_since() {
    let mut host = Host::with_a_tie(1);
    host.act(Action::NextRound);
    host.prize(PrizeEdit::List("Cake\nKite".into()));
    host.act(Action::Name(2, "Table two".into()));
    host.act(Action::BringBack);
    let caller = host.caller.model();
    assert_eq!(
        (caller.round().calls().len(), host.left(), caller.name_of(2)),
        (9, vec!["Cake".into(), "Kite".into()], "Table two")
    );
}

#[test]
fn a_photo_and_a_rank_stay_with_their_prize_as_the_list_is_edited() {
    let mut host = Host::of(&party(1), 3);
    host.prize(PrizeEdit::List("Hampre\nPen".into()));
    host.prize(PrizeEdit::Rank("Hampre".into(), Some(1)));
    for list in ["Hampr\nPen", "Hamper\nPen", "Pen", "Pen\nHamper"] {
        host.prize(PrizeEdit::List(list.into()));
    }
    let programme = host.caller.model().for_the_room().programme;
    assert_eq!(
        Vec::from_iter(programme.prizes.iter().map(|prize| prize.details.rank)),
        [None, Some(1)]
    );
}
