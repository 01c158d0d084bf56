//! Timing ours against its rivals.
//!
//! Criterion times each by itself, which gives throughput and the change from a baseline. A machine's
//! speed drifts between one and the next, so for the ratios they then run by turns.

use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode, Throughput};
use snake_benches::results::{Race, Results, Timing};

use crate::games::IS_TIMED;

const ROUNDS: usize = 11;
/// Each turn lasts at least this long, except on the grid.
const TURN: Duration = Duration::from_millis(10);

pub struct Contender<'a> {
    pub name: String,
    /// Does the work once, and returns how many games that was. The first call may make its input.
    pass: Box<dyn FnMut() -> usize + 'a>,
    /// Its time in each turn so far.
    turns: Vec<f64>,
}

pub fn contender<'a>(name: &str, pass: impl FnMut() -> usize + 'a) -> Contender<'a> {
    Contender { name: name.into(), pass: Box::new(pass), turns: Vec::new() }
}

impl Contender<'_> {
    fn median(mut self) -> Timing {
        self.turns.sort_by(f64::total_cmp);
        Timing { name: self.name, time: self.turns[self.turns.len() / 2] * 1e9 }
    }

    /// Seconds for one game, over passes until there have been enough.
    fn time(&mut self, is_enough: impl Fn(u64, Duration) -> bool) -> f64 {
        let start = Instant::now();
        let mut games = 0;
        while games == 0 || !is_enough(games, start.elapsed()) {
            games += (self.pass)() as u64;
        }
        start.elapsed().as_secs_f64() / games as f64
    }
}

pub struct Races {
    pub criterion: Criterion,
    pub results: Results,
}

impl Races {
    /// Criterion knows it as `TOPIC-GAMES`.
    pub fn race<'a>(
        &mut self,
        topic: &str,
        games: &str,
        ours: impl IntoIterator<Item = Contender<'a>>,
        rivals: impl IntoIterator<Item = Contender<'a>>,
    ) {
        let mut rivals = Vec::from_iter(rivals);
        let ours =
            self.time_apart(&format!("{topic}-{games}"), ours.into_iter().collect(), &mut rivals);
        if IS_TIMED && !ours.is_empty() {
            self.results.add(topic, by_turns(games.into(), ours, rivals, TURN));
        }
    }

    /// Gives each to criterion, and returns those of ours that its filter has let run.
    pub fn time_apart<'a>(
        &mut self,
        name: &str,
        mut ours: Vec<Contender<'a>>,
        rivals: &mut [Contender<'a>],
    ) -> Vec<Contender<'a>> {
        let mut group = self.criterion.benchmark_group(name);
        group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(1));
        let mut run = |contender: &mut Contender<'_>| {
            let mut has_run = false;
            group.bench_function(contender.name.clone(), |bencher| {
                if !has_run {
                    (contender.pass)();
                    has_run = true;
                }
                bencher.iter_custom(|count| {
                    Duration::from_secs_f64(
                        contender.time(|games, _| games >= count) * count as f64,
                    )
                });
            });
            has_run
        };
        ours.retain_mut(&mut run);
        for rival in rivals {
            run(rival);
        }
        group.finish();
        ours
    }
}

/// Runs them all by turns, each turn for at least so long, and takes the medians.
pub fn by_turns<'a, Games>(
    games: Games,
    mut ours: Vec<Contender<'a>>,
    mut rivals: Vec<Contender<'a>>,
    turn: Duration,
) -> Race<Games> {
    for _ in 0..ROUNDS {
        for contender in ours.iter_mut().chain(&mut rivals) {
            let seconds = contender.time(|_, elapsed| elapsed >= turn);
            contender.turns.push(seconds);
        }
    }
    let medians =
        |contenders: Vec<Contender<'_>>| contenders.into_iter().map(Contender::median).collect();
    Race { games, ours: medians(ours), rivals: medians(rivals) }
}
