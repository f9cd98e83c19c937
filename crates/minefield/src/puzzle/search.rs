//! Generates puzzles, by playing small games until one reaches a position of the wanted kind.

use rand::{SeedableRng, rngs::ChaCha8Rng};

use super::{
    Puzzle, PuzzleBoard, guesses,
    rating::{count_reductions, count_thoughts, usual_rating},
    small_game::{Deduction, Logic, SmallGame, bit},
    solution::{analyse, joined_walk},
};
use crate::{
    Job,
    board::random_below,
    coach::{self, Pattern},
    job::Meter,
    solver::{Analysis, Deductions},
};

/// Once it has any puzzle, the search for one nearer to the wanted rating ends after these units of work.
const BUDGET: u64 = 300_000;
/// A puzzle this near to the wanted rating ends the search.
const NEAR_ENOUGH: u32 = 40;
/// There are few positions with fewer open cells than this, so those would come up again and again.
const FEWEST_OPEN_CELLS: u32 = 17;
/// A position is no puzzle by cases if weighing so many numbers solves it.
const MOST_WEIGHED: u32 = 6;
/// The most thoughts in a puzzle's proof.
const MOST_THOUGHTS: usize = 10;
/// One in so many mixed puzzles has no safe cell.
const NO_SAFE_CELL_ONE_IN: usize = 7;
/// A puzzle without a safe cell has at least so many covered cells, or it could be told from the others at a glance.
const FEWEST_CELLS_TO_GUESS: usize = 6;

/// What a puzzle is to be about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleTopic {
    /// Any pattern of more than one number that suits the rating. Now and then no cell is safe.
    Mixed,
    /// This pattern proves a safe cell, and nothing simpler does.
    Pattern(Pattern),
    /// A 1-1 or a 1-2 shows only when the numbers are reduced by their flags.
    Reduction,
    /// No cell is provably safe.
    NoSafeCell,
    /// No cell is provably safe, and two of the covered cells are an unavoidable 50/50.
    FiftyFifty,
    /// No cell is provably safe, and some are clearly safer than the rest.
    SafestGuess,
}

/// Generates a puzzle of 8 × 8 cells, as near to the `rating` as a short search finds.
///
/// Its position comes about by logic from a first click, and for a proof by cases perhaps by lucky guesses too. The same arguments give the same puzzle on every platform,
/// though not in every release.
pub fn generate(topic: PuzzleTopic, rating: u32, seed: u64) -> Job<Puzzle> {
    Job::new(move |meter| async move {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let topic = if topic == PuzzleTopic::Mixed { pick_topic(rating, &mut rng) } else { topic };
        let search = Search { topic, fewest_open_cells: FEWEST_OPEN_CELLS, meter };
        let distance = |puzzle: &Puzzle| puzzle.rating.abs_diff(rating);
        let mut nearest: Option<Puzzle> = None;
        loop {
            let found = search.play(SmallGame::deal(&mut rng), &mut rng).await;
            nearest = nearest.into_iter().chain(found).min_by_key(distance);
            if let Some(puzzle) =
                nearest.take_if(|puzzle| distance(puzzle) <= NEAR_ENOUGH || search.meter.spent() > BUDGET)
            {
                return puzzle;
            }
        }
    })
}

/// A pattern's puzzles are mostly rated somewhat above a plain one, so the window lies mostly below the rating.
fn pick_topic(rating: u32, rng: &mut ChaCha8Rng) -> PuzzleTopic {
    if random_below(rng, NO_SAFE_CELL_ONE_IN) == 0 {
        return PuzzleTopic::NoSafeCell;
    }
    let rating = i64::from(rating).clamp(usual_rating(Pattern::OneOne).into(), 2100);
    let suits = |pattern: &Pattern| (rating - 500..=rating + 100).contains(&usual_rating(*pattern).into());
    let patterns: Vec<Pattern> =
        Pattern::ALL.iter().copied().filter(|&pattern| pattern >= Pattern::OneOne).filter(suits).collect();
    PuzzleTopic::Pattern(patterns[random_below(rng, patterns.len())])
}

pub(super) struct Search {
    pub(super) topic: PuzzleTopic,
    pub(super) fewest_open_cells: u32,
    pub(super) meter: Meter,
}

impl Search {
    /// Plays a game until it reaches a puzzle, or the logic of one and two numbers runs out.
    pub(super) async fn play(&self, mut game: SmallGame, rng: &mut ChaCha8Rng) -> Option<Puzzle> {
        while !game.is_won() {
            let deduction = game.simplest_deduction();
            self.meter.spend(if deduction.numbers == 0 { 4 } else { 20 }).await;
            // Single numbers apply at once in nearly every game, and their puzzles must not all be openings.
            let is_skipped = matches!(deduction.logic, Logic::Filled | Logic::Satisfied) && random_below(rng, 4) > 0;
            if !is_skipped
                && game.open_cells() >= self.fewest_open_cells
                && self.looks_right(&game, deduction)
                && let Some(puzzle) = self.examine(game.board(), deduction).await
            {
                return Some(puzzle);
            }
            match deduction.logic {
                // Proofs by cases are rare, and mostly need numbers that stand apart, such as a guess leaves behind.
                Logic::Deeper if self.topic == PuzzleTopic::Pattern(Pattern::Cases) => game.guess_luckily(rng),
                Logic::Deeper => break,
                Logic::Filled | Logic::Satisfied | Logic::EqualPair | Logic::UnequalPair => game.play(deduction),
            }
        }
        None
    }

    /// A quick test, which spares the solver most positions.
    fn looks_right(&self, game: &SmallGame, Deduction { logic, numbers, .. }: Deduction) -> bool {
        let is_wall = |needs: &[u32]| numbers.count_ones() as usize == needs.len() && game.has_row_of(needs, numbers);
        let has_corner = || game.has_bend_of(3, 1) || game.has_bend_of(2, 2);
        match self.topic {
            PuzzleTopic::Pattern(Pattern::Satisfied) => logic == Logic::Satisfied,
            PuzzleTopic::Pattern(Pattern::Filled) => logic == Logic::Filled,
            PuzzleTopic::Pattern(Pattern::OneOne) => logic == Logic::EqualPair,
            PuzzleTopic::Pattern(Pattern::OneTwo) => logic == Logic::UnequalPair,
            PuzzleTopic::Pattern(Pattern::OneTwoOne) => logic == Logic::UnequalPair && is_wall(&[1, 2, 1]),
            PuzzleTopic::Pattern(Pattern::OneTwoTwoOne) => logic == Logic::UnequalPair && is_wall(&[1, 2, 2, 1]),
            PuzzleTopic::Pattern(Pattern::Corner) => logic == Logic::Deeper && has_corner(),
            PuzzleTopic::Pattern(Pattern::Cases) => {
                logic == Logic::Deeper && game.has_false_supposition() && !game.has_proof_by_weighing(MOST_WEIGHED)
            }
            PuzzleTopic::FiftyFifty => logic == Logic::Deeper && game.has_sealed_pair(),
            PuzzleTopic::SafestGuess => logic == Logic::Deeper && !game.has_sealed_pair(),
            PuzzleTopic::Reduction => matches!(logic, Logic::EqualPair | Logic::UnequalPair),
            PuzzleTopic::Pattern(Pattern::Group | Pattern::Chain | Pattern::Count)
            | PuzzleTopic::Mixed
            | PuzzleTopic::NoSafeCell => logic == Logic::Deeper,
        }
    }

    async fn examine(&self, board: PuzzleBoard, deduction: Deduction) -> Option<Puzzle> {
        self.meter.spend(300).await;
        let analysis = analyse(&board, &self.meter).await;
        match self.topic {
            PuzzleTopic::Pattern(_) | PuzzleTopic::Reduction => self.examine_proof(board, &analysis, deduction).await,
            PuzzleTopic::Mixed | PuzzleTopic::NoSafeCell | PuzzleTopic::FiftyFifty | PuzzleTopic::SafestGuess => {
                self.examine_guess(board, &analysis)
            }
        }
    }

    async fn examine_proof(&self, board: PuzzleBoard, analysis: &Analysis, deduction: Deduction) -> Option<Puzzle> {
        let wants_total = self.topic == PuzzleTopic::Pattern(Pattern::Count);
        // Where most cells are safe, a blind click would solve the puzzle.
        let is_worth_solving = (1..=board.unflagged().count() / 2).contains(&analysis.safe().len());
        if !is_worth_solving || deduction.logic == Logic::Deeper && self.needs_total(&board).await != wants_total {
            return None;
        }
        let steps = coach::steps_from_flags(board.position(), analysis, &self.meter).await;
        let walk = joined_walk(&steps).filter(|walk| count_thoughts(walk) <= MOST_THOUGHTS && walk.is_short())?;
        let first = &steps.first()?.walk;
        let has_one_idea =
            !first.safe().is_empty() || steps[1..].iter().all(|step| step.numbers.len() == 1 && !step.total);
        let is_whole_wall =
            first.lines.iter().flat_map(|line| &line.numbers).all(|&number| deduction.numbers & bit(number) != 0);
        let fits = match self.topic {
            PuzzleTopic::Pattern(wall @ (Pattern::OneTwoOne | Pattern::OneTwoTwoOne)) => {
                first.pattern == wall && is_whole_wall
            }
            PuzzleTopic::Pattern(pattern) => first.pattern == pattern,
            _ => first.pattern <= Pattern::OneTwo && count_reductions(first) > 0,
        };
        (fits && has_one_idea && first.is_short() && walk.pattern == first.pattern)
            .then(|| Puzzle::new(board, analysis, Some(walk)))
    }

    /// Whether the numbers alone prove no cell safe.
    async fn needs_total(&self, board: &PuzzleBoard) -> bool {
        let Ok(mut deductions) = Deductions::read(board.position(), &self.meter).await else { return false };
        deductions.count_until_safe(u64::MAX, &self.meter).await.is_ok() && !deductions.has_safe_cell()
    }

    fn examine_guess(&self, board: PuzzleBoard, analysis: &Analysis) -> Option<Puzzle> {
        let puzzle = Puzzle::new(board, analysis, None);
        if !puzzle.safe.is_empty()
            || !puzzle.mines.is_empty()
            || puzzle.board.unflagged().count() < FEWEST_CELLS_TO_GUESS
        {
            return None;
        }
        let good_guesses = match self.topic {
            // The position has a sealed pair, whose chances are even.
            PuzzleTopic::FiftyFifty => guesses::only_even_pair(&puzzle.board, analysis)?,
            PuzzleTopic::SafestGuess => guesses::clearly_safest(&puzzle.board, analysis)?,
            _ => Vec::new(),
        };
        Some(Puzzle { good_guesses, ..puzzle })
    }
}
