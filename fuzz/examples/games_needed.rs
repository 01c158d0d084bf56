//! Prints how many games of each kind it takes to expose each mistake, over 21 seeds.

use snake_core::Engine;
use snake_core::generate::{Shape, seeded};
use snake_core::mistakes::{Kind, Mistake, answer_with};

const MOST: u64 = 10_000;

/// The median and the worst. `MOST + 1` means that `MOST` were not enough.
fn games_needed(mistake: Mistake, shape: Shape) -> (usize, usize) {
    let mut engine = Engine::new();
    let mut counts = Vec::from_iter((0..21).map(|seed| {
        let games = (0..MOST).map(|index| seeded(shape, seed, index));
        1 + games
            .take_while(|game| answer_with(&[mistake], game) == Some(engine.solve(game).second))
            .count()
    }));
    counts.sort_unstable();
    (counts[10], counts[20])
}

fn main() {
    println!(
        "{:44}{:>16}{:>16}{:>16}",
        "Mistake", "Steered, median", "Steered, worst", "Random, median"
    );
    for mistake in Mistake::catalogue(&[])
        .into_iter()
        .filter(|mistake| mistake.variant().is_none() && mistake.kind() != Kind::SilentWithoutCrash)
    {
        let ((median, worst), (random, _)) =
            (games_needed(mistake, Shape::Steered), games_needed(mistake, Shape::Random));
        println!("{:44}{median:16}{worst:16}{random:16}", mistake.to_string());
    }
}
