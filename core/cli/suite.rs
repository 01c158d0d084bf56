//! The judge's fixed games: the samples, then games chosen to expose the most mistakes soonest.

use snake_core::{Game, SAMPLES};

pub fn games() -> Vec<Game> {
    let text = SAMPLES.concat() + include_str!("suite.txt");
    let games: Result<_, _> = crate::vectors::reader(text.as_bytes()).collect();
    games.expect("the built-in games are valid")
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    #[test]
    fn no_game_is_repeated() {
        let games = super::games();
        assert_eq!(HashSet::<_>::from_iter(&games).len(), games.len());
    }
}
