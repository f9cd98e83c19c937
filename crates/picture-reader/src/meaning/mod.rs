//! Turns what the cells look like into a position. Of the readings that the pixels allow, it prefers one that some
//! layout of mines fits.

mod blanks;
mod draft;
mod glyphs;
mod looks;
mod rivals;
mod tiles;
mod tints;

use minefield::{Edge, Edges, Meter, VisibleBoard};

use self::draft::Draft;
pub(crate) use self::looks::Looks;
use crate::{cells::Symbol, grid::Board, reading::usual_total};

/// A board of a well-known size with so many cells is taken to be whole, even if the picture shows no frame.
const UNMISTAKABLE_AREA: usize = 250;
/// So many numbers seldom fit each other by chance.
const CONVINCING_NUMBERS: usize = 20;

/// What a board's cells mean. The lists go row by row.
pub(crate) struct Interpretation {
    /// The position, without a total.
    pub(crate) position: VisibleBoard,
    pub(crate) is_doubtful: Vec<bool>,
    pub(crate) looks: Looks,
    pub(crate) shows_mines: bool,
    /// Whether this is a game of Minesweeper, and not some other grid.
    pub(crate) is_credible: bool,
}

pub(crate) async fn interpret(board: &Board, meter: &Meter) -> Interpretation {
    let mut drawings = glyphs::drawings(&board.samples, meter).await;
    let open = board.open_edges;
    let cut = open.going_on.union(open.plain).union(open.flush);
    let mut draft = Draft::new(board, &drawings, cut, meter).await;
    if tiles::review(&mut drawings, &draft, &board.samples, meter).await {
        draft = draft.again(&drawings, meter).await;
    }
    draft = rivals::mend(draft, &mut drawings, meter).await;
    if draft.has_icons_for_flags() {
        for drawing in drawings.iter_mut().filter(|drawing| drawing.symbol.is_icon()) {
            (drawing.symbol, drawing.is_doubtful) = (Symbol::Flag, true);
        }
        draft = draft.again(&drawings, meter).await;
    }
    let is_unmistakable =
        usual_total(board.size).is_some() && (open.flush.is_empty() || board.size.area() >= UNMISTAKABLE_AREA);
    if is_unmistakable && open.going_on.is_empty() && !cut.is_empty() {
        let whole = Draft::new(board, &drawings, Edges::NONE, meter).await;
        if whole.faults.len() <= draft.faults.len() {
            draft = whole;
        }
    }
    // A bar may hide the rest of a board so neatly that only the numbers along it show that it goes on.
    let mut is_doubtful = draft.around_faults();
    for edge in Edge::ALL {
        let is_on_it = |&&fault: &&_| Edges::NONE.with(edge).touch(fault, board.size);
        if draft.faults.iter().filter(is_on_it).count() >= 2 {
            let with_cut = Draft::new(board, &drawings, draft.position.cut().with(edge), meter).await;
            if with_cut.faults.len() < draft.faults.len() {
                draft = with_cut;
            }
        }
    }

    rivals::doubt_unconfirmed(&draft, &mut drawings, meter).await;
    is_doubtful.iter_mut().zip(draft.doubts(meter).await).for_each(|(doubt, more)| *doubt |= more);
    let doubtful_drawings = drawings.iter().filter(|drawing| drawing.is_doubtful);
    doubtful_drawings.flat_map(|drawing| &drawing.cells).for_each(|&index| is_doubtful[index] = true);
    // So much doubt in a position that cannot be right leaves no reason to trust the rest.
    let is_amiss = !draft.faults.is_empty() || !draft.surplus_flags().is_empty();
    if is_amiss && 3 * is_doubtful.iter().filter(|&&doubt| doubt).count() > is_doubtful.len() {
        is_doubtful.fill(true);
    }
    let count = |is_counted: fn(&Symbol) -> bool| draft.symbols.iter().filter(|symbol| is_counted(symbol)).count();
    let numbers = count(|symbol| matches!(symbol, Symbol::Number(1..)));
    let strange = count(|&symbol| symbol == Symbol::Other);
    let is_credible = if numbers == 0 {
        // Nothing but its size tells a board that has not been played from any other grid.
        strange == 0 && cut.is_empty() && usual_total(board.size).is_some()
    } else {
        // Many numbers that all fit are a game, even if its covered tiles bear a picture.
        let is_proved = draft.faults.is_empty() && numbers >= CONVINCING_NUMBERS;
        is_proved || (4 * draft.faults.len() <= numbers.max(4) && 2 * strange <= numbers)
    };
    Interpretation {
        looks: Looks::of(board, &drawings, &draft, meter).await,
        shows_mines: draft.shows_a_loss(&drawings),
        position: draft.position,
        is_doubtful,
        is_credible,
    }
}

/// The values must not be negative, and there must be one at least.
fn median(mut values: Vec<f32>) -> f32 {
    let middle = values.len() / 2;
    *values.select_nth_unstable_by_key(middle, |value| value.to_bits()).1
}

/// Takes at most so many of the items, from all over the list.
fn spread_out<T: Copy>(items: &[T], most: usize) -> impl Iterator<Item = T> {
    items.iter().copied().step_by(items.len().div_ceil(most).max(1))
}
