//! The generator really gets where it is meant to.

use std::collections::BTreeMap;

use arbitrary::Unstructured;
use snake_core::facts::FACTS;
use snake_core::generate::{self, Scale, Shape};
use snake_core::{Engine, Game};
use snake_fuzz::Situation::{self, *};
use snake_fuzz::aimed::{Aimed, Aims, Quantity};
use snake_fuzz::situations;

use crate::series;

fn tally(games: impl Iterator<Item = Game>) -> BTreeMap<Situation, usize> {
    let mut engine = Engine::new();
    let mut counts = BTreeMap::new();
    for situation in games.flat_map(|game| situations(&mut engine, &game)) {
        *counts.entry(situation).or_default() += 1;
    }
    counts
}

fn at_scale(scale: Scale) -> impl Iterator<Item = Game> {
    let mut bytes = vec![0; 32 << 10];
    (0..).map(move |index| {
        generate::fill_seeded(&mut bytes, 0, index);
        generate::steered(&mut Unstructured::new(&bytes), scale)
    })
}

fn assert_reached(
    counts: &BTreeMap<Situation, usize>,
    times: usize,
    wanted: impl IntoIterator<Item = Situation>,
) {
    let counted = wanted
        .into_iter()
        .map(|situation| (situation, counts.get(&situation).copied().unwrap_or(0)));
    let rare = Vec::from_iter(counted.filter(|&(_, count)| count < times));
    assert!(rare.is_empty(), "reached fewer than {times} times: {rare:?}");
}

#[test]
fn five_thousand_steered_games_reach_every_situation() {
    let counts = tally(series(Shape::Steered, 0).take(5_000));
    assert_reached(&counts, 1_500, [Fact("the snake runs into itself")]);
    assert_reached(&counts, 40, FACTS.iter().map(|fact| Fact(&fact.words)));
    assert_reached(&counts, 50, [DeepBite, WindsLeft, EatsJustBeforeTightBite]);
    // A loop has an even number of cells, so a bite is tight only at even lengths.
    assert_reached(&counts, 1, (4..=100).step_by(2).map(TightBite));
    assert_reached(&counts, 1, (3..=101).step_by(2).map(NearMiss));
    assert_reached(&counts, 10, (0..9).map(|ninth| TightIn(ninth / 3, ninth % 3)));
    assert_reached(&counts, 3, [0, 1, 2, 9].map(TightAfterThousands));
    assert_reached(&counts, 3, (1..=100).map(AppleMattersOnLine));
    assert_reached(&counts, 5, [2, 63, 64, 65, 99, 100].map(SizeMatters));
    let limits = [
        LastAppleMatters(100),
        LastTurnMatters(1),
        LastTurnMatters(100),
        TurnListedAt(1),
        TurnListedAt(10_000),
        LateMealMatters,
        Answer(2),
        Answer(10_000),
    ];
    assert_reached(&counts, 3, limits);
}

#[test]
fn games_beyond_the_contest_reach_the_engines_far_corners() {
    let counts = tally(at_scale(Scale::Beyond).take(4_000));
    assert_reached(&counts, 3, [TightWithLongBody, BiteInLongBody]);
    // The smallest ring wraps after 384 runs, and the next after 896.
    assert_reached(&counts, 3, (1..=10).map(TightAfterHundredsOfTurns));
    assert_reached(&counts, 3, [127, 128, 129, 191, 192, 193].map(AppleMattersOnLine));
    assert_reached(
        &counts,
        1,
        [SizeMatters(1), SizeMatters(600), TurnListedAt(0), TurnListedAt(10_u64.pow(18))],
    );
}

#[test]
fn the_benchmarks_shapes_are_as_described() {
    let shapes = [
        (Shape::Marathon, 8_900..9_300, 50),
        (Shape::Wander, 3_000..3_600, 10),
        (Shape::Twisty, 230..310, 3),
        (Shape::Coil, 400..900, 100),
    ];
    let mut engine = Engine::new();
    for (shape, mean_answer, meals) in shapes {
        let outcomes = Vec::from_iter(series(shape, 0).take(200).map(|game| {
            assert_eq!((game.size(), game.apples().len(), game.turns().len()), (100, 100, 100));
            engine.solve(&game)
        }));
        let mean = outcomes.iter().map(|outcome| outcome.second).sum::<u64>() / 200;
        assert!(mean_answer.contains(&mean), "{shape:?}: {mean}");
        assert_eq!(
            outcomes.iter().map(|outcome| outcome.length).max(),
            Some(1 + meals),
            "{shape:?}"
        );
    }
}

/// If this fails, seeds that users have noted give other games: say so in the changelog.
#[test]
fn a_seed_gives_the_same_games_everywhere() {
    let shapes = [Shape::Marathon, Shape::Wander, Shape::Twisty, Shape::Random, Shape::Coil];
    let fingerprints = [
        fingerprint(series(Shape::Steered, 3190).take(3_000)),
        fingerprint(shapes.into_iter().flat_map(|shape| series(shape, 3190).take(100))),
        fingerprint(at_scale(Scale::Beyond).take(300)),
    ];
    assert_eq!(fingerprints, [1497255053970344798, 923824874073420169, 11102941154757740205]);
}

fn fingerprint(games: impl Iterator<Item = Game>) -> u64 {
    let bytes = games.flat_map(|game| game.to_string().into_bytes());
    bytes.fold(0, |hash, byte| hash.wrapping_mul(1_099_511_628_211) ^ u64::from(byte))
}

/// Making an aimed game fails unless it has its aim, so every boundary is reached by the differential
/// test. These are the situations that take more than one number.
#[test]
fn aimed_games_reach_the_situations_at_the_engines_limits() {
    use Quantity::*;
    let is_tight = |game: &Aimed| game.bites() && game.age() == u64::from(game.outcome.length);
    let is_deep = |game: &Aimed| game.bites() && game.age() + 200 < u64::from(game.outcome.length);
    let is_miss = |game: &Aimed| !game.bites();
    let has_chased = |game: &Aimed| {
        game.case.game().last_visit(game.cell(), game.crossing - game.age() - 1).is_some()
    };
    let ends_in_body =
        |game: &Aimed| !game.bites() && game.outcome.cause == snake_core::Cause::Body;
    let situations: [(&str, Aims, &dyn Fn(&Aimed) -> bool); 12] = [
        ("the tail, with a million apples", Aims::one(Length, 1_000_000), &is_tight),
        ("a miss, with a million apples", Aims::one(Length, 1_000_001), &is_miss),
        ("a bite after a million turns", Aims::one(Turns, 1_000_000), &Aimed::bites),
        ("the tail, tens of thousands of runs back", Aims::one(RunsBack, 32_769), &is_tight),
        ("the middle of an indexed body", Aims::one(RunsBack, 2_049), &is_deep),
        ("a bite after a run of thousands of cells", Aims::one(RunLength, 8_193), &Aimed::bites),
        ("a bite after second 2^31", Aims::one(Second, (1 << 31) + 1), &Aimed::bites),
        ("a bite after second 2^32", Aims::one(Second, (1 << 32) + 1), &Aimed::bites),
        ("a miss after second 2^32", Aims::one(Second, (1 << 32) + 1), &is_miss),
        ("a bite after laps of chasing the tail", Aims::one(Turns, 4_096), &|game| {
            is_tight(game) && has_chased(game)
        }),
        ("a swerve into the body", Aims::one(Age, 4_096), &ends_in_body),
        ("a bite on the last row of the largest board", Aims::one(Row, 10_000), &Aimed::bites),
    ];
    for (name, aim, holds) in situations {
        assert!(aim.series(3190, 50).any(|game| holds(&game)), "no longer reached: {name}");
    }
}
