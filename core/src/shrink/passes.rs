//! Which edits to try, the boldest first.

use std::ops::Range;

use super::edit::{Edit, Meals, PlayedGame};

pub type Pass = fn(&PlayedGame) -> Vec<Edit>;

pub static ALL: [Pass; 8] = [
    drop_idle_parts,
    skip_opening,
    cut_runs,
    drop_apples,
    narrow_loops,
    shrink_board,
    drop_turns,
    shorten_runs,
];

/// `0..length` in pieces: whole, then in halves, and so on down to single items.
fn pieces(length: usize) -> impl Iterator<Item = Range<usize>> {
    halvings(length as u64).flat_map(move |size| {
        let size = size as usize;
        (0..length).step_by(size).rev().map(move |start| start..length.min(start + size))
    })
}

/// `amount`, its half, and so on down to 1.
fn halvings(amount: u64) -> impl Iterator<Item = u64> {
    let first = Some(amount).filter(|&amount| amount > 0);
    std::iter::successors(first, |&amount| (amount > 1).then(|| amount.div_ceil(2)))
}

/// The seconds at which the runs start.
fn corners(played: &PlayedGame) -> Vec<u64> {
    std::iter::once(0).chain(played.game.turns().iter().map(|turn| turn.second())).collect()
}

fn drop_idle_parts(played: &PlayedGame) -> Vec<Edit> {
    let turns = played.game.turns().len();
    let made = played.game.turns_until(played.end - 1).len();
    let kept = halvings(turns as u64).map(|kept| kept as usize).collect::<Vec<_>>();
    let early_ends = kept.into_iter().rev().map(|kept| Edit::DropTurns(kept..turns));
    [Edit::DropTurns(made.max(1).min(turns)..turns), Edit::DropUneaten]
        .into_iter()
        .chain(early_ends)
        .collect()
}

/// Starts the game at one of its last corners, where the loop that matters most often is.
fn skip_opening(played: &PlayedGame) -> Vec<Edit> {
    let late_corners = corners(played).into_iter().skip(1).rev().take(9);
    let variants = [
        (false, Meals::Follow),
        (true, Meals::Follow),
        (false, Meals::First(0)),
        (true, Meals::First(0)),
    ];
    late_corners
        .flat_map(|second| {
            variants.map(|(mirror, meals)| Edit::Cut { seconds: 0..second, mirror, meals })
        })
        .collect()
}

fn cut_runs(played: &PlayedGame) -> Vec<Edit> {
    let corners = corners(played);
    let runs = corners.len() - 1;
    // Four runs often make a lap, and two a step aside, wherever they start.
    let short = [4, 2].into_iter().filter(|_| runs <= 16);
    let short = short.flat_map(|count| (count..=runs).map(move |end| end - count..end));
    let cut = |runs: Range<usize>| cut(corners[runs.start]..corners[runs.end]);
    pieces(runs).chain(short).flat_map(cut).collect()
}

fn cut(seconds: Range<u64>) -> [Edit; 2] {
    [Meals::Follow, Meals::First(0)].map(|meals| Edit::Cut {
        seconds: seconds.clone(),
        mirror: false,
        meals,
    })
}

fn drop_apples(played: &PlayedGame) -> Vec<Edit> {
    pieces(played.game.apples().len()).map(Edit::DropApples).collect()
}

fn drop_turns(played: &PlayedGame) -> Vec<Edit> {
    pieces(played.game.turns().len()).map(Edit::DropTurns).collect()
}

/// Shortens two opposite runs alike, so that their loop stays closed, and the snake with them.
fn narrow_loops(played: &PlayedGame) -> Vec<Edit> {
    let mut corners = corners(played);
    corners.retain(|&second| second < played.end);
    corners.push(played.end);
    let mut edits = Vec::new();
    for runs in corners.windows(4).rev() {
        for moves in halvings((runs[1] - runs[0]).min(runs[3] - runs[2]) - 1) {
            for meals in [Meals::First(2 * moves as usize), Meals::Follow] {
                edits.push(Edit::Narrow { starts: [runs[0], runs[2]], moves, meals });
            }
        }
    }
    edits
}

fn shorten_runs(played: &PlayedGame) -> Vec<Edit> {
    let corners = corners(played);
    let shorten = |run: &[u64]| {
        let start = run[0];
        halvings(run[1] - start - 1).flat_map(move |moves| cut(start..start + moves))
    };
    corners.windows(2).flat_map(shorten).collect()
}

fn shrink_board(played: &PlayedGame) -> Vec<Edit> {
    let size = played.game.size();
    let sizes =
        (1..size.min(5)).chain(halvings(u64::from(size) - 1).map(|less| size - less as u16));
    sizes
        .flat_map(|size| [false, true].map(|moves_apples| Edit::Resize { size, moves_apples }))
        .collect()
}
