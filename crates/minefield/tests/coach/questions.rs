//! The answer about one cell, against the solver's odds.

use minefield::{
    Seen,
    coach::{self, CellAnswer},
    solver,
};

use crate::harness::positions;

#[test]
fn a_cell_is_proved_just_when_its_risk_is_certain() {
    let mut answers = [0; 3];
    for position in positions(6) {
        let analysis = solver::analyse(&position).finish().unwrap();
        for cell in position.size().cells().step_by(3) {
            let answer = coach::ask(&position, cell).finish().unwrap();
            assert_eq!(answer.is_some(), !matches!(position.get(cell), Seen::Number(_)));
            let (kind, risk) = match answer {
                None => continue,
                Some(CellAnswer::Safe(walk)) => (0, f64::from(!walk.safe().contains(&cell))),
                Some(CellAnswer::Mine(walk)) => (1, f64::from(walk.mines().contains(&cell))),
                Some(CellAnswer::Unsettled { risk, .. }) => (2, risk),
            };
            assert_eq!((analysis.probability(cell), kind == 2), (Some(risk), risk > 0.0 && risk < 1.0), "{cell:?}");
            answers[kind] += 1;
        }
    }
    assert!(answers.iter().all(|&count| count > 5), "{answers:?}");
}
