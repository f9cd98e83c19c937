//! Finds the campaign's boards, and prints them as `src/campaign/boards.txt` has them.
//!
//! It takes the numbers of the first and the last chapter to search, and by default searches all. The boards that have
//! been released must never change, so its output can only ever add to that file.
//!
//! Each board is found by hill climbing: a mine moves or a cell is opened or covered, and the change stays unless the
//! board gets worse.

use minefield::{
    Cell, Layout, Seen, Size,
    campaign::{Chapter, Route},
    coach::Pattern::{self, *},
    puzzle::PuzzleBoard,
};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

/// What the boards of a chapter should be like.
struct Plan {
    /// The columns and rows of its first board, and of its last.
    sides: [[u32; 2]; 2],
    /// The percentage of mines.
    density: u32,
    /// The patterns that the chapter is about, and the hardest that it may have.
    theme: &'static [Pattern],
    hardest: Pattern,
    /// How many steps of the theme its first board needs, and its last.
    steps: [u32; 2],
    /// The rating that its first board aims at, and its last.
    ratings: [u32; 2],
    changes: u32,
}

fn plan(chapter: Chapter) -> Plan {
    let plan = |sides, density, theme, hardest, steps, ratings| Plan {
        sides,
        density,
        theme,
        hardest,
        steps,
        ratings,
        changes: 1200,
    };
    let (pairs, several): (&[Pattern], &[Pattern]) = (&[OneOne, OneTwo], &[Corner, Group, Chain]);
    match chapter {
        Chapter::OneNumber => plan([[5, 4], [7, 6]], 19, &[], Filled, [0, 0], [560, 770]),
        Chapter::OneOne => plan([[5, 4], [7, 6]], 20, &[OneOne], OneOne, [1, 4], [820, 1120]),
        Chapter::OneTwo => plan([[5, 5], [7, 7]], 25, &[OneTwo], OneTwo, [1, 4], [1160, 1370]),
        Chapter::Walls => plan([[6, 5], [8, 7]], 25, &[OneTwoOne, OneTwoTwoOne], OneTwoTwoOne, [1, 3], [1400, 1540]),
        Chapter::Hexagons => plan([[5, 6], [7, 8]], 28, pairs, OneTwo, [4, 6], [1570, 1680]),
        Chapter::Counting => plan([[5, 5], [7, 7]], 25, &[Count], Count, [1, 2], [1710, 1830]),
        Chapter::Triangles => plan([[9, 4], [11, 6]], 24, pairs, Group, [4, 6], [1860, 1960]),
        Chapter::Groups => plan([[6, 6], [8, 7]], 27, &[Corner, Group], Group, [2, 3], [1990, 2100]),
        Chapter::Pentagons => plan([[6, 6], [8, 8]], 27, several, Count, [2, 3], [2130, 2230]),
        Chapter::Octagons => plan([[7, 7], [9, 9]], 26, several, Count, [2, 3], [2260, 2360]),
        Chapter::Kites => plan([[6, 6], [6, 9]], 24, several, Count, [2, 3], [2390, 2510]),
        Chapter::Florets => plan([[8, 6], [9, 8]], 27, several, Count, [3, 4], [2540, 2640]),
        Chapter::Chains => plan([[7, 7], [8, 8]], 28, &[Chain], Count, [3, 3], [2670, 2770]),
        Chapter::Supposing => plan([[7, 7], [8, 8]], 29, &[Cases], Cases, [1, 2], [2800, 2900]),
        Chapter::Summit => Plan { changes: 3000, ..plan([[7, 7], [9, 9]], 30, &[Cases], Cases, [1, 3], [2960, 3600]) },
    }
}

/// A board is off its aim if its rating is further away than this. Chapters lie more than twice as far apart.
const TOLERANCE: u32 = 14;
/// A proof with more lines than this is no pleasure to follow.
const LONGEST_WALK: usize = 24;
/// The greatest share of the cells that is open at the start.
const MOST_OPEN: f64 = 0.45;

/// One board of a plan.
struct Aim<'a> {
    plan: &'a Plan,
    size: Size,
    steps: u32,
    rating: u32,
}

#[derive(Clone)]
struct Candidate {
    mines: Vec<Cell>,
    open: Vec<Cell>,
}

struct Judged {
    candidate: Candidate,
    board: PuzzleBoard,
    route: Route,
    /// It is 0 if the board is all that the aim asks for.
    shortfall: f64,
    /// It is greater where there are more hard steps, and less routine between them.
    merit: f64,
}

impl Judged {
    fn score(&self) -> f64 {
        self.merit - self.shortfall
    }
}

impl Aim<'_> {
    fn judge(&self, candidate: Candidate) -> Option<Judged> {
        let layout = Layout::new(self.size, candidate.mines.iter().copied()).ok()?;
        let seen = |cell| if candidate.open.contains(&cell) { Seen::Number(0) } else { Seen::Covered };
        let board = PuzzleBoard::of_game(&layout, seen)?;
        let route = Route::of(&board, self.plan.hardest)?;
        let open = self.size.cells().filter(|&cell| board.position().get(cell) != Seen::Covered).count();
        let themed = route.hard_steps.iter().filter(|step| self.plan.theme.contains(&step.pattern)).count() as u32;
        let too_long = route.hard_steps.iter().filter(|step| step.lines > LONGEST_WALK).count();
        let shortfall = 8.0 * f64::from(self.steps.saturating_sub(themed))
            + 8.0 * too_long as f64
            + 60.0 * (open as f64 / self.size.area() as f64 - MOST_OPEN).max(0.0)
            + f64::from(route.rating().abs_diff(self.rating).saturating_sub(TOLERANCE)) / 12.0;
        let routine = f64::from(route.rounds) / (route.hard_steps.len() + 1) as f64;
        let merit = if self.plan.theme.is_empty() { 0.0 } else { f64::from(themed.min(self.steps + 1)) - routine };
        Some(Judged { candidate, board, route, shortfall, merit })
    }

    fn any_cell(&self, rng: &mut ChaCha8Rng) -> Cell {
        Cell::new(rng.random_range(0..self.size.columns()), rng.random_range(0..self.size.rows()))
    }

    /// Lays mines at random, and opens cells until logic does the rest.
    fn first_board(&self, rng: &mut ChaCha8Rng) -> Judged {
        loop {
            let first = self.any_cell(rng);
            let layout = Layout::deal(self.size, minefield::FirstClick::Safe, first, rng.random());
            let mut candidate = Candidate { mines: layout.mines().collect(), open: vec![first] };
            for _ in 0..self.size.area() {
                candidate.open.push(self.any_cell(rng));
                if let Some(judged) = self.judge(candidate.clone()) {
                    return judged;
                }
            }
        }
    }

    fn changed(&self, old: &Candidate, rng: &mut ChaCha8Rng) -> Candidate {
        let (mut new, cell) = (old.clone(), self.any_cell(rng));
        let (mine, open) = (rng.random_range(0..new.mines.len()), rng.random_range(0..new.open.len()));
        match rng.random_range(0..6) {
            0 | 1 if new.open.len() > 1 => _ = new.open.swap_remove(open),
            2 => new.open[open] = cell,
            3 => new.open.push(cell),
            _ => new.mines[mine] = cell,
        }
        new
    }

    /// Climbs from one random board after another, until a climb ends on a board that meets the aim.
    fn find(&self, rng: &mut ChaCha8Rng) -> Judged {
        loop {
            let mut best = self.first_board(rng);
            for change in 0..3 * self.plan.changes {
                if change >= self.plan.changes / 2 && best.shortfall == 0.0 {
                    return best;
                }
                let other = self.judge(self.changed(&best.candidate, rng));
                best = other.filter(|other| other.score() >= best.score()).unwrap_or(best);
            }
            eprintln!("  a climb ended {:.1} short, at a rating of {}", best.shortfall, best.route.rating());
        }
    }
}

fn main() {
    let numbers = Vec::from_iter(std::env::args().skip(1).map(|word| word.parse().expect("a chapter is a number")));
    let [first, last]: [usize; 2] = numbers.try_into().unwrap_or([1, Chapter::ALL.len()]);
    for &chapter in &Chapter::ALL[first - 1..last] {
        let plan = plan(chapter);
        let mut found = Vec::from_iter(chapter.stages().zip(0..).map(|(stage, place)| {
            let between = |[from, to]: [u32; 2]| from + ((to - from) * place + 3) / (Chapter::LENGTH as u32 - 1);
            let [columns, rows] = [0, 1].map(|side| between(plan.sides.map(|sides| sides[side])));
            let size = Size::new(columns, rows, columns * rows * plan.density / 100)
                .and_then(|size| size.with_neighbourhood(chapter.neighbourhood()))
                .expect("every plan's sides can be played");
            let aim = Aim { plan: &plan, size, steps: between(plan.steps), rating: between(plan.ratings) };
            let found = aim.find(&mut ChaCha8Rng::seed_from_u64(stage.number() as u64));
            let steps = Vec::from_iter(found.route.hard_steps.iter().map(|step| step.pattern.id()));
            eprintln!("{} {size}: {} rounds, and {}", stage.number(), found.route.rounds, steps.join(" "));
            found
        }));
        found.sort_by_key(|found| found.route.rating());
        found.iter().for_each(|found| println!("{} {}", found.route.rating(), found.board));
    }
}
