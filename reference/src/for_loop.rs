//! 해답2 of the post "\[백준\] 3190번 뱀 파이썬", which credits <https://data-flower.tistory.com/65>.
//!
//! The grid holds only apples. The program walks the list of turns, and searches the whole snake
//! for the head at every move.

use std::collections::VecDeque;

use crate::{Crash, Final, Input};

/// The second of a made-up last turn. A game that goes on past it is cut short.
pub const SENTINEL: u64 = 10_001;

/// Plays the game. The variables have the post's names; its list `apple`, never read, is left out.
pub fn run(input: &Input, pause: impl Fn(u64) -> bool) -> Final {
    let n = input.n;
    let mut board = vec![vec![0; n as usize]; n as usize];
    for &(input_row, input_col) in &input.apples {
        let (apple_row, apple_col) = (input_row - 1, input_col - 1);
        board[apple_row as usize][apple_col as usize] = 1;
    }

    let mut change_snake = input.turns.clone();
    change_snake.push((SENTINEL, ' '));

    // Up, right, down, left.
    let change = [(-1, 0), (0, 1), (1, 0), (0, -1)];
    let mut snake = VecDeque::from([(0, 0)]);
    let mut turn_index = 1;
    let (mut x, mut y) = (0, 0);
    let mut cnt = 0;
    let mut crash = None;

    // The label does the work of the post's `breaker` flag.
    'breaker: for (dis, direct) in change_snake {
        let start = cnt + 1;
        for _ in start..dis + 1 {
            if pause(cnt) {
                break 'breaker;
            }
            let nx = x + change[turn_index].0;
            let ny = y + change[turn_index].1;
            let outside = nx < 0 || nx >= n || ny < 0 || ny >= n;
            if outside || snake.contains(&(nx, ny)) {
                cnt += 1;
                crash = Some(if outside { Crash::Wall(nx, ny) } else { Crash::Body(nx, ny) });
                break 'breaker;
            }
            if board[nx as usize][ny as usize] == 1 {
                board[nx as usize][ny as usize] = 0;
                (x, y) = (nx, ny);
                snake.push_back((x, y));
            } else {
                (x, y) = (nx, ny);
                snake.pop_front();
                snake.push_back((x, y));
            }
            cnt += 1;
        }
        turn_snake(&mut turn_index, direct);
    }

    Final { second: cnt, crash, snake, board, apple_mark: 1 }
}

fn turn_snake(turn_index: &mut usize, direction: char) {
    if direction == 'L' {
        *turn_index = if *turn_index != 0 { *turn_index - 1 } else { 3 };
    } else {
        *turn_index = if *turn_index != 3 { *turn_index + 1 } else { 0 };
    }
}
