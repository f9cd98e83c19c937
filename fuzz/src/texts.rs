//! Fuzzes the readers of boards as text, and of challenges.

#![no_main]

use minefield::{formats::board_text, replay::Challenge};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(read) = board_text::read(bytes) {
        let link = board_text::write_pttacg_link(&read.board.layout);
        assert_eq!(board_text::read(link.as_bytes()).map(|again| again.board.layout), Ok(read.board.layout));
    }
    if let Ok(Some(challenge)) = Challenge::read(&String::from_utf8_lossy(bytes))
        && let Ok(written) = challenge.write()
    {
        assert_eq!(Challenge::read(&written), Ok(Some(challenge)));
    }
});
