//! Fuzzes the reader of board codes and of links that hold one.

#![no_main]

mod checksum;

use minefield::formats::code;

libfuzzer_sys::fuzz_target!(|text: &str| {
    check(text);
    if let Some(corrected) = checksum::corrected("", text) {
        check(&corrected);
    }
});

fn check(text: &str) {
    let Ok(board) = code::read(text) else { return };
    let written = code::write(&board).expect("the writer's code is the shortest");
    assert_eq!(code::read(&written).as_ref(), Ok(&board));
    assert_eq!(code::read(&format!("https://example.org/?size=expert&board={written}#top")), Ok(board));
}
