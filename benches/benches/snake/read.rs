//! Reading a stream of games from memory.

use std::cell::LazyCell;
use std::hint::black_box;

use criterion::Criterion;
use snake_benches::SHAPES;
use snake_benches::giants::Giant;
use snake_benches::plain::PlainGame;
use snake_core::{Game, Reader};

use crate::corpus::{GAMES, games, race, text_of};

pub fn bench(criterion: &mut Criterion) {
    for (shape, name) in SHAPES {
        compare(criterion, name, GAMES, || games(shape, GAMES));
    }
    compare(criterion, "laps", 1, || vec![Giant::Laps.game(1_000_000, 1_000_000).0]);
}

fn compare(criterion: &mut Criterion, name: &str, count: u64, games: impl FnOnce() -> Vec<Game>) {
    let text = LazyCell::new(|| checked(&games()));
    race(
        criterion,
        &format!("read-{name}"),
        count,
        &mut [
            ("reader", &mut |bencher| {
                let text = text.as_str();
                bencher.iter(|| {
                    let mut reader = Reader::new(text.as_bytes());
                    while black_box(reader.next_game().unwrap()).is_some() {}
                });
            }),
            ("split-and-parse", &mut |bencher| {
                let text = text.as_str();
                bencher.iter(|| {
                    let (mut game, mut words) =
                        (PlainGame::default(), text.split_ascii_whitespace());
                    while game.read(&mut words).is_some() {
                        black_box(&game);
                    }
                });
            }),
        ],
    );
}

fn checked(games: &[Game]) -> String {
    let text = text_of(games);
    let (mut plain, mut words) = (PlainGame::default(), text.split_ascii_whitespace());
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
