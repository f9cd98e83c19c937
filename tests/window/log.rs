//! The log for a fault report.

use std::fs;

use bevy::math::UVec2;

use crate::{
    desktop::{Desktop, eventually},
    screenshot::BoardPlace,
};

#[test]
fn the_log_has_the_version_the_graphics_the_store_and_each_message_in_english() {
    let desktop = Desktop::new();
    let (home, data) = (desktop.home.path(), desktop.home.path().join("data"));
    let backup = r#"{"minesweeper-backup": 1, "settings": {"name": "Ada Private"}}"#;
    fs::write(home.join("backup.json"), backup).unwrap();
    assert!(desktop.game(&["--data-dir", "data", "--restore", "backup.json"]).output().unwrap().status.success());
    fs::write(data.join("games.sqlite"), "").unwrap();
    let long_log = "an earlier line\n".repeat(10_000);
    fs::write(data.join("log.txt"), &long_log).unwrap();

    let mut game = desktop.game(&["--data-dir", "data"]);
    game.env("LANG", "zh_CN.UTF-8").stderr(fs::File::create(home.join("terminal")).unwrap());
    // The notice may cover the board from the first frame on.
    let window = desktop.start_on(&mut game, BoardPlace { corner: UVec2::ZERO, zoom: 2 });
    window.see("the notice", |picture| picture.dialog());
    // The clipboard is empty, which a toast says.
    window.xdotool("key Escape ctrl+v");
    let has_both_messages = |log: &String| log.matches("Message: ").count() == 2;
    let log = eventually("the log", || fs::read_to_string(data.join("log.txt")).ok().filter(has_both_messages));
    for part in [
        concat!("Minesweeper ", env!("CARGO_PKG_VERSION"), " starts on linux"),
        "Graphics: vulkan on ",
        &format!("The data folder is {}.", data.display()),
        "from the files [Damaged, Sound]",
        "The store has 0 entries",
        "The file games.sqlite was damaged",
        "That is no board.",
    ] {
        assert!(log.contains(part), "{part}: {log}");
    }
    assert!(!log.contains("Private") && !log.contains("an earlier line"), "{log}");
    assert!(fs::read_to_string(data.join("log-old.txt")).unwrap() == long_log);
    assert!(!fs::read_to_string(home.join("terminal")).unwrap().contains("Message"));
}
