//! Everything else that users wait for, on steered games.

use std::cell::LazyCell;

use snake_core::generate::{Shape, seeded};
use snake_core::{Engine, Game, Reader};
use snake_fuzz::{Case, Engines, check};

use crate::games::{GAMES, games};
use crate::race::{Races, contender};
use crate::solve::{each, solving};

pub fn bench(races: &mut Races) {
    let steered = &LazyCell::new(|| games(Shape::Steered, GAMES));
    let enlarged =
        |game: &Game| Game::new(10_000, game.apples().to_vec(), game.turns().to_vec()).unwrap();
    let on_huge_board = &LazyCell::new(|| steered.iter().map(enlarged).collect());
    let indices = Vec::from_iter(0..GAMES);
    let mut engine = Engine::new();
    let mut engines = Engines::default();
    let with_notes = |game: &Game| format!("예제 입력 1\n{game}예제 출력 1\n9\n");
    let noted = &LazyCell::new(|| String::from_iter(steered.iter().map(with_notes)));
    let tasks = [
        contender("read-with-two-notes-a-game", || {
            let mut reader = Reader::new(noted.as_bytes());
            std::iter::from_fn(|| reader.next_game().unwrap()?.posted).count()
        }),
        contender("solve-on-a-new-engine", || each(steered, |game| Engine::new().solve(game))),
        contender("generate-and-write", || {
            each(&indices, |&index| seeded(Shape::Steered, 1, index).to_string())
        }),
        solving("solve-on-a-board-of-10000", Engine::new(), on_huge_board),
        contender("state-at-second-50", || each(steered, |game| engine.state_at(game, 50))),
        contender("differential-check", || {
            each(&steered[..200], |game| check([Case::from(game.clone())], &mut engines).unwrap())
        }),
    ];
    races.race("other", "steered", tasks, []);
}
