//! The engine at every vector width and on every path, as one solver.

use std::cell::RefCell;

use snake_core::{Engine, Game, Reader, Stamping, State, Tuning, Vectors};

use crate::check::History;
use crate::oracle::{Moment, Pieces};
use crate::{Case, Difference, Failure, Solver, Truth};

const GENERAL: Tuning = Tuning { few_runs: false, stamping: Stamping::Never, ..Tuning::USUAL };
/// Its clock runs out every few games, at the largest number that it can hold.
const STAMPED: Tuning =
    Tuning { stamping: Stamping::Always, first_clock: i32::MAX - 20_000, ..Tuning::USUAL };
const INDEXED: Tuning = Tuning { near: 2, long_body: 0, ..GENERAL };

/// A tuning that forces a path on games that would not take it.
struct Forced {
    name: &'static str,
    tuning: Tuning,
}

const FORCED: [Forced; 6] = [
    Forced { name: "stamps", tuning: STAMPED },
    Forced {
        name: "few runs, no stamps",
        tuning: Tuning { stamping: Stamping::Never, ..Tuning::USUAL },
    },
    Forced { name: "runs by line", tuning: Tuning { few_apples: 2_000, ..GENERAL } },
    Forced {
        name: "runs by line, batches of 32, indexed",
        tuning: Tuning { few_apples: 2_000, batch: 32, ..INDEXED },
    },
    Forced { name: "apples by line, indexed", tuning: Tuning { small_board: 0, ..INDEXED } },
    Forced {
        name: "apples by line, batches of 2, indexed",
        tuning: Tuning { small_board: 0, batch: 2, ..INDEXED },
    },
];

/// The numbers of apples and turns above which a game gets fewer engines.
#[derive(Clone, Copy)]
struct Sparing {
    /// Each forced path at only one width.
    large: usize,
    /// Only one of the forced paths.
    huge: usize,
}

const FOR_TESTS: Sparing = Sparing { large: 10_000, huge: 150_000 };
/// The fuzzer's instrumentation slows the engine most, and more games find more than more engines do.
const FOR_FUZZING: Sparing = Sparing { large: 200, huge: 1_000 };
/// The scalar fallback is ten times as slow, so it is spared larger games, and forced only on these.
const TINY: usize = 200;

/// One engine, at one width and on one path.
struct NamedEngine {
    engine: Engine,
    vectors: Vectors,
    path_name: &'static str,
    /// Which of the forced paths, if any.
    forced: Option<usize>,
}

/// Each engine is kept for all games, so that what one game leaves behind shows in the next.
pub struct Engines {
    /// The usual engine comes first.
    engines: Vec<NamedEngine>,
    widths: Vec<Vectors>,
    /// Whether a game gets only two of the engines.
    take_turns: bool,
    sparing: Sparing,
    games: usize,
}

impl Default for Engines {
    fn default() -> Self {
        let mut engines = Vec::new();
        for vectors in Vectors::all() {
            engines.push(NamedEngine {
                engine: Engine::with_vectors(vectors),
                vectors,
                path_name: "usual paths",
                forced: None,
            });
        }
        for (number, Forced { name: path_name, tuning }) in FORCED.into_iter().enumerate() {
            // The stamps use no vectors.
            for vectors in Vectors::all().take(if tuning == STAMPED { 1 } else { usize::MAX }) {
                engines.push(NamedEngine {
                    engine: Engine::with_tuning(vectors, tuning),
                    vectors,
                    path_name,
                    forced: Some(number),
                });
            }
        }
        Self {
            engines,
            widths: Vectors::all().collect(),
            take_turns: false,
            sparing: FOR_TESTS,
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
        thread_local! {
            static ENGINES: RefCell<Engines> = RefCell::new(Engines { sparing: FOR_FUZZING, ..Engines::default() });
            static HISTORY: RefCell<History<Case>> = RefCell::default();
        }
        ENGINES.with_borrow_mut(|engines| {
            HISTORY.with_borrow_mut(|history| history.check(case.clone(), engines))
        })
    }

    /// The widths and the paths that the games get, to follow "on 100 games".
    pub fn coverage(&self) -> String {
        let everything = format!("{} and on {} forced paths", widths(), FORCED.len());
        if self.take_turns { format!("taking turns {everything}") } else { everything }
    }

    /// It depends on the game alone, so that a failure repeats.
    fn is_affordable(&self, named: &NamedEngine, game: &Game) -> bool {
        let items = game.item_count();
        let is_scalar = named.vectors.bits() < 128;
        let Some(number) = named.forced else { return !is_scalar || items <= self.sparing.large };
        if items <= self.sparing.large {
            return !is_scalar || items <= TINY;
        }
        let vector_widths = (self.widths.len() - 1).max(1);
        let width =
            if FORCED[number].tuning == STAMPED { 0 } else { (items + number) % vector_widths };
        let is_its_turn = items <= self.sparing.huge
            || number == (items + usize::from(game.size())) % FORCED.len();
        is_its_turn && named.vectors.to_string() == self.widths[width].to_string()
    }
}

/// Such as `at 256 bits (AVX2), 128 bits (SSE4.2)`.
pub fn widths() -> String {
    let names = Vectors::all().map(|vectors| vectors.to_string().replace(", ", " (") + ")");
    format!("at {}", Vec::from_iter(names).join(", "))
}

impl Solver for Engines {
    fn compare(&mut self, game: &Game, truth: &Truth) -> Result<(), Difference> {
        self.games += 1;
        let count = self.engines.len();
        let turn = 1 + self.games % (count - 1);
        let others = if self.take_turns { turn..turn + 1 } else { 1..count };
        for place in std::iter::once(0).chain(others) {
            if !self.is_affordable(&self.engines[place], game) {
                continue;
            }
            let NamedEngine { engine, vectors, path_name, .. } = &mut self.engines[place];
            let name = || format!("The engine ({vectors}; {path_name})");
            Difference::between(name, &truth.outcome, &engine.solve(game))?;
        }

        for Moment { second, board: right } in &truth.moments {
            let State { body, apples, outcome, .. } =
                self.engines[0].engine.state_at(game, *second);
            let name = || format!("`Engine::state_at` second {second}");
            let crash = Some(truth.outcome).filter(|crash| crash.second == *second);
            Difference::between(name, &crash, &outcome)?;
            Difference::between(name, right, &Pieces { body, apples })?;
        }

        if !self.take_turns {
            // The bulk of a text is read by other code than its last bytes, so a note follows it.
            let text = format!("{game}{}", "#".repeat(80));
            for &vectors in self
                .widths
                .iter()
                .filter(|vectors| vectors.bits() >= 128 || game.item_count() <= self.sparing.large)
            {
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

    fn how_to_keep(&self) -> Option<&'static str> {
        Some("To keep it, copy the file into fuzz/regressions.")
    }
}
