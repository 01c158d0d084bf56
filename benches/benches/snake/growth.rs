//! How the time grows from a tenth of the engine's limits to the whole: text in, outcome out, with
//! fresh buffers each time.

use std::cell::LazyCell;

use snake_benches::giants::Giant;
use snake_core::{Engine, Game};

use crate::race::{Races, contender};

pub fn bench(races: &mut Races) {
    for (giant, name) in Giant::ALL {
        let at_size = |size: &str, count: usize| {
            let game = LazyCell::new(move || {
                let (game, answer) = giant.game(count, count);
                (game.to_string(), answer)
            });
            contender(size, move || {
                assert_eq!(
                    Engine::new().solve(&game.0.parse::<Game>().unwrap()).second,
                    game.1,
                    "{name}"
                );
                1
            })
        };
        races.race("growth", name, [at_size("tenth", 100_000)], [at_size("whole", 1_000_000)]);
    }
}
