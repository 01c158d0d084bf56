//! The vector width that this program uses.

use std::env;
use std::io::Read;
use std::sync::OnceLock;

use anyhow::{Result, bail, ensure};
use snake_core::{Engine, Reader, Vectors};

static CHOSEN: OnceLock<Vectors> = OnceLock::new();

/// The widest that the processor has and `SNAKE_VECTOR_BITS` allows.
pub fn choose() -> Result<Vectors> {
    let bits = match env::var_os("SNAKE_VECTOR_BITS").unwrap_or_default().to_string_lossy().trim() {
        "" => u32::MAX,
        bits @ ("128" | "256" | "512") => bits.parse()?,
        other => bail!("SNAKE_VECTOR_BITS is {other:?}; it must be 128, 256 or 512"),
    };
    let vectors = Vectors::at_most(bits);
    ensure!(
        (128..=bits).contains(&vectors.bits()) || Vectors::widest().bits() < 128,
        "SNAKE_VECTOR_BITS is {bits}, but this program was built only for wider vectors"
    );
    Ok(*CHOSEN.get_or_init(|| vectors))
}

fn chosen() -> Vectors {
    *CHOSEN.get_or_init(Vectors::widest)
}

pub fn engine() -> Engine {
    Engine::with_vectors(chosen())
}

pub fn reader<R: Read>(source: R) -> Reader<R> {
    Reader::with_vectors(source, chosen())
}
