//! Times clicks, no-guess boards and hints on every shape for `scripts/benchmark`. It prints a line of JSON, in seconds,
//! for each neighbourhood. The arguments may name some, such as `kites:wrap`.
//!
//! The times are processor times on Linux, and clock times elsewhere.

mod timing;

use std::{error::Error, time::Duration};

use minefield::{coach::Hint, *};

use crate::timing::{fastest, spread};

const NO_GUESS_BOARDS: u64 = 41;
const GRADES: [(&str, Option<Grade>); 4] =
    [("any", None), ("single", Some(Grade::Single)), ("pair", Some(Grade::Pair)), ("deep", Some(Grade::Deep))];
/// The ordinary Expert games in which every hint is followed, and those in which every safe cell is clicked.
const GAMES: u64 = 10;
/// The sides of boards with about 1,000, 10,000 and 100,000 cells.
const SIDES: [u16; 3] = [32, 100, 317];
/// The boards of each of those sides, of which the median counts.
const LARGE_BOARDS: u64 = 5;
/// The mines of those boards, as a share of Expert's density.
const LARGE_DENSITY: f64 = 0.75;

fn main() -> Result<(), Box<dyn Error>> {
    let named = std::env::args().skip(1).map(|name| name.parse()).collect::<Result<Vec<Neighbourhood>, _>>()?;
    for neighbourhood in Neighbourhood::all().filter(|one| named.is_empty() || named.contains(one)) {
        let expert = Level::Expert.size(neighbourhood);
        let no_guess = GRADES.map(|(name, grade)| {
            format!(r#""{name}": {}"#, spread((0..NO_GUESS_BOARDS).map(|seed| no_guess(expert, grade, seed)).collect()))
        });
        let hint = spread((0..GAMES).flat_map(|seed| follow_hints(expert, seed)).collect());
        let click = spread((0..GAMES).flat_map(|seed| each_click(expert, seed)).collect());
        let growth = SIDES.map(|side| on_large_board(enlarged(expert, side))).join(", ");
        let no_guess = no_guess.join(", ");
        println!(
            r#"{{"shape": "{neighbourhood}", "no_guess": {{{no_guess}}}, "hint": {hint}, "click": {click}, "growth": [{growth}]}}"#
        );
    }
    Ok(())
}

fn middle(size: Size) -> Cell {
    Cell::new(size.columns() / 2, size.rows() / 2)
}

fn no_guess(size: Size, grade: Option<Grade>, seed: u64) -> Duration {
    let generate = || generator::no_guess(size, middle(size), grade, seed).finish();
    fastest(1, || generate().unwrap_or_else(|cause| panic!("{size}, {grade:?}, seed {seed}: {cause}")))
}

/// Times each hint of a game that does what they say, guesses included.
fn follow_hints(size: Size, seed: u64) -> Vec<Duration> {
    let (mut player, mut times) = (Player::start(size, seed), Vec::new());
    while player.game.phase() == Phase::Playing {
        let (position, mut hint) = (VisibleBoard::of(size, &player.grid), None);
        times.push(fastest(1, || hint = coach::hint_near(&position, middle(size)).finish().ok().flatten()));
        let moves = match hint {
            Some(Hint::Step(step)) => {
                let flags = step.walk.mines().into_iter().map(Move::Mark);
                flags.chain(step.walk.safe().into_iter().map(Move::Open)).collect()
            }
            Some(Hint::Guess { guess, .. }) => vec![Move::Open(guess.cell)],
            other => panic!("{size}, seed {seed}: the hint is {other:?}"),
        };
        player.send(Event::Moves(moves));
    }
    times
}

/// Times the first click, which deals the mines, and a click on each safe cell that is still covered.
fn each_click(size: Size, seed: u64) -> Vec<Duration> {
    let (mut player, mut times) = (Player::start(size, seed), vec![fastest(1, || Player::start(size, seed))]);
    for cell in size.cells() {
        if player.is_left_to_open(cell) {
            times.push(fastest(1, || player.click(cell)));
        }
    }
    times
}

fn enlarged(expert: Size, side: u16) -> Size {
    let [columns, rows] = expert.neighbourhood().nearest_sides(side, side).map(u32::from);
    let mines = LARGE_DENSITY * f64::from(columns * rows) * f64::from(expert.mines()) / expert.area() as f64;
    let size = Size::new(columns, rows, mines as u32).and_then(|size| size.with_neighbourhood(expert.neighbourhood()));
    size.expect("the sides suit the shape")
}

/// Times the clicks of a whole game, a no-guess board, and a hint after the first click.
fn on_large_board(size: Size) -> String {
    let median = |time: &dyn Fn(u64) -> Duration| {
        let mut times = Vec::from_iter((0..LARGE_BOARDS).map(time));
        times.sort();
        times[times.len() / 2].as_secs_f64()
    };
    let game = median(&|seed| fastest(1, || Player::start(size, seed).clear_board()));
    let no_guess = median(&|seed| no_guess(size, None, seed));
    let hint = median(&|seed| {
        let position = VisibleBoard::of(size, &Player::start(size, seed).grid);
        fastest(1, || coach::hint_near(&position, middle(size)).finish())
    });
    format!(r#"{{"cells": {}, "game": {game:.7}, "no_guess": {no_guess:.7}, "hint": {hint:.7}}}"#, size.area())
}

/// A simulated player who plays with the mouse, so that each click is tested against the polygons.
struct Player {
    game: Game,
    grid: PlainGrid,
}

impl Player {
    fn start(size: Size, seed: u64) -> Self {
        let mut player = Self { game: Game::new(size, Rules::default()), grid: PlainGrid::new(size) };
        player.click(middle(size));
        player.send(Event::MinesLaid(Layout::deal(size, FirstClick::Opening, middle(size), seed)));
        player
    }

    fn is_left_to_open(&self, cell: Cell) -> bool {
        self.grid.cover(cell) == Cover::Blank && !self.grid.is_mine(cell)
    }

    fn clear_board(mut self) {
        for cell in self.game.size().cells() {
            if self.is_left_to_open(cell) {
                self.click(cell);
            }
        }
        assert_eq!(self.game.phase(), Phase::Won);
    }

    fn click(&mut self, cell: Cell) {
        let point = self.game.size().centre(cell);
        self.send(Event::Pointer(Pointer::LeftPress, point));
        self.send(Event::Pointer(Pointer::LeftRelease, point));
    }

    fn send(&mut self, event: Event) {
        self.game.apply(Entry::new(0, event), &mut self.grid);
    }
}
