//! Criterion's saved results.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::Value;
use snake_benches::ROUNDS;

pub struct Results {
    folder: PathBuf,
}

impl Results {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// Nanoseconds for one element: the median of the rounds' medians.
    pub fn time(&self, group: &str, rival: &str) -> Result<f64> {
        let mut times = Vec::new();
        for round in ROUNDS {
            let number = |file: &str, pointer: &str| {
                let path = self.folder.join(group).join(rival).join(round).join("new").join(file);
                let text = fs::read_to_string(&path).with_context(|| {
                    format!("cannot read {}; run `cargo bench` first", path.display())
                })?;
                let json: Value = serde_json::from_str(&text)?;
                json.pointer(pointer)
                    .and_then(Value::as_f64)
                    .with_context(|| format!("{file} has no {pointer}"))
            };
            let elements = number("benchmark.json", "/throughput/Elements")?;
            times.push(number("estimates.json", "/median/point_estimate")? / elements);
        }
        times.sort_by(f64::total_cmp);
        Ok(times[times.len() / 2])
    }

    /// The engine, the stepper and the fastest transcription, on one shape.
    pub fn solvers(&self, shape: &str) -> Result<[f64; 3]> {
        let time = |rival: &str| self.time(&format!("solve-{shape}"), rival);
        let transcription = time("while-loop")?.min(time("for-loop")?).min(time("rotate")?);
        Ok([time("engine")?, time("stepper")?, transcription])
    }
}
