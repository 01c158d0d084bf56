//! Every apple layout with every sequence of turns, on the smallest boards.

use snake_core::{Cell, Engine, Game, Side, Turn};
use snake_fuzz::Checker;

/// Checks every game whose turns all come by second `horizon`, and returns how many there are.
///
/// Games that differ only in turns at or after their crash count as one.
fn check_all(size: u16, horizon: u64) -> u64 {
    let cells = (1..=size).flat_map(|row| (1..=size).map(move |column| Cell::new(row, column)));
    let cells = Vec::from_iter(cells.filter(|&cell| cell != Cell::START));
    let mut search = Search { size, horizon, engine: Engine::new(), checker: Checker::default() };
    let layouts = (0..1_u32 << cells.len()).map(|layout| {
        let chosen = cells.iter().enumerate().filter(|(bit, _)| layout >> bit & 1 == 1);
        Vec::from_iter(chosen.map(|(_, &cell)| cell))
    });
    layouts.map(|apples| search.extend(&apples, &mut Vec::new())).sum()
}

struct Search {
    size: u16,
    horizon: u64,
    engine: Engine,
    checker: Checker,
}

impl Search {
    fn extend(&mut self, apples: &[Cell], turns: &mut Vec<Turn>) -> u64 {
        let game = Game::new(self.size, apples.to_vec(), turns.clone()).unwrap();
        self.checker.check(&game, &[]);
        let first = turns.last().map_or(1, |turn| turn.second() + 1);
        let mut count = 1;
        for second in first..self.engine.solve(&game).second.min(self.horizon + 1) {
            for side in [Side::Left, Side::Right] {
                turns.push(Turn::new(second, side));
                count += self.extend(apples, turns);
                turns.pop();
            }
        }
        count
    }
}

#[test]
fn board_of_2_for_200_seconds() {
    assert_eq!(check_all(2, 200), 2_814);
}

#[test]
fn board_of_3_for_16_seconds() {
    assert_eq!(check_all(3, 16), 2_126_958);
}

#[test]
#[ignore = "takes minutes: see docs/testing.md"]
fn board_of_4_for_10_seconds() {
    assert_eq!(check_all(4, 10), 84_387_072);
}
