//! Prints the judge's built-in suite: a few games, ordered to expose the most soonest.
//!
//! It picks greedily from a pool of steered games. A game scores for each mistake that it exposes and
//! each situation in it, and scores less for those that earlier picks have covered. The smallest
//! game found for each mistake comes last.

use std::collections::BTreeMap;
use std::ops::ControlFlow::Continue;

use snake_core::generate::{Shape, seeded};
use snake_core::mistakes::{Mistake, answer_with};
use snake_core::{Cell, Engine, Game, Side, Turn, shrink};
use snake_fuzz::{Situation, situations};

const POOL: u64 = 60_000;

/// The most apples and turns in each pick. Small games come first, as they shrink soonest.
const SIZES: [usize; 30] = [
    14, 14, 14, 200, 200, 14, 200, 30, 200, 14, 200, 30, 200, 14, 200, 60, 200, 14, 200, 30, 200,
    14, 200, 60, 200, 30, 200, 14, 200, 200,
];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    Exposes(usize),
    Has(Situation),
}

fn main() {
    let mut engine = Engine::new();
    let catalogue = usual_mistakes();
    let pool = (0..POOL).map(|index| seeded(Shape::Steered, 3190, index));
    let pool = Vec::from_iter(pool.map(|game| (merits(&mut engine, &catalogue, &game), game)));
    let mut covered = BTreeMap::new();
    let mut suite = vec![longest_game()];
    for most in SIZES {
        let score = |merits: &[Merit]| -> u64 {
            merits
                .iter()
                .map(|merit| worth(*merit) >> (3 * covered.get(merit).unwrap_or(&0)).min(63))
                .sum()
        };
        let fitting =
            pool.iter().filter(|(_, game)| game.item_count() <= most && !suite.contains(game));
        let (merits, game) =
            fitting.max_by_key(|(merits, _)| score(merits)).expect("some game fits");
        merits.iter().for_each(|&merit| *covered.entry(merit).or_insert(0) += 1);
        suite.push(game.clone());
    }
    // The longest game comes after a few quick ones.
    suite[..=6].rotate_left(1);
    for mistake in catalogue {
        let smallest = smallest_game_exposing(mistake, pool.iter().map(|(_, game)| game));
        suite.extend(smallest.filter(|game| !suite.contains(game)));
    }

    println!("Made by: cargo run --release -p snake-fuzz --example suite");
    for game in suite {
        println!("{}", game.to_string().trim_end().replace('\n', "  "));
    }
}

fn usual_mistakes() -> Vec<Mistake> {
    Mistake::catalogue(&[]).into_iter().filter(|mistake| mistake.variant().is_none()).collect()
}

fn smallest_game_exposing<'a>(
    mistake: Mistake,
    pool: impl Iterator<Item = &'a Game>,
) -> Option<Game> {
    let exposes =
        |game: &Game| answer_with(&[mistake], game) != Some(Engine::new().solve(game).second);
    let exposing = pool.filter(|game| exposes(game)).take(100);
    let shrunk = exposing.map(|game| shrink(game.clone(), |game| Continue(exposes(game))));
    shrunk.min_by_key(|game| (game.item_count(), game.size()))
}

/// Ten thousand seconds at the greatest length, which is also the most work for a solution.
fn longest_game() -> Game {
    let apples = (2..=100).map(|column| Cell::new(1, column)).chain([Cell::new(2, 100)]);
    let turns = (1..=100).map(|run| Turn::new(99 * run, Side::Right));
    Game::new(100, apples.collect(), turns.collect()).expect("it is legal")
}

fn merits(engine: &mut Engine, catalogue: &[Mistake], game: &Game) -> Vec<Merit> {
    let right = engine.solve(game).second;
    let exposed =
        (0..catalogue.len()).filter(|&at| answer_with(&[catalogue[at]], game) != Some(right));
    let present =
        situations(engine, game).into_iter().map(Merit::Has).filter(|&merit| worth(merit) > 0);
    exposed.map(Merit::Exposes).chain(present).collect()
}

/// Of the situations that carry a number, only those at a limit count.
fn worth(merit: Merit) -> u64 {
    use Situation::*;
    let points = match merit {
        Merit::Exposes(_) => 3,
        Merit::Has(situation) => match situation {
            TightBite(4 | 100)
            | NearMiss(3 | 101)
            | SizeMatters(2 | 100)
            | LastAppleMatters(100) => 3,
            LastTurnMatters(1 | 100)
            | AppleMattersOnLine(1 | 100)
            | TurnListedAt(10_000)
            | Answer(2) => 3,
            TightAfterThousands(9) | TightIn(2, 2) | LateMealMatters => 3,
            DeepBite => 6,
            Fact(_) => 1,
            TightBite(_) | NearMiss(_) | SizeMatters(_) | LastAppleMatters(_)
            | LastTurnMatters(_) => 0,
            AppleMattersOnLine(_) | TurnListedAt(_) | Answer(_) | TightAfterThousands(_) => 0,
            TightIn(..) | TightAfterHundredsOfTurns(_) => 0,
            _ => 2,
        },
    };
    points << 40
}
