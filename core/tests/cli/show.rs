//! `snake show`

use crate::support::snake;

const BITE: &str = "3  4  1 2  2 2  2 1  3 3  3  1 D  2 D  3 D";

#[test]
fn the_end_is_drawn_and_explained_without_colour_in_a_pipe() {
    let expected = "\
Second 4, 3 x 3
      1  2  3
   #  #  #  #  #
1  #  X  v  .  #
2  #  @  <  .  #
3  #  .  .  *  #
   #  #  #  #  #
@ head   >v<^ body   * apple   X crash   # wall
At second 4 the snake, of length 4, moves from (2, 1) into its own tail at
(1, 1). The head moves first, so the tail is still there.
Answer: 4
";
    assert_eq!(snake(&["show"], BITE).out, expected);
}

#[test]
fn each_kind_of_second_has_its_sentence() {
    let laps = "2  2  1 2  2 2  5  1 D  2 D  3 D  4 D  5 L";
    let cases = [
        (laps, "0", "starts on (1, 1)"),
        (
            laps,
            "1",
            "enters (1, 2) and eats its apple. The length is 2; then it turns right (D), and heads down",
        ),
        (laps, "4", "enters (1, 1), which the tail has just left"),
        (
            laps,
            "99",
            "At second 6 the snake, of length 3, moves from (1, 2) into the top wall at (0, 2)",
        ),
        ("2  1  1 2  4  1 D  2 D  3 D  4 D", "5", "whose apple is already gone"),
    ];
    for (game, second, sentence) in cases {
        let text = snake(&["show", "--at", second], game).out.replace('\n', " ");
        assert!(text.contains(sentence), "{text}");
    }
}

#[test]
fn a_large_board_is_cropped_to_the_snake() {
    let text = snake(&["show"], "10000 0 1 5000 D").out;
    assert!(
        text.starts_with("Second 15000, rows 9997-10000, columns 4998-5004 of 10000 x 10000\n"),
        "{text}"
    );
    assert!(text.lines().count() < 15 && text.lines().all(|line| line.len() < 80), "{text}");
}

#[test]
fn the_svg_has_the_route_the_apples_the_turns_and_the_crash() {
    let svg = snake(&["show", "--svg"], BITE).out;
    assert!(svg.contains(r#"<polyline class="route" points="1,1 2,1 2,2 1,2"/>"#), "{svg}");
    let counts = ["apple", "eaten", "turn", "crash", "row", "column", "second", "heading"]
        .map(|class| svg.matches(&format!("class=\"{class}\"")).count());
    assert_eq!(counts, [1, 3, 3, 1, 3, 3, 3, 1]);
}

#[test]
fn one_game_of_several_can_be_chosen() {
    let two = format!("{BITE}\n5 0 0");
    assert!(snake(&["show", "--game", "2"], two.clone()).out.ends_with("Answer: 5\n"));
    for args in
        [&["show", "--svg"][..], &["show", "--game", "3"], &["show", "--game", "1", "--step"]]
    {
        let ran = snake(args, two.clone());
        assert_eq!((ran.code, ran.out.as_str()), (2, ""), "{ran:?}");
    }
}

#[test]
fn the_svg_of_a_long_snake_holds_only_what_is_in_its_window() {
    let staircase =
        (1..9_000).map(|second| format!("{second} {}\n", if second % 2 == 1 { 'D' } else { 'L' }));
    let apples = (1..9_000).map(|second| format!("{} {}\n", 1 + second / 2, 1 + (second + 1) / 2));
    let game =
        format!("5000\n8999\n{}8999\n{}", String::from_iter(apples), String::from_iter(staircase));
    assert!(snake(&["show", "--svg", "--at", "8990"], game).out.len() < 60_000);
}
