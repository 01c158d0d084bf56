//! The explanation, on functions in place of processes.

use std::sync::Mutex;
use std::time::Duration;

use snake_core::mistakes::{Kind, answer_with};
use snake_core::{Heading, Side};

use super::*;
use crate::judge::games::Games;
use crate::judge::pretend::{ending, printing, right};
use crate::judge::process::{Ending, Overrun};
use crate::judge::score::{Quota, score};

const LIMIT: Duration = Duration::from_secs(5);
const BUDGET: Duration = Duration::from_secs(20);

fn explained_in_time(solution: impl Fn(&Game, Duration) -> Attempt + Sync) -> Explanation {
    let play = |game: &Game, time| Ok(solution(game, time));
    let trial = Trial { play: &play, time_limit: LIMIT, jobs: 1 };
    let games = Games::new(Vec::new(), 1);
    let quota = Quota { least: 1_000, most: 1_000 };
    let mut budget = Budget::new(BUDGET);
    let score = score(trial, &games, quota, false, &mut budget).unwrap();
    let passed = (0..score.games - 1).map(|index| games.get(index));
    explain(trial, games.suite(), passed, score.failure.unwrap(), &mut budget).unwrap()
}

fn explained(solution: impl Fn(&Game) -> Attempt + Sync) -> Explanation {
    explained_in_time(|game, _| solution(game))
}

fn answering(answer: impl Fn(&Game) -> u64 + Sync) -> Explanation {
    explained(|game| printing(game, answer(game)))
}

fn mistaken(game: &Game, mistakes: &[Mistake]) -> Attempt {
    printing(game, answer_with(mistakes, game).map_or(String::new(), |answer| answer.to_string()))
}

fn crash(game: &Game) -> Attempt {
    ending(game, Ending::Failure("exit status: 1".into()), "Index -1 out of bounds")
}

fn assert_named(names: &str) {
    let mut mistakes = Mistake::catalogue(&[1_000]);
    mistakes.retain(|mistake| names.split('+').any(|name| name == mistake.to_string()));
    assert_eq!(mistakes.len(), names.split('+').count());
    assert_eq!(explained(|game| mistaken(game, &mistakes)).mistakes, mistakes);
}

#[test]
fn every_mistake_in_the_catalogue_is_named() {
    for mistake in Mistake::catalogue(&[1_000]) {
        // This one shows only together with a loop that ends too soon.
        let partner =
            if mistake.kind() == Kind::SilentWithoutCrash { "ends-by-n-squared+" } else { "" };
        assert_named(&format!("{partner}{mistake}"));
    }
}

#[test]
fn mistakes_that_combine_and_vary_are_named() {
    assert_named("never-hits-itself+turn-before-move+row-and-column-zero-allowed(rows only)");
}

#[test]
fn a_mistake_that_only_resembles_a_known_one_is_not_named() {
    assert_eq!(answering(|game| right(game) - u64::from(right(game) < 500)).mistakes, []);
}

#[test]
fn a_program_without_real_answers_is_given_no_mistake() {
    for (output, trigger) in [("", "it prints nothing"), ("0", "it prints 0"), ("2", "it prints 2")]
    {
        let explanation = explained(|game| printing(game, output));
        assert_eq!(explanation.mistakes, []);
        assert_eq!(explanation.trigger.unwrap(), format!("In every game, {trigger}."));
    }
}

#[test]
fn an_output_whose_answer_is_in_doubt_is_given_no_cause() {
    let explanation = explained(|game| {
        printing(game, if game.size() > 7 { "1 2 3".into() } else { right(game).to_string() })
    });
    assert_eq!(explanation.example.attempt.game.size(), 8);
    assert!(explanation.trigger.is_none() && explanation.contrast.is_none());
}

#[test]
fn an_unknown_mistake_gets_a_trigger_and_a_contrast() {
    let eats_while_turning =
        |game: &Game| game.moves(right(game) - 1).any(|step| step.eats() && step.turn.is_some());
    let explanation = answering(|game| right(game) + 3 * u64::from(eats_while_turning(game)));
    assert_eq!(
        explanation.trigger.unwrap(),
        "It fails only when the snake eats and turns in the same second; then its answer is 3 too large."
    );
    assert_eq!(explanation.example.attempt.game.item_count(), 2);
    assert!(!eats_while_turning(&explanation.contrast.unwrap().game));
}

#[test]
fn a_real_bound_is_a_trigger_and_an_accidental_one_is_not() {
    let trigger = answering(|game| if game.apples().len() >= 30 { 0 } else { right(game) }).trigger;
    assert_eq!(trigger.unwrap(), "It fails only when K is 30 or more; then it prints 0.");
    let is_unlucky =
        |game: &Game| right(game) > 20 && (right(game) + u64::from(game.size())).is_multiple_of(5);
    assert_eq!(answering(|game| right(game) * (1 + u64::from(is_unlucky(game)))).trigger, None);
}

#[test]
fn a_crash_on_other_games_is_reported_and_does_not_hide_the_mistake() {
    let mistakes = [Kind::ApplesNotShifted.into()];
    let explanation = explained(|game| {
        let is_off_array = game.apples().iter().any(|apple| apple.row() == game.size());
        if is_off_array { crash(game) } else { mistaken(game, &mistakes) }
    });
    assert_eq!(explanation.mistakes, mistakes);
    assert!(!explanation.example.attempt.crashes() && explanation.other_crash.is_some());
}

#[test]
fn a_crash_is_named_only_by_a_cause_that_foretells_it() {
    let cause = |crashes: fn(&Game) -> bool| {
        let solution =
            |game: &Game| if crashes(game) { crash(game) } else { printing(game, right(game)) };
        explained(solution).crash_cause.map(|cause| cause.name)
    };
    let goes_below_zero = |game: &Game| {
        game.moves(right(game) - 1)
            .any(|step| step.turn == Some(Side::Left) && step.heading == Heading::Right)
    };
    assert_eq!(cause(goes_below_zero), Some("heading-out-of-range"));
    assert_eq!(
        cause(|game| right(game) > game.last_turn_second() + 1),
        Some("reads-past-last-turn")
    );
    assert_eq!(cause(|game| game.size() == 100), None);
}

/// Explains a solution that needs so much time for a game, and adds up the time of its runs.
fn needing(time_needed: impl Fn(&Game) -> Duration + Sync) -> (Explanation, Duration) {
    let total = Mutex::new(Duration::ZERO);
    let explanation = explained_in_time(|game, limit| {
        let mut attempt = printing(game, right(game));
        if time_needed(game) > limit {
            attempt = ending(game, Ending::Overrun(Overrun::Cpu(limit)), "");
        }
        attempt.execution.usage.cpu = time_needed(game).min(limit);
        *total.lock().unwrap() += attempt.cost();
        attempt
    });
    (explanation, total.into_inner().unwrap())
}

#[test]
fn a_hang_is_shrunk_within_the_budget_and_confirmed_with_a_long_run() {
    let hangs = |game: &Game| game.apples().len() > 4;
    let (explanation, total) =
        needing(|game| if hangs(game) { Duration::MAX } else { Duration::from_millis(10) });
    let attempt = explanation.example.attempt;
    assert_eq!((attempt.game.apples().len(), attempt.cost()), (5, Duration::from_secs(3)));
    assert!(total <= 2 * BUDGET, "{total:?}");
}

#[test]
fn a_slow_solution_is_told_so_and_is_not_shrunk() {
    let (explanation, total) = needing(|game| Duration::from_millis(right(game)));
    assert_eq!(explanation.example.shrinking, Shrinking::NotTried);
    assert!(explanation.trigger.unwrap().starts_with("It runs out of time only in long games"));
    assert!(total <= 2 * BUDGET, "{total:?}");
}
