//! The fuzzer's inputs, without libFuzzer.

use arbitrary::{Arbitrary, Unstructured};
use fastrand::Rng;
use snake_core::Game;
use snake_core::generate::{Shape, seeded};
use snake_fuzz::fuzzing::FuzzInput;
use snake_fuzz::{AnyCase, ContestCase};

const ROOM: usize = 4_096;

fn any_game(bytes: &[u8]) -> Option<Game> {
    Some(AnyCase::arbitrary(&mut Unstructured::new(bytes)).ok()?.game().clone())
}

/// Of 200 mutations, how many give another game on the same board, with as many turns or nearly so.
fn close_mutations<I: FuzzInput>(bytes: &[u8]) -> usize {
    let game = any_game(bytes).unwrap();
    let mut rng = Rng::with_seed(0);
    let others = (0..200).filter_map(|_| any_game(&I::mutated(bytes, ROOM, &mut rng)?));
    let is_close = |other: &Game| {
        *other != game
            && other.size().abs_diff(game.size()) <= 2
            && other.turns().len().abs_diff(game.turns().len()) <= 4
    };
    others.filter(is_close).count()
}

#[test]
fn a_games_text_stands_for_itself_and_shows_as_itself() {
    let game = seeded(Shape::Steered, 0, 0);
    let case = ContestCase::arbitrary(&mut Unstructured::new(game.to_string().as_bytes())).unwrap();
    assert_eq!(format!("{case:?}").parse::<Game>().unwrap(), game);
}

#[test]
fn any_other_bytes_are_a_seed_and_a_few_reach_a_large_game() {
    let contest = |byte| ContestCase::arbitrary(&mut Unstructured::new(&[byte, 7])).unwrap();
    assert!((0..=255).all(|byte| contest(byte).game().is_within_contest_limits()));
    assert!(
        (0..=255).any(|byte| any_game(&[1, byte]).is_some_and(|game| game.item_count() > 10_000))
    );
}

#[test]
fn many_mutations_are_small_changes_of_the_game() {
    let text = "37 3  1 2  2 5  9 9  9  4 D 9 D 11 L 15 L 20 D 21 D 25 L 29 L 31 D";
    assert!(close_mutations::<ContestCase>(text.as_bytes()) >= 40);
    let aimed = r#"{"Aimed":{"aims":[{"quantity":"Age","value":64}],"choices":[0,0,9,5,1,0,30,0,0,3,0,0,200,0,0,0,200,0,0,0,1,7,1,4,4,0,0,1,0,0,0,0]}}"#;
    assert!(close_mutations::<AnyCase>(aimed.as_bytes()) >= 10);
}

#[test]
fn with_less_room_a_mutation_is_a_smaller_game() {
    let game = seeded(Shape::Twisty, 0, 0);
    let text = game.to_string();
    let smaller =
        ContestCase::mutated(text.as_bytes(), text.len() - 1, &mut Rng::with_seed(0)).unwrap();
    assert!(any_game(&smaller).unwrap().item_count() < game.item_count());
}
