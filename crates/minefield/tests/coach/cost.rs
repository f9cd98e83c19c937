//! The cost of a question, in slices of a job. Those are counted work, so they are the same on every machine.

use minefield::{
    Cell, Job, Seen, Size,
    coach::{self, Hint, Verdict},
};

use crate::{harness::Harness, recorded_game::RecordedGame};

struct Run<T> {
    result: T,
    /// The progress after each slice but the last.
    progress: Vec<f32>,
}

fn run<T>(mut job: Job<T>) -> Run<T> {
    let mut progress = Vec::new();
    loop {
        match job.advance() {
            Some(result) => return Run { result, progress },
            None => progress.push(job.progress()),
        }
    }
}

#[test]
fn on_a_flooded_board_a_hint_and_a_verdict_stay_local() {
    // Reading this board takes about 15 slices, and counting all of it takes hundreds.
    const MOST_SLICES: usize = 50;
    let size = Size::new(316, 316, 6990).unwrap();
    let Harness { layout, position } = Harness::new(size, 1);
    let is_beside_number = |&mine: &Cell| size.neighbours(mine).any(|near| position.get(near) != Seen::Covered);
    let mines: Vec<Cell> = layout.mines().filter(is_beside_number).step_by(300).collect();
    assert!(mines.len() > 10);
    for mine in mines {
        let (hint, verdict) = (run(coach::hint_near(&position, mine)), run(coach::verdict(&position, &[mine])));
        assert!(hint.progress.len().max(verdict.progress.len()) < MOST_SLICES, "{mine:?}");
        let (Ok(Some(Hint::Step(hinted))), Ok(Verdict::Provable { step, .. } | Verdict::Needless { step, .. })) =
            (hint.result, verdict.result)
        else {
            panic!("no step for {mine:?}");
        };
        let is_near = |number: &Cell| number.column.abs_diff(mine.column).max(number.row.abs_diff(mine.row)) < 20;
        assert!([hinted, step].iter().all(|step| !step.total && step.numbers.iter().all(is_near)), "{mine:?}");
    }
}

#[test]
fn a_review_grows_with_the_area_and_reports_its_progress() {
    let [small, large] = [100, 300].map(|side| {
        let size = Size::new(side, side, side * side * 16 / 100).unwrap();
        let mut game = RecordedGame::start(size, 1);
        for cell in size.cells() {
            if game.can_open(cell) {
                game.open(cell);
            }
        }
        run(game.replay().review()).progress
    });
    // The area is 9 times as great, so quadratic work would be 81 times as much.
    assert!(large.len() < 18 * small.len(), "{} and {} slices", small.len(), large.len());
    assert!(large.is_sorted() && (0.2..0.8).contains(&large[large.len() / 2]), "{large:?}");
}
