//! A puzzle's board as text, turned, and played.

use std::collections::HashSet;

use minefield::{
    Cell, Entry, Event, Game, Move, PlainGrid, Rules, VisibleBoard,
    formats::mine,
    puzzle::{Answer, Puzzle, PuzzleBoard},
};

const WALL: &str = "_____ _____ .F.*. ...*.";

#[test]
fn a_board_reads_back_and_nonsense_does_not() {
    let board = PuzzleBoard::read(WALL).unwrap();
    assert_eq!(board.to_string(), WALL);
    assert_eq!(
        mine::write(board.position()).split_whitespace().collect::<Vec<_>>(),
        ["5x4x3", "00000", "11211", "HFHHH", "HHHHH"]
    );
    for nonsense in ["", "_* .", "_x.", "..*", "_*", "***", &"_*.".repeat(400)] {
        assert_eq!(PuzzleBoard::read(nonsense), None, "{nonsense}");
    }
}

#[test]
fn the_eight_turns_differ_and_have_the_same_solution() {
    let board = PuzzleBoard::read(WALL).unwrap();
    let turns: Vec<PuzzleBoard> = (0..8).map(|turn| board.turned(turn)).collect();
    assert_eq!(turns.iter().map(PuzzleBoard::to_string).collect::<HashSet<_>>().len(), 8);
    assert_eq!((&turns[0], &board.turned(8)), (&board, &board));
    assert!(turns.iter().all(|turned| Puzzle::of(turned).finish().safe.len() == 3));
}

#[test]
fn an_answer_is_what_the_player_chose_and_not_what_the_flood_added() {
    let board = PuzzleBoard::read("_F... ..... ....*").unwrap();
    let answer = |moves: &[Move]| {
        let size = board.layout().size();
        let (mut game, mut grid) = (Game::new(size, Rules::RANKED), PlainGrid::new(size));
        board.entries().into_iter().for_each(|entry| _ = game.apply(entry, &mut grid));
        assert_eq!(&VisibleBoard::of(size, &grid), board.position());
        moves.iter().for_each(|&one| _ = game.apply(Entry::new(0, Event::Move(one)), &mut grid));
        Answer::of_last_move(&game, &grid)
    };
    let far = Cell::new(0, 2);
    assert_eq!(answer(&[Move::Open(far)]), Some(Answer::Opened(vec![far])));
    assert_eq!(answer(&[Move::Chord(Cell::new(0, 0))]), Some(Answer::Opened(vec![Cell::new(0, 1), Cell::new(1, 1)])));
    assert_eq!(answer(&[Move::Mark(far)]), Some(Answer::Flagged(far)));
    assert_eq!(answer(&[Move::Mark(far), Move::Mark(far)]), None);
}
