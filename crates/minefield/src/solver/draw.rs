//! Draws a layout uniformly among those that fit a position, by walking the counts of layouts backwards.

use std::collections::BTreeSet;

use rand::{SeedableRng, rngs::ChaCha8Rng};

use super::{
    Contradiction,
    clues::{CellId, Clues, Fact},
    frontier::Frontier,
    layout_graph::LayoutGraph,
    probabilities::{COUNTING_BUDGET, JoinedParts, count_parts},
    weight::Weight,
};
use crate::{Cell, Job, Layout, VisibleBoard, board::choose, job::Meter};

/// What a drawn layout must have besides the position's numbers and its mine total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Condition {
    /// None of these cells is a mine. There may be none.
    AllSafe(Vec<Cell>),
    /// At least one of these cells is a mine.
    SomeMine(Vec<Cell>),
}

/// Why no layout was drawn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DrawError {
    /// No layout fits the position itself.
    #[error(transparent)]
    Contradiction(#[from] Contradiction),
    /// Layouts fit the position, but none meets the condition.
    #[error("no layout that fits the position meets the condition")]
    Unmet,
    /// The position is past the solver's budget. An estimate would not give a uniform draw.
    #[error("counting this position's layouts takes too much work")]
    TooHard,
    /// The total is unknown, or the board is cut, so that no layout is more fitting than another.
    #[error("a layout can be drawn only for a whole board whose mine total is known")]
    NoTotal,
}

/// Draws one of the layouts that fit the position and meet the condition, each as likely as any other.
///
/// Flags count as covered cells, and a cell that is open or off the board as safe. The same arguments give the same
/// layout on every platform, though not in every release.
///
/// ```
/// use minefield::{Cell, formats::mine, solver::{self, Condition}};
///
/// let position = mine::read(b"2x2x1\nHH\n11")?;
/// let layout = solver::draw(&position, Condition::AllSafe(vec![Cell::new(0, 0)]), 7).finish()?;
/// assert!(layout.is_mine(Cell::new(1, 0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn draw(position: &VisibleBoard, condition: Condition, seed: u64) -> Job<Result<Layout, DrawError>> {
    let position = position.clone();
    Job::new(move |meter| async move { draw_with(&position, &condition, seed, &meter).await })
}

/// Does the same as [`draw`], within another job.
pub(crate) async fn draw_with(
    position: &VisibleBoard,
    condition: &Condition,
    seed: u64,
    meter: &Meter,
) -> Result<Layout, DrawError> {
    draw_from(Clues::read(position, meter).await?, position, condition, seed, meter).await
}

/// Draws only the `free` cells again, and keeps the rest of a `layout` that fits the position.
///
/// Its cost depends on those cells alone, so it can succeed where the whole position is too hard to count.
pub(crate) async fn redraw_among(
    free: &BTreeSet<Cell>,
    layout: &Layout,
    position: &VisibleBoard,
    condition: &Condition,
    seed: u64,
    meter: &Meter,
) -> Result<Layout, DrawError> {
    let mut clues = Clues::read(position, meter).await?;
    for cell in position.size().cells() {
        if clues.fact(clues.cell_id(cell)) == Fact::Unknown && !free.contains(&cell) {
            clues.learn(clues.cell_id(cell), if layout.is_mine(cell) { Fact::Mine } else { Fact::Safe });
        }
        meter.spend(2).await;
    }
    clues.propagate(meter).await?;
    draw_from(clues, position, condition, seed, meter).await
}

async fn draw_from(
    clues: Clues,
    position: &VisibleBoard,
    condition: &Condition,
    seed: u64,
    meter: &Meter,
) -> Result<Layout, DrawError> {
    if !position.is_total_a_clue() {
        return Err(DrawError::NoTotal);
    }
    let covered = |cells: &[Cell]| -> Vec<CellId> {
        cells.iter().filter(|&&cell| position.is_covered(cell)).map(|&cell| clues.cell_id(cell)).collect()
    };
    let mut cases = Vec::new();
    match condition {
        Condition::AllSafe(cells) => cases.extend(Case::count(&clues, &covered(cells), None, meter).await?),
        // The layouts are sorted by which of the cells is their first mine.
        Condition::SomeMine(cells) => {
            let cells = covered(cells);
            for (place, &mine) in cells.iter().enumerate() {
                cases.extend(Case::count(&clues, &cells[..place], Some(mine), meter).await?);
            }
        }
    }
    if cases.is_empty() {
        Case::of(clues, meter).await?;
        return Err(DrawError::Unmet);
    }
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let chosen = Weight::pick(cases.iter().map(Case::layouts), &mut rng);
    Ok(cases[chosen].draw(&mut rng, meter).await)
}

/// The chance that all of these covered cells are safe. It is `None` for a position past the budget.
pub(crate) async fn chance_all_safe(position: &VisibleBoard, cells: &[Cell], meter: &Meter) -> Option<f64> {
    let clues = Clues::read(position, meter).await.ok()?;
    let safe: Vec<CellId> = cells.iter().map(|&cell| clues.cell_id(cell)).collect();
    let Some(survivable) = Case::count(&clues, &safe, None, meter).await.ok()? else { return Some(0.0) };
    Some(survivable.layouts().divided_by(Case::of(clues, meter).await.ok()?.layouts()))
}

/// The counted layouts in which some cells have a given content. There is at least one.
struct Case {
    clues: Clues,
    frontier: Frontier,
    graphs: Vec<LayoutGraph>,
    parts: JoinedParts,
    /// The layouts of the whole board, for each count of mines that the frontier can have.
    by_frontier_mines: Vec<Weight>,
}

impl Case {
    /// Returns `None` if no layout has these `safe` cells and this `mine`.
    async fn count(
        clues: &Clues,
        safe: &[CellId],
        mine: Option<CellId>,
        meter: &Meter,
    ) -> Result<Option<Self>, DrawError> {
        let mut clues = clues.clone();
        for (cell_id, fact) in
            safe.iter().map(|&cell_id| (cell_id, Fact::Safe)).chain(mine.map(|mine| (mine, Fact::Mine)))
        {
            match clues.fact(cell_id) {
                Fact::Unknown => clues.learn(cell_id, fact),
                known if known == fact => {}
                _ => return Ok(None),
            }
        }
        match Self::of(clues, meter).await {
            Err(DrawError::Contradiction(_)) => Ok(None),
            counted => counted.map(Some),
        }
    }

    async fn of(mut clues: Clues, meter: &Meter) -> Result<Self, DrawError> {
        clues.propagate(meter).await?;
        let frontier = Frontier::of(&clues, meter).await;
        let (numbers_by_part, limit) = (frontier.parts(meter).await, meter.spent() + COUNTING_BUDGET);
        let graphs = count_parts(&clues, &frontier, &numbers_by_part, limit, meter).await?;
        if graphs.len() < numbers_by_part.len() {
            return Err(DrawError::TooHard);
        }
        let parts = JoinedParts::join(&graphs, limit, meter).await.ok_or(DrawError::TooHard)?;
        let by_frontier_mines = parts.layouts_with_interior(frontier.interior, clues.mines_left());
        if by_frontier_mines.iter().all(|layouts| layouts.is_zero()) {
            return Err(Contradiction::Total.into());
        }
        Ok(Self { clues, frontier, graphs, parts, by_frontier_mines })
    }

    fn layouts(&self) -> Weight {
        self.by_frontier_mines.iter().copied().sum()
    }

    async fn draw(&self, rng: &mut ChaCha8Rng, meter: &Meter) -> Layout {
        let having = |fact: Fact| self.clues.cell_ids().filter(move |&cell_id| self.clues.fact(cell_id) == fact);
        let mut mines: Vec<CellId> = having(Fact::Mine).collect();
        let frontier_count = Weight::pick(self.by_frontier_mines.iter().copied(), rng);
        for (graph, count) in self.graphs.iter().zip(self.parts.share_out(frontier_count, rng)) {
            for share in graph.draw(count, rng) {
                let cells = self.frontier.groups[share.group as usize].cell_ids.to_vec();
                mines.extend(choose(cells, share.mines.into(), rng));
                meter.spend(5).await;
            }
        }
        let interior = having(Fact::Unknown).filter(|&cell_id| self.frontier.group_of[cell_id as usize].is_none());
        mines.extend(choose(interior.collect(), self.clues.size().mines() as usize - mines.len(), rng));
        meter.spend(self.clues.cell_ids().len() as u64 / 4).await;
        let mines = mines.into_iter().map(|cell_id| self.clues.cell(cell_id));
        Layout::new(self.clues.size(), mines).expect("the drawn cells are distinct, and as many as the total")
    }
}
