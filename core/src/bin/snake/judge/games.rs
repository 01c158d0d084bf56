//! The games that a solution is judged on, in order: the samples, the suite, then steered games.

use snake_core::generate::{Shape, seeded};
use snake_core::{Game, Reader, SAMPLES};

const SUITE: &str = include_str!("suite.txt");
const FEW_LINES: usize = 10;

pub struct Games {
    fixed: Vec<Game>,
    seed: u64,
}

impl Games {
    pub fn new(seed: u64) -> Self {
        let text = SAMPLES.concat() + SUITE;
        let mut reader = Reader::new(text.as_bytes());
        let mut fixed = Vec::new();
        while let Some(entry) = reader.next_game().expect("the built-in games are valid") {
            fixed.push(entry.game.clone());
        }
        Self { fixed, seed }
    }

    /// The built-in games with fewer lines than `game`, and few in any case, shortest first.
    pub fn smaller_than(&self, game: &Game) -> Vec<&Game> {
        let mut games = Vec::from_iter(
            self.fixed.iter().filter(|small| small.item_count() < game.item_count().min(FEW_LINES)),
        );
        games.sort_by_key(|game| (game.item_count(), game.size()));
        games
    }

    pub fn get(&self, index: u64) -> Game {
        match index.checked_sub(self.fixed.len() as u64) {
            Some(index) => seeded(Shape::Steered, self.seed, index),
            None => self.fixed[index as usize].clone(),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use snake_core::{Engine, shrink};

    use super::*;
    use crate::judge::diagnosis::answer_with;
    use crate::judge::mistakes::CATALOGUE;

    #[test]
    fn the_built_in_games_are_legal() {
        assert!(Games::new(0).fixed.iter().all(Game::is_within_contest_limits));
    }

    #[test]
    fn every_mistake_is_caught_early_and_shrinks_to_a_few_lines() {
        let (games, mut engine) = (Games::new(0), Engine::new());
        let (mut positions, mut sizes) = (Vec::new(), Vec::new());
        for mistake in CATALOGUE {
            let mut fails = |game: &Game| answer_with(mistake, game) != engine.solve(game).second;
            let index = games.fixed.iter().position(&mut fails).expect(mistake.name);
            let first = &games.fixed[index];
            let start =
                games.smaller_than(first).into_iter().find(|game| fails(game)).unwrap_or(first);
            let small = shrink(start.clone(), |game| ControlFlow::Continue(fails(game)));
            positions.push(index + 1);
            sizes.push(small.item_count());
        }
        positions.sort_unstable();
        sizes.sort_unstable();
        println!("games to catch: {positions:?}\nK + L when shrunk: {sizes:?}");
        assert!(
            positions[positions.len() / 2] <= 10 && positions[positions.len() - 1] <= 20,
            "{positions:?}"
        );
        assert!(sizes[sizes.len() / 2] <= 8, "{sizes:?}");
    }
}
