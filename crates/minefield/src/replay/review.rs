//! Finds the guesses and the wrong flags in a game.

use std::collections::BTreeSet;

use super::model::{DryRun, Replay};
use crate::{
    Cell, Change, Cover, Entry, Event, Grid, Job, Layout, Millis, Phase, Seen, Size, VisibleBoard,
    coach::{self, Assessment, Excuse},
    job::Meter,
    solver::{COUNTING_BUDGET, Contradiction, Deductions, chance_all_safe},
};

/// The units of work that a review may spend on moves that call for a count of the whole board. Each such count takes
/// time in proportion to the area, so without a limit a review would be quadratic.
const WHOLE_COUNT_ALLOWANCE: u64 = 3 * COUNTING_BUDGET;

/// A guess or a wrong flag that a review found.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    /// The index of the move's entry in the log.
    pub entry: usize,
    /// What was wrong with the move.
    pub kind: MarkKind,
    /// The cells that the move opened without proof, or flagged wrongly.
    pub cells: Vec<Cell>,
    /// The game's clock at the move.
    pub time: Millis,
    /// For a guess, the greatest chance of a mine among its cells. On a large board it may be a close estimate.
    pub risk: Option<f64>,
    /// For a guess, the chance that none of its cells was a mine. On a large board it may be a close estimate.
    pub survival: Option<f64>,
}

// A risk is never NaN.
impl Eq for Mark {}

/// What was wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkKind {
    /// The move opened a provable mine, or an unproved cell while a provably safe one might have helped.
    NeedlessGuess,
    /// The move opened an unproved cell while none was provably safe, or one that nothing else could help with.
    ForcedGuess,
    /// The move put a flag on a safe cell.
    WrongFlag,
}

/// All that a review found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The marks, in the order of play.
    pub marks: Vec<Mark>,
    /// The number of unproved moves in positions past the solver's budget. They have no mark.
    pub unjudged: u32,
}

impl Replay {
    /// Finds the marks, in the order of play. A move in a position past the solver's budget gets none.
    ///
    /// The job's progress is the share of the log that it has been through.
    pub fn review(&self) -> Job<Vec<Mark>> {
        let replay = self.clone();
        Job::new(|meter| async move { replay.review_with(&meter).await.marks })
    }

    /// Does the same as [`Replay::review`], and also counts the moves that it could not judge.
    pub fn full_review(&self) -> Job<Review> {
        let replay = self.clone();
        Job::new(|meter| async move { replay.review_with(&meter).await })
    }

    async fn review_with(&self, meter: &Meter) -> Review {
        let mut reviewer = Reviewer {
            size: self.layout.size(),
            last_layout: &self.layout,
            playback: DryRun::new(&self.layout),
            deductions: None,
            allowance: WHOLE_COUNT_ALLOWANCE,
            unjudged: 0,
            meter,
        };
        let mut marks = Vec::new();
        for (index, entry) in self.log.iter().enumerate() {
            marks.extend(reviewer.review(index, entry).await);
            meter.report_progress((index + 1) as f32 / self.log.len() as f32);
        }
        Review { marks, unjudged: reviewer.unjudged }
    }
}

/// Plays a game back, and keeps track of what the player could know.
struct Reviewer<'a> {
    size: Size,
    /// A flag is judged by this layout, so that the review does not show where mines have moved.
    last_layout: &'a Layout,
    playback: DryRun,
    /// What the open cells prove. It is `None` until a move needs it, and again after an undo has covered a number.
    deductions: Option<Deductions>,
    /// What is left of [`WHOLE_COUNT_ALLOWANCE`].
    allowance: u64,
    unjudged: u32,
    meter: &'a Meter,
}

/// A move that opened cells without proof.
struct Unproved {
    kind: MarkKind,
    cells: Vec<Cell>,
    risk: f64,
    survival: f64,
}

impl Reviewer<'_> {
    /// Plays one entry, and returns its marks.
    async fn review(&mut self, index: usize, entry: &Entry) -> Vec<Mark> {
        let was_playing = self.playback.game.phase() == Phase::Playing;
        let changes = self.playback.apply(entry);
        self.meter.spend(2 + 2 * changes.len() as u64).await;
        let grid = &self.playback.grid;
        if entry.event == Event::Undo {
            if changes.iter().any(|change| change.before == Cover::Open && !grid.is_mine(change.cell)) {
                self.deductions = None;
            }
            return Vec::new();
        }
        if !was_playing || matches!(entry.event, Event::SetUp(_)) {
            return Vec::new();
        }

        let time = self.playback.time();
        let mut marks = Vec::new();
        let wrong: Vec<Cell> =
            now_with(Cover::Flag, &changes, grid).filter(|&cell| self.last_layout.is_safe(cell)).collect();
        if !wrong.is_empty() {
            marks.push(Mark {
                entry: index,
                kind: MarkKind::WrongFlag,
                cells: wrong,
                time,
                risk: None,
                survival: None,
            });
        }
        // The cells that the flood fill opened were not the player's choice, so they are left out.
        let opened: Vec<Cell> = now_with(Cover::Open, &changes, grid).collect();
        let chosen: Vec<Cell> = if self.playback.has_chorded {
            let numbers = BTreeSet::from_iter(entry.event.chorded_numbers(self.size));
            let is_around = |&cell: &Cell| self.size.neighbours(cell).any(|near| numbers.contains(&near));
            opened.iter().copied().filter(is_around).collect()
        } else {
            opened.iter().copied().take(1).collect()
        };
        // The numbers of a real board never contradict each other.
        if !chosen.is_empty()
            && let Ok(Some(Unproved { kind, cells, risk, survival })) = self.judge(chosen, &opened).await
        {
            marks.push(Mark { entry: index, kind, cells, time, risk: Some(risk), survival: Some(survival) });
        }
        marks
    }

    /// Judges the `chosen` cells by what showed before the move, and then takes in all that it `opened`.
    async fn judge(&mut self, mut chosen: Vec<Cell>, opened: &[Cell]) -> Result<Option<Unproved>, Contradiction> {
        let (grid, meter) = (&self.playback.grid, self.meter);
        let before = || {
            let mut before = VisibleBoard::of(self.size, grid);
            opened.iter().for_each(|&cell| before.set(cell, Seen::Covered));
            before
        };
        let deductions = match &mut self.deductions {
            Some(deductions) => deductions,
            unread => unread.insert(Deductions::read(&before(), meter).await?),
        };
        let budget = (self.allowance > 0).then_some(self.allowance.min(COUNTING_BUDGET));
        let (start, whole_counts) = (meter.spent(), deductions.whole_counts());
        let assessment = coach::assess(&chosen, deductions, budget, meter).await?;
        chosen.retain(|&cell| !deductions.is_safe(cell));
        // The cells of a chord depend on each other, so their risks do not tell the chance that all are safe.
        let mut joint_survival = None;
        if deductions.whole_counts() > whole_counts {
            if chosen.len() > 1 {
                joint_survival = chance_all_safe(&before(), &chosen, meter).await;
            }
            self.allowance = self.allowance.saturating_sub(meter.spent() - start);
        }

        for &cell in opened.iter().filter(|&&cell| !grid.is_mine(cell)) {
            deductions.open(cell, grid.adjacent(cell));
            meter.spend(2).await;
        }
        deductions.propagate(meter).await?;
        let (kind, risk) = match assessment {
            Assessment::Safe => return Ok(None),
            Assessment::Guess { excuse: Excuse::TooHardToTell, .. } => {
                self.unjudged += 1;
                return Ok(None);
            }
            Assessment::Mine => (MarkKind::NeedlessGuess, 1.0),
            Assessment::Guess { risk, excuse: Excuse::None } => (MarkKind::NeedlessGuess, risk),
            Assessment::Guess { risk, excuse: Excuse::NoSafeCell | Excuse::Sealed(_) | Excuse::OutOfReach } => {
                (MarkKind::ForcedGuess, risk)
            }
        };
        Ok(Some(Unproved { kind, cells: chosen, risk, survival: joint_survival.unwrap_or(1.0 - risk) }))
    }
}

/// The changed cells that now have this cover.
fn now_with(cover: Cover, changes: &[Change], grid: &impl Grid) -> impl Iterator<Item = Cell> {
    changes.iter().map(|change| change.cell).filter(move |&cell| grid.cover(cell) == cover)
}
