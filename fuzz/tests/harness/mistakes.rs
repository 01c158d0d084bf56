//! The generator exposes every mistake in the catalogue, and the shrinker makes the proof small.

use std::ops::ControlFlow;

use snake_core::generate::Shape;
use snake_core::mistakes::{Kind, Mistake, answer_with};
use snake_core::{Engine, Game, shrink};
use snake_fuzz::{Case, end_on_failure};

use crate::series;

/// All but the one that acts only together with another.
fn catalogue() -> impl Iterator<Item = Mistake> {
    Mistake::catalogue(&[1_000])
        .into_iter()
        .filter(|mistake| mistake.kind() != Kind::SilentWithoutCrash)
}

fn exposes(mistake: Mistake, game: &Game) -> bool {
    answer_with(&[mistake], game) != Some(Engine::new().solve(game).second)
}

#[test]
fn with_no_mistake_the_simulator_equals_the_oracles() {
    let mut cases = snake_fuzz::series::kept().chain(snake_fuzz::series::contest().take(3_000));
    end_on_failure(
        cases.try_for_each(|case: Case| case.check(|game| answer_with(&[], game).unwrap())),
    );
}

#[test]
fn steered_games_expose_each_mistake_within_1000() {
    for seed in 0..21 {
        let games = Vec::from_iter(series(Shape::Steered, seed).take(1_000));
        for mistake in catalogue() {
            assert!(games.iter().any(|game| exposes(mistake, game)), "{mistake}, seed {seed}");
        }
    }
}

#[test]
fn no_two_mistakes_answer_alike() {
    let games =
        Vec::from_iter(series(Shape::Steered, 0).filter(|game| game.item_count() < 150).take(600));
    let mut seen = std::collections::HashMap::new();
    for mistake in catalogue() {
        let answers = Vec::from_iter(games.iter().map(|game| answer_with(&[mistake], game)));
        assert_eq!(seen.insert(answers, mistake), None, "{mistake}");
    }
}

#[test]
fn mistakes_seen_in_published_solutions_give_the_answers_seen() {
    let seen = [
        ("start-not-marked", "2 3 1 2 2 2 2 1 3 1 D 2 D 3 D", 4, 5),
        ("ends-by-n-squared", "2 0 3 1 D 2 D 3 D", 5, 4),
        ("eaten-apple-stays", "3 2 1 2 2 2 4 2 D 3 D 4 D 5 D", 7, 6),
        ("no-apples-after-last-turn", "3 5 1 2 2 2 3 2 3 1 2 1 3 1 D 3 D 4 D", 6, 7),
    ];
    for (name, text, right, wrong) in seen {
        let game = text.parse().unwrap();
        let mistake = catalogue().find(|mistake| mistake.to_string() == name).unwrap();
        assert_eq!(Engine::new().solve(&game).second, right, "{name}");
        assert_eq!(answer_with(&[mistake], &game), Some(wrong), "{name}");
    }
}

#[test]
fn a_large_counterexample_shrinks_to_a_few_lines_that_are_all_needed() {
    for mistake in catalogue().filter(|mistake| mistake.variant().is_none()) {
        let large = series(Shape::Steered, 1)
            .filter(|game| game.item_count() > 40 && exposes(mistake, game));
        let mut sizes = Vec::new();
        for game in large.take(5) {
            let small = shrink(game, |game| ControlFlow::Continue(exposes(mistake, game)));
            let apples = small.apples();
            let turns = small.turns();
            let without = |at: usize| match at.checked_sub(apples.len()) {
                None => Game::new(
                    small.size(),
                    [&apples[..at], &apples[at + 1..]].concat(),
                    turns.to_vec(),
                ),
                Some(at) => Game::new(
                    small.size(),
                    apples.to_vec(),
                    [&turns[..at], &turns[at + 1..]].concat(),
                ),
            };
            let mut smaller =
                (0..small.item_count()).flat_map(without).filter(Game::is_within_contest_limits);
            assert!(
                exposes(mistake, &small) && !smaller.any(|game| exposes(mistake, &game)),
                "{mistake}"
            );
            sizes.push(small.item_count());
        }
        sizes.sort_unstable();
        assert!(sizes[2] <= 10, "{mistake}: {sizes:?}");
    }
}

#[test]
fn every_kind_becomes_a_mistake_of_the_catalogue() {
    let all = Mistake::catalogue(&[1_000]);
    for mistake in &all {
        assert!(all.contains(&mistake.kind().into()), "{mistake}");
    }
}
