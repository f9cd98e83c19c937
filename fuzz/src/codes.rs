//! Fuzzes the reader of board codes and of links that hold one.

#![no_main]

use minefield::formats::code;

const CHECKSUM_LENGTH: usize = 6;

libfuzzer_sys::fuzz_target!(|text: &str| {
    check(text);
    if let Some(corrected) = with_right_checksum(text) {
        check(&corrected);
    }
});

fn check(text: &str) {
    let Ok(board) = code::read(text) else { return };
    let written = code::write(&board).expect("the writer's code is the shortest");
    assert_eq!(code::read(&written).as_ref(), Ok(&board));
    assert_eq!(code::read(&format!("https://example.org/?size=expert&board={written}#top")), Ok(board));
}

/// Corrects the text's checksum. A mutated code almost never has the right one, and so would not reach the decoder.
fn with_right_checksum(text: &str) -> Option<String> {
    let body = text.get(..text.len().checked_sub(CHECKSUM_LENGTH)?)?;
    let remainder = body.bytes().fold(0, |high, byte| (high * 256 + u32::from(byte)) % 16_777_213);
    Some(format!("{body}{remainder:0CHECKSUM_LENGTH$x}"))
}
