//! The whole app under random input. `RANDOM_INPUTS` sets how much, and `FIRST_SEED` where to begin.

use KeyCode::*;
use bevy::{
    input::{ButtonState, touch::TouchPhase},
    prelude::*,
};
use minefield::{
    Cover, Game, Grid, Neighbourhood, Phase, PlainGrid, Rules,
    replay::{Replay, Standing},
};
use minesweeper::{CellState, Clock, Content, Dice, GameState, Live, OnScreen, Position};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use crate::harness::{Player, Setup, StoredGame, stored_games};

/// Each stretch starts a new app on an empty store, with a seed of its own.
const STRETCH: u64 = 2500;
const BUTTONS: [MouseButton; 3] = [MouseButton::Left, MouseButton::Right, MouseButton::Middle];
const MODIFIERS: [KeyCode; 4] = [ShiftLeft, ControlLeft, AltLeft, Space];
const KEYS: [KeyCode; 44] = [
    ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Enter, Enter, Escape, Escape, Escape, Tab, Delete, PageDown, F1, F2, F5,
    F6, F10, Digit0, Digit1, Digit3, Equal, Minus, KeyA, KeyB, KeyC, KeyD, KeyF, KeyG, KeyH, KeyH, KeyI, KeyK, KeyM,
    KeyO, KeyP, KeyR, KeyS, KeyT, KeyU, KeyU, KeyV, KeyW, KeyX, KeyZ,
];

/// Whether each cell is a mine, and its cover, row by row.
type Cells = Vec<(bool, Cover)>;

#[test]
fn random_input_breaks_nothing() {
    let number = |name, usual| std::env::var(name).map_or(usual, |number| number.parse().unwrap());
    let (inputs, first_seed) = (number("RANDOM_INPUTS", 8 * STRETCH), number("FIRST_SEED", 0));
    let games: usize = (first_seed..first_seed + inputs.div_ceil(STRETCH)).map(stretch).sum();
    println!("{inputs} inputs, {games} games");
    assert!(games as u64 > inputs / 1000);
}

/// Returns how many games it checked.
fn stretch(seed: u64) -> usize {
    println!("seed {seed}");
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let size = *["9x9x10", "5x4x3", "1x1x0", "16x16x40", "130x70x900"].choose(&mut rng).unwrap();
    // Half of the stretches start on another shape, and the level keys keep that.
    let shaped = (seed % 4 >= 2).then(|| Neighbourhood::all().nth((1 + 7 * seed as usize) % 20).unwrap());
    let size = shaped
        .map_or(size.into(), |shape| format!("{}:{shape}", if seed % 8 == 7 { "132x72x900" } else { "beginner" }));
    let setup = Setup { scale: *[1.0, 1.25, 2.0].choose(&mut rng).unwrap(), ..default() }.size(&size);
    let setup = setup.setting("guesses", ["classic", "fair", "strict"][seed as usize % 3]);
    let setup = if seed % 6 == 5 { setup.setting("mode", "no-guess") } else { setup };
    let assists = ["dim-numbers", "flag-assist", "chord-assist"];
    let mut player = assists.into_iter().fold(setup, |setup, assist| setup.setting(assist, seed % 2 == 1)).open();
    player.app.insert_resource(Dice::seeded(seed));
    let mut endings = Vec::new();
    for count in 1..=STRETCH {
        act(&mut player, &mut rng);
        if rng.random_bool(0.15) {
            player.app.world_mut().resource_mut::<Clock>().advance(*[1, 16, 150, 600].choose(&mut rng).unwrap());
            player.app.update();
            endings.extend(ending(&mut player).filter(|cells| endings.last() != Some(cells)));
        }
        if count % 100 == 0 {
            let_go(&mut player);
        }
    }
    let games = stored_games(player.close().folder.path());
    let replayed: Vec<Cells> = games.iter().map(replay).collect();
    assert!(endings.iter().all(|cells| replayed.contains(cells)));
    games.len()
}

fn act(player: &mut Player, rng: &mut ChaCha8Rng) {
    let state = if rng.random_bool(0.4) { ButtonState::Pressed } else { ButtonState::Released };
    let pixel = player.window().physical_size().as_vec2()
        * Vec2::new(rng.random_range(-0.02..1.02), rng.random_range(-0.02..1.02));
    let button = *BUTTONS.choose(rng).unwrap();
    match rng.random_range(0..200) {
        0..50 => player.point_at_pixel(pixel),
        50..100 => {
            player.press(MouseButton::Left);
            player.release(MouseButton::Left);
        }
        100..125 if state.is_pressed() => player.press(button),
        100..125 => player.release(button),
        125..165 => {
            let key = *KEYS.choose(rng).unwrap();
            player.move_key(key, ButtonState::Pressed);
            player.move_key(key, ButtonState::Released);
        }
        165..178 => player.move_key(*MODIFIERS.choose(rng).unwrap(), state),
        178..190 => {
            let phase =
                *[TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended, TouchPhase::Canceled].choose(rng).unwrap();
            let (position, id) = (pixel / player.window().scale_factor(), rng.random_range(0..2));
            player.send(TouchInput { phase, position, window: player.window, force: None, id });
        }
        190..196 => player.turn_wheel(rng.random_range(-2.0..2.0), rng.random_range(-3.0..3.0)),
        196..199 => player.set_focus(!state.is_pressed()),
        _ => player.resize(rng.random_range(1.0..1500.0), rng.random_range(1.0..1000.0)),
    }
}

/// With every button up, nothing may look pressed.
fn let_go(player: &mut Player) {
    BUTTONS.into_iter().for_each(|button| player.release(button));
    MODIFIERS.into_iter().for_each(|key| player.move_key(key, ButtonState::Released));
    // A replay that has just been asked for must open before Escape can close it. It shows its recorded presses.
    player.settle();
    // Dialogs and a proof may lie over it. Escape closes the card that was last drawn, so each needs a frame of its own.
    (0..6).for_each(|_| player.keys(&[Escape]));
    let has_tiles = !player.all::<&bevy::sprite_render::TilemapChunk, _>(|_| Some(())).is_empty();
    let has_tiles = has_tiles || !player.drawn_cells().is_empty();
    let (tiles, header) = (if has_tiles { player.tiles() } else { String::new() }, player.header());
    assert!(
        !tiles.contains(['_', '¿']) && !header.contains("gasp") && !header.contains("pressed"),
        "{header}: {tiles} with {:?}",
        player.texts()
    );
}

/// Replays, puzzles and the campaign's boards end too, but they are not stored as games.
fn ending(player: &mut Player) -> Option<Cells> {
    let is_live = !player.all::<(&Live, &OnScreen), _>(|_| Some(())).is_empty();
    (matches!(player.state(), GameState::Won | GameState::Lost) && is_live).then(|| {
        let mut cells = player.all::<(&Position, &Content, &CellState), _>(|(at, content, state)| {
            Some(([at.0.row, at.0.column], (*content == Content::Mine, state.0)))
        });
        cells.sort_by_key(|&(place, _)| place);
        cells.into_iter().map(|(_, cell)| cell).collect()
    })
}

/// Plays the stored log without the app, and holds it to the stored result.
fn replay(stored: &StoredGame) -> Cells {
    let (log, result) = (stored.log.as_ref().unwrap(), &stored.result);
    let (mut game, mut grid) = (Game::new(stored.size, Rules::default()), PlainGrid::new(stored.size));
    log.iter().for_each(|entry| _ = game.apply(entry.clone(), &mut grid));
    let figures = Replay::of_log(log.clone(), Standing::Known).unwrap().statistics();
    let clicks = game.clicks();
    assert_eq!(
        result["tally"],
        serde_json::json!([figures.bbbv, figures.solved_bbbv, clicks.left, clicks.right, clicks.double])
    );
    match game.phase() {
        Phase::Won => assert!(result["outcome"] == "won" && result["time"] == figures.time),
        Phase::Lost => assert!(result["outcome"] == "lost" && result["time"] == figures.time),
        _ => assert_eq!(result["outcome"], "abandoned"),
    }
    stored.size.cells().map(|cell| (grid.is_mine(cell), grid.cover(cell))).collect()
}
