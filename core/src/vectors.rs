//! Choosing the vector instructions.

use std::fmt;
use std::mem::discriminant;

use fearless_simd::{Level, Simd, dispatch};

/// A set of vector instructions that this processor has. Every set gives the same results.
///
/// ```
/// use snake_core::{Engine, Vectors};
///
/// let narrow = Vectors::at_most(128);
/// assert!(narrow.bits() <= Vectors::widest().bits());
/// let engine = Engine::with_vectors(narrow);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Vectors {
    pub(crate) level: Level,
    bits: u32,
    name: &'static str,
}

impl Vectors {
    /// The best set.
    pub fn widest() -> Self {
        Self::at_most(u32::MAX)
    }

    /// The best set of at most so many bits, or the narrowest if there is none.
    pub fn at_most(bits: u32) -> Self {
        Self::all()
            .find(|set| set.bits <= bits)
            .or_else(|| Self::all().last())
            .expect("every processor has a set")
    }

    /// Every set that runs, the best first. A build for a given processor, as with
    /// `-C target-cpu=native`, has no code for the sets below that processor's.
    pub fn all() -> impl Iterator<Item = Self> {
        let best = Level::new();
        let set = |level: Option<Level>, bits: u32, name: &'static str| {
            Some(Self { level: level?, bits, name })
        };
        let sets = [
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            set(best.as_avx512().map(Level::Avx512), 512, "AVX-512"),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            set(best.as_avx2().map(Level::Avx2), 256, "AVX2"),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            set(best.as_sse4_2().map(Level::Sse4_2), 128, "SSE4.2"),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            set(best.as_sse2().map(Level::Sse2), 128, "SSE2"),
            #[cfg(target_arch = "aarch64")]
            set(best.as_neon().map(Level::Neon), 128, "NEON"),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            set(Some(best), 128, "SIMD128"),
            #[cfg(feature = "internals")]
            set(Some(Level::fallback()), 64, "scalar"),
            #[cfg(not(feature = "internals"))]
            set(best.is_fallback().then_some(best), 64, "scalar"),
        ];
        sets.into_iter().flatten().filter(|set| set.runs_as_itself())
    }

    fn runs_as_itself(self) -> bool {
        discriminant(&dispatch!(self.level, simd => simd.level())) == discriminant(&self.level)
    }

    /// The width of a vector.
    pub fn bits(self) -> u32 {
        self.bits
    }
}

impl fmt::Display for Vectors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} bits, {}", self.bits, self.name)
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::prelude::*;

    use super::*;

    #[test]
    fn each_set_runs_at_the_width_that_it_names() {
        fn width<S: Simd>(_: S) -> u32 {
            8 * S::u8s::LEN as u32
        }
        for vectors in Vectors::all().filter(|vectors| vectors.name != "scalar") {
            assert_eq!(dispatch!(vectors.level, simd => width(simd)), vectors.bits(), "{vectors}");
        }
    }
}
