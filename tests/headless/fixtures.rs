//! What each release stored opens whole. The files in `tests/fixtures` never change.

use std::{fs, path::Path};

use KeyCode::*;
use bevy::prelude::*;
use minesweeper::GameState;

use crate::desk::{Desk, Setup};

const FIRST: &str = "tests/fixtures/0.1.0";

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
fn has_all_of_the_first(desk: &mut Desk) {
    for (menu, item) in [
        (&["Options"][..], "Question marks"),
        (&["Options", "Sound"], "Quiet"),
        (&["Options", "Theme"], "Reduce motion"),
        (&["Options", "Controls"], "Swap mouse buttons"),
        (&["Options", "Controls"], "Long press: 600 ms"),
    ] {
        assert!(desk.ticked(menu).contains(&item.into()), "{item}");
    }
    desk.keys(&[KeyK]);
    assert!(desk.texts().windows(2).any(|pair| pair == ["Flag", "E"]));
    desk.keys(&[Escape]);

    let games = [
        // A game that was given up ends at its last move.
        ("given up", GameState::Playing, "0.000"),
        ("lost, practice", GameState::Lost, "1.285"),
        ("0.000 s, record", GameState::Won, "0.000"),
        ("0.000 s", GameState::Won, "0.000"),
    ];
    for (result, end, seconds) in games {
        desk.choose(&["Game", "History..."]);
        assert!(desk.shows("Won 2 of 3") && desk.shows("games: 4"));
        let button = Vec2::new(desk.area_of("▶").center().x, desk.area_of(result).center().y);
        desk.click_pixel(button);
        desk.wait(5000);
        desk.settle();
        assert!(desk.state() == end && desk.shows(&format!("Replay by Ada: {seconds} s")), "{:?}", desk.texts());
        desk.keys(&[Escape]);
    }
}

#[test]
fn the_first_releases_store_opens_whole() {
    let setup = Setup::default();
    copy_folder(&Path::new(FIRST).join("store"), setup.folder.path());
    let mut desk = setup.open();
    assert!(desk.shows("Paused") && !desk.shows("OK"));
    assert_eq!(desk.window().title, "Minesweeper (no guessing)");
    assert!(desk.ticked(&["Options", "Theme"]).contains(&"Your skin".into()));
    has_all_of_the_first(&mut desk);
    desk.keys(&[KeyP]);
    assert!(desk.header().starts_with("039") && desk.tiles().contains(" HHHHHH11101HHHHH FHHHHH10001HHHHH "));
}

#[test]
fn the_first_releases_backup_restores_whole() {
    let mut desk = Desk::new();
    desk.drop_file("backup.json", fs::read(Path::new(FIRST).join("backup.json")).unwrap());
    assert!(desk.shows("Games added: 4."));
    assert_eq!(desk.window().title, "Minesweeper (no guessing)");
    let mut desk = desk.close().open();
    assert_eq!(desk.shape(), [16, 16]);
    has_all_of_the_first(&mut desk);
}
