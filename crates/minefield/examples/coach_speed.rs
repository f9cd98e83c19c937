//! Times hints, verdicts and a review for `scripts/benchmark`. It prints a line of JSON, in seconds, for each size given.
//!
//! The times are processor times on Linux, and clock times elsewhere.

mod timing;

use std::error::Error;

use minefield::{
    coach,
    replay::{Replay, Standing},
    *,
};

use crate::timing::{fastest, spread};

const SEED: u64 = 1;
/// How many places in each position are asked about.
const QUESTIONS: usize = 20;
/// Each question is asked this often, and the fastest answer counts.
const ROUNDS: usize = 3;

fn main() -> Result<(), Box<dyn Error>> {
    let sizes = std::env::args().skip(1).map(|size| size.parse()).collect::<Result<Vec<Size>, _>>()?;
    if sizes.is_empty() {
        return Err("usage: coach_speed SIZE...".into());
    }
    sizes.into_iter().for_each(measure);
    Ok(())
}

/// Asks about mines beside numbers, after the first click and with half of the rows cleared. Then reviews the whole game.
fn measure(size: Size) {
    let first = Cell::new(size.columns() / 2, size.rows() / 2);
    let layout = Layout::deal(size, FirstClick::Opening, first, SEED);
    let mut player = Player::start(&layout, first);
    let at_start = VisibleBoard::of(size, &player.grid);
    player.clear_rows(size.rows() / 2);
    let halfway = VisibleBoard::of(size, &player.grid);
    player.clear_rows(size.rows());

    let (mut hints, mut verdicts) = (Vec::new(), Vec::new());
    for position in [&at_start, &halfway] {
        let is_beside_number = |&mine: &Cell| size.neighbours(mine).any(|near| position.get(near) != Seen::Covered);
        let mines: Vec<Cell> = layout.mines().filter(is_beside_number).collect();
        for &mine in mines.iter().step_by(mines.len().div_ceil(QUESTIONS).max(1)) {
            hints.push(fastest(ROUNDS, || coach::hint_near(position, mine).finish()));
            verdicts.push(fastest(ROUNDS, || coach::judge(position, &[mine]).finish()));
        }
    }
    let replay = Replay::new(layout, player.game.log().to_vec(), Standing::Known);
    let mut marks = 0;
    let review = fastest(1, || marks = replay.review().finish().len()).as_secs_f64();
    let (hint, verdict, moves) = (spread(hints), spread(verdicts), replay.log.len());
    println!(
        r#"{{"size": "{size}", "hint": {hint}, "verdict": {verdict}, "review": {review:.4}, "moves": {moves}, "marks": {marks}}}"#
    );
}

/// A simulated player who sees the mines and opens the safe cells row by row, which often looks like a guess.
struct Player {
    game: Game,
    grid: PlainGrid,
}

impl Player {
    fn start(layout: &Layout, first: Cell) -> Self {
        let mut player = Self { game: Game::new(layout.size(), Rules::RANKED), grid: PlainGrid::new(layout.size()) };
        player.send(Event::Move(Move::Open(first)));
        player.send(Event::MinesLaid(layout.clone()));
        player
    }

    fn clear_rows(&mut self, rows: u16) {
        for cell in self.game.size().cells().take_while(|cell| cell.row < rows) {
            if self.grid.cover(cell) == Cover::Blank && !self.grid.is_mine(cell) {
                self.send(Event::Move(Move::Open(cell)));
            }
        }
    }

    fn send(&mut self, event: Event) {
        self.game.apply(Entry::new(0, event), &mut self.grid);
    }
}
