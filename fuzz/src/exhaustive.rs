//! Every apple layout with every sequence of turns, on the smallest boards.

use snake_core::{Cell, Game, Side, Turn};

use crate::{Case, Truth};

/// Every game whose turns all come by second `horizon`. Games that differ only in turns at or after
/// their crash count as one.
pub fn every_game(size: u16, horizon: u64) -> impl Iterator<Item = Case> {
    let cells = (1..=size).flat_map(|row| (1..=size).map(move |column| Cell::new(row, column)));
    let cells = Vec::from_iter(cells.filter(|&cell| cell != Cell::START));
    (0..1_u32 << cells.len()).flat_map(move |layout| {
        let chosen = cells.iter().enumerate().filter(|(bit, _)| layout >> bit & 1 == 1);
        let apples = Vec::from_iter(chosen.map(|(_, &cell)| cell));
        let mut pending = vec![Vec::<Turn>::new()];
        std::iter::from_fn(move || {
            let turns = pending.pop()?;
            let game = Game::new(size, apples.clone(), turns).expect("the turns are in order");
            let truth = Truth::of(&game).expect("it is short");
            let first = game.last_turn_second() + 1;
            for second in first..truth.outcome.second.min(horizon + 1) {
                let longer = |side| [game.turns(), &[Turn::new(second, side)]].concat();
                pending.extend([Side::Left, Side::Right].map(longer));
            }
            Some(Case::with_truth(game, truth))
        })
    })
}
