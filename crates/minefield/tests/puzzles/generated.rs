//! Generated puzzles against brute force.

use std::collections::BTreeSet;

use minefield::{
    Cell, Seen, VisibleBoard,
    coach::{Claim, Pattern},
    formats::mine,
    puzzle::{self, Puzzle, PuzzleTopic},
};

use crate::brute_force::{cells_with_risk, numbers, proved_by, risks};

/// The lessons' example, a puzzle as easy as their exercises are, and then ever harder ones.
fn puzzles(topic: PuzzleTopic, count: u64) -> impl Iterator<Item = Puzzle> {
    let rating = move |seed| if seed == 0 { 0 } else { 700 + seed * 1600 / count };
    let generated = (0..count).map(move |seed| puzzle::generate(topic, rating(seed) as u32, seed).finish());
    [puzzle::example(topic).finish()].into_iter().chain(generated)
}

fn pairs(position: &VisibleBoard) -> Vec<[Cell; 2]> {
    let numbers = numbers(position);
    let is_near = |[one, other]: &[Cell; 2]| {
        one < other && one.column.abs_diff(other.column).max(one.row.abs_diff(other.row)) <= 2
    };
    numbers.iter().flat_map(|&one| numbers.iter().map(move |&other| [one, other])).filter(is_near).collect()
}

fn proves_anything(position: &VisibleBoard, numbers: &[Cell]) -> bool {
    !proved_by(position, numbers).concat().is_empty()
}

#[test]
fn a_puzzle_lists_just_the_cells_that_every_layout_agrees_on_and_its_flags_are_proved() {
    let themes = Pattern::ALL
        .iter()
        .map(|&pattern| PuzzleTopic::Pattern(pattern))
        .chain([PuzzleTopic::Mixed, PuzzleTopic::Reduction]);
    for puzzle in themes.flat_map(|topic| puzzles(topic, 12)) {
        let position = puzzle.board.position();
        assert_eq!(puzzle.safe, cells_with_risk(position, 0.0), "{}", puzzle.board);
        let is_unflagged_mine = |cell: &Cell| puzzle.mines.contains(cell);
        let mines = position.size().cells().filter(|cell| is_unflagged_mine(cell) || position.get(*cell) == Seen::Flag);
        assert_eq!(mines.collect::<Vec<_>>(), cells_with_risk(position, 1.0), "{}", puzzle.board);
        assert_eq!(puzzle.walk.is_some(), !puzzle.safe.is_empty());
        assert!(puzzle.walk.iter().all(|walk| walk.safe().iter().all(|cell| puzzle.safe.contains(cell))));
    }
}

#[test]
fn nothing_simpler_than_its_pattern_solves_a_puzzle() {
    for &pattern in Pattern::ALL {
        for puzzle in puzzles(PuzzleTopic::Pattern(pattern), 12) {
            let (position, board) = (puzzle.board.position(), puzzle.board.to_string());
            assert_eq!(puzzle.pattern(), Some(pattern), "{board}");
            let by_one: Vec<_> = numbers(position).iter().map(|&number| proved_by(position, &[number])).collect();
            assert_eq!(by_one.iter().any(|[safe, _]| !safe.is_empty()), pattern == Pattern::Satisfied, "{board}");
            if pattern < Pattern::OneOne {
                continue;
            }
            assert!(by_one.iter().all(|[_, mines]| mines.is_empty()), "{board}");
            let useful: Vec<_> = pairs(position).into_iter().filter(|pair| proves_anything(position, pair)).collect();
            let has_one_one = useful.iter().any(|pair| proved_by(position, pair)[1].is_empty());
            assert_eq!(has_one_one, pattern == Pattern::OneOne, "{board}");
            let walked: Vec<Cell> = puzzle.walk.unwrap().lines.into_iter().flat_map(|line| line.numbers).collect();
            match pattern {
                Pattern::OneOne | Pattern::OneTwo => assert!(!useful.is_empty(), "{board}"),
                Pattern::OneTwoOne | Pattern::OneTwoTwoOne => {
                    assert!(useful.concat().iter().all(|number| walked.contains(number)), "{board}")
                }
                Pattern::Satisfied
                | Pattern::Filled
                | Pattern::Corner
                | Pattern::Group
                | Pattern::Chain
                | Pattern::Count
                | Pattern::Cases => assert!(useful.is_empty(), "{board}"),
            }
            assert_eq!(proved_by(position, &numbers(position))[0].is_empty(), pattern == Pattern::Count, "{board}");
        }
    }
}

#[test]
fn mixed_puzzles_follow_the_rating_and_some_have_no_safe_cell() {
    for wanted in [1000, 1400, 1800] {
        let puzzles: Vec<Puzzle> =
            (0..40).map(|seed| puzzle::generate(PuzzleTopic::Mixed, wanted, seed).finish()).collect();
        let mean_distance = puzzles.iter().map(|puzzle| puzzle.rating.abs_diff(wanted)).sum::<u32>() / 40;
        assert!(mean_distance < 100, "{wanted}: {mean_distance}");
        assert!((2..=12).contains(&puzzles.iter().filter(|puzzle| puzzle.safe.is_empty()).count()));
        assert!(puzzles.iter().filter_map(Puzzle::pattern).all(|pattern| pattern >= Pattern::OneOne));
    }
    for extreme in [0, u32::MAX] {
        assert_eq!(
            puzzle::generate(PuzzleTopic::Mixed, extreme, 1).finish(),
            puzzle::generate(PuzzleTopic::Mixed, extreme, 1).finish()
        );
    }
}

#[test]
fn a_reduction_is_said_aloud() {
    for puzzle in puzzles(PuzzleTopic::Reduction, 12) {
        assert!(puzzle.walk.unwrap().lines.iter().any(|line| matches!(line.claim, Claim::Reduced { .. })));
    }
}

#[test]
fn the_cells_of_a_fifty_fifty_look_alike_to_every_cell_that_could_be_opened() {
    for puzzle in puzzles(PuzzleTopic::FiftyFifty, 60) {
        let (position, [one, other]) = (puzzle.board.position(), puzzle.good_guesses[..].try_into().unwrap());
        assert_eq!(minefield::coach::judge(position, &[one]).finish().unwrap().pocket.len(), 2, "{}", puzzle.board);
        let risks = risks(position);
        assert!(
            risks
                .iter()
                .all(|&(cell, risk)| risk > 0.0 && (![one, other].contains(&cell) || (risk - 0.5).abs() < 1e-9))
        );
        let mines = cells_with_risk(position, 1.0);
        let tells_apart = |cell: &Cell| cell.touches(one) != cell.touches(other) && !mines.contains(cell);
        assert_eq!(position.size().cells().find(tells_apart), None, "{}", puzzle.board);
    }
}

#[test]
fn the_safest_guesses_are_clearly_safer_than_the_rest() {
    for puzzle in puzzles(PuzzleTopic::SafestGuess, 12) {
        let (good, bad): (Vec<_>, Vec<_>) =
            risks(puzzle.board.position()).into_iter().partition(|(cell, _)| puzzle.good_guesses.contains(cell));
        assert!(
            !good.is_empty() && good.iter().all(|good| good.1 > 0.0 && bad.iter().all(|bad| bad.1 > good.1 + 0.06))
        );
    }
}

#[test]
fn puzzles_hardly_repeat_even_when_turned_or_mirrored() {
    // The first line of a position has its mine total, which does not make it another puzzle.
    let rows = |board: puzzle::PuzzleBoard| mine::write(board.position()).lines().skip(1).collect::<String>();
    for &pattern in Pattern::ALL {
        let shapes: BTreeSet<Option<String>> = puzzles(PuzzleTopic::Pattern(pattern), 40)
            .skip(1)
            .map(|puzzle| (0..8).map(|turn| rows(puzzle.board.turned(turn))).min())
            .collect();
        assert!(shapes.len() >= 39, "only {} of 40 differ for {pattern:?}", shapes.len());
    }
}
