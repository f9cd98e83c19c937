//! Fuzzes the reader of positions in `.mine` text.

#![no_main]

use minefield::formats::mine;

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    for position in mine::read_each(text.iter().copied()).flatten() {
        assert_eq!(mine::read(mine::write(&position).as_bytes()), Ok(position));
    }
});
