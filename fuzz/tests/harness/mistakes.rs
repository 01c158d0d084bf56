//! The generator exposes every mistake in the catalogue, and the shrinker makes the proof small.

use std::ops::ControlFlow;

use snake_core::generate::Shape;
use snake_core::{Engine, Game, shrink};
use snake_fuzz::mistaken_answer;
use snake_reference::mistakes::{CATALOGUE, Mistake};

use crate::effort::series;

const SEEDS: u64 = 21;

fn exposes(mistake: &Mistake, game: &Game) -> bool {
    mistaken_answer(mistake, game) != Engine::new().solve(game).second
}

/// For each seed, the games needed, in order; `most + 1` where that many were not enough.
fn games_needed(mistake: &Mistake, shape: Shape, most: usize) -> Vec<usize> {
    let needed = |seed| {
        series(shape, seed).take(most).take_while(|game| !exposes(mistake, game)).count() + 1
    };
    let mut counts = Vec::from_iter((0..SEEDS).map(needed));
    counts.sort_unstable();
    counts
}

#[test]
fn steered_games_expose_each_mistake_within_200() {
    for mistake in CATALOGUE {
        let counts = games_needed(mistake, Shape::Steered, 200);
        assert!(counts.iter().all(|&count| count <= 200), "{}: {counts:?}", mistake.name);
    }
}

#[test]
fn no_two_mistakes_answer_alike() {
    let games = Vec::from_iter(series(Shape::Steered, 0).take(150));
    let mut seen = std::collections::HashMap::new();
    for mistake in CATALOGUE {
        let answers = Vec::from_iter(games.iter().map(|game| mistaken_answer(mistake, game)));
        assert_eq!(seen.insert(answers, mistake.name), None, "{}", mistake.name);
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
        let (game, mistake) =
            (text.parse().unwrap(), CATALOGUE.iter().find(|mistake| mistake.name == name));
        assert_eq!(Engine::new().solve(&game).second, right, "{name}");
        assert_eq!(mistaken_answer(mistake.unwrap(), &game), wrong, "{name}");
    }
}

#[test]
fn large_counterexamples_shrink_to_a_few_lines() {
    let (mut tries, mut all_lines, mut sides, mut seconds) = (0, 0, 0, 0);
    for mistake in CATALOGUE {
        let large = series(Shape::Steered, 1)
            .filter(|game| game.item_count() > 40 && exposes(mistake, game));
        let mut sizes = Vec::new();
        for game in large.take(5) {
            let small = shrink(game, |game| {
                tries += 1;
                ControlFlow::Continue(exposes(mistake, game))
            });
            sizes.push(small.item_count());
            (all_lines, sides) = (all_lines + small.item_count(), sides + small.size());
            seconds += small.turns().iter().map(|turn| turn.second()).sum::<u64>();
        }
        sizes.sort_unstable();
        assert!(sizes[2] <= 10, "{}: {sizes:?}", mistake.name);
    }
    // The shrinker's score over these 145 games. Lower is better: a change should lower it.
    assert_eq!((tries, all_lines, sides, seconds), (15039, 550, 331, 1561));
}

#[test]
#[ignore = "prints the table in docs/testing.md"]
fn table_of_games_needed() {
    for mistake in CATALOGUE {
        let steered = games_needed(mistake, Shape::Steered, 200);
        let uniform = match games_needed(mistake, Shape::Random, 10_000)[SEEDS as usize / 2] {
            10_001 => "over 10,000".into(),
            median => median.to_string(),
        };
        let (median, worst) = (steered[SEEDS as usize / 2], steered[SEEDS as usize - 1]);
        println!("| `{}` | {median} | {worst} | {uniform} |", mistake.name);
        assert!(worst <= 200);
    }
}
