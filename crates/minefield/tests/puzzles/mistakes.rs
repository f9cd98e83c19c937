//! The puzzles that a game's mistakes make.

use minefield::{
    Cell, Cover, Entry, Event, FirstClick, Game, Grid, Layout, Move, Phase, PlainGrid, Rules, Seen, Size, VisibleBoard,
    puzzle::{self, Puzzle},
    replay::{MarkKind, Replay, Standing},
    solver,
};

use crate::brute_force::cells_with_risk;

/// Opens the first cell, and then whatever `choose` names.
fn play(layout: &Layout, first: Cell, mut choose: impl FnMut(&PlainGrid) -> Option<Cell>) -> Replay {
    let (mut game, mut grid) = (Game::new(layout.size(), Rules::RANKED), PlainGrid::new(layout.size()));
    game.apply(Entry::new(0, Event::Move(Move::Open(first))), &mut grid);
    game.apply(Entry::new(0, Event::MinesLaid(layout.clone())), &mut grid);
    while game.phase() == Phase::Playing
        && let Some(cell) = choose(&grid)
    {
        game.apply(Entry::new(0, Event::Move(Move::Open(cell))), &mut grid);
    }
    Replay::new(layout.clone(), game.log().to_vec(), Standing::Standard)
}

#[test]
fn a_small_board_is_kept_whole_with_the_mine_that_was_hit_to_be_found() {
    let layout = Layout::new(Size::new(5, 4, 3).unwrap(), [Cell::new(1, 2), Cell::new(3, 2), Cell::new(3, 3)]).unwrap();
    let boards = puzzle::mistakes(&play(&layout, Cell::new(0, 0), |_| Some(Cell::new(1, 2)))).finish();
    assert_eq!(boards.iter().map(ToString::to_string).collect::<Vec<_>>(), ["_____ _____ .!.F. ...*."]);
    assert!(Puzzle::of(&boards[0]).finish().walk.unwrap().mines().contains(&Cell::new(1, 2)));
}

#[test]
fn nearly_every_mistake_on_expert_makes_a_small_puzzle_that_brute_force_confirms() {
    let (size, first) = (Size::EXPERT, Cell::new(15, 8));
    let (mut marks, mut puzzles, mut small) = (0, 0, 0);
    for seed in 0..40 {
        let layout = Layout::deal(size, FirstClick::Opening, first, seed);
        // The player follows the solver, but every 15th move goes to any cell beside a number.
        let mut moves = 0;
        let replay = play(&layout, first, |grid| {
            moves += 1;
            let position = VisibleBoard::of(size, grid);
            let is_beside_number = |cell: &Cell| size.neighbours(*cell).any(|near| position.get(near) != Seen::Covered);
            let mut edge = size.cells().filter(|&cell| grid.cover(cell) == Cover::Blank).filter(is_beside_number);
            if moves % 15 == 0 {
                edge.nth(moves % 7)
            } else {
                solver::analyse(&position).finish().unwrap().safe().first().copied()
            }
        });
        marks += replay.review().finish().iter().filter(|mark| mark.kind == MarkKind::NeedlessGuess).count();
        for board in puzzle::mistakes(&replay).finish() {
            puzzles += 1;
            let (puzzle, position) = (Puzzle::of(&board).finish(), board.position());
            assert!(puzzle.walk.is_some() && board.guess().is_some() != board.wanted_mine().is_some(), "{board}");
            if position.size().area() == 64 {
                small += 1;
                assert_eq!(puzzle.safe, cells_with_risk(position, 0.0), "{board}");
                let mines = cells_with_risk(position, 1.0);
                assert!(
                    board.wanted_mine().is_none_or(|mine| mines.contains(&mine) && puzzle.mines == [mine]),
                    "{board}"
                );
                assert!(position.size().cells().all(|cell| position.get(cell) != Seen::Flag || mines.contains(&cell)));
            }
        }
    }
    // A cut is larger where the guess lies far from the proof.
    assert!(marks >= 20 && puzzles == marks && 10 * small >= 8 * puzzles, "{marks} {puzzles} {small}");
}

#[test]
fn blind_clicks_at_the_start_are_left_out_and_a_later_guess_is_marked() {
    let mines = [Cell::new(1, 2), Cell::new(3, 2), Cell::new(0, 4), Cell::new(2, 5)];
    let layout = Layout::new(Size::new(5, 6, 4).unwrap(), mines).unwrap();
    let boards_after = |clicks: &[Cell]| {
        let mut clicks = clicks.iter().copied();
        puzzle::mistakes(&play(&layout, Cell::new(0, 0), |_| clicks.next())).finish()
    };
    assert_eq!(boards_after(&[Cell::new(1, 4), Cell::new(3, 4)]), []);
    let boards = boards_after(&[Cell::new(0, 2), Cell::new(2, 5)]);
    assert_eq!(Vec::from_iter(boards.iter().map(|board| board.guess())), [Some(Cell::new(2, 5))]);
    assert_eq!(puzzle::PuzzleBoard::read(&boards[0].to_string()).as_ref(), Some(&boards[0]));
}
