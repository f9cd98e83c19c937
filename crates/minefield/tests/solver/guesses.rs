//! The best guess, against perfect play and on drawn positions.

use std::collections::BTreeMap;

use minefield::{
    Cell, Seen, Size, VisibleBoard,
    solver::{Guess, GuessReason, analyse, best_guess},
};

use crate::boards::{bit, from_picture, layouts, scattered, shown};

fn guess(position: &VisibleBoard) -> Option<Guess> {
    best_guess(position).finish().unwrap()
}

/// A player that tries every cell in every order. Its only short cut is to remember results.
struct PerfectPlayer {
    size: Size,
    known: BTreeMap<Vec<u32>, usize>,
}

impl PerfectPlayer {
    fn wins(&mut self, layouts: &[u32]) -> usize {
        if let Some(&wins) = self.known.get(layouts) {
            return wins;
        }
        let wins = self.size.cells().filter_map(|cell| self.wins_after(cell, layouts)).max().unwrap_or(layouts.len());
        self.known.insert(layouts.to_vec(), wins);
        wins
    }

    /// Counts the wins after opening the cell. Returns `None` if opening it changes nothing.
    fn wins_after(&mut self, cell: Cell, layouts: &[u32]) -> Option<usize> {
        let mut by_number = BTreeMap::<u8, Vec<u32>>::new();
        for &layout in layouts.iter().filter(|&layout| layout & bit(self.size, cell) == 0) {
            by_number.entry(shown(self.size, layout, cell)).or_default().push(layout);
        }
        let changes = !by_number.is_empty() && by_number.values().all(|alike| alike.len() < layouts.len());
        changes.then(|| by_number.values().map(|alike| self.wins(alike)).sum())
    }
}

#[test]
fn small_end_games_are_played_perfectly() {
    let mut reasons = Vec::new();
    for seed in 0..600 {
        let (columns, rows) = [(4, 3), (6, 2), (4, 4)][seed as usize % 3];
        let size = Size::new(columns, rows, 3 + seed % 4).unwrap();
        let position = scattered(size, 45, seed.into());
        let layouts = layouts(&position);
        let Some(guess) = guess(&position).filter(|guess| guess.risk > 0.0 && layouts.len() < 300) else { continue };
        let mut player = PerfectPlayer { size, known: BTreeMap::new() };
        assert_eq!(player.wins_after(guess.cell, &layouts), Some(player.wins(&layouts)), "{guess:?} in {position:?}");
        reasons.push(guess.reason);
    }
    for reason in [GuessReason::Safest, GuessReason::FiftyFifty, GuessReason::EndGame] {
        assert!(reasons.contains(&reason), "{reason:?}");
    }
}

#[test]
fn a_guess_reports_its_true_odds() {
    let mut riskier = 0;
    for seed in 0..200 {
        let position = scattered(Size::new(10, 10, 25).unwrap(), 4, seed);
        let (guess, analysis) = (guess(&position).unwrap(), analyse(&position).finish().unwrap());
        let least = position.size().cells().filter_map(|cell| analysis.probability(cell)).fold(1.0, f64::min);
        assert_eq!(Some(guess.risk), analysis.probability(guess.cell));
        assert!((guess.least_risk - least).abs() < 1e-9);
        assert!(guess.reason != GuessReason::Safest || guess.risk == guess.least_risk);
        riskier += usize::from(guess.reason == GuessReason::LookAhead);
    }
    assert!(riskier > 0);
}

#[test]
fn a_safe_cell_comes_first_and_one_without_a_flag_before_others() {
    let guess = guess(&from_picture("F0HHH", 1)).unwrap();
    assert_eq!((guess.cell, guess.risk, guess.reason), (Cell::new(2, 0), 0.0, GuessReason::Safest));
}

#[test]
fn there_is_no_guess_when_only_mines_are_left() {
    assert_eq!(guess(&from_picture("H2F", 2)), None);
}

#[test]
fn a_fifty_fifty_is_taken_before_safer_cells() {
    let guess = guess(&from_picture("H12HHHHH H12HHHHH", 4));
    assert!(guess.is_some_and(|guess| guess.reason == GuessReason::FiftyFifty && guess.least_risk < guess.risk));
}

#[test]
fn a_guess_on_a_large_board_comes_in_a_bounded_number_of_slices() {
    let mut position = VisibleBoard::new(Size::new(300, 300, 18_000).unwrap());
    for cell in position.size().cells().filter(|cell| cell.column % 30 == 2 && cell.row % 30 == 2) {
        position.set(cell, Seen::Number(2));
    }
    let mut job = best_guess(&position);
    let slices = std::iter::repeat_with(|| job.advance()).take_while(Option::is_none).count();
    assert!((100..600).contains(&slices), "{slices}");
}

#[test]
fn an_untouched_board_is_opened_in_a_corner() {
    assert_eq!(guess(&VisibleBoard::new(Size::EXPERT)).unwrap().cell, Cell::new(0, 0));
}
