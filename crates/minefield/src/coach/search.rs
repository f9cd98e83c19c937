//! Searches for a proof by taking the simplest step there is, until a step reaches the goal.
//!
//! The solver has already said which cells are provable, so only the numbers near those are tried.

use std::collections::BTreeSet;

use super::{
    argument::{self, Argument, Goal},
    knowledge::Knowledge,
    numbers,
    step::sorted,
    subproblem::ClueSet,
};
use crate::{Cell, job::Meter};

/// The units of work that may go into finding a smaller argument once a large one is known.
const IMPROVEMENT_BUDGET: u64 = 600_000;
/// The most numbers in an argument of [`Reach::Numbers`].
const MAX_LOCAL_NUMBERS: usize = 32;

/// A series of steps whose last one proves a cell of the goal.
pub(super) struct Proof {
    /// The steps that prove mines, in order.
    pub(super) earlier: Vec<Argument>,
    pub(super) last: Argument,
}

/// The hardest arguments that a search may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    /// One number or two.
    Pairs,
    /// Some tens of numbers, but not the mine total.
    Numbers,
    /// Any numbers, and the mine total.
    Everything,
}

/// What a search is to prove, and what it may use.
pub(super) struct ProofGoal {
    /// Provable cells, of which any one is enough.
    pub(super) goal: Goal,
    /// The provable mines that are worth proving on the way.
    pub(super) mines: Vec<Cell>,
    /// Of equally simple arguments, the one that proves a cell nearest to this is taken.
    pub(super) focus: Cell,
    pub(super) reach: Reach,
    /// The units of work after which the search gives up.
    pub(super) budget: u64,
}

/// Searches for a proof. Its earlier steps are all that were taken, whether or not the last one needs them.
pub(super) async fn prove(task: &ProofGoal, knowledge: &Knowledge<'_>, meter: &Meter) -> Option<Proof> {
    ProofSearch { knowledge: knowledge.clone(), task, meter, deadline: meter.spent() + task.budget }.run().await
}

/// Builds an argument that names every clue. It relies on the solver's result that they prove the cell.
pub(super) async fn argue_from_everything(
    cell: Cell,
    is_mine: bool,
    knowledge: &Knowledge<'_>,
    meter: &Meter,
) -> Argument {
    let (mines, safe) = [cell].into_iter().partition(|_| is_mine);
    let clues = ClueSet { numbers: numbers::frontier(knowledge, meter).await, total: knowledge.is_total_a_clue() };
    let known_mines = if clues.total {
        sorted(knowledge.mines())
    } else {
        sorted(clues.numbers.iter().flat_map(|&number| knowledge.mines_around(number)))
    };
    Argument { clues, safe, mines, known_mines, is_by_cases: true }
}

struct ProofSearch<'a> {
    knowledge: Knowledge<'a>,
    task: &'a ProofGoal,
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
            if best.reached(&self.task.goal).is_some() {
                return Some(Proof { earlier, last: best.clone() });
            }
            // No step is simpler than one from a single number, so all such steps are taken at once. So are all the
            // steps of a search that must be quick.
            if !best.only_counts(1) && self.task.reach != Reach::Pairs {
                found.truncate(1);
            }
            for Argument { clues, .. } in found {
                // The mines that were just learnt may leave one number of a pair with nothing to add.
                let is_pair = self.task.reach == Reach::Pairs && clues.numbers.len() > 1;
                let argument = if is_pair { self.argue_from_fewest(clues).await } else { self.argue(&clues).await };
                if let Some(argument) = argument {
                    if argument.reached(&self.task.goal).is_some() {
                        return Some(Proof { earlier, last: argument });
                    }
                    self.knowledge.learn(&argument.mines);
                    earlier.push(argument);
                }
            }
        }
    }

    /// A sort key for arguments, which is lower for simpler ones and then for nearer ones.
    fn difficulty(&self, argument: &Argument) -> impl Ord + use<> {
        let unflagged_mines = argument.known_mines.iter().filter(|&&mine| !self.knowledge.is_flagged(mine)).count();
        let distance =
            argument.proved().map(|cell| self.knowledge.size().distance_squared(cell, self.task.focus)).min();
        let is_on_the_way = argument.reached(&self.task.goal).is_none();
        (argument.is_by_cases, argument.clues.numbers.len(), is_on_the_way, unflagged_mines, distance)
    }

    /// Returns the arguments of the simplest kind that has any: one number, two, the total, three, and then more.
    async fn simplest_arguments(&self) -> Vec<Argument> {
        if self.is_over_budget() {
            return Vec::new();
        }
        let starts = numbers::around(self.task.goal.iter().chain(&self.task.mines), &self.knowledge, self.meter).await;
        let mut sets: BTreeSet<Vec<Cell>> = starts.iter().map(|&number| vec![number]).collect();
        let mut found = self.argue_from_each(&sets).await;
        if found.is_empty() {
            sets = numbers::with_one_more(&sets, &self.knowledge, self.meter).await;
            found = self.argue_from_each(&sets).await;
        }
        if self.task.reach == Reach::Pairs {
            return found;
        }
        let may_use_total = self.task.reach == Reach::Everything && self.knowledge.is_total_a_clue();
        if found.is_empty() && may_use_total {
            found.extend(self.argue(&ClueSet { numbers: Vec::new(), total: true }).await);
        }
        if found.is_empty() {
            sets = numbers::with_one_more(&sets, &self.knowledge, self.meter).await;
            found = self.argue_from_each(&sets).await;
        }
        if found.is_empty() {
            found = self.argue_from_many(&starts).await;
        }
        if found.is_empty() && may_use_total {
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
        let most = if self.task.reach == Reach::Everything { usize::MAX } else { MAX_LOCAL_NUMBERS };
        for &start in starts {
            let linked = numbers::linked_to(&[start], most, &self.knowledge, self.meter).await;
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
            let numbers = numbers::linked_to(&frontier, usize::MAX, &self.knowledge, self.meter).await;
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

    async fn argue(&self, clues: &ClueSet) -> Option<Argument> {
        if self.is_over_budget() {
            None
        } else {
            Argument::new(clues, &self.knowledge, &self.task.goal, self.meter).await
        }
    }

    async fn can_argue(&self, clues: &ClueSet) -> bool {
        !self.is_over_budget() && argument::is_possible(clues, &self.knowledge, &self.task.goal, self.meter).await
    }

    fn is_over_budget(&self) -> bool {
        self.meter.spent() > self.deadline
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Job, coach::walk, formats::mine};

    #[test]
    fn past_the_budget_a_step_names_every_clue() {
        let position = mine::read(b"3x2x2\nHHH\n121").unwrap();
        let safe = Cell::new(1, 0);
        let job = Job::new(|meter| async move {
            let knowledge = Knowledge::new(&position);
            let task =
                ProofGoal { goal: [safe].into(), mines: Vec::new(), focus: safe, reach: Reach::Everything, budget: 0 };
            assert!(prove(&task, &knowledge, &meter).await.is_none());
            walk::step(argue_from_everything(safe, false, &knowledge, &meter).await, &knowledge, &meter).await
        });
        let step = job.finish();
        assert_eq!((step.numbers.len(), step.total, &step.safe, step.mines), (3, true, &vec![safe], vec![]));
        assert!(step.walk.safe().contains(&safe));
    }
}
