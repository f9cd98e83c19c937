//! A screenshot on the real clipboard.

use std::process::Stdio;

use crate::{
    coach::TICK,
    desktop::{Desktop, eventually},
};

const SCREENSHOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/crates/picture-reader/tests/made_up/themes/dark.png");

#[test]
fn a_pasted_screenshot_leads_to_a_safe_cell() {
    let desktop = Desktop::new();
    let window = desktop.start(&mut desktop.game(&[]));
    let mut copy = desktop.command("xclip");
    copy.args(["-selection", "clipboard", "-target", "image/png", SCREENSHOT])
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    assert!(copy.status().unwrap().success());
    window.xdotool("key ctrl+v");
    eventually("the analysis board", || window.title().ends_with("(analysis)").then_some(()));
    window.see_tiles("01HHHHHHH");
    window.xdotool("key h");
    window.see("a ticked cell", |picture| {
        picture.cells_with(window.board, TICK).pop().or_else(|| {
            window.xdotool("key h");
            None
        })
    });
}
