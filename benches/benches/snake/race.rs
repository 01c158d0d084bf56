//! Timing ours against its rivals.
//!
//! Criterion times each by itself, which gives throughput and the change from a baseline. A machine's
//! speed drifts between one and the next, so for the ratios they then run by turns.

use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode, Throughput};
use snake_benches::results::Row;

use crate::games::IS_TIMED;

const ROUNDS: usize = 11;
/// Each turn lasts at least this long.
const TURN: Duration = Duration::from_millis(10);

pub struct Contender<'a> {
    name: String,
    /// Does the work once, and returns how many games that was. The first call may make its input.
    pass: Box<dyn FnMut() -> usize + 'a>,
}

pub fn contender<'a>(name: &str, pass: impl FnMut() -> usize + 'a) -> Contender<'a> {
    Contender { name: name.into(), pass: Box::new(pass) }
}

impl Contender<'_> {
    /// Seconds for one game, over passes until there have been enough.
    fn time(&mut self, is_enough: impl Fn(u64, Duration) -> bool) -> f64 {
        let (start, mut games) = (Instant::now(), 0);
        while games == 0 || !is_enough(games, start.elapsed()) {
            games += (self.pass)() as u64;
        }
        start.elapsed().as_secs_f64() / games as f64
    }
}

pub struct Races {
    pub criterion: Criterion,
    pub rows: Vec<Row>,
}

impl Races {
    pub fn race<'a>(
        &mut self,
        name: &str,
        ours: impl IntoIterator<Item = Contender<'a>>,
        rivals: impl IntoIterator<Item = Contender<'a>>,
    ) {
        let mut group = self.criterion.benchmark_group(name);
        group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(1));
        let mut is_chosen = |contender: &mut Contender<'_>| {
            let mut has_run = false;
            group.bench_function(contender.name.clone(), |bencher| {
                if !std::mem::replace(&mut has_run, true) {
                    (contender.pass)();
                }
                bencher.iter_custom(|count| {
                    Duration::from_secs_f64(
                        contender.time(|games, _| games >= count) * count as f64,
                    )
                });
            });
            has_run
        };
        let (mut ours, mut rivals) = (Vec::from_iter(ours), Vec::from_iter(rivals));
        ours.retain_mut(&mut is_chosen);
        rivals.iter_mut().for_each(|rival| _ = is_chosen(rival));
        group.finish();
        if !IS_TIMED || ours.is_empty() {
            return;
        }

        let count = ours.len();
        let mut all =
            Vec::from_iter(ours.into_iter().chain(rivals).map(|contender| (contender, Vec::new())));
        for _ in 0..ROUNDS {
            for (contender, times) in &mut all {
                times.push(contender.time(|_, elapsed| elapsed >= TURN));
            }
        }
        let medians = Vec::from_iter(all.into_iter().map(|(contender, mut times)| {
            times.sort_by(f64::total_cmp);
            (contender.name, times[ROUNDS / 2] * 1e9)
        }));
        let (ours, rivals) = medians.split_at(count);
        self.rows.extend(ours.iter().map(|ours| Row {
            group: name.into(),
            ours: ours.clone(),
            rivals: rivals.into(),
        }));
    }
}
