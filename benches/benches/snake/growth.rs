//! How the time grows from a tenth of the engine's limits to the whole: text in, outcome out, with
//! fresh buffers each time.

use std::cell::LazyCell;

use criterion::{Bencher, Criterion};
use snake_benches::giants::Giant;
use snake_core::{Engine, Game};

use crate::corpus::race;

pub fn bench(criterion: &mut Criterion) {
    let (tenth, whole) = (100_000, 1_000_000);
    for (giant, name) in Giant::ALL {
        let routine = |turns: usize, apples: usize| {
            let text = LazyCell::new(move || {
                let (game, answer) = giant.game(turns, apples);
                assert_eq!(Engine::new().solve(&game).second, answer, "{name}");
                game.to_string()
            });
            move |bencher: &mut Bencher<'_>| {
                let text = text.as_str();
                bencher.iter(|| Engine::new().solve(&text.parse::<Game>().unwrap()));
            }
        };
        race(
            criterion,
            &format!("growth-{name}"),
            1,
            &mut [
                ("whole", &mut routine(whole, whole)),
                ("tenth-of-turns", &mut routine(tenth, whole)),
                ("tenth-of-apples", &mut routine(whole, tenth)),
                ("tenth-of-both", &mut routine(tenth, tenth)),
            ],
        );
    }
}
