//! Plays Expert games with fair guesses through the whole app, without a window, and times each click. It prints a
//! line of JSON for `scripts/benchmark`.
//!
//! The player opens a proved cell if there is one, and otherwise guesses the safest.

#[path = "../tests/harness/mod.rs"]
#[allow(dead_code, unused_imports, reason = "it needs only a part of the harness")]
mod harness;

use std::time::Instant;

use bevy::prelude::*;
use minefield::{Cell, Cover, Seen, Size, coach::Fairness, solver};
use minesweeper::{AdjacentCount, CellState, GameState, Position};
use serde_json::{Value, json};

use harness::{Player, Setup};

fn main() {
    let games: u32 = std::env::args().nth(1).map_or(1000, |games| games.parse().expect("a number of games"));
    let mut setup = Setup::returning().size("expert");
    setup.launch.fairness = Some(Fairness::Fair);
    let mut player = setup.open();
    let (mut proved, mut guessed, mut late, mut wins) = (Vec::new(), Vec::new(), 0, 0);
    for _ in 0..games {
        player.keys(&[KeyCode::F2]);
        player.click(3, 3);
        while player.state() == GameState::Playing {
            let analysis = solver::analyse(&position(&mut player)).finish().expect("the numbers agree");
            let risk = |cell| Some((analysis.probability(cell)?, cell));
            let safest = Size::EXPERT.cells().filter_map(risk).min_by(|one, other| one.0.total_cmp(&other.0));
            let (cells, times) = match analysis.safe() {
                [] => (vec![safest.expect("a cell is covered").1], &mut guessed),
                safe => (safe.to_vec(), &mut proved),
            };
            for cell in cells {
                if !is_open(&mut player, cell) {
                    times.push(time_click(&mut player, cell));
                    late += u32::from(!is_open(&mut player, cell));
                }
                while !is_open(&mut player, cell) {
                    player.app.update();
                }
            }
        }
        wins += u32::from(player.state() == GameState::Won);
    }
    let huge = figures(updates_of_huge_guesses());
    println!(
        "{}",
        json!({"proved": figures(proved), "guessed": figures(guessed), "late": late, "wins": wins, "huge": huge})
    );
}

/// Guesses on a million cells, and returns the milliseconds of the longest update that each guess took.
fn updates_of_huge_guesses() -> Vec<f64> {
    let mut setup = Setup::returning().size("1000x1000x300000").setting("first-click", "safe");
    (setup.launch.fairness, setup.launch.seed) = (Some(Fairness::Fair), Some(1));
    let mut player = setup.open();
    player.click(0, 0);
    let guess = |column: u16| {
        let mut longest = time_click(&mut player, Cell::new(3 * column, 4));
        while player.layer((3 * column).into(), 4) > 8 && player.state() == GameState::Playing {
            let start = Instant::now();
            player.app.update();
            longest = longest.max(1000.0 * start.elapsed().as_secs_f64());
        }
        longest
    };
    (1..=5).map(guess).collect()
}

fn position(player: &mut Player) -> minefield::VisibleBoard {
    let mut position = minefield::VisibleBoard::new(Size::EXPERT);
    let numbers = player.all::<(&Position, &CellState, &AdjacentCount), _>(|(at, state, count)| {
        (state.0 == Cover::Open).then_some((at.0, count.0))
    });
    numbers.into_iter().for_each(|(cell, number)| position.set(cell, Seen::Number(number)));
    position
}

fn is_open(player: &mut Player, cell: Cell) -> bool {
    !player
        .all::<(&Position, &CellState), _>(|(at, state)| (at.0 == cell && state.0 == Cover::Open).then_some(()))
        .is_empty()
}

/// Returns the milliseconds from the button's events to the end of the update that receives them.
fn time_click(player: &mut Player, cell: Cell) -> f64 {
    player.point_at(cell.column, cell.row);
    let start = Instant::now();
    player.press(MouseButton::Left);
    player.release(MouseButton::Left);
    player.app.update();
    1000.0 * start.elapsed().as_secs_f64()
}

fn figures(mut times: Vec<f64>) -> Value {
    times.sort_by(f64::total_cmp);
    json!({"clicks": times.len(), "median": times.get(times.len() / 2), "worst": times.last()})
}
