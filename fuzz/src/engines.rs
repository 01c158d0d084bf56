//! The engine at every vector width and on every path, as one solver.

use std::cell::RefCell;

use snake_core::{Engine, Game, Paths, Reader, Stamping, State, Vectors};

use crate::oracle::Board;
use crate::{Case, Difference, Failure, Solver, Truth, check};

const GENERAL: Paths = Paths { few_runs: false, stamping: Stamping::Never, ..Paths::USUAL };
/// Its clock runs out every few games, at the largest number that it can hold.
const STAMPED: Paths =
    Paths { stamping: Stamping::Always, first_clock: i32::MAX - 20_000, ..Paths::USUAL };
const INDEXED: Paths = Paths { near: 2, long_body: 0, ..GENERAL };

/// Each path is forced on games that would not take it.
const PATHS: [(&str, Paths); 7] = [
    ("usual paths", Paths::USUAL),
    ("stamps", STAMPED),
    ("few runs, no stamps", Paths { stamping: Stamping::Never, ..Paths::USUAL }),
    ("runs by line", Paths { few_apples: 2_000, ..GENERAL }),
    ("runs by line, batches of 32, indexed", Paths { few_apples: 2_000, batch: 32, ..INDEXED }),
    ("apples by line, indexed", Paths { small_board: 0, ..INDEXED }),
    ("apples by line, batches of 2, indexed", Paths { small_board: 0, batch: 2, ..INDEXED }),
];

/// A game with more apples and turns than this takes the general paths unforced.
const LARGE: usize = 10_000;

/// Each engine is kept for all games, so that what one game leaves behind shows in the next.
pub struct Engines {
    engines: Vec<(Vectors, &'static str, Engine)>,
    /// Whether a game gets only two of the engines.
    take_turns: bool,
    games: usize,
}

impl Default for Engines {
    fn default() -> Self {
        let at_each_width = |(name, paths)| {
            // The stamps use no vectors.
            let widths = if paths == STAMPED { 1 } else { usize::MAX };
            Vectors::all()
                .take(widths)
                .map(move |vectors| (vectors, name, Engine::with_paths(vectors, paths)))
        };
        Self {
            engines: PATHS.into_iter().flat_map(at_each_width).collect(),
            take_turns: false,
            games: 0,
        }
    }
}

impl Engines {
    /// For millions of tiny games: each gets the usual engine, and one of the others in turn.
    pub fn taking_turns() -> Self {
        Self { take_turns: true, ..Self::default() }
    }

    /// Checks a case on engines that last as long as the thread, as a fuzz target needs.
    pub fn check_on_this_thread(case: &Case) -> Result<(), Failure> {
        thread_local!(static ENGINES: RefCell<Engines> = RefCell::default());
        ENGINES.with_borrow_mut(|engines| check([case], engines))
    }
}

/// The scalar fallback is ten times as slow, so it is spared the larger games.
fn is_affordable(vectors: Vectors, is_forced: bool, game: &Game) -> bool {
    let most = match (vectors.bits(), is_forced) {
        (128.., false) => usize::MAX,
        (128.., true) | (_, false) => LARGE,
        (_, true) => 200,
    };
    game.item_count() <= most
}

impl Solver for Engines {
    fn compare(&mut self, game: &Game, truth: &Truth) -> Result<(), Difference> {
        self.games += 1;
        let turn = self.games % self.engines.len();
        for (place, (vectors, paths, engine)) in self.engines.iter_mut().enumerate() {
            let is_left_out = self.take_turns && place != 0 && place != turn;
            if is_left_out || !is_affordable(*vectors, *paths != PATHS[0].0, game) {
                continue;
            }
            let name = || format!("The engine ({vectors}; {paths})");
            Difference::between(name, &truth.outcome, &engine.solve(game))?;
        }

        for (second, right) in &truth.boards {
            let State { body, apples, outcome, .. } = self.engines[0].2.state_at(game, *second);
            let name = || format!("`Engine::state_at` second {second}");
            let crash = Some(truth.outcome).filter(|crash| crash.second == *second);
            Difference::between(name, &(crash, right), &(outcome, &Board { body, apples }))?;
        }

        if !self.take_turns {
            // The bulk of a text is read by other code than its last bytes, so a note follows it.
            let text = format!("{game}{}", "#".repeat(80));
            for vectors in Vectors::all().filter(|&vectors| is_affordable(vectors, false, game)) {
                let mut reader = Reader::with_vectors(text.as_bytes(), vectors);
                let read = reader.next_game().map_err(|error| error.to_string());
                let read = read.map(|entry| entry.map(|entry| entry.game));
                Difference::between(|| format!("The reader ({vectors})"), &Ok(Some(game)), &read)?;
            }
        }
        Ok(())
    }

    fn reset(&mut self) {
        *self = Self::default();
    }
}
