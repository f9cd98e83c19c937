//! The entities and the plain grid agree on random input.

use bevy::prelude::*;
use minefield::{Entry, Event, Game, Grid, Layout, Phase, PlainGrid, Point, Pointer, Rules, Size};
use minesweeper::{AdjacentCount, CellState, Content, GameState, Position};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::harness::Setup;

const BUTTONS: [(MouseButton, Pointer, Pointer); 3] = [
    (MouseButton::Left, Pointer::LeftPress, Pointer::LeftRelease),
    (MouseButton::Right, Pointer::RightPress, Pointer::RightRelease),
    (MouseButton::Middle, Pointer::MiddlePress, Pointer::MiddleRelease),
];

#[test]
fn entities_and_plain_grid_agree() {
    let mut endings = Vec::new();
    for seed in 0..24 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let size = Size::new(rng.random_range(3..10), rng.random_range(3..10), rng.random_range(1..7)).unwrap();
        let mut setup = Setup::default().size(&size.to_string());
        setup.launch.seed = Some(seed);
        let mut player = setup.open();
        let origin = player.board_area().min;
        let (mut game, mut grid) = (Game::new(size, Rules::default()), PlainGrid::new(size));
        let mut down = [false; 3];

        for _ in 0..400 {
            let mut along = |cells: u16| rng.random_range(-4..i32::from(cells) * 16 + 4);
            let point = Point::new(along(size.columns()), along(size.rows()));
            let which = [0, 0, 0, 0, 0, 1, 1, 2][rng.random_range(0..8)];
            let (button, press, release) = BUTTONS[which];
            down[which] = !down[which];
            player.point_at_pixel(origin + 2.0 * IVec2::new(point.x, point.y).as_vec2());
            if down[which] {
                player.press(button)
            } else {
                player.release(button)
            }
            game.apply(Entry::new(0, Event::Pointer(if down[which] { press } else { release }, point)), &mut grid);
            if let Phase::Dealing(first) = game.phase() {
                let layout = Layout::deal(size, game.rules().first_click, first, seed);
                game.apply(Entry::new(0, Event::MinesLaid(layout)), &mut grid);
            }
            if rng.random_bool(0.8) {
                continue;
            }
            player.app.update();
            let agreeing =
                player.all::<(&Position, &Content, &CellState, &AdjacentCount), _>(|(at, content, state, count)| {
                    let plain = (grid.is_mine(at.0), grid.cover(at.0), grid.adjacent(at.0));
                    ((*content == Content::Mine, state.0, count.0) == plain).then_some(())
                });
            assert_eq!(agreeing.len(), size.area(), "seed {seed}");
            assert_eq!(format!("{:?}", player.state()), format!("{:?}", game.phase()), "seed {seed}");
        }
        endings.push(player.state());
    }
    assert!(endings.contains(&GameState::Won) && endings.contains(&GameState::Lost), "{endings:?}");
}
