//! `snake gen`

use std::io::{self, BufWriter, Write};

use anyhow::{Result, ensure};
use snake_core::Game;
use snake_core::generate::seeded;

use crate::args::Gen;
use crate::{pair, suite, terminal, vectors};

/// A seed short enough to type, and exact in any JSON reader.
pub fn new_seed() -> u64 {
    fastrand::u64(..1_000_000_000)
}

pub fn run(args: &Gen) -> Result<()> {
    if args.suite {
        return write(args, "suite", suite::games().into_iter());
    }
    let seed = args.seed.unwrap_or_else(new_seed);
    if args.seed.is_none() {
        terminal::tell(&format!("seed {seed}"));
    }
    let games = (0..args.count).map(|index| seeded(args.shape, seed, index));
    write(args, &format!("{}-{seed}", args.shape.name()), games)
}

fn write(args: &Gen, name: &str, games: impl Iterator<Item = Game>) -> Result<()> {
    let Some(folder) = &args.out else {
        let mut output = BufWriter::with_capacity(64 << 10, io::stdout().lock());
        for game in games {
            write!(output, "{game}")?;
        }
        return Ok(output.flush()?);
    };

    let mut engine = vectors::engine();
    for (game, number) in games.zip(1_u64..) {
        let stem = folder.join(format!("{name}-{number:04}"));
        let is_saved = pair::save(&stem, &game, engine.solve(&game).second)?;
        ensure!(
            is_saved,
            "{} exists with other contents; choose another folder",
            stem.with_extension("in").display()
        );
    }
    Ok(())
}
