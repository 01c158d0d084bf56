//! The program of the post "3190: 뱀".
//!
//! One grid holds everything: 0 is empty, 1 the snake, 2 an apple. Each kind of move looks for a
//! turn by itself.

use std::collections::{HashMap, VecDeque};

use crate::{Crash, Final, Input};

/// Plays the game. The variables have the post's names.
pub fn run(input: &Input, pause: impl Fn(u64) -> bool) -> Final {
    let n = input.n;
    let mut board = vec![vec![0; n as usize]; n as usize];
    for tmp in &input.apples {
        board[tmp.0 as usize - 1][tmp.1 as usize - 1] = 2;
    }

    // Of two turns in one second, the map keeps the later.
    let mut turn = HashMap::new();
    for tmp in &input.turns {
        turn.insert(tmp.0, tmp.1);
    }

    let (mut x, mut y) = (0, 0);
    let mut snake = VecDeque::new();
    snake.push_back((x, y));
    board[x as usize][y as usize] = 1;
    let dx = [0, 1, 0, -1];
    let dy = [1, 0, -1, 0];
    let mut direction = 0;

    let mut cnt = 0;
    let crash = loop {
        if pause(cnt) {
            break None;
        }
        cnt += 1;
        x += dx[direction as usize];
        y += dy[direction as usize];

        if x < 0 || x >= n || y < 0 || y >= n {
            break Some(Crash::Wall(x, y));
        }

        if board[x as usize][y as usize] == 2 {
            board[x as usize][y as usize] = 1;
            snake.push_back((x, y));
            if let Some(&value) = turn.get(&cnt) {
                rotate(&mut direction, value);
            }
        } else if board[x as usize][y as usize] == 0 {
            board[x as usize][y as usize] = 1;
            snake.push_back((x, y));
            let (tmp_x, tmp_y) = snake.pop_front().expect("the head was just added");
            board[tmp_x as usize][tmp_y as usize] = 0;
            if let Some(&value) = turn.get(&cnt) {
                rotate(&mut direction, value);
            }
        } else {
            break Some(Crash::Body(x, y));
        }
    };

    Final { second: cnt, crash, snake, board, apple_mark: 2 }
}

fn rotate(direction: &mut i32, value: char) {
    if value == 'L' {
        *direction = (*direction - 1).rem_euclid(4);
    } else {
        *direction = (*direction + 1).rem_euclid(4);
    }
}
