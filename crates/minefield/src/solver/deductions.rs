//! What a position proves, computed only as far as a question needs, and kept up to date as cells are opened.
//!
//! Single numbers are always followed to the end. Beyond that, a part of the frontier is counted when it is asked about,
//! and again only after it has changed.

use std::cmp::Reverse;

use super::{
    Analysis, Contradiction,
    chance::Chance,
    clues::{CellId, Clues, Fact},
    excerpt::{Excerpt, linked_numbers, odds_of_a_mine},
    probabilities::Probabilities,
};
use crate::{Cell, Size, VisibleBoard, job::Meter};

/// A part is first counted with this many numbers, which is all of most parts.
const FEW_NUMBERS: usize = 24;
/// A part with more numbers than this counts as too hard.
const MANY_NUMBERS: usize = 1000;
/// The units of work after which a part counts as too hard.
const PART_BUDGET: u64 = 100_000;

/// How far the part of a number has been counted.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PartStatus {
    Counted,
    Changed,
    TooHard,
}

pub(crate) struct Deductions {
    pub(super) clues: Clues,
    /// The status of each number, by [`CellId`].
    statuses: Vec<PartStatus>,
    /// Every number of [`PartStatus::Changed`], and some that no longer are.
    changed: Vec<CellId>,
    /// Every number of [`PartStatus::TooHard`], and some that no longer are.
    too_hard: Vec<CellId>,
    /// For each [`CellId`] that is unknown, whether it touches a number.
    is_touched: Vec<bool>,
    /// How many unknown cells touch no number.
    pub(super) interior: usize,
    whole_counts: u32,
}

/// The exact chances of a whole position.
pub(crate) struct WholeCount(Probabilities);

impl WholeCount {
    /// The risk of a cell that was unknown when the position was counted.
    pub(super) fn risk(&self, cell_id: CellId) -> f64 {
        self.0.chance(cell_id).risk()
    }
}

impl Deductions {
    pub(crate) async fn read(position: &VisibleBoard, meter: &Meter) -> Result<Self, Contradiction> {
        let clues = Clues::read_unpropagated(position, meter).await?;
        let (statuses, is_touched) =
            (vec![PartStatus::Counted; clues.cell_ids().len()], vec![false; clues.cell_ids().len()]);
        let (changed, too_hard) = (Vec::new(), Vec::new());
        let mut read = Self { clues, statuses, changed, too_hard, is_touched, interior: 0, whole_counts: 0 };
        read.propagate(meter).await?;
        read.interior = read.clues.unknown_cells();
        read.changed.retain(|&number| read.clues.is_clue(number));
        for index in 0..read.changed.len() {
            read.touch_around(read.changed[index]);
            meter.spend(1).await;
        }
        Ok(read)
    }

    /// Records the number that a covered cell has shown. [`Deductions::propagate`] draws the consequences.
    pub(crate) fn open(&mut self, cell: Cell, number: u8) {
        let cell_id = self.clues.cell_id(cell);
        if self.clues.fact(cell_id) == Fact::Unknown {
            self.touch(cell_id);
        }
        self.touch_around(cell_id);
        self.clues.open(cell_id, number);
    }

    pub(crate) async fn propagate(&mut self, meter: &Meter) -> Result<(), Contradiction> {
        let Self { clues, statuses, changed, .. } = self;
        let note_change = |number: CellId| {
            if std::mem::replace(&mut statuses[number as usize], PartStatus::Changed) != PartStatus::Changed {
                changed.push(number);
            }
        };
        clues.propagate_numbers(note_change, meter).await?;
        clues.check_total()
    }

    pub(crate) fn size(&self) -> Size {
        self.clues.size()
    }

    /// Whether the cell is covered and proved safe so far.
    pub(crate) fn is_safe(&self, cell: Cell) -> bool {
        self.fact(cell) == Fact::Safe
    }

    /// Whether the cell is proved to be a mine so far.
    pub(crate) fn is_mine(&self, cell: Cell) -> bool {
        self.fact(cell) == Fact::Mine
    }

    pub(crate) fn has_safe_cell(&mut self) -> bool {
        self.clues.has_safe_cell()
    }

    /// The covered cells that are proved safe so far, in no order.
    pub(crate) fn safe_cells(&self) -> impl Iterator<Item = Cell> {
        self.clues.safe_cells().map(|cell_id| self.clues.cell(cell_id))
    }

    /// Whether the mine total might prove a cell. It cannot while the interior could make up for any frontier.
    pub(crate) fn total_may_matter(&self) -> bool {
        let (mines, frontier) = (self.clues.mines_left(), self.clues.unknown_cells() - self.interior);
        self.clues.is_total_a_clue() && (mines <= frontier || mines >= self.interior)
    }

    /// Whether every part has been counted since it last changed, so that the numbers alone prove nothing more.
    pub(crate) fn is_all_counted(&mut self) -> bool {
        let Self { clues, statuses, changed, too_hard, .. } = self;
        let has_any = |numbers: &mut Vec<CellId>, status: PartStatus| {
            while numbers.last().is_some_and(|&number| statuses[number as usize] != status || !clues.is_clue(number)) {
                numbers.pop();
            }
            !numbers.is_empty()
        };
        !has_any(changed, PartStatus::Changed) && !has_any(too_hard, PartStatus::TooHard)
    }

    /// Counts the numbers that are linked to a covered cell, and learns what they prove. Returns its risk by them.
    pub(crate) async fn count_around(&mut self, cell: Cell, meter: &Meter) -> Result<f64, Contradiction> {
        let cell_id = self.clues.cell_id(cell);
        let mut risk = super::chance::risk(odds_of_a_mine(&self.clues));
        for most in [FEW_NUMBERS, MANY_NUMBERS] {
            let starts: Vec<CellId> = self.clues.clues_around(cell_id).collect();
            if self.clues.fact(cell_id) != Fact::Unknown || starts.is_empty() {
                break;
            }
            let (excerpt, is_complete) = self.count_part(&starts, most, meter).await?;
            risk = excerpt.and_then(|excerpt| excerpt.chance(cell_id)).map_or(risk, Chance::risk);
            if is_complete {
                break;
            }
        }
        Ok(risk)
    }

    /// Counts the changed parts that have a number within `radius` steps of a cell, until the meter passes `limit`.
    pub(crate) async fn count_near(
        &mut self,
        centre: Cell,
        radius: u16,
        limit: u64,
        meter: &Meter,
    ) -> Result<(), Contradiction> {
        for cell in self.size().window(centre, radius).take_while(|_| meter.spent() <= limit) {
            self.count_if_changed(self.clues.cell_id(cell), meter).await?;
        }
        Ok(())
    }

    /// Makes [`Deductions::count_until_safe`] begin with the parts that are nearest to a cell.
    pub(crate) fn focus_on(&mut self, focus: Cell) {
        let size = self.size();
        self.changed.sort_by_cached_key(|&number| Reverse(size.distance_squared(self.clues.cell(number), focus)));
    }

    /// Counts changed parts until a safe cell is known, none is left, or the meter passes `limit`.
    pub(crate) async fn count_until_safe(&mut self, limit: u64, meter: &Meter) -> Result<(), Contradiction> {
        while !self.has_safe_cell()
            && meter.spent() <= limit
            && let Some(number) = self.changed.pop()
        {
            self.count_if_changed(number, meter).await?;
            meter.spend(1).await;
        }
        Ok(())
    }

    /// Counts changed parts until none is left, or the meter passes `limit`.
    pub(super) async fn count_all(&mut self, limit: u64, meter: &Meter) -> Result<(), Contradiction> {
        while meter.spent() <= limit
            && let Some(number) = self.changed.pop()
        {
            self.count_if_changed(number, meter).await?;
            meter.spend(1).await;
        }
        Ok(())
    }

    /// How often a count of the whole position has been tried.
    pub(crate) fn whole_counts(&self) -> u32 {
        self.whole_counts
    }

    /// Counts the whole position with its mine total, and learns what that proves. Returns `None` past the `budget`.
    pub(crate) async fn count_whole(
        &mut self,
        budget: u64,
        meter: &Meter,
    ) -> Result<Option<WholeCount>, Contradiction> {
        self.whole_counts += 1;
        let Some(probabilities) = Probabilities::exact(&self.clues, budget, meter).await? else { return Ok(None) };
        for cell_id in self.clues.cell_ids() {
            if self.clues.fact(cell_id) == Fact::Unknown {
                self.learn(cell_id, probabilities.chance(cell_id));
            }
        }
        meter.spend(self.clues.cell_ids().len() as u64 / 8).await;
        self.propagate(meter).await?;
        Ok(Some(WholeCount(probabilities)))
    }

    /// The exact risk of a cell that is still unknown after the count.
    pub(crate) fn risk_by(&self, count: &WholeCount, cell: Cell) -> f64 {
        count.risk(self.clues.cell_id(cell))
    }

    /// Takes over what an analysis of the same position has proved.
    pub(crate) async fn learn_from(&mut self, analysis: &Analysis, meter: &Meter) -> Result<(), Contradiction> {
        analysis.safe().iter().for_each(|&cell| self.learn(self.clues.cell_id(cell), Chance::Safe));
        self.learn_mines(analysis.mines(), meter).await
    }

    /// Records mines that have been proved in some other way.
    pub(crate) async fn learn_mines(&mut self, mines: &[Cell], meter: &Meter) -> Result<(), Contradiction> {
        mines.iter().for_each(|&cell| self.learn(self.clues.cell_id(cell), Chance::Mine));
        self.propagate(meter).await
    }

    async fn count_if_changed(&mut self, number: CellId, meter: &Meter) -> Result<(), Contradiction> {
        for most in [FEW_NUMBERS, MANY_NUMBERS] {
            // The first count leaves a larger part marked as too hard, and the second takes that up.
            let due = if most == FEW_NUMBERS { PartStatus::Changed } else { PartStatus::TooHard };
            if self.statuses[number as usize] != due || !self.clues.is_clue(number) {
                break;
            }
            self.count_part(&[number], most, meter).await?;
        }
        Ok(())
    }

    /// Counts up to `most` numbers of a part and learns what they prove. It also says whether that was all of the part.
    async fn count_part(
        &mut self,
        starts: &[CellId],
        most: usize,
        meter: &Meter,
    ) -> Result<(Option<Excerpt>, bool), Contradiction> {
        let numbers = linked_numbers(&self.clues, starts, most);
        meter.spend(15 * numbers.len() as u64).await;
        let excerpt = Excerpt::count(&self.clues, &numbers, PART_BUDGET, meter).await?;
        let is_complete = excerpt.is_some() && numbers.len() < most;
        if is_complete {
            numbers.iter().for_each(|&number| self.statuses[number as usize] = PartStatus::Counted);
        } else {
            // The numbers further out keep their status, since their own surroundings may yet prove something.
            for &number in numbers.iter().take(FEW_NUMBERS / 2) {
                self.statuses[number as usize] = PartStatus::TooHard;
                self.too_hard.push(number);
            }
        }
        excerpt.iter().flat_map(|excerpt| &excerpt.chances).for_each(|&(cell_id, chance)| self.learn(cell_id, chance));
        self.propagate(meter).await?;
        Ok((excerpt, is_complete))
    }

    /// Enters a chance that is a certainty, if the cell is still unknown.
    fn learn(&mut self, cell_id: CellId, chance: Chance) {
        let fact = match chance {
            Chance::Safe => Fact::Safe,
            Chance::Mine => Fact::Mine,
            Chance::Unsure(_) => return,
        };
        if self.clues.fact(cell_id) == Fact::Unknown {
            self.touch(cell_id);
            self.clues.learn(cell_id, fact);
        }
    }

    /// Takes an unknown cell out of the interior.
    fn touch(&mut self, cell_id: CellId) {
        self.interior -= usize::from(!std::mem::replace(&mut self.is_touched[cell_id as usize], true));
    }

    /// Takes a cell's unknown neighbours out of the interior.
    fn touch_around(&mut self, cell_id: CellId) {
        for direction in self.clues.unknown_set(cell_id).directions() {
            self.touch(self.clues.graph().neighbour(cell_id, direction));
        }
    }

    fn fact(&self, cell: Cell) -> Fact {
        self.clues.fact(self.clues.cell_id(cell))
    }
}
