//! From the engine's types to the reference's.

use snake_core::Game;
use snake_reference::Input;
use snake_reference::mistakes::Mistake;

/// A game in the reference's own terms.
pub fn input_of(game: &Game) -> Input {
    Input {
        n: game.size().into(),
        apples: game
            .apples()
            .iter()
            .map(|apple| (apple.row().into(), apple.column().into()))
            .collect(),
        turns: game.turns().iter().map(|turn| (turn.second(), turn.side().letter())).collect(),
    }
}

/// What a solution with this mistake prints.
pub fn mistaken_answer(mistake: &Mistake, game: &Game) -> u64 {
    let input = input_of(game);
    mistake.answer(input.n, &input.apples, &input.turns)
}
