//! The chance that decides where mines lie.

use bevy::prelude::*;
use rand::{
    Rng, SeedableRng, TryRng,
    rngs::{ChaCha8Rng, SysRng},
};

/// Every random board and puzzle takes its seed from this resource.
#[derive(Resource)]
pub struct Dice(ChaCha8Rng);

impl Default for Dice {
    fn default() -> Self {
        Self::seeded(random_number())
    }
}

impl Dice {
    /// Dice that always roll the same numbers. A test inserts them to get the same games in every run.
    pub fn seeded(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub(crate) fn roll(&mut self) -> u64 {
        self.0.next_u64()
    }
}

/// A number from the system, for an id or a secret, which must never come twice.
pub(crate) fn random_number() -> u64 {
    SysRng.try_next_u64().expect("every supported system has a source of randomness")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_players_dice_differ_at_every_start() {
        assert_ne!(Dice::default().roll(), Dice::default().roll());
    }
}
