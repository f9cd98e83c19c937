//! Improves the chords of a board that is too hard to prove, one band of rows at a time.

use super::{
    problem::{Area, CellKinds},
    sweep::{self, SweepBudget},
};
use crate::{Layout, job::Meter};

/// A band is so narrow that a few states come close to its best chords.
const BAND_ROWS: u16 = 6;
/// The states that are kept at a step, times the cells of the board.
const STATES_IN_ALL: usize = 16_000_000;
const MOST_STATES: usize = 100;

/// Chooses the chords of every other band anew while the bands between stay as they are, and then the reverse.
pub(super) async fn improve(layout: &Layout, chorded: &mut [bool], meter: &Meter) {
    let size = layout.size();
    let budget = SweepBudget { states: (STATES_IN_ALL / size.area()).min(MOST_STATES), work: u64::MAX };
    for first_row in [0, BAND_ROWS] {
        let tops = (first_row..size.rows()).step_by(2 * usize::from(BAND_ROWS));
        let bands = tops.map(|top| Area { size, top, bottom: size.rows().min(top + BAND_ROWS) });
        bands.clone().for_each(|band| chorded[band.indices()].fill(false));
        let cell_kinds = CellKinds::of(layout, chorded, meter).await;
        for band in bands {
            sweep::choose(&cell_kinds, band, budget, chorded, meter).await;
        }
    }
}
