//! A fuzzer's bytes as a game, and a small change to them.

use std::sync::LazyLock;

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use snake_core::generate::Scale;
use snake_core::{Game, Limits};

use super::edits;
use crate::Case;
use crate::aimed::choices::any_size;
use crate::aimed::{Aim, Aims, Quantity};
use crate::case::generated;
use crate::families::{self, Family};

/// A game with this many apples and turns takes tens of milliseconds under the fuzzer. Heavier ones are
/// made less often in proportion, so that each size gets about the same time.
const AFFORDABLE: u64 = 2_000;
/// One fresh recipe in so many is past an overflow, whatever it costs.
const OVERFLOW_ODDS: u32 = 100;
/// A game that is given as text is played a second at a time, so its route must be no longer than this.
const LONGEST_ROUTE: u64 = 100_000;
const TRIES: usize = 20;

pub enum Recipe {
    /// Written as its text.
    Game(Game),
    /// Written as JSON.
    Built(Built),
    /// Any other bytes: a seed, and then the generator's first choices.
    Seed(Vec<u8>),
}

/// The numbers that build a large game.
#[derive(Clone, Serialize, Deserialize)]
pub enum Built {
    Aimed { aims: Aims, choices: Vec<u64> },
    Family(Family),
}

impl Recipe {
    pub fn read(bytes: &[u8], limits: &Limits) -> Self {
        let game = str::from_utf8(bytes).ok().and_then(|text| text.parse().ok());
        match (game, serde_json::from_slice(bytes)) {
            (Some(game), _) if is_playable(&game, limits) => Self::Game(game),
            (_, Ok(built)) if *limits == Limits::ENGINE => Self::Built(built),
            _ => Self::Seed(bytes.into()),
        }
    }

    fn bytes(&self) -> Vec<u8> {
        match self {
            Self::Game(game) => game.to_string().into(),
            Self::Built(built) => serde_json::to_vec(built).expect("numbers can be written"),
            Self::Seed(bytes) => bytes.clone(),
        }
    }

    /// `None` if the numbers do not fit together.
    pub fn case(self, limits: &Limits) -> Option<Case> {
        match self {
            Self::Game(game) => Some(game.into()),
            Self::Built(Built::Family(family)) => Some(family.game()?.into()),
            Self::Built(Built::Aimed { aims, choices }) => Some(aims.with_choices(choices)?.case),
            Self::Seed(bytes) => {
                let (first, choices) = bytes.split_at(bytes.len().min(4));
                let seed = first.iter().rev().fold(0, |seed, &byte| seed << 8 | u64::from(byte));
                if *limits == Limits::CONTEST {
                    return Some(generated(Scale::Contest, seed % 7 != 6, seed, choices).into());
                }
                if seed.is_multiple_of(2) {
                    return Some(generated(Scale::Beyond, seed % 7 != 6, seed / 2, choices).into());
                }
                let rng = &mut Rng::with_seed(seed);
                Self::Built(std::iter::repeat_with(|| Built::fresh(rng)).flatten().next()?)
                    .case(limits)
            }
        }
    }

    fn fresh(limits: &Limits, room: usize, rng: &mut Rng) -> Option<Self> {
        let is_contest = *limits == Limits::CONTEST;
        if !is_contest && rng.u8(..3) > 0 {
            return Built::fresh(rng).map(Self::Built);
        }
        let seed =
            (2 * rng.u32(..u32::MAX / 2) + u32::from(is_contest && rng.bool())).to_le_bytes();
        let game = Self::Seed(seed.into()).case(limits)?.game().clone();
        // A game whose text does not fit stays a seed.
        let fits = game.to_string().len() <= room && is_playable(&game, limits);
        Some(if fits { Self::Game(game) } else { Self::Seed(seed.into()) })
    }

    fn changed(&self, limits: &Limits, rng: &mut Rng) -> Option<Self> {
        match self {
            Self::Game(game) => {
                edits::edited(game, rng).filter(|game| is_playable(game, limits)).map(Self::Game)
            }
            Self::Built(built) => built.clone().changed(rng).map(Self::Built),
            Self::Seed(_) => None,
        }
    }
}

fn is_playable(game: &Game, limits: &Limits) -> bool {
    limits.admit(game) && game.route(LONGEST_ROUTE, LONGEST_ROUTE).next().is_none()
}

fn is_affordable(weight: u64, rng: &mut Rng) -> bool {
    rng.u64(..=weight) < AFFORDABLE
}

impl Built {
    fn fresh(rng: &mut Rng) -> Option<Self> {
        static SWEEPS: LazyLock<Vec<Family>> = LazyLock::new(Family::sweeps);
        if rng.u32(..OVERFLOW_ODDS) == 0 {
            return Self::past_an_overflow(rng);
        }
        if rng.bool() {
            // Each kind as often as the others, however many games its sweep has.
            let kinds = Vec::from_iter(SWEEPS.chunk_by(|one, next| one.is_in_sweep_of(*next)));
            let kind = rng.choice(kinds)?;
            let family = *rng.choice(kind)?;
            return is_affordable(family.weight(), rng).then_some(Self::Family(family));
        }
        let first = rng.choice(Quantity::ALL)?;
        let mut aims = Aims::one(first, rng.choice(first.values())?);
        if let Some(quantity) =
            rng.choice(Quantity::ALL).filter(|&other| other != first && rng.u8(..3) == 0)
        {
            aims.0.push(Aim { quantity, value: rng.choice(quantity.values())? });
        }
        if !is_affordable(aims.weight(), rng) {
            return None;
        }
        let choices = aims.search(rng)?.choices;
        Some(Self::Aimed { aims, choices })
    }

    /// A game in which a count has passed 16 bits, or the clock 32. These are too heavy to come up often
    /// by chance, and each shows a whole kind of bug.
    fn past_an_overflow(rng: &mut Rng) -> Option<Self> {
        let count = (1 << 16) + 2 * rng.u64(..1 << 12);
        let aims = match rng.u8(..6) {
            0 | 1 => Aims::one(Quantity::Second, (1 << 32) + rng.u64(..1 << 12)),
            2 => Aims::one(Quantity::Length, count),
            3 => Aims::one(Quantity::Age, count),
            4 => Aims::one(rng.choice([Quantity::Apples, Quantity::Turns])?, count),
            _ => {
                let size = *Limits::ENGINE.size.end();
                return Some(Self::Family(Family::Spiral {
                    size,
                    runs: rng.u64(7..=9),
                    apples: count,
                }));
            }
        };
        let choices = aims.search(rng)?.choices;
        Some(Self::Aimed { aims, choices })
    }

    /// With one number changed.
    fn changed(mut self, rng: &mut Rng) -> Option<Self> {
        let weight = match &mut self {
            Self::Family(family) => {
                let number = rng.choice(family.numbers())?;
                *number = nearby(*number, families::MOST, rng);
                family.weight()
            }
            Self::Aimed { aims, choices } => {
                if rng.u8(..4) == 0 {
                    let aim = rng.choice(&mut aims.0)?;
                    aim.value = nearby(aim.value, 1 << 59, rng);
                } else {
                    let choice = rng.choice(choices)?;
                    *choice = nearby(*choice, 20_000, rng);
                }
                aims.weight()
            }
        };
        is_affordable(weight, rng).then_some(self)
    }
}

/// Most often a neighbour, and otherwise a number of any size.
fn nearby(number: u64, most: u64, rng: &mut Rng) -> u64 {
    match rng.u8(..4) {
        0 => any_size(rng, most.min(number.saturating_mul(4).max(4))),
        1 => number.saturating_add_signed(rng.i64(-40..=40)),
        _ => number.saturating_add_signed(rng.choice([-2, -1, 1, 2]).unwrap_or(1)),
    }
}

/// At most `room` bytes. With less room than it has, as in `cargo fuzz tmin`, the game gets smaller.
pub fn mutated(bytes: &[u8], limits: &Limits, room: usize, rng: &mut Rng) -> Vec<u8> {
    let recipe = Recipe::read(bytes, limits);
    let is_minimising = room < bytes.len();
    for _ in 0..TRIES {
        let next = match &recipe {
            Recipe::Game(game) if is_minimising => edits::smaller(game, rng).map(Recipe::Game),
            _ if is_minimising || rng.bool() => recipe.changed(limits, rng),
            _ => Recipe::fresh(limits, room, rng),
        };
        if let Some(bytes) = next.map(|recipe| recipe.bytes()).filter(|bytes| bytes.len() <= room) {
            return bytes;
        }
    }
    bytes[..room.min(bytes.len())].into()
}
