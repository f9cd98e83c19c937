//! What each release stored opens whole. The files in `tests/fixtures` never change.

use std::{fs, path::Path};

use KeyCode::*;
use bevy::prelude::*;
use minesweeper::GameState;

use crate::{
    backups::{Device, read_json},
    harness::{Player, Setup},
};

const FIRST: &str = "tests/fixtures/0.1.0";
/// The first storage with pages of later entries, resets that name their games, and a game in play in pieces.
const SECOND: &str = "tests/fixtures/0.2.0";

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

/// The store and the backup hold the same games and settings.
fn has_all_of_the_first(player: &mut Player) {
    for (page, setting) in [
        ("Play", "Question marks"),
        ("Sound and language", "Sound, Quiet"),
        ("Look", "Animations, Never"),
        ("Controls", "Swap mouse buttons"),
        ("Controls", "Long press, 600 ms"),
    ] {
        assert!(player.settings(page).contains(&setting.into()), "{setting}");
    }
    player.keys(&[KeyK]);
    assert!(player.texts().windows(2).any(|pair| pair == ["Flag", "E"]));
    player.keys(&[Escape]);

    let games = [
        // A game that was given up ends at its last move.
        ("given up", GameState::Playing, "000"),
        ("lost, practice", GameState::Lost, "001"),
        ("0.000 s, record", GameState::Won, "000"),
        ("0.000 s", GameState::Won, "000"),
    ];
    for (result, end, seconds) in games {
        player.choose(&["Game", "History..."]);
        assert!(player.shows("won 2 of 3") && player.shows("(4 games)"));
        let button = Vec2::new(player.area_of("▶").center().x, player.area_of(result).center().y);
        player.click_pixel(button);
        player.wait(5000);
        player.settle();
        assert!(
            player.state() == end && player.shows("Played by Ada") && player.header().ends_with(seconds),
            "{:?}",
            player.texts()
        );
        if end == GameState::Lost {
            player.choose(&["Game", "Statistics..."]);
            assert!(player.shows("1.285 s"));
            player.keys(&[Escape]);
        }
        player.keys(&[Escape]);
    }
}

#[test]
fn the_first_releases_store_opens_whole() {
    let setup = Setup::default();
    copy_folder(&Path::new(FIRST).join("store"), setup.folder.path());
    let mut player = setup.open();
    assert!(player.shows("Paused") && !player.shows("OK"));
    assert_eq!(player.window().title, "Minesweeper (no guessing)");
    assert!(player.settings("Look").contains(&"Theme, Your skin".into()));
    has_all_of_the_first(&mut player);
    player.keys(&[KeyP]);
    assert!(player.header().starts_with("039") && player.tiles().contains(" HHHHHH11101HHHHH FHHHHH10001HHHHH "));
}

#[test]
fn the_first_releases_backup_restores_whole() {
    let mut player = Player::new();
    player.drop_file("backup.json", fs::read(Path::new(FIRST).join("backup.json")).unwrap());
    player.until(|player| player.shows("Games added: 4."));
    assert_eq!(player.window().title, "Minesweeper (no guessing)");
    let mut player = player.close().open();
    assert_eq!(player.shape(), [16, 16]);
    has_all_of_the_first(&mut player);
}

#[test]
fn a_backup_of_the_first_releases_store_has_all_of_it_and_the_skin() {
    let device = Device::new();
    copy_folder(&Path::new(FIRST).join("store"), device.0.path());
    let (backup, first) = (device.back_up(), read_json(&Path::new(FIRST).join("backup.json")));
    assert_eq!([&backup["history"], &backup["replays"]], [&first["history"], &first["replays"]]);
    for file in ["bevy_pkv.redb", "replays/bevy_pkv.redb"] {
        assert!(fs::read(device.path(file)).unwrap() == fs::read(Path::new(FIRST).join("store").join(file)).unwrap());
    }

    let mut player = Player::new();
    player.drop_file("backup.json", backup.to_string());
    player.until(|player| player.shows("Games added: 4. Replays added: 4."));
    player.choose(&["OK"]);
    assert!(player.settings("Look").contains(&"Theme, Your skin".into()));
    assert!(fs::read(player.folder().join("skin.png")).unwrap() == fs::read(device.path("skin.png")).unwrap());
    has_all_of_the_first(&mut player);
}

#[test]
#[ignore]
fn make_second() {
    use minefield::Cell;
    use minesweeper::{CellState, Content, Position};
    let mut player = Setup::default()
        .setting("name", "Ada")
        .setting("theme", "dark")
        .setting("cell-size", 28)
        .size("beginner")
        .open();
    let play = |player: &mut Player, pace: u64, pause: bool, share: usize| {
        player.click(4, 4);
        let cells: Vec<(Cell, bool)> =
            player.all::<(&Position, &Content), _>(|(at, content)| Some((at.0, *content == Content::Safe)));
        let mut cells = cells;
        cells.sort_by_key(|(cell, _)| (cell.row, cell.column));
        for (place, (cell, is_safe)) in cells.iter().copied().enumerate().take(share) {
            if pause && place == 30 {
                player.keys(&[KeyP]);
                player.wait(7000);
                player.keys(&[KeyP]);
            }
            let covered = !player
                .all::<(&Position, &CellState), _>(|(at, state)| {
                    (at.0 == cell && state.0 == minefield::Cover::Blank).then_some(())
                })
                .is_empty();
            if !covered || player.state() != GameState::Playing {
                continue;
            }
            player.wait(pace);
            if is_safe { player.click(cell.column, cell.row) } else { player.flag(cell.column, cell.row) }
        }
        cells
    };
    let next = |player: &mut Player| {
        player.until(|player| player.shows("Saved"));
        println!("{:?}", player.texts());
        player.keys(&[F2]);
        player.wait(1500);
    };
    play(&mut player, 311, false, 81);
    next(&mut player);
    player.choose(&["Game", "Best times...", "Reset...", "Erase all", "OK"]);
    player.wait(1500);
    play(&mut player, 523, false, 81);
    next(&mut player);
    play(&mut player, 417, true, 81);
    next(&mut player);
    let cells = play(&mut player, 640, false, 36);
    let mine = cells.iter().rev().find(|(_, is_safe)| !is_safe).unwrap().0;
    player.wait(1200);
    player.click(mine.column, mine.row);
    next(&mut player);
    play(&mut player, 700, false, 30);
    for _ in 0..8 {
        (0..81).for_each(|step| player.point_at(step % 9, step / 9));
        player.wait(1000);
    }
    println!("{} / {}", player.header(), player.tiles());
    let setup = player.close();
    copy_folder(setup.folder.path(), &Path::new(SECOND).join("store"));
}
