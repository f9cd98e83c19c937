//! Times the whole app, without a window, on boards of each size. It prints a line of JSON for `scripts/benchmark`.
//!
//! The arguments are `COLUMNSxROWS` or a level, and a shape. A time runs from the window events to the end of the update that has written the tiles.

#[path = "../tests/harness/mod.rs"]
#[allow(dead_code, unused_imports, reason = "it needs only a part of the harness")]
mod harness;

use std::time::Instant;

use bevy::prelude::*;
use minefield::{Cell, Cover, Size};
use minesweeper::{AdjacentCount, CellState, Content, GameState, Position};
use serde_json::json;

use harness::{Player, Setup};

const ROUNDS: usize = 5;
const CLICKS: usize = 200;

fn main() {
    let sides = std::env::args().nth(1).unwrap_or("30x16".into());
    let shape = std::env::args().nth(2).unwrap_or("squares".into());
    // A level stands for its sides on this shape.
    let level = format!("{sides}:{shape}").parse::<Size>();
    let sides = level.map_or(sides, |size| format!("{}x{}", size.columns(), size.rows()));
    let area: u32 = sides.split('x').map(|side| side.parse::<u32>().expect("COLUMNSxROWS")).product();
    let (mined, empty) = (format!("{sides}x{}:{shape}", area * 99 / 480), format!("{sides}x0:{shape}"));
    let rounds = |size: &str, work: fn(&mut Player) -> f64| median((0..ROUNDS).map(|_| work(&mut seeded(size))));

    let start = median((0..ROUNDS).map(|_| choose_size(&mut seeded(&format!("beginner:{shape}")), &mined)));
    let first_click = rounds(&mined, |player| timed(player, |player| player.click(12, 8)));
    let flood = rounds(&empty, |player| {
        let time = timed(player, |player| player.click(12, 8));
        assert_eq!(player.state(), GameState::Won);
        time
    });
    let mut player = seeded(&mined);
    player.click(12, 8);
    let (click, pan) = (click_numbers(&mut player), pan(&mut player));
    println!("{}", json!({"start": start, "first_click": first_click, "flood": flood, "click": click, "pan": pan}));
}

fn seeded(size: &str) -> Player {
    let mut setup = Setup::default().size(size);
    setup.launch.seed = Some(1);
    setup.open()
}

/// Returns how long `work` takes, in milliseconds.
fn timed(player: &mut Player, work: impl FnOnce(&mut Player)) -> f64 {
    let start = Instant::now();
    work(player);
    1000.0 * start.elapsed().as_secs_f64()
}

fn median(times: impl Iterator<Item = f64>) -> f64 {
    let mut times: Vec<f64> = times.collect();
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// Times the change from Beginner to `size` through the dialog that starts a game.
fn choose_size(player: &mut Player, size: &str) -> f64 {
    use KeyCode::*;
    let digits = [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
    let size = size.split(':').next().unwrap_or(size);
    player.keys(&[F10, KeyC, Tab, Tab, Tab, Space]);
    player.keys(
        &size.chars().map(|sign| sign.to_digit(10).map_or(Tab, |digit| digits[digit as usize])).collect::<Vec<_>>(),
    );
    let time = timed(player, |player| player.keys(&[Enter]));
    assert!(player.size().columns() > 9);
    time
}

/// Returns the median time of clicks that each open one number near the board's top left corner.
fn click_numbers(player: &mut Player) -> f64 {
    player.turn_wheel(1e4, 1e4);
    player.settle();
    let numbers: Vec<Cell> =
        player.all::<(&Position, &Content, &CellState, &AdjacentCount), _>(|(at, content, state, count)| {
            let is_near = at.0.column < 30 && at.0.row < 16;
            (is_near && *content == Content::Safe && state.0 == Cover::Blank && count.0 > 0).then_some(at.0)
        });
    median(numbers.into_iter().take(CLICKS).map(|cell| {
        player.point_at(cell.column, cell.row);
        let time = timed(player, |player| {
            player.press(MouseButton::Left);
            player.release(MouseButton::Left);
            player.app.update();
        });
        let row = player.tiles().split(' ').nth(cell.row.into()).map(String::from).unwrap_or_default();
        assert!(row.chars().nth(cell.column.into()).is_some_and(|sign| sign.is_ascii_hexdigit()), "{row}");
        time
    }))
}

/// Returns the median time of a pan. The view moves back and forth, by more than a cell each time.
fn pan(player: &mut Player) -> f64 {
    median([-2.0, 2.0].into_iter().cycle().take(CLICKS).map(|notches| {
        timed(player, |player| {
            player.turn_wheel(notches, notches);
            player.app.update();
        })
    }))
}
