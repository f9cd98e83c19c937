//! A machine whose graphics fail, that sleeps, and that has fonts of its own.

use std::{fs, process::Command, thread, time::Duration};

use bevy::math::UVec2;

use crate::desktop::{Desktop, GameWindow};

/// A driver that has worked for this long gets another chance.
const TIME_THAT_PROVES_A_DRIVER: Duration = Duration::from_secs(6);

/// The game on a board with two mines, with `failing_driver.rs` as its only Vulkan driver.
fn game_on_failing_driver(desktop: &Desktop) -> Command {
    let (library, manifest) = (desktop.home.path().join("failing.so"), desktop.home.path().join("failing.json"));
    let source = ["--edition=2024", "--crate-type=cdylib", "tests/window/failing_driver.rs", "-o"];
    assert!(Command::new("rustc").args(source).arg(&library).status().unwrap().success());
    let driver = serde_json::json!({ "library_path": library, "api_version": "1.3.0" });
    fs::write(&manifest, serde_json::json!({ "file_format_version": "1.0.0", "ICD": driver }).to_string()).unwrap();
    let mut game = game_on_small_board(desktop);
    game.env("VK_ICD_FILENAMES", manifest);
    game
}

fn game_on_small_board(desktop: &Desktop) -> Command {
    fs::write(desktop.home.path().join("board.txt"), "*........\n........*\n").unwrap();
    desktop.game(&["board.txt"])
}

fn uses_opengl(window: &GameWindow) -> bool {
    fs::read_to_string(format!("/proc/{}/maps", window.process_id())).unwrap().contains("libEGL")
}

fn open_the_middle(window: &GameWindow) {
    window.at_cell(4, 0, "click 1");
    window.see_tiles("H1000001H");
}

fn see_pause_and_go_on(window: &GameWindow) {
    window.see("the pause", |picture| picture.has_card().then_some(()));
    window.xdotool("key p");
    window.see_tiles("H1000001H");
}

#[test]
fn opengl_takes_over_where_vulkan_is_missing_or_cannot_present() {
    let desktop = Desktop::new();
    fs::write(desktop.home.path().join("cannot-present"), "").unwrap();
    let mut without_vulkan = game_on_small_board(&desktop);
    without_vulkan.env("VK_ICD_FILENAMES", "absent.json");
    for mut game in [without_vulkan, game_on_failing_driver(&desktop)] {
        let window = desktop.start(&mut game);
        open_the_middle(&window);
        assert!(uses_opengl(&window));
    }
}

#[test]
fn the_last_failure_is_told_with_its_own_cause() {
    let desktop = Desktop::new();
    fs::write(desktop.home.path().join("cannot-present"), "").unwrap();
    let output =
        game_on_failing_driver(&desktop).env("__EGL_VENDOR_LIBRARY_FILENAMES", "absent.json").output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    let causes = said.split_once("This is what it tried:").unwrap().1;
    assert!(causes.contains("OpenGL: no driver was found") && causes.contains("Vulkan: it could not draw"), "{said}");
    assert_eq!(output.status.code(), Some(1));
    let log = fs::read_to_string(desktop.home.path().join(".local/share/minesweeper/log.txt")).unwrap();
    assert!(log.contains("panicked at") && log.contains("Message: The game cannot draw"), "{log}");
}

/// Bevy's `RenderErrorPolicy::Recover` panics on both of these losses, which is why the game starts a new process.
#[test]
fn a_lost_device_brings_the_game_back_paused() {
    for loss in ["lose-device", "lose-device-early"] {
        let desktop = Desktop::new();
        let mut window = desktop.start(game_on_failing_driver(&desktop).args(["--data-dir", "elsewhere"]));
        open_the_middle(&window);
        thread::sleep(TIME_THAT_PROVES_A_DRIVER);
        fs::write(desktop.home.path().join(loss), "").unwrap();
        window.see_in_any_window("the game to come back", |picture| picture.has_card().then_some(()));
        see_pause_and_go_on(&window);
        assert!(!uses_opengl(&window));
    }
}

/// The game is stopped, as if it were slow to draw. Without a background, the window would show what lies behind it.
#[test]
fn a_window_that_grows_has_the_colour_of_the_frame_until_it_is_drawn() {
    let desktop = Desktop::new();
    let window = desktop.start(&mut desktop.game(&[]));
    assert!(
        Command::new("sh").args(["-c", &format!("kill -STOP {}", window.process_id())]).status().unwrap().success()
    );
    window.xdotool("windowsize WINDOW 600 700");
    window.see("the frame's grey", |picture| (picture.pixel(UVec2::new(590, 690))? == [0xC0; 3]).then_some(()));
}

#[test]
fn a_missing_library_is_named() {
    for (library, version) in [("libXcursor.so", 1), ("libxkbcommon-x11.so", 0)] {
        let desktop = Desktop::new();
        for name in [library.to_owned(), format!("{library}.{version}")] {
            fs::write(desktop.home.path().join(name), "").unwrap();
        }
        let output = desktop.game(&[]).env("LD_LIBRARY_PATH", desktop.home.path()).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(said.contains(&format!("{library} is missing")) && !said.contains("panic"), "{said}");
    }
}

/// Sleep moves the calendar on, and not the monotonic clock.
#[test]
fn a_game_is_paused_after_the_machine_has_slept() {
    let desktop = Desktop::new();
    let offset = desktop.home.path().join("offset");
    fs::write(&offset, "+0").unwrap();
    let mut game = game_on_small_board(&desktop);
    game.env("LD_PRELOAD", "/usr/$LIB/faketime/libfaketime.so.1").env("FAKETIME_TIMESTAMP_FILE", &offset);
    let window = desktop.start(game.env("FAKETIME_NO_CACHE", "1").env("FAKETIME_DONT_FAKE_MONOTONIC", "1"));
    open_the_middle(&window);
    window.see("no card", |picture| (!picture.has_card()).then_some(()));
    fs::write(&offset, "+1h").unwrap();
    see_pause_and_go_on(&window);
}

/// Names that were drawn as boxes would all look alike.
#[test]
fn names_are_drawn_in_the_systems_fonts() {
    let cards = ["郭蔚嘉", "鞠泽恩", "Жук", "Щур"].map(|name| {
        let desktop = Desktop::new();
        let replay = format!("Player: {name}\nWidth: 9\nHeight: 1\nBoard:\n0000000*0\n0 lc (8 8)\n0 lr (8 8)\n");
        fs::write(desktop.home.path().join("game.rawvf"), replay).unwrap();
        let window = desktop.start(&mut desktop.game(&[]));
        let board = window.board;
        drop(window);
        let window = desktop.start_on(&mut desktop.game(&["game.rawvf"]), board);
        window
            .see_at_rest("the replay's end", |picture| picture.has_card() && picture.find("tiles/open-1", 2).is_some())
    });
    assert!(cards[0] != cards[1] && cards[2] != cards[3]);
}
