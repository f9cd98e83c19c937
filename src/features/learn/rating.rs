//! The player's puzzle rating. Each first try is one game of Glicko-2 between the player and the puzzle.

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

const START: Glicko2Rating = Glicko2Rating { rating: 1500.0, deviation: 350.0, volatility: 0.06 };
const TAU: f64 = 0.75;
/// A puzzle's rating is only estimated from its proof, so it counts as somewhat uncertain.
const PUZZLE_DEVIATION: f64 = 100.0;
/// For so many puzzles the rating is provisional. They begin at the first rating, and each that is solved adds the step.
pub(super) const PROVISIONAL_TRIES: u32 = 8;
const FIRST_PUZZLE: u32 = 700;
const EARLY_STEP: u32 = 110;

#[derive(Clone, Copy)]
pub(super) struct Rating {
    glicko: Glicko2Rating,
    pub tries: u32,
    solved: u32,
}

impl Default for Rating {
    fn default() -> Self {
        Self { glicko: START, tries: 0, solved: 0 }
    }
}

impl Rating {
    pub(super) fn after(self, puzzle_rating: u32, is_solved: bool) -> Self {
        let puzzle = Glicko2Rating { rating: puzzle_rating.into(), deviation: PUZZLE_DEVIATION, ..START };
        let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
        let (glicko, _) = glicko2(&self.glicko, &puzzle, &outcome, &Glicko2Config { tau: TAU, ..Glicko2Config::new() });
        Self { glicko, tries: self.tries + 1, solved: self.solved + u32::from(is_solved) }
    }

    pub(super) fn shown(self) -> u32 {
        self.glicko.rating.round() as u32
    }

    pub(super) fn is_provisional(self) -> bool {
        self.tries < PROVISIONAL_TRIES
    }

    /// While the rating is uncertain the puzzles are easier, so that a newcomer does not begin with a run of misses.
    pub(super) fn for_next_puzzle(self) -> u32 {
        let usual = (self.glicko.rating - self.glicko.deviation / 2.0).round() as u32;
        if self.is_provisional() { usual.min(FIRST_PUZZLE + EARLY_STEP * self.solved) } else { usual }
    }
}

#[cfg(test)]
mod tests {
    use minefield::puzzle::{self, PuzzleTopic};
    use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

    use super::*;

    #[test]
    fn the_first_puzzles_are_easy_and_grow_harder_only_when_solved() {
        let first_five = |is_solved| {
            let after = |rating: &Rating| Some(rating.after(rating.for_next_puzzle(), is_solved));
            Vec::from_iter(std::iter::successors(Some(Rating::default()), after).take(5).map(Rating::for_next_puzzle))
        };
        assert_eq!(first_five(true), [700, 810, 920, 1030, 1140]);
        assert!(first_five(false).iter().all(|&rating| rating <= 700));
    }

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
