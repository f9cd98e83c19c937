//! Judges whether a lost game could have been saved.

use super::{
    Step,
    assessment::{Assessment, Excuse, assess, assess_whole},
    knowledge::Knowledge,
    scope::{self, Preference, QUICK_BUDGET},
    walk,
};
use crate::{
    Cell, Job, Seen, VisibleBoard,
    job::Meter,
    solver::{self, COUNTING_BUDGET, Contradiction, Deductions, Guess, Pocket, ROUNDING_ERROR},
};

/// What the player could have known before the fatal move.
///
/// A `risk` is the chance, from 0 to 1, that the opened cell was a mine. If several cells were opened, it is the
/// greatest of their chances. The walk of a `step` begins by proving the unflagged mines that it counts.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// The mine was provable.
    Provable {
        /// One of the mines that were opened.
        mine: Cell,
        /// A proof that has this mine among its mines.
        step: Step,
    },
    /// The move was a guess, while another cell was provably safe and might have helped with it.
    Needless {
        /// The risk that was taken.
        risk: f64,
        /// The nearest simple proof of a safe cell.
        step: Step,
    },
    /// No cell was provably safe, or nothing that could be learnt elsewhere would have helped.
    Forced {
        /// The risk that was taken.
        risk: f64,
        /// The best guess that was available. In a pocket, it is the pocket's safest cell.
        best: Guess,
    },
    /// The position is past the solver's budget, so it is undecided whether the guess was forced.
    Unknown {
        /// An estimate of the risk that was taken.
        risk: f64,
    },
}

/// A verdict, with what else there is to say about a forced guess.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    /// What the player could have known.
    pub verdict: Verdict,
    /// The cells of the unavoidable 50/50 or the sealed pocket that a forced guess was in, sorted. Otherwise it is empty.
    pub pocket: Vec<Cell>,
    /// Whether a forced guess was the best one, or at least as safe.
    pub was_best_guess: bool,
}

/// Judges the move that opened the mines `hit` (a chord can open several) in the position `before` it.
pub fn verdict(before: &VisibleBoard, hit: &[Cell]) -> Job<Result<Verdict, Contradiction>> {
    let fatal = FatalMove::new(before, hit);
    Job::new(|meter| async move { Ok(fatal.judge(&meter).await?.verdict) })
}

/// Does the same as [`verdict`], and says more about a forced guess.
pub fn judge(before: &VisibleBoard, hit: &[Cell]) -> Job<Result<Judgement, Contradiction>> {
    let fatal = FatalMove::new(before, hit);
    Job::new(|meter| async move { fatal.judge(&meter).await })
}

/// A move to be judged.
struct FatalMove {
    position: VisibleBoard,
    /// The covered cells that it opened.
    hit: Vec<Cell>,
    /// The cell that the proof should be near.
    focus: Cell,
}

impl FatalMove {
    fn new(before: &VisibleBoard, hit: &[Cell]) -> Self {
        let hit: Vec<Cell> = hit.iter().copied().filter(|&cell| before.is_covered(cell)).collect();
        let mut position = before.clone();
        // A flag would make its mine known, and leave nothing to prove.
        hit.iter().for_each(|&cell| position.set(cell, Seen::Covered));
        Self { position, focus: hit.first().copied().unwrap_or(Cell::new(0, 0)), hit }
    }

    async fn judge(&self, meter: &Meter) -> Result<Judgement, Contradiction> {
        let mut deductions = Deductions::read(&self.position, meter).await?;
        scope::survey(&mut deductions, self.focus, meter).await?;
        if !deductions.has_safe_cell() {
            deductions.focus_on(self.focus);
        }
        let quick = assess(&self.hit, &mut deductions, Some(QUICK_BUDGET), meter).await?;
        if let Some(judgement) = self.judge_by(quick, &deductions, meter).await {
            return Ok(judgement);
        }

        // Either no cell is safe, and the best guess depends on the whole board, or a quick count was not enough.
        let analysis = solver::analyse_with(&self.position, meter).await?;
        let risk = self.hit.iter().filter_map(|&cell| analysis.probability(cell)).fold(0.0, f64::max);
        let judgement = if !analysis.safe().is_empty() || risk == 1.0 {
            deductions.learn_from(&analysis, meter).await?;
            let thorough = if analysis.is_exact() {
                assess_whole(&self.hit, &mut deductions, COUNTING_BUDGET, meter).await?
            } else {
                Some(assess(&self.hit, &mut deductions, None, meter).await?)
            };
            match thorough {
                Some(assessment) => self.judge_by(assessment, &deductions, meter).await,
                None => None,
            }
        } else if analysis.is_exact() {
            solver::best_guess_with(&self.position, &analysis, meter).await.map(|best| forced(risk, best, Vec::new()))
        } else {
            None
        };
        Ok(judgement.unwrap_or(Verdict::Unknown { risk }.into()))
    }

    /// Gives the verdict that follows from an assessment, unless it takes an analysis of the whole board.
    async fn judge_by(&self, assessment: Assessment, deductions: &Deductions, meter: &Meter) -> Option<Judgement> {
        let risk = match assessment {
            Assessment::Mine => {
                let mines = self.hit.iter().copied().filter(|&cell| deductions.is_mine(cell)).collect();
                let step = self.prove(mines, deductions, meter).await?;
                let mine = self.hit.iter().copied().find(|cell| step.mines.contains(cell))?;
                return Some(Verdict::Provable { mine, step }.into());
            }
            Assessment::Guess { risk, excuse } => match excuse {
                Excuse::None => risk,
                Excuse::Sealed(pockets) => return self.sealed(risk, pockets.first()?),
                Excuse::NoSafeCell | Excuse::OutOfReach | Excuse::TooHardToTell => return None,
            },
            Assessment::Safe => 0.0,
        };
        let step = self.prove(deductions.safe_cells().collect(), deductions, meter).await?;
        Some(Verdict::Needless { risk, step }.into())
    }

    fn sealed(&self, risk: f64, pocket: &Pocket) -> Option<Judgement> {
        let taken = self.hit.iter().copied().find(|&cell| pocket.risk(cell).is_some())?;
        Some(forced(risk, pocket.safest(taken)?, pocket.cells().collect()))
    }

    async fn prove(&self, cells: Vec<Cell>, deductions: &Deductions, meter: &Meter) -> Option<Step> {
        let knowledge = Knowledge::with_proved_flags(&self.position, deductions);
        let proof = scope::prove_one_of(cells, self.focus, Preference::Nearest, &knowledge, deductions, meter).await?;
        Some(walk::step_with_premises(&proof.earlier, proof.last, &knowledge, meter).await)
    }
}

fn forced(risk: f64, best: Guess, pocket: Vec<Cell>) -> Judgement {
    Judgement { verdict: Verdict::Forced { risk, best }, pocket, was_best_guess: risk - best.risk < ROUNDING_ERROR }
}

impl From<Verdict> for Judgement {
    /// Makes a judgement that has nothing to add to the verdict.
    fn from(verdict: Verdict) -> Self {
        Self { verdict, pocket: Vec::new(), was_best_guess: false }
    }
}
