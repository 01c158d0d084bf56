//! Small changes to a game, which keep most of its play.

use fastrand::Rng;
use foldhash::HashSet;
use snake_core::{Cell, Game, Shrinker, Side, Turn};

/// Edits look no further along a route than this.
const HORIZON: u64 = 20_000;

/// A game as the fuzzer changes it. Apples on the route are kept by their seconds, so they move with it.
struct Draft {
    size: u16,
    runs: Vec<TurnAfter>,
    meals: Vec<u64>,
    other_apples: Vec<Cell>,
}

/// A turn, so many seconds after the one before.
#[derive(Clone, Copy)]
struct TurnAfter {
    moves: u64,
    side: Side,
}

/// `None` if the edit that is drawn does not suit the game.
pub fn edited(game: &Game, rng: &mut Rng) -> Option<Game> {
    match rng.u8(..10) {
        0 => return smaller(game, rng),
        1 | 2 => return tightened(game, rng),
        _ => {}
    }
    let mut draft = Draft::of(game);
    let place = rng.usize(..=draft.runs.len());
    let side = if rng.bool() { Side::Left } else { Side::Right };
    let step = rng.choice([-2, -1, -1, 1, 1, 2])?;
    let longest = rng.choice([2, 6, u64::from(game.size())])?;
    let some_moves = rng.u64(1..=longest);
    match rng.u8(..12) {
        0 => draft.size = draft.size.checked_add_signed(step as i16)?,
        1 | 2 => {
            let run = draft.runs.get_mut(place)?;
            run.moves = run.moves.checked_add_signed(step)?;
        }
        // Opposite runs change alike, so that their loop stays closed.
        3 => {
            for run in draft.runs.get_mut(place..place + 3)?.iter_mut().step_by(2) {
                run.moves = run.moves.checked_add_signed(step)?;
            }
        }
        4 => draft.runs.get_mut(place)?.side = side,
        5 => draft.runs.insert(place, TurnAfter { moves: some_moves, side }),
        // A loop, which leaves the rest of the route where it was.
        6 => {
            let lap = [rng.u64(1..=3), some_moves]
                .repeat(2)
                .into_iter()
                .map(|moves| TurnAfter { moves, side });
            draft.runs.splice(place..place, lap);
        }
        7 => {
            let lap = draft.runs.get(place..place + 4)?.repeat(rng.usize(1..=8));
            draft.runs.splice(place..place, lap);
        }
        8 => draft.runs.truncate(place),
        9 => draft.meals.push(rng.u64(1..=game.route(0, HORIZON).count() as u64)),
        10 => {
            let meal = rng.choice(&mut draft.meals)?;
            *meal = meal.checked_add_signed(step)?;
        }
        _ => draft.other_apples.push(Cell::new(rng.u16(1..=game.size()), rng.u16(1..=game.size()))),
    }
    draft.game()
}

/// One of the games that the shrinker would try.
pub fn smaller(game: &Game, rng: &mut Rng) -> Option<Game> {
    let mut shrinker = Shrinker::new(game.clone());
    let candidates = std::iter::from_fn(|| shrinker.next_candidate());
    // The first are the boldest, and the cheapest to get to.
    let most = 1 << rng.u8(1..8);
    candidates.take(rng.usize(1..=most)).last()
}

/// The same route, with just enough apples to bite at one of its crossings, or one too few.
fn tightened(game: &Game, rng: &mut Rng) -> Option<Game> {
    let moves = Vec::from_iter(game.moves(HORIZON));
    let crossings = Vec::from_iter(moves.iter().filter(|step| step.age.is_some()));
    let crossing = rng.choice(crossings)?;
    let new_cells = moves
        .iter()
        .take_while(|step| step.second < crossing.second)
        .filter(|step| step.age.is_none());
    let mut apples = Vec::from_iter(new_cells.map(|step| step.cell));
    let spare = apples.len().checked_sub((crossing.age? - rng.u64(1..=2)) as usize)?;
    // The latest cells, so that the snake gets past the crossings before.
    apples.drain(..spare);
    Game::new(game.size(), apples, game.turns().to_vec()).ok()
}

impl Draft {
    fn of(game: &Game) -> Self {
        let mut runs = Vec::new();
        let mut second = 0;
        for turn in game.turns() {
            runs.push(TurnAfter { moves: turn.second() - second, side: turn.side() });
            second = turn.second();
        }
        let eaten = Vec::from_iter(game.moves(HORIZON).filter(|step| step.eats()));
        let on_route = HashSet::from_iter(eaten.iter().map(|step| step.cell));
        Self {
            size: game.size(),
            runs,
            meals: eaten.iter().map(|step| step.second).collect(),
            other_apples: game
                .apples()
                .iter()
                .copied()
                .filter(|apple| !on_route.contains(apple))
                .collect(),
        }
    }

    fn game(self) -> Option<Game> {
        let mut turns = Vec::new();
        let mut second = 0_u64;
        for run in self.runs {
            second = second.checked_add(run.moves)?;
            turns.push(Turn::new(second, run.side));
        }
        let bare = Game::new(self.size, Vec::new(), turns.clone()).ok()?;
        let route = Vec::from_iter(bare.route(0, HORIZON));
        let on_route = self.meals.iter().filter_map(|&second| route.get(second as usize).copied());
        let apples = on_route
            .chain(self.other_apples)
            .filter(|&cell| cell != Cell::START && cell.is_on_board(self.size));
        Game::new(self.size, apples.collect(), turns).ok()
    }
}
