//! Choosing the vector instructions.

use std::fmt;

use fearless_simd::Level;

/// A set of vector instructions that this processor has. Every set gives the same results.
///
/// ```
/// use snake_core::{Engine, Vectors};
///
/// let narrow = Vectors::at_most(128);
/// assert!(narrow.bits() <= 128);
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
        let pick = |better: Self, next: Self| if better.bits <= bits { better } else { next };
        Self::all().reduce(pick).expect("every processor has a set")
    }

    /// Every set, the best first.
    pub fn all() -> impl Iterator<Item = Self> {
        let best = Level::new();
        let sets = [
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            &[
                (best.as_avx512().map(Level::Avx512), 512, "AVX-512"),
                (best.as_avx2().map(Level::Avx2), 256, "AVX2"),
                (best.as_sse4_2().map(Level::Sse4_2), 128, "SSE4.2"),
                (best.as_sse2().map(Level::Sse2), 128, "SSE2"),
            ][..],
            #[cfg(target_arch = "aarch64")]
            &[(best.as_neon().map(Level::Neon), 128, "NEON")][..],
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            &[(Some(best), 128, "SIMD128")][..],
            #[cfg(feature = "internals")]
            &[(Some(Level::fallback()), 64, "scalar")][..],
            #[cfg(not(feature = "internals"))]
            &[(best.is_fallback().then_some(best), 64, "scalar")][..],
        ];
        let mut found = [None; 5];
        for (slot, &(level, bits, name)) in found.iter_mut().zip(sets.into_iter().flatten()) {
            *slot = level.map(|level| Self { level, bits, name });
        }
        found.into_iter().flatten()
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
