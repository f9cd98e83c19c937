//! Times hints, verdicts and reviews on boards of 100², 316² and 1000² cells, or of the sizes given as arguments.

use std::{
    error::Error,
    hint::black_box,
    time::{Duration, Instant},
};

use minefield::{
    coach,
    replay::{Replay, Standing},
    *,
};

/// A sparse board floods at the first click, and one as dense as Intermediate opens bit by bit.
const SIZES: [&str; 6] =
    ["100x100x700", "316x316x6990", "1000x1000x70000", "100x100x1600", "316x316x15977", "1000x1000x160000"];
const SEED: u64 = 1;
/// How many places on each board are asked about.
const QUESTIONS: usize = 20;
/// Each question is asked this often, and the fastest answer is the one that nothing interrupted.
const ROUNDS: usize = 3;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let sizes = if arguments.is_empty() { SIZES.map(String::from).into() } else { arguments };
    println!("| Board | Hint: median, worst | Verdict: median, worst | Review | Moves | Marks |");
    println!("| --- | --- | --- | --- | --- | --- |");
    for size in sizes {
        measure(size.parse()?);
    }
    Ok(())
}

fn measure(size: Size) {
    let first = Cell::new(size.columns() / 2, size.rows() / 2);
    let layout = Layout::deal(size, FirstClick::Opening, first, SEED);
    let mut player = Player::start(&layout, first);
    let at_start = Position::of(size, &player.grid);
    player.clear_rows(size.rows() / 2);
    let halfway = Position::of(size, &player.grid);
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
    println!("| {size} | {} | {} | {review:.3} s | {} | {marks} |", spread(hints), spread(verdicts), replay.log.len());
}

fn fastest<T>(rounds: usize, mut work: impl FnMut() -> T) -> Duration {
    let timed = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    (0..rounds).map(timed).min().unwrap_or_default()
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let millis = |time: Option<&Duration>| time.map_or(0.0, |time| 1000.0 * time.as_secs_f64());
    format!("{:.1} ms, {:.1} ms", millis(times.get(times.len() / 2)), millis(times.last()))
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
