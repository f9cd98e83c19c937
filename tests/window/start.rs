//! Starts that cannot succeed.

use std::{fs, process::Command};

use crate::desktop::Desktop;

#[track_caller]
fn refuses(game: &mut Command, status: i32, message: &str) {
    let output = game.output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(said.contains(message) && !said.contains("panic"), "{said}");
    assert_eq!(output.status.code(), Some(status), "{said}");
}

#[test]
fn bad_flags_and_files_are_refused_with_the_cause() {
    let desktop = Desktop::new();
    fs::write(desktop.home.path().join("cut.mbf"), [4, 2, 0, 1, 3]).unwrap();
    fs::write(desktop.home.path().join("off.mbf"), [4, 2, 0, 1, 4, 0]).unwrap();
    fs::File::create(desktop.home.path().join("long.mbf")).unwrap().set_len(65 << 20).unwrap();
    fs::write(desktop.home.path().join("cut.RMV"), "*rmv").unwrap();
    fs::write(desktop.home.path().join("notes.pdf"), "").unwrap();
    let cases: [(&[&str], i32, &str); 13] = [
        (&["--size", "9x9x81"], 1, "0 to 80 mines"),
        (&["--size", "-1x9x1"], 1, "1 to 1000 columns"),
        (&["--size", "hard"], 1, "COLUMNSxROWSxMINES"),
        (&["--seed", "-1"], 2, "0 to 18446744073709551615"),
        (&["--colour"], 2, "--colour"),
        (&["--seed", "1", "cut.mbf"], 2, "cannot be used with"),
        (&["absent.mbf"], 1, "no such file"),
        (&["."], 1, "not a file"),
        (&["notes.pdf"], 1, ".mbf, .abf, .board or .txt"),
        (&["cut.mbf"], 1, "It has 5 bytes, where its header calls for 6."),
        (&["off.mbf"], 1, "column 4, row 0"),
        (&["long.mbf"], 1, "over 64 MB"),
        (&["cut.RMV"], 1, "cut short"),
    ];
    for (arguments, status, message) in cases {
        refuses(&mut desktop.game(arguments), status, message);
    }
    refuses(desktop.game(&["absent.mbf"]).env("LANG", "zh_CN.UTF-8"), 1, "文件不存在");
}

#[test]
fn a_missing_display_or_driver_is_named() {
    let desktop = Desktop::new();
    refuses(desktop.game(&[]).env_remove("DISPLAY"), 1, "No display");
    let mut game = desktop.game(&[]);
    game.env("VK_ICD_FILENAMES", "absent.json").env("__EGL_VENDOR_LIBRARY_FILENAMES", "absent.json");
    refuses(&mut game, 1, "  Vulkan: no driver was found.\n  OpenGL: no driver was found.\n");
}
