//! Searches for a proof by taking the simplest step there is, until a step reaches the goal.
//!
//! The solver has already said which cells are provable, so only the numbers near those are tried.

use std::collections::BTreeSet;

use super::{
    Bound, Reason, Step,
    argument::{self, Argument, Goal},
    finding::sorted,
    knowledge::Knowledge,
    numbers,
    subproblem::ClueSet,
};
use crate::{Cell, job::Meter, solver::Analysis};

/// The units of work after which the search settles for a step that names every clue.
const BUDGET: u64 = 60_000_000;
/// The units of work that may go into finding a smaller argument once a large one is known.
const IMPROVEMENT_BUDGET: u64 = 600_000;

/// A series of steps whose last one proves a cell of the goal.
pub(super) struct Proof {
    pub(super) cell: Cell,
    /// The steps that prove mines, whether or not the last step needs them, in the order found.
    pub(super) earlier: Vec<Argument>,
    pub(super) last: Argument,
}

/// Proves one of the cells, which must all be certain in the analysis. Returns `None` if `cells` is empty.
pub(super) async fn prove_any(
    cells: &[Cell],
    knowledge: &Knowledge<'_>,
    analysis: &Analysis,
    meter: &Meter,
) -> Option<Proof> {
    let &first = cells.first()?;
    let goal = cells.iter().copied().collect();
    let mut search =
        ProofSearch { knowledge: knowledge.clone(), goal, analysis, meter, deadline: meter.spent() + BUDGET };
    if let Some(proof) = search.run().await {
        return Some(proof);
    }
    search.knowledge = knowledge.clone();
    Some(Proof { cell: first, earlier: Vec::new(), last: search.argue_from_everything(first).await })
}

struct ProofSearch<'a> {
    knowledge: Knowledge<'a>,
    goal: Goal,
    analysis: &'a Analysis,
    meter: &'a Meter,
    deadline: u64,
}

impl ProofSearch<'_> {
    async fn run(&mut self) -> Option<Proof> {
        let mut earlier = Vec::new();
        loop {
            let mut found = self.simplest_arguments().await;
            found.sort_by_cached_key(|argument| self.difficulty(argument));
            let best = found.first()?;
            if let Some(cell) = best.reached(&self.goal) {
                return Some(Proof { cell, earlier, last: best.clone() });
            }
            // No step is simpler than one from a single number, so all such steps are taken at once.
            if !matches!(best.step.reason, Reason::Filled { .. }) {
                found.truncate(1);
            }
            for Argument { clues, .. } in found {
                if let Some(argument) = self.argue(&clues).await {
                    self.knowledge.learn(&argument.step.mines);
                    earlier.push(argument);
                }
            }
        }
    }

    /// A sort key for arguments, which is lower for simpler ones.
    fn difficulty(&self, argument: &Argument) -> impl Ord + use<> {
        let step = &argument.step;
        let unflagged_mines = step.known_mines.iter().filter(|&&mine| !self.knowledge.is_flagged(mine)).count();
        let is_by_cases = matches!(step.reason, Reason::BreaksNumber { .. } | Reason::BreaksTotal { .. });
        (is_by_cases, step.numbers.len(), argument.reached(&self.goal).is_none(), unflagged_mines)
    }

    /// Returns the arguments of the simplest kind that has any: one number, two, the total, three, and then more.
    async fn simplest_arguments(&self) -> Vec<Argument> {
        let starts = numbers::around(self.goal.iter().chain(self.analysis.mines()), &self.knowledge, self.meter).await;
        let mut sets: BTreeSet<Vec<Cell>> = starts.iter().map(|&number| vec![number]).collect();
        let mut found = self.argue_from_each(&sets).await;
        if found.is_empty() {
            sets = numbers::with_one_more(&sets, &self.knowledge, self.meter).await;
            found = self.argue_from_each(&sets).await;
        }
        if found.is_empty() {
            found.extend(self.argue(&ClueSet { numbers: Vec::new(), total: true }).await);
        }
        if found.is_empty() {
            sets = numbers::with_one_more(&sets, &self.knowledge, self.meter).await;
            found = self.argue_from_each(&sets).await;
        }
        if found.is_empty() {
            found = self.argue_from_many(&starts).await;
        }
        if found.is_empty() {
            found = self.argue_with_total().await;
        }
        found
    }

    async fn argue_from_each(&self, sets: &BTreeSet<Vec<Cell>>) -> Vec<Argument> {
        let mut found = Vec::new();
        for numbers in sets {
            found.extend(self.argue(&ClueSet { numbers: numbers.clone(), total: false }).await);
        }
        found
    }

    /// Doubles the count of numbers around each start until they prove something.
    async fn argue_from_many(&self, starts: &BTreeSet<Cell>) -> Vec<Argument> {
        let mut found = Vec::new();
        let improvement_deadline = self.meter.spent() + IMPROVEMENT_BUDGET;
        for &start in starts {
            let linked = numbers::linked_to(&[start], &self.knowledge, self.meter).await;
            let counts = (2..=linked.len().next_power_of_two().ilog2()).map(|power| 1 << power);
            for count in counts {
                let clues = ClueSet { numbers: linked.iter().copied().take(count).collect(), total: false };
                if let Some(argument) = self.argue_from_fewest(clues).await {
                    found.push(argument);
                    break;
                }
            }
            if self.is_over_budget() || (self.meter.spent() > improvement_deadline && !found.is_empty()) {
                break;
            }
        }
        found
    }

    /// Argues from the total and the fewest numbers. The result depends on the order of dropping numbers, so several
    /// orders are tried.
    async fn argue_with_total(&self) -> Vec<Argument> {
        let mut found = Vec::new();
        let improvement_deadline = self.meter.spent() + IMPROVEMENT_BUDGET;
        let mut frontier = numbers::frontier(&self.knowledge, self.meter).await;
        for _ in 0..frontier.len() {
            let numbers = numbers::linked_to(&frontier, &self.knowledge, self.meter).await;
            frontier.rotate_left(1);
            found.extend(self.argue_from_fewest(ClueSet { numbers, total: true }).await);
            if self.is_over_budget() || self.meter.spent() > improvement_deadline {
                break;
            }
        }
        found
    }

    /// Drops every number that the argument can do without, from the last to the first.
    async fn argue_from_fewest(&self, mut clues: ClueSet) -> Option<Argument> {
        if !self.can_argue(&clues).await {
            return None;
        }
        for index in (0..clues.numbers.len()).rev() {
            let number = clues.numbers.remove(index);
            if !self.can_argue(&clues).await {
                clues.numbers.insert(index, number);
            }
        }
        self.argue(&clues).await
    }

    /// Builds a step that names every clue. It relies on the solver's result that they prove the cell.
    async fn argue_from_everything(&self, cell: Cell) -> Argument {
        let numbers = numbers::frontier(&self.knowledge, self.meter).await;
        let (mines, safe) = [cell].into_iter().partition(|cell| self.analysis.mines().contains(cell));
        let step = Step {
            numbers: sorted(numbers.iter().copied()),
            total: true,
            safe,
            mines,
            known_mines: self.knowledge.mines().iter().copied().collect(),
            reason: Reason::BreaksTotal { left: self.knowledge.mines_left(), would_hold: Bound::NeverExact },
        };
        Argument { clues: ClueSet { numbers, total: true }, step }
    }

    async fn argue(&self, clues: &ClueSet) -> Option<Argument> {
        if self.is_over_budget() { None } else { Argument::new(clues, &self.knowledge, &self.goal, self.meter).await }
    }

    async fn can_argue(&self, clues: &ClueSet) -> bool {
        !self.is_over_budget() && argument::is_possible(clues, &self.knowledge, &self.goal, self.meter).await
    }

    fn is_over_budget(&self) -> bool {
        self.meter.spent() > self.deadline
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Job, formats::mine, solver};

    #[test]
    fn past_the_budget_a_step_names_every_clue() {
        let position = mine::read(b"3x2x2\nHHH\n121").unwrap();
        let (analysis, safe) = (solver::analyse(&position).finish().unwrap(), Cell::new(1, 0));
        let job = Job::new(|meter| async move {
            meter.spend(1).await;
            let (knowledge, goal) = (Knowledge::new(&position), Goal::from([safe]));
            let mut search = ProofSearch { knowledge, goal, analysis: &analysis, meter: &meter, deadline: 0 };
            assert!(search.run().await.is_none());
            search.argue_from_everything(safe).await.step
        });
        let step = job.finish();
        assert_eq!((step.numbers.len(), step.total, step.safe, step.mines), (3, true, vec![safe], vec![]));
    }
}
