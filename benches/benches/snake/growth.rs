//! How the time grows from a tenth of the engine's limits to the whole: text in, outcome out, with
//! fresh buffers each time.

use std::cell::LazyCell;

use snake_benches::giants::Giant;
use snake_core::{Engine, Game};

use crate::race::{Races, contender};

pub fn bench(races: &mut Races) {
    for giant in Giant::ALL {
        let at_size = |size: &str, count: usize| {
            let text = LazyCell::new(move || giant.game(count, count).to_string());
            let answer = LazyCell::new(move || giant.answer(count));
            contender(size, move || {
                let game: Game = text.parse().unwrap();
                assert_eq!(Engine::new().solve(&game).second, *answer, "{giant:?}");
                1
            })
        };
        let tenth = at_size("tenth-size", 100_000);
        races.race("growth", giant.name(), [tenth], [at_size("full-size", 1_000_000)]);
    }
}
