//! The player's puzzle rating. Each first try is one game of Glicko-2 between the player and the puzzle.

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

const START: Glicko2Rating = Glicko2Rating { rating: 1500.0, deviation: 350.0, volatility: 0.06 };
const TAU: f64 = 0.75;
/// A puzzle's rating is only estimated from its proof, so it counts as somewhat uncertain.
const PUZZLE_DEVIATION: f64 = 100.0;

#[derive(Clone, Copy)]
pub(super) struct Rating(Glicko2Rating);

impl Default for Rating {
    fn default() -> Self {
        Self(START)
    }
}

impl Rating {
    pub(super) fn after(self, puzzle_rating: u32, is_solved: bool) -> Self {
        let puzzle = Glicko2Rating { rating: puzzle_rating.into(), deviation: PUZZLE_DEVIATION, ..START };
        let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
        Self(glicko2(&self.0, &puzzle, &outcome, &Glicko2Config { tau: TAU, ..Glicko2Config::new() }).0)
    }

    pub(super) fn shown(self) -> u32 {
        self.0.rating.round() as u32
    }

    /// While the rating is uncertain the puzzles are easier, so that a newcomer does not begin with a run of misses.
    pub(super) fn for_next_puzzle(self) -> u32 {
        (self.0.rating - self.0.deviation / 2.0).round() as u32
    }
}

#[cfg(test)]
mod tests {
    use minefield::puzzle::{self, PuzzleTopic};
    use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

    use super::*;

    #[test]
    fn simulated_players_reach_ratings_in_the_order_of_their_strength() {
        let reached = [900.0, 1250.0, 1600.0, 1950.0].map(|strength: f64| {
            let mut rng = ChaCha8Rng::seed_from_u64(strength as u64);
            let rating = (0..80).fold(Rating::default(), |rating, _| {
                let puzzle =
                    puzzle::generate(PuzzleTopic::Mixed, rating.for_next_puzzle(), rng.random()).finish().rating;
                rating.after(puzzle, rng.random_bool(1.0 / (1.0 + 10f64.powf((f64::from(puzzle) - strength) / 400.0))))
            });
            assert!((f64::from(rating.shown()) - strength).abs() < 170.0, "{strength}: {}", rating.shown());
            rating.shown()
        });
        assert!(reached.is_sorted(), "{reached:?}");
    }
}
