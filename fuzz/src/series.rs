//! The games of `cargo test`, in series that can run side by side.

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use snake_core::Limits;
use snake_core::generate::{Scale, Shape, seeded};

use crate::aimed::Aims;
use crate::families::Family;
use crate::settings::{cases, config, effort, seed};
use crate::{Case, every_game, games, regressions};

/// A series of games.
pub type Series = Box<dyn Iterator<Item = Case>>;

fn drawn(count: u32, scale: Scale) -> impl Iterator<Item = Case> {
    let mut runner = TestRunner::new(config(count));
    (0..count).map(move |_| {
        games(scale).new_tree(&mut runner).expect("no game is rejected").current().into()
    })
}

/// The games kept in `fuzz/regressions`.
pub fn kept() -> Series {
    let files = regressions::files_in(regressions::GAMES.as_ref()).into_iter();
    let games =
        files.flat_map(|path| regressions::read(&path).unwrap_or_else(|error| panic!("{error}")));
    Box::new(games.map(|kept| kept.game.into()))
}

/// Generated games within the contest's limits.
pub fn contest() -> Series {
    Box::new(drawn(cases(30_000), Scale::Contest))
}

/// The games that the benchmarks time.
pub fn shapes() -> Series {
    let count = Shape::ALL.len() as u32;
    let game = move |index: u32| {
        seeded(Shape::ALL[(index % count) as usize], seed(), (index / count).into())
    };
    Box::new((0..cases(1_200)).map(move |index| game(index).into()))
}

/// Every game on the two smallest boards, up to a last turn.
pub fn exhaustive() -> Series {
    Box::new(every_game(2, 200).chain(every_game(3, 16)))
}

/// Generated games past the contest's limits. One in 200 is huge.
pub fn beyond() -> Series {
    let count = cases(2_000);
    Box::new(drawn(count - count / 200, Scale::Beyond).chain(drawn(count / 200, Scale::Huge)))
}

/// Games that take each of the engine's paths to its own extremes.
pub fn built() -> Series {
    Box::new(Family::sweeps().into_iter().filter_map(|family| family.game()).map(Case::from))
}

/// Games aimed at each boundary of each quantity, the small ones first.
pub fn aimed() -> Series {
    Box::new(
        Aims::singles()
            .into_iter()
            .flat_map(|aims| aims.series(seed(), effort()))
            .map(|aimed| aimed.case),
    )
}

/// Games aimed at boundaries of two quantities at once.
pub fn paired() -> Series {
    Box::new(
        Aims::pairs(seed())
            .into_iter()
            .flat_map(|aims| aims.series(seed(), effort()))
            .map(|aimed| aimed.case),
    )
}

/// All of these that lie within the limits.
pub fn within(limits: Limits) -> impl Iterator<Item = Case> {
    let mut all: Vec<fn() -> Series> = vec![kept, contest, shapes, exhaustive];
    let Limits { size, apples, turns, seconds } = Limits::CONTEST;
    let is_contest = limits.size.end() <= size.end()
        && limits.apples.end() <= apples.end()
        && limits.turns.end() <= turns.end()
        && limits.seconds.end() <= seconds.end();
    if !is_contest {
        all.extend([beyond, built, aimed, paired] as [fn() -> Series; 4]);
    }
    all.into_iter().flat_map(|series| series()).filter(move |case| limits.admit(case.game()))
}
