//! `snake gen`

use std::io::{self, BufWriter, Write};

use anyhow::{Result, ensure};
use clap::ValueEnum;
use snake_core::Engine;
use snake_core::generate::seeded;

use crate::args::Gen;
use crate::{pair, terminal};

/// A seed short enough to type, and exact in any JSON reader.
pub fn new_seed() -> u64 {
    fastrand::u64(..1_000_000_000)
}

pub fn run(args: &Gen) -> Result<()> {
    let seed = args.seed.unwrap_or_else(new_seed);
    if args.seed.is_none() {
        terminal::tell(&format!("seed {seed}"));
    }
    let games = (0..args.count).map(|index| seeded(args.shape, seed, index));
    let Some(folder) = &args.out else {
        let mut output = BufWriter::with_capacity(64 << 10, io::stdout().lock());
        for game in games {
            write!(output, "{game}")?;
        }
        return Ok(output.flush()?);
    };

    let shape = args.shape.to_possible_value().expect("every shape has a name");
    let mut engine = Engine::new();
    for (game, number) in games.zip(1_u64..) {
        let stem = folder.join(format!("{}-{seed}-{number:04}", shape.get_name()));
        let is_saved = pair::save(&stem, &game, engine.solve(&game).second)?;
        ensure!(
            is_saved,
            "{} exists with other contents; choose another folder",
            stem.with_extension("in").display()
        );
    }
    Ok(())
}
