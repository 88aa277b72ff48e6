//! The settings of every property test.

use proptest::test_runner::{Config, RngSeed};

/// The same `cases` on every run. To explore, set `PROPTEST_RNG_SEED` and `PROPTEST_CASES`, and
/// keep what they find as a named test.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(51),
        failure_persistence: None,
        ..Config::default()
    }
}
