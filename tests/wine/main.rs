//! The Windows program under Wine, with real input, judged from screenshots. `scripts/wine` builds it and runs this.
#![cfg(target_os = "linux")]
#![allow(dead_code, reason = "it needs only a part of the window tests' helpers")]

#[path = "../window/desktop.rs"]
mod desktop;
#[path = "../window/screenshot.rs"]
mod screenshot;

use std::{fs, process::Command};

use desktop::{Desktop, GameWindow};

/// One click wins this board.
const DENSE: [&str; 2] = ["--size", "9x9x80"];
/// Alt+F4 would go to the window manager, which closes the whole virtual desktop, and Wine then kills its programs.
const EXIT_ITEM: &str = "key alt+g x";

/// A new Windows user, whose programs show in a virtual desktop. Without one, winit panics on Xvfb's display modes.
struct Windows(Desktop);

impl Windows {
    fn new() -> Self {
        let windows = Self(Desktop::with_screen("1500x1100x24"));
        for (key, name, value) in [("", "Desktop", "Default"), (r"\Desktops", "Default", "1500x1100")] {
            let key = format!(r"HKCU\Software\Wine\Explorer{key}");
            assert!(windows.wine("reg").args(["add", &key, "/v", name, "/d", value]).status().unwrap().success());
        }
        assert!(windows.0.command("wineserver").arg("--wait").status().unwrap().success());
        windows
    }

    fn wine(&self, program: &str) -> Command {
        let mut command = self.0.command("wine");
        command.arg(program).env("WINEDLLOVERRIDES", "mscoree,mshtml=").env("WINEDEBUG", "-all");
        command
    }

    fn game(&self, arguments: &[&str]) -> Command {
        let mut command = self.wine(&program());
        // Wine's DirectX 12 fails, and the process that then takes over is not one that a test could wait for.
        command.args(arguments).env("WGPU_BACKEND", "vulkan");
        command
    }

    fn start(&self, arguments: &[&str]) -> GameWindow<'_> {
        self.0.start_in_virtual_desktop(&mut self.game(arguments))
    }
}

impl Drop for Windows {
    fn drop(&mut self) {
        self.0.command("wineserver").arg("--kill").status().ok();
    }
}

fn program() -> String {
    std::env::var("WINDOWS_PROGRAM").expect("scripts/wine names the program")
}

/// Wins with one click, and returns whether that was a record.
fn win(window: &GameWindow) -> bool {
    window.at_cell(4, 0, "mousedown 1");
    window.see_tiles("HHHH_");
    window.xdotool("mouseup 1");
    window.see_result("sunglasses").says_new_record()
}

#[test]
fn a_back_end_that_works_is_found_and_a_level_is_chosen_from_the_menu() {
    let windows = Windows::new();
    let window = windows.0.start_in_virtual_desktop(&mut windows.wine(&program()));
    window.see_change_after("key alt+g");
    window.xdotool("key e");
    let expert = vec!["H".repeat(30); 16].join(" ");
    window.see("the Expert board", |picture| (picture.tiles(picture.find_board()?) == expert).then_some(()));
}

#[test]
fn a_record_is_there_after_a_restart_and_after_a_backup_is_restored() {
    let windows = Windows::new();
    let window = windows.start(&DENSE);
    assert!(win(&window));
    window.close_by(EXIT_ITEM);
    let window = windows.start(&DENSE);
    assert!(!win(&window), "a tie is no record");
    window.close_by(EXIT_ITEM);

    for task in [&["--back-up", "backup.json"][..], &["--data-dir", "other", "--restore", "backup.json"]] {
        assert!(windows.game(task).status().unwrap().success());
    }
    assert!(!win(&windows.start(&["--data-dir", "other", DENSE[0], DENSE[1]])));
}

#[test]
fn two_windows_keep_both_their_games() {
    let windows = Windows::new();
    let first = windows.start(&DENSE);
    assert!(win(&first));
    // The first window has no covered cell left, so the board that is found is the second's.
    first.xdotool("click 1");
    let second = windows.start(&["--size", "10x9x89"]);
    second.at_cell(4, 0, "mousedown 1");
    second.see_tiles("HHHH_");
    second.xdotool("mouseup 1");
    // The first window's card is on the screen too, so only the tiles show that this game is won.
    second.see("the win", |picture| {
        second.xdotool("click 1");
        picture.tiles(second.board).starts_with("FFFF5FFFFF").then_some(())
    });
    second.close_by(EXIT_ITEM);
    first.at_cell(4, 0, "click 1");
    first.close_by(EXIT_ITEM);
    assert!(windows.game(&["--csv", "games.csv"]).status().unwrap().success());
    assert_eq!(fs::read_to_string(windows.0.home.path().join("games.csv")).unwrap().lines().count(), 3);
}

#[test]
fn the_program_has_its_icon_and_version() {
    let output = Command::new("x86_64-w64-mingw32-windres").args([&program(), "-O", "rc"]).output().unwrap();
    let resources = String::from_utf8_lossy(&output.stdout);
    assert!(resources.contains("RT_GROUP_ICON"));
    assert!(resources.contains(concat!(r#""ProductVersion", ""#, env!("CARGO_PKG_VERSION"))));
}
