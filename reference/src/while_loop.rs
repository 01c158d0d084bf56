//! 해답1 of the post "\[백준\] 3190번 뱀 파이썬", which credits <https://velog.io/@ms269>.
//!
//! One grid holds everything: 0 is empty, 1 the snake, 2 an apple.

use std::collections::{HashMap, VecDeque};

use crate::{Crash, Final, Input};

/// Plays the game. The variables have the post's names.
pub fn run(input: &Input, pause: impl Fn(u64) -> bool) -> Final {
    let n = input.n;
    let mut graph = vec![vec![0; n as usize]; n as usize];
    let (dx, dy) = ([0, 1, 0, -1], [1, 0, -1, 0]);
    for &(x, y) in &input.apples {
        graph[x as usize - 1][y as usize - 1] = 2;
    }

    // Of two turns in one second, the map keeps the later.
    let mut turns = HashMap::new();
    for &(s, d) in &input.turns {
        turns.insert(s, if d == 'D' { 1 } else { -1 });
    }

    let mut sec = 0;
    let (mut x, mut y, mut d) = (0, 0, 0_i32);
    let mut snake = VecDeque::from([(0, 0)]);
    graph[0][0] = 1;

    let crash = loop {
        if pause(sec) {
            break None;
        }
        sec += 1;
        (x, y) = (x + dx[d as usize], y + dy[d as usize]);

        if !(0..n).contains(&x) || !(0..n).contains(&y) {
            break Some(Crash::Wall(x, y));
        }
        if graph[x as usize][y as usize] == 1 {
            break Some(Crash::Body(x, y));
        }

        if graph[x as usize][y as usize] == 0 {
            snake.push_back((x, y));
            graph[x as usize][y as usize] = 1;
            let (a, b) = snake.pop_front().expect("the head was just added");
            graph[a as usize][b as usize] = 0;
        } else if graph[x as usize][y as usize] == 2 {
            snake.push_back((x, y));
            graph[x as usize][y as usize] = 1;
        }

        if let Some(turn) = turns.get(&sec) {
            d = (d + turn).rem_euclid(4);
        }
    };

    Final { second: sec, crash, snake, board: graph, apple_mark: 2 }
}
