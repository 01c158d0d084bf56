//! The times of the latest run of each benchmark. All are nanoseconds for one game.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::grid::GameKind;

/// The rival that the headline figures are measured against.
pub const STEPPER: &str = "stepper";
/// The engine's own branch-free path, forced on whole games.
pub const STAMPS_ONLY: &str = "stamps-only";

/// A contender and its time.
#[derive(Clone, Serialize, Deserialize)]
pub struct Timing {
    /// A vector width such as `256-bit`, or a rival's name.
    pub name: String,
    /// The median of its turns.
    pub time: f64,
}

/// Ours against its rivals on some games, timed by turns.
#[derive(Clone, Serialize, Deserialize)]
pub struct Race<Games = String> {
    /// What they were timed on.
    pub games: Games,
    /// One for each vector width, as a rule.
    pub ours: Vec<Timing>,
    /// The others.
    pub rivals: Vec<Timing>,
}

impl<Games> Race<Games> {
    /// The time of ours or of a rival.
    pub fn time_of(&self, name: &str) -> Option<f64> {
        Some(self.ours.iter().chain(&self.rivals).find(|timing| timing.name == name)?.time)
    }

    /// How many times as long a rival takes as one of ours.
    pub fn ratio(&self, ours: &str, rival: &str) -> Option<f64> {
        Some(self.time_of(rival)? / self.time_of(ours)?)
    }
}

/// The races that share a table, such as `solve`.
#[derive(Serialize, Deserialize)]
pub struct Topic {
    /// The first word of each benchmark group in it.
    pub name: String,
    /// In the order in which they first ran.
    pub races: Vec<Race>,
}

/// All that has been measured.
#[derive(Default, Serialize, Deserialize)]
pub struct Results {
    /// Every race but the grid's.
    pub topics: Vec<Topic>,
    /// A race for each kind of game.
    pub grid: Vec<Race<GameKind>>,
}

/// The workspace's folder.
pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn file() -> PathBuf {
    env::var_os("CARGO_TARGET_DIR")
        .map_or(root().join("target"), Into::into)
        .join("criterion/races.json")
}

impl Results {
    /// Those that have been saved on this machine.
    pub fn load() -> Result<Self> {
        Ok(serde_json::from_slice(&fs::read(file()).context("run `cargo bench` first")?)?)
    }

    /// Saves these in place of earlier ones like them.
    pub fn save(self) -> Result<()> {
        let mut all = Self::load().unwrap_or_default();
        for topic in self.topics {
            topic.races.into_iter().for_each(|race| all.add(&topic.name, race));
        }
        if !self.grid.is_empty() {
            all.grid = self.grid;
        }
        fs::create_dir_all(file().with_file_name(""))?;
        Ok(fs::write(file(), serde_json::to_vec(&all)?)?)
    }

    /// Adds a race, in place of any on the same games.
    pub fn add(&mut self, topic: &str, race: Race) {
        let Some(topic) = self.topics.iter_mut().find(|known| known.name == topic) else {
            return self.topics.push(Topic { name: topic.into(), races: vec![race] });
        };
        match topic.races.iter_mut().find(|known| known.games == race.games) {
            Some(known) => *known = race,
            None => topic.races.push(race),
        }
    }

    /// The race of a topic on some games.
    pub fn race(&self, topic: &str, games: &str) -> Option<&Race> {
        let topic = self.topics.iter().find(|known| known.name == topic)?;
        topic.races.iter().find(|race| race.games == games)
    }
}

/// How one width does against one rival over the whole grid.
pub struct GridSummary {
    /// The geometric mean of the ratios.
    pub mean: f64,
    /// The lowest ratio.
    pub worst: f64,
    /// The kind that has it.
    pub worst_kind: GameKind,
    /// How many kinds have a ratio below 1.
    pub losses: usize,
}

impl GridSummary {
    /// `None` unless both were timed.
    pub fn of(grid: &[Race<GameKind>], ours: &str, rival: &str) -> Option<Self> {
        let ratios: Vec<f64> =
            grid.iter().map(|race| race.ratio(ours, rival)).collect::<Option<_>>()?;
        let (worst_race, &worst) =
            grid.iter().zip(&ratios).min_by(|(_, a), (_, b)| a.total_cmp(b))?;
        Some(Self {
            mean: (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp(),
            worst,
            worst_kind: worst_race.games,
            losses: ratios.iter().filter(|&&ratio| ratio < 1.0).count(),
        })
    }
}
