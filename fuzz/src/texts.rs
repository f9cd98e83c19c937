//! Fuzzes the readers of boards as text, and of challenges.

#![no_main]

mod checksum;

use minefield::{formats::board_text, replay::Challenge};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(read) = board_text::read(bytes)
        && let Some(link) = board_text::write_pttacg_link(&read.board.layout)
    {
        assert_eq!(board_text::read(link.as_bytes()).map(|again| again.board.layout), Ok(read.board.layout));
    }
    let text = String::from_utf8_lossy(bytes);
    check_challenge(&text);
    if let Some((board, rival)) = text.strip_prefix("board=").and_then(|rest| rest.split_once("&rival="))
        && let Some(rival) = checksum::corrected(board, rival)
    {
        check_challenge(&format!("board={board}&rival={rival}"));
    }
});

fn check_challenge(text: &str) {
    if let Ok(Some(challenge)) = Challenge::read(text)
        && let Ok(written) = challenge.write()
    {
        assert_eq!(Challenge::read(&written), Ok(Some(challenge)));
    }
}
