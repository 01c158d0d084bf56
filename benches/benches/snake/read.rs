//! Reading a stream of games from memory.

use std::cell::LazyCell;
use std::hint::black_box;

use snake_benches::giants::Giant;
use snake_benches::plain::PlainGame;
use snake_core::generate::Shape;
use snake_core::{Game, Reader};

use crate::games::{GAMES, games, text_of, widths};
use crate::race::{Races, contender};

pub fn bench(races: &mut Races) {
    for shape in [Shape::Marathon, Shape::Twisty, Shape::Random] {
        compare(races, shape.name(), || games(shape, GAMES));
    }
    compare(races, "a-million-apples", || vec![Giant::Laps.game(0, 1_000_000)]);
    compare(races, "laps", || vec![Giant::Laps.game(1_000_000, 1_000_000)]);
}

fn compare(races: &mut Races, name: &str, games: impl FnOnce() -> Vec<Game>) {
    let text = &LazyCell::new(|| checked(&games()));
    let ours = widths().map(|(name, vectors)| {
        contender(&name, move || {
            let mut reader = Reader::with_vectors(text.as_bytes(), vectors);
            std::iter::from_fn(|| black_box(reader.next_game().unwrap()).map(drop)).count()
        })
    });
    let rival = contender("split-and-parse", || {
        let mut game = PlainGame::default();
        let mut words = text.split_ascii_whitespace();
        std::iter::from_fn(|| game.read(&mut words).map(|()| _ = black_box(&game))).count()
    });
    races.race("read", name, ours, [rival]);
}

fn checked(games: &[Game]) -> String {
    let text = text_of(games);
    let mut plain = PlainGame::default();
    let mut words = text.split_ascii_whitespace();
    let mut reader = Reader::new(text.as_bytes());
    for game in games {
        assert_eq!(reader.next_game().unwrap().unwrap().game, game);
        plain.read(&mut words).unwrap();
        assert_eq!(
            (plain.size, &*plain.apples, &*plain.turns),
            (game.size(), game.apples(), game.turns())
        );
    }
    text
}
