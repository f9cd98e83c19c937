//! The examples that the lessons open with.

use minefield::{
    Cell, Seen,
    coach::{Claim, Pattern},
    puzzle::{self, Puzzle, PuzzleTopic},
};

/// The numbers that a puzzle's walk speaks of, each once.
fn numbers(puzzle: &Puzzle) -> Vec<Cell> {
    let mut numbers: Vec<Cell> =
        puzzle.walk.iter().flat_map(|walk| &walk.lines).flat_map(|line| line.numbers.clone()).collect();
    numbers.sort();
    numbers.dedup();
    numbers
}

#[test]
fn a_pattern_is_shown_with_the_digits_of_its_name_and_in_few_lines() {
    for &pattern in Pattern::ALL {
        let (digits, most_lines): (Option<&[u8]>, usize) = match pattern {
            Pattern::Satisfied => (Some(&[1]), 1),
            Pattern::Filled => (None, 2),
            Pattern::OneOne => (Some(&[1, 1]), 3),
            Pattern::OneTwo => (Some(&[1, 2]), 5),
            Pattern::OneTwoOne => (Some(&[1, 1, 2]), 5),
            Pattern::OneTwoTwoOne => (Some(&[1, 1, 2, 2]), 8),
            Pattern::Corner => (Some(&[1, 1, 3]), 6),
            Pattern::Group => (None, 4),
            Pattern::Chain => (None, 7),
            Pattern::Count => (None, 5),
            Pattern::Cases => (None, 9),
        };
        let puzzle = puzzle::example(PuzzleTopic::Pattern(pattern)).finish();
        let (walk, position, board) = (puzzle.walk.as_ref().unwrap(), puzzle.board.position(), &puzzle.board);
        assert_eq!((walk.pattern, walk.premises), (pattern, 0), "{board}");
        assert!(walk.lines.len() <= most_lines, "{pattern:?} takes {} lines on {board}", walk.lines.len());

        let digit = |cell| if let Seen::Number(digit) = position.get(cell) { digit } else { panic!("{board}") };
        let mut shown: Vec<u8> = numbers(&puzzle).into_iter().map(digit).collect();
        shown.sort_unstable();
        assert!(!shown.is_empty() && digits.is_none_or(|digits| shown == digits), "{pattern:?} shows {shown:?}");
        let mut around = numbers(&puzzle).into_iter().flat_map(|number| position.size().neighbours(number));
        assert_eq!(around.any(|cell| position.get(cell) == Seen::Flag), pattern == Pattern::Satisfied, "{board}");
    }
}

#[test]
fn a_reduction_is_shown_on_a_three_with_two_flags() {
    let walk = puzzle::example(PuzzleTopic::Reduction).finish().walk.unwrap();
    let reductions: Vec<Claim> =
        walk.lines.iter().map(|line| line.claim).filter(|claim| matches!(claim, Claim::Reduced { .. })).collect();
    assert_eq!((reductions, walk.premises, walk.lines.len()), (vec![Claim::Reduced { has: 2, needs: 1 }], 0, 4));
}

#[test]
fn a_guess_is_shown_where_no_cell_is_safe_and_is_the_same_each_time() {
    for topic in [PuzzleTopic::FiftyFifty, PuzzleTopic::SafestGuess] {
        let puzzle = puzzle::example(topic).finish();
        assert!(puzzle.safe.is_empty() && !puzzle.good_guesses.is_empty(), "{}", puzzle.board);
        assert_eq!(puzzle, puzzle::example(topic).finish());
    }
}
