//! How the time grows from a tenth of the engine's limits to the whole: text in, outcome out, with
//! fresh buffers each time.

use std::cell::LazyCell;

use criterion::{Bencher, Criterion};
use snake_benches::giants::Giant;
use snake_core::{Engine, Game};

use crate::corpus::race;

pub fn bench(criterion: &mut Criterion) {
    for (giant, name) in Giant::ALL {
        let [mut tenth, mut whole] = [100_000, 1_000_000].map(|turns| {
            let text = LazyCell::new(move || {
                let (game, answer) = giant.game(turns);
                assert_eq!(Engine::new().solve(&game).second, answer, "{name}");
                game.to_string()
            });
            move |bencher: &mut Bencher<'_>| {
                let text = text.as_str();
                bencher.iter(|| Engine::new().solve(&text.parse::<Game>().unwrap()));
            }
        });
        race(
            criterion,
            &format!("growth-{name}"),
            1,
            &mut [("100000", &mut tenth), ("1000000", &mut whole)],
        );
    }
}
