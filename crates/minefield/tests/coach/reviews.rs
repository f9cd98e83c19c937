//! Reviews, which keep their deductions from move to move, against verdicts, which start afresh.

use minefield::{
    Cell, Size,
    coach::{self, Verdict},
    replay::MarkKind,
};

use crate::recorded_game::RecordedGame;

#[test]
fn a_review_marks_each_move_as_a_verdict_would() {
    let mut kinds = Vec::new();
    // The last size is large enough for guesses to be judged locally.
    for (size, games) in [(Size::BEGINNER, 40), (Size::EXPERT, 4), (Size::new(52, 52, 480).unwrap(), 1)] {
        for seed in 0..games {
            let (mut game, mut expected) = (RecordedGame::start(size, seed), Vec::new());
            for cell in size.cells() {
                if game.can_open(cell) {
                    expected.extend(kind_by_verdict(&game, cell).map(|kind| (kind, vec![cell])));
                    game.open(cell);
                }
            }
            let marks: Vec<_> =
                game.replay().review().finish().into_iter().map(|mark| (mark.kind, mark.cells)).collect();
            assert_eq!(marks, expected, "{size}, seed {seed}");
            kinds.extend(marks.into_iter().map(|(kind, _)| kind));
        }
    }
    assert!(kinds.contains(&MarkKind::NeedlessGuess) && kinds.contains(&MarkKind::ForcedGuess));
}

fn kind_by_verdict(game: &RecordedGame, cell: Cell) -> Option<MarkKind> {
    match coach::verdict(&game.position(), &[cell]).finish().unwrap() {
        Verdict::Needless { risk, .. } => (risk > 0.0).then_some(MarkKind::NeedlessGuess),
        Verdict::Forced { .. } => Some(MarkKind::ForcedGuess),
        other => panic!("{other:?} for a safe cell"),
    }
}
