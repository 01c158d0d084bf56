use std::collections::{HashMap, HashSet, VecDeque};

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace().map(|word| word.parse().unwrap_or(if word == "D" { 1 } else { -1 }));
    let mut next = || -> i32 { words.next().unwrap() };
    let board = 1..=next();
    let mut apples: HashSet<_> = (0..next()).map(|_| (next(), next())).collect();
    let turns: HashMap<_, _> = (0..next()).map(|_| (next(), next())).collect();

    let (mut body, mut heading) = (VecDeque::from([(1, 1)]), (0, 1));
    for second in 1.. {
        let head = (body[0].0 + heading.0, body[0].1 + heading.1);
        if body.contains(&head) || !board.contains(&head.0) || !board.contains(&head.1) {
            return println!("{second}");
        }
        body.push_front(head);
        if !apples.remove(&head) {
            body.pop_back();
        }
        if let Some(sign) = turns.get(&second) {
            heading = (sign * heading.1, -sign * heading.0);
        }
    }
}
